// What the server sends. The same shapes are in /openapi.json. Seats count from 1.

interface View<Deal = unknown> {
  id: string;
  version: number;
  game: string;
  rules: Record<string, unknown>;
  start: number[];
  status: "waiting" | "playing" | "over";
  players: { name: string | null; bot: boolean; level: string }[];
  host: number;
  seat: number | null;
  turn: number | null;
  hand: string[];
  legal: string[];
  totals: number[];
  winners: number[];
  deal: Deal;
}

interface AnyDeal {
  number: number;
  dealer: number;
}

interface FinishedDeal<Deal> {
  totals: number[];
  deal: Deal;
}

interface Settings {
  game: string;
  seats: number;
  rules: Record<string, unknown>;
  stack?: number | null;
  bots?: string[];
}

interface SeatCard {
  seat: number;
  card: string;
}

interface Contract {
  caller: number;
  bid: number;
  amerikaner: boolean;
  trump: string | null;
  named: string | null;
  partner: number | null;
  taken: number;
}

interface AmerikanerDeal extends AnyDeal {
  phase: "auction" | "discard" | "trump" | "name" | "play" | "scored" | "thrown-in";
  target: number;
  hand_size: number;
  hand_sizes: number[];
  kitty_size: number;
  auction: { seat: number; move: string }[];
  contract: Contract | null;
  kitty: string[];
  discards: string[];
  preselected: string | null;
  trick: SeatCard[];
  last_trick: { cards: SeatCard[]; winner: number } | null;
  tricks_played: number;
  won: number[];
  shown: string[];
  points: number[] | null;
  made: boolean | null;
}

interface Action {
  round: number;
  seat: number;
  move: string;
  chips: number;
}

interface Pot {
  chips: number;
  seats: number[];
}

interface Award extends Pot {
  winners: number[];
  shares: number[];
  reason: string | null;
}

interface Ending {
  order: number[];
  shown: number[];
  refunds: number[];
  awards: Award[];
}

interface AmericanaDeal extends AnyDeal {
  round: number;
  ante: number;
  bring_in: number;
  start: number[];
  stacks: number[];
  bets: number[];
  live: number[];
  holes: (string | null)[];
  boards: string[][];
  hands: (string | null)[];
  pots: Pot[];
  actions: Action[];
  to_call: number;
  sizes: { fraction: string; to: number }[];
  result: Ending | null;
}

type Child = Node | string | number | null | undefined | false | Child[];

/** Something to look up during play. */
interface Sheet {
  title: string;
  label: string;
  icon: string;
  /** Whether it stands beside the table on a wide screen. */
  beside?: boolean;
  draw(): Child;
}

export interface Someone {
  name: string;
  you: boolean;
  bot: boolean;
  guest?: boolean;
}

export interface Contender extends Someone {
  won: boolean;
  total: number;
  totals: (number | null)[];
}

interface Played {
  id: string;
  kind: "table" | "pad";
  game: string;
  at: number;
}

export interface PastMatch extends Played {
  home_game: boolean;
  over: boolean;
  deals: number;
  players: Contender[];
}

export interface GroupListed extends Played {
  names: string[];
  matches: number;
}

export interface Past {
  page: number;
  pages: number;
  total: number;
  matches: PastMatch[];
  groups: GroupListed[];
  unreadable: number;
  pending: number;
}

export interface Tally {
  contracts: number;
  made: number;
  points: number;
}

export interface Member extends Someone {
  matches: number;
  wins: number;
  deals: number;
  net: number;
  bids: (Tally & { bid: number | "amerikaner" })[];
  partners: (Tally & { partner: number | null })[];
  totals: number[] | null;
}

export interface Group extends GroupListed {
  dates: number[];
  players: Member[];
}

/** A line of a chart: its value at the start and after each step, or null for a gap. */
export interface Series {
  name: string;
  you: boolean;
  totals: (number | null)[];
}

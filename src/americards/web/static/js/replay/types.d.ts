type Replay<Deal extends AnyDeal = AnyDeal> = import("./replay.js").Replay<Deal>;
type Review = import("./review.js").Review;

/** What a game's replay.js opens its replay with. */
interface ReplayGame<Deal extends AnyDeal> {
  /** The felt. `verdict` is on the move about to be made. */
  stage(replay: Replay<Deal>, verdict?: Wire.Reviewed): Child;
  /** What has just happened. */
  told(replay: Replay<Deal>): string;
  label(move: string): Child;
  /** The same in words alone. */
  said(move: string): string;
  /** A move in the list. */
  listed(replay: Replay<Deal>, action: Wire.Action): Child;
  /** The part of the deal that a move is made in, such as its trick. */
  part(action: Wire.Action): string;
  /** So many points or chips. */
  amount(count: number): string;
  result(replay: Replay<Deal>): Child;
  /** Of the near seat: whether it is out of the deal, and whether the record lacks its card. */
  isOut?(replay: Replay<Deal>): boolean;
  isUnknown?(replay: Replay<Deal>): boolean;
  forChips?: boolean;
  solvesOpenHands?: boolean;
}

/** Just before a move of a deal, from a seat. One past the last move is the end. */
interface ReplayPlace {
  deal: number;
  move: number;
  seat: number;
}

/** What a game's script here opens its puzzles with. */
interface PuzzleGame<Deal extends AnyDeal> {
  /** The felt and the dock. Once there is a verdict, the view has no legal moves. */
  stage(table: Table<Deal>, view: View<Deal>): Child;
  /** A move, for the eye and for the ear. */
  moveLabel(move: string): { shown: Child; said: string };
  /** So many points or chips. */
  amount(count: number): string;
  /** How the deal got here. */
  soFar(view: View<Deal>, moves: Wire.Action[]): Child;
  /** Anything else to look up. */
  sheets(current: () => View<Deal> | null): Sheet[];
}

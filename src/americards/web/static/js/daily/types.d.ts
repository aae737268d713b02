type Parting<Deal> = Omit<Wire.DailyParting, "deal"> & { deal: Deal };

/** What a game's script opens the daily deal's page with. */
interface DailyGame<Deal = AnyDeal> {
  /** "points" or "chips", after a figure. */
  unit(count: number): string;
  /** A move, for the eye and for the ear. */
  moveLabel(move: string): { shown: Child; said: string };
  /** What the player could see. */
  position(parting: Parting<Deal>): Child;
}

// The pages' own types. What the room sends is `Wire`, which is generated into types/wire.d.ts.

interface Window {
  /** JSON, which the script at words/LANGUAGE.js sets before any module runs. */
  translations?: string;
  /** JSON too, from deck.js. A page has it if one of its modules makes a `use` element. */
  deckDrawings?: string;
}

type AnyDeal = Pick<Wire.FinishedDeal["deal"], "number" | "dealer">;

/** A table's view, for a page that knows its game. */
interface View<Deal = AnyDeal> extends Omit<Wire.TableView, "deal"> {
  deal: Deal;
  /** Added to a view on screen, for what must not lag: presence and the clock. */
  table?: Table;
  /** In a replay, the seat whose eyes the deal is seen with. `seat` is still the caller's own. */
  near?: number;
}

type FinishedDeal<Deal> = Omit<Wire.FinishedDeal, "deal"> & { deal: Deal };

type Table<Deal extends AnyDeal = AnyDeal> = import("./table/table.js").Table<Deal>;

/** What a game's main.js opens its table with. */
interface TableGame<Deal> {
  sheets: Sheet[];
  /** A move that a hint offers, for the eye and for the ear. */
  moveLabel(move: string): { shown: Child; said: string };
  /** How long the scene stays up before somebody else's move. */
  turnMs(before: View<Deal>): number;
  /** The move between two views, for a screen reader. */
  moveText(before: View<Deal>, view: View<Deal>): string;
  /** Takes the screen from one view to the next. `before` is null after a gap. */
  present(before: View<Deal> | null, view: View<Deal>): Promise<void>;
}

type Child = Node | string | number | null | undefined | false | Child[];

/** Something to look up during play. */
interface Sheet {
  title: string;
  label: string;
  icon: string;
  /** Whether it stands beside the table on a wide screen. */
  beside?: boolean;
  /** Whether it stands first there. */
  first?: boolean;
  wanted?(): boolean;
  unread?(): number;
  draw(): Child;
}

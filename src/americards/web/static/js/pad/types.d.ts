type LivePad = import("./live.js").LivePad;

type PadEntry = Pick<Wire.PadLine, "kind" | "caller" | "partner" | "bid" | "tricks" | "trump">;

/** A question, or the seat whose tricks are asked for. */
type PadStep = "caller" | "bid" | "partner" | number;

/** A deal being entered. Null is unanswered, and partner 0 is alone. */
interface PadDraft extends PadEntry {
  reopened: PadStep | null;
}

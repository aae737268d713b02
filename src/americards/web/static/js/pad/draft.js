// A deal being entered: what to ask next, and what follows without asking.

/** @returns {PadDraft} */
export function blankDraft() {
  return { kind: "contract", caller: null, partner: null, bid: null, tricks: [], reopened: null };
}

/** @param {PadEntry} entry @param {Wire.PadView} pad */
export function termsOf({ bid }, pad) {
  return pad.bids.find((terms) => terms.bid === bid);
}

/** @param {PadEntry} deal @param {Wire.PadView} pad @returns {PadDraft} */
export function draftFrom(deal, pad) {
  const { kind, caller, partner, bid, tricks, trump } = deal;
  const nobody = termsOf(deal, pad)?.alone === false ? 0 : null;
  return { kind, caller, partner: partner ?? nobody, bid, tricks, trump, reopened: null };
}

/** @param {PadDraft} draft */
export function isBlank({ kind, caller }) {
  return kind === "contract" && caller === null;
}

/** @param {PadEntry} entry */
export function isThrownIn({ kind }) {
  return kind === "thrown-in" || kind === "redeal";
}

/** @param {PadEntry} entry */
export function signature({ kind, caller, partner, bid, tricks, trump }) {
  return JSON.stringify([kind, caller, partner, bid, tricks, ...(trump ? [trump] : [])]);
}

/** The question about the contract that is next, if any. @param {PadDraft} draft @param {Wire.PadView} pad */
function contractStep(draft, pad) {
  const { kind, caller, bid, partner } = draft;
  if (kind !== "contract") return null;
  if (caller === null) return "caller";
  if (bid === null) return "bid";
  return partner === null && !termsOf(draft, pad)?.alone ? "partner" : null;
}

/** Whose tricks must be counted. The rest took what is left. @param {PadDraft} draft @param {Wire.PadView} pad */
export function counters(draft, pad) {
  if (isThrownIn(draft) || contractStep(draft, pad)) return [];
  if (draft.kind === "pass-round") return pad.seats.slice(0, -1);
  const side = [draft.caller, termsOf(draft, pad)?.alone ? null : draft.partner];
  return pad.seats.filter((seat) => !side.includes(seat));
}

/** @param {PadDraft} draft @param {Wire.PadView} pad */
export function counted(draft, pad) {
  return counters(draft, pad).reduce((sum, seat) => sum + (draft.tricks[seat - 1] ?? 0), 0);
}

/** The deal as the room takes it. @param {PadDraft} draft @param {Wire.PadView} pad @returns {PadEntry} */
export function entryOf(draft, pad) {
  const { kind, caller, bid } = draft;
  const [asked, left] = [counters(draft, pad), pad.hand_size - counted(draft, pad)];
  const tricks = Array.from({ length: Math.max(...pad.seats) }, (_, at) => {
    const seat = at + 1;
    if (asked.includes(seat)) return draft.tricks[seat - 1] ?? (left > 0 ? null : 0);
    return kind === "pass-round" && seat === pad.seats.at(-1) ? Math.max(0, left) : null;
  });
  if (kind !== "contract") {
    return { kind, caller: null, partner: null, bid: null, tricks: asked.length ? tricks : [] };
  }
  const partner = (!termsOf(draft, pad)?.alone && draft.partner) || null;
  return { kind, caller, partner, bid, tricks, trump: draft.trump };
}

/** Whether all that is entered agrees with this deal. @param {PadDraft} draft @param {PadEntry} deal @param {Wire.PadView} pad */
export function couldBe(draft, deal, pad) {
  const { kind, caller, bid, partner, tricks, trump } = entryOf(draft, pad);
  return (
    kind === deal.kind &&
    caller === deal.caller &&
    (!trump || trump === deal.trump) &&
    (bid === null || bid === deal.bid) &&
    (draft.partner === null || partner === deal.partner) &&
    tricks.every((count, at) => count === null || count === deal.tricks[at])
  );
}

/** @param {PadDraft} draft @param {Wire.PadView} pad */
export function uncounted(draft, pad) {
  const { tricks } = entryOf(draft, pad);
  return counters(draft, pad).filter((seat) => tricks[seat - 1] === null);
}

/** Null when the deal is complete. @param {PadDraft} draft @param {Wire.PadView} pad @returns {PadStep | null} */
export function stepOf(draft, pad) {
  return draft.reopened ?? contractStep(draft, pad) ?? uncounted(draft, pad)[0] ?? null;
}

/** @param {PadDraft} draft @param {number[]} seats @param {number} count */
export function withTricks(draft, seats, count) {
  const tricks = [...draft.tricks];
  for (const seat of seats) tricks[seat - 1] = count;
  return { tricks };
}

"""What is wrong with a record: where, and the kind of fault, in the reader's language.

The library's own words follow in English, which is also the language of a record's keys and moves.
"""

from typing_extensions import TypedDict

from americards.core.words import N_, Say
from americards.records import RecordError
from americards.room import metrics

_KINDS = {
    N_("there is nothing to read"): ("empty",),
    N_("the file is not text"): ("bad-encoding",),
    N_("the text is not written as a record"): ("bad-toml", "too-deep"),
    N_("the record is from a newer Americards"): ("newer-format",),
    N_("a key is misspelt or misplaced"): ("unknown-key", "unknown-rule"),
    N_("something is missing"): ("missing-key", "missing-card", "nobody-shows"),
    N_("the record has no deal"): ("no-deals",),
    N_("the deal is too long"): ("deal-too-long",),
    N_("the deal stops too early"): ("deal-unfinished",),
    N_("play goes on after the end"): ("match-over", "deal-over"),
    N_("a card or a move cannot be read"): ("bad-card", "bad-suit", "bad-move"),
    N_("the same card is dealt twice"): ("dealt-twice",),
    N_("the cards do not fit the game"): (
        *("wrong-hands", "not-in-deck", "hand-size", "kitty-size", "bad-hand"),
    ),
    N_("it is another player’s turn"): ("out-of-turn",),
    N_("the player does not hold that card"): ("not-held",),
    N_("the player must follow suit"): ("must-follow",),
}
_KIND_OF = {code: kind for kind, codes in _KINDS.items() for code in codes}
_ILLEGAL = N_("the move is against the rules")
_VALUE = N_("a value is not allowed")
_IN_DEAL = N_("deal {deal}: {fault}")
_AT_MOVE = N_("deal {deal}, move {move}: {fault}")


class BadRecord(TypedDict):
    code: str
    message: str
    deal: int | None
    move: int | None


def explain_record(error: RecordError, say: Say) -> BadRecord:
    metrics.REFUSALS.labels(error.code).inc()
    kind = _KIND_OF.get(error.code, _ILLEGAL if error.move else _VALUE)
    fault = say(kind) if error.code == "empty" else f"{say(kind)} ({error.message})"
    if error.deal:
        place = say(_AT_MOVE if error.move else _IN_DEAL)
        fault = place.format(deal=error.deal, move=error.move, fault=fault)
    return {"code": error.code, "message": fault, "deal": error.deal, "move": error.move}

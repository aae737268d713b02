"""The coach for Amerikaner."""

from americards.amerikaner import Deal, Discard, Phase, View
from americards.coach.amerikaner.open_hands import open_loss, open_result
from americards.coach.amerikaner.reasons import contrast, objection, reason
from americards.coach.game import Coach, Yardstick
from americards.coach.reason import Reason, because
from americards.core.cards import sort_cards
from americards.core.words import N_


def _yardstick(view: View) -> Yardstick:
    # What a call is worth depends on how these very players bid, which the search can only guess.
    return Yardstick(0.6, 2.0) if view.phase is Phase.AUCTION else Yardstick(0.3, 1.5)


def _where(view: View) -> Reason:
    if view.phase is Phase.AUCTION:
        return because("auction", N_("Auction"))
    if view.phase is Phase.PLAY:
        return because("trick", N_("Trick {number}"), number=len(view.tricks) + 1)
    return because("contract", N_("Contract"))


COACH: Coach[View, Deal] = Coach(
    yardstick=_yardstick,
    reason=reason,
    where=_where,
    contrast=contrast,
    objection=objection,
    as_appraised=lambda move: Discard(sort_cards(move.cards)) if type(move) is Discard else move,
    open_result=open_result,
    open_loss=open_loss,
)

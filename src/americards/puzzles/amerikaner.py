"""Amerikaner's themes, and which of its moves are the same answer."""

from americards.amerikaner import Bid, Discard, DiscardAny, Phase, Play, View
from americards.coach.amerikaner.sight import Sight
from americards.core.cards import JACK, Card
from americards.core.words import N_
from americards.puzzles.game import PuzzleGame, Theme

BIDDING = Theme("bidding", N_("Bidding"))
DISCARD = Theme("discard", N_("The discard"))
CONTRACT = Theme("contract", N_("Choosing trumps"))
DRAWING = Theme("drawing-trumps", N_("Drawing trumps"))
MAKING = Theme("making", N_("Making the contract"))
DEFENCE = Theme("defence", N_("Defence"))
VOID = Theme("trump-or-throw", N_("Trump or throw"))
ENDING = Theme("last-tricks", N_("The last tricks"))

_LAST_TRICKS = 4
_BEFORE_PLAY = {
    Phase.AUCTION: (BIDDING, N_("Do you bid or pass?")),
    Phase.DISCARD: (DISCARD, N_("Which cards do you discard?")),
    Phase.TRUMP: (CONTRACT, N_("Which suit do you make trumps?")),
    Phase.NAME: (CONTRACT, N_("Which card do you name?")),
}


def _theme(view: View) -> Theme | None:
    if view.phase is not Phase.PLAY:
        return _BEFORE_PLAY[view.phase][0]
    if view.contract is None:
        return None
    sight = Sight(view)
    if len(view.hand) <= _LAST_TRICKS:
        return ENDING
    if view.trick and not sight.held(view.trick[0].suit):
        return VOID
    if not sight.declaring:
        return DEFENCE
    trumps_out = view.trump and any(sight.may_hold(seat, view.trump) for seat in sight.rivals)
    leads = view.tricks and not view.trick
    return DRAWING if leads and trumps_out and sight.held(view.trump) else MAKING


def _question(view: View) -> str:
    if view.phase is not Phase.PLAY:
        return _BEFORE_PLAY[view.phase][1]
    return N_("Which card do you play?") if view.trick else N_("Which card do you lead?")


def _answer(view: View, move: object) -> str:
    if isinstance(move, Play):
        sight = Sight(view)
        equals = (card for card in sight.cards if sight.are_equals(card, move.card))
        return min(equals, key=lambda card: card.rank, default=move.card)
    if isinstance(move, Discard):
        return " ".join(sorted(_as_discarded(view, card) for card in move.cards))
    return str(move)


def _as_discarded(view: View, card: Card) -> str:
    """Touching cards are alike, and so are all of a suit's cards below the jack."""
    ranks, top = {each.rank for each in view.hand if each.suit is card.suit}, card.rank
    while top + 1 in ranks:
        top += 1
    return f"{card.suit}{top if top >= JACK else ''}"


def _distance(measured: object, move: object) -> int | None:
    """A review leaves out low bids, which are often as good as the next above."""
    match measured, move:
        case Bid(int(higher)), Bid(int(lower)) if lower <= higher:
            return higher - lower
    return None


def _answers(view: View) -> int:
    if isinstance(view.legal[0], DiscardAny):
        return len(view.hand)
    return len({_answer(view, move) for move in view.legal})


PUZZLES: PuzzleGame[View] = PuzzleGame(
    themes=(BIDDING, DISCARD, CONTRACT, DRAWING, MAKING, DEFENCE, VOID, ENDING),
    theme=_theme,
    question=_question,
    answer=_answer,
    answers=_answers,
    distance=_distance,
    as_others_see=lambda move: "discard" if isinstance(move, Discard) else str(move),
    unprompted=lambda view: view._replace(legal=()),
)

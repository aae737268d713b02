"""What the boards make certain. A solution that is only close would now and then ignore it."""

from americards.americana import Call, Fold, Move, View
from americards.americana.rules import LAST_ROUND
from americards.bots.americana.bitboards import ALL_CARDS, to_bits
from americards.bots.americana.kernels.certainty import may_lead
from americards.bots.americana.kernels.hands import ranking_of

_RARE = 0.02  # less than this is left over from the first iterations


def without_blunders(view: View, chances: dict[Move, float]) -> dict[Move, float]:
    chances = {move: chance for move, chance in chances.items() if chance >= _RARE}
    if Fold() in chances and not may_lose(view):
        chances[Call()] = chances.get(Call(), 0) + chances.pop(Fold())
    elif Call() in chances and _calls_in_vain(view):
        chances[Fold()] = chances.get(Fold(), 0) + chances.pop(Call())
    total = sum(chances.values())
    return {move: chance / total for move, chance in chances.items()}


def may_lose(view: View) -> bool:
    own, rivals = _hands(view)
    return any(_may_lead(view, board, own, 1) for board in rivals.values())


def _calls_in_vain(view: View) -> bool:
    """Whether this is a last call, against a sure winner who has a part in every pot."""
    assert view.seat is not None
    betting, call = view.betting, view.betting.to_call(view.seat)
    if betting.round < LAST_ROUND and call < betting.stacks[view.seat]:
        return False
    own, rivals = _hands(view)
    return any(
        betting.paid[rival] + betting.stacks[rival] >= betting.paid[view.seat] + call
        and not _may_lead(view, own, board, 0)
        for rival, board in rivals.items()
    )


def _hands(view: View) -> tuple[int, dict[int, int]]:
    rivals = [seat for seat in view.betting.live if seat != view.seat]
    boards = {seat: to_bits(view.boards[seat], view.rules) for seat in rivals}
    return to_bits(view.hand, view.rules), boards


def _may_lead(view: View, cards: int, other: int, margin: int) -> bool:
    seen = sum(to_bits(view.cards_of(seat), view.rules) for seat in range(view.seats))
    alone = len(view.betting.live) == 2
    return may_lead(cards, other, ALL_CARDS ^ seen, margin, ranking_of(view.rules), alone)

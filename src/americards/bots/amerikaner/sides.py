"""When a seat's interest is not its contract's."""

from collections.abc import Callable
from typing import NamedTuple

from americards.amerikaner import Deal, Phase, View
from americards.amerikaner.scoring import side_tricks


class Spoiled(NamedTuple):
    """Who played against their own contract, and who would have won the match by it."""

    seat: int
    ahead: int | None  # None if that hung on how the defenders shared their tricks


def plays_to_win(level: str | None) -> bool:
    """Whether a level plays its cards for the match, so that it tries any of them and may let its
    own contract fail. The others play for the deal's points, and by convention.
    """
    return level == "expert"


def tricks_needed(view: View) -> int:
    """By the caller's side. It is 0 without a contract, and once that is made or lost."""
    if view.contract is None:
        return 0
    needed = view.contract.bid - side_tricks(view.contract, view.partner, view.won)
    return needed if 0 < needed <= max(view.hand_sizes) else 0


def plays_to_fail(view: View) -> bool:
    """Whether making its contract is sure to lose this seat the match at once, and failing is not.

    It is false once the contract is made or lost, since there is then nothing to play for. It is
    false too if failing would leave the seat a whole stake behind: that would only drag a match on.
    """
    contract, seat = view.contract, view.seat
    if view.phase is not Phase.PLAY or contract is None or view.partner is None:
        return False
    stakes = dict(zip((contract.caller, view.partner), contract.terms.stakes, strict=True))
    if seat not in stakes or (view.deals_left or 1) > 1 or not tricks_needed(view):
        return False
    made = {each: view.totals[each] + stake for each, stake in stakes.items()}
    if max(made.values()) <= _most_without_losing(view, made[seat]):
        return False
    defenders = [each for each in range(view.seats) if each not in stakes]
    # The defenders score the tricks that set it, and none of them may win the match by those.
    most = _most_without_losing(view, view.totals[seat] - stakes[seat])
    room = [most - view.totals[each] - view.won[each] for each in defenders]
    failed = [view.totals[each] - stake for each, stake in stakes.items()]
    lead = max(*failed, *(view.totals[each] + view.won[each] for each in defenders))
    in_reach = lead < view.totals[seat]  # which is a stake above where failing leaves it
    return in_reach and max(failed) <= most and min(room) >= 0 and sum(room) > _spare(view)


def spoils(level: str, view: View) -> bool:
    """Whether a bot of this level now plays against its own contract."""
    return plays_to_win(level) and plays_to_fail(view)


def _spare(view: View) -> int:
    """The tricks that the defenders may yet take without setting a contract that is still open."""
    return max(view.hand_sizes) - tricks_needed(view)


def _wins_by_making(view: View, seat: int) -> bool:
    """Whether the contract is sure to leave this one of its side ahead of every defender."""
    assert view.contract
    side = view.contract.caller, view.partner
    made = view.totals[seat] + view.contract.terms.stakes[side.index(seat)]
    defenders = (each for each in range(view.seats) if each not in side)
    return all(view.totals[each] + view.won[each] + _spare(view) < made for each in defenders)


def _most_without_losing(view: View, own: int) -> int:
    """The highest total that another may end this deal with. A shared win is no loss."""
    return own if view.deals_left else max(own, view.rules.target - 1)


def spoiled(deal: Deal, level_at: Callable[[int, int], str | None]) -> Spoiled | None:
    """Of a contract that failed, if a bot on its side chose a card in order that it should.

    `level_at` gives the level of the bot, if any, that made a move: by its index, and its seat.
    """
    contract, partner, score = deal.contract, deal.partner, deal.score
    if contract is None or partner is None or score is None or score.made:
        return None
    if not deal.rules.max_deals and max(deal.start) + contract.terms.stakes[0] < deal.rules.target:
        return None  # as in most deals, which then need not be played through again
    others, step = {contract.caller: partner, partner: contract.caller}, deal.rewind()
    for at, (seat, move) in enumerate(deal.moves):
        if seat in others and plays_to_win(level_at(at, seat)):
            view = step.view(seat)
            if view.has_choice and plays_to_fail(view):
                return Spoiled(seat, others[seat] if _wins_by_making(view, others[seat]) else None)
        step = step.apply(move)
    return None

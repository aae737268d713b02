"""Where a network is overruled: by what the cards make certain, and in betting new to it."""

from itertools import combinations
from math import ceil

from americards.bots.portable import count_bits
from americards.bots.structs import Doubles
from americards.bots.stud.kernels.choices import FOLD, SMALL, STAY
from americards.bots.stud.kernels.features import MOST_CARDS
from americards.bots.stud.policy.from_view import Seen
from americards.stud import Kind, View

LARGEST_KNOWN = 3  # in pots; a network would call larger bets much too often
MOST_RAISES = 4  # a network counts only to three, so it would raise while its chips last


def guard(view: View, seen: Seen, chances: Doubles) -> None:
    """Change the chances of a seat that faces a bet."""
    stays = _share_to_keep(view, seen)
    chances *= stays
    chances[FOLD] += 1 - stays
    at_war = view.betting.raises >= MOST_RAISES
    if (chances[FOLD] or at_war) and not _may_lose(seen):
        chances[STAY], chances[FOLD] = chances[STAY] + chances[FOLD], 0
        return
    if at_war:
        chances[STAY], chances[SMALL:] = chances[STAY:].sum(), 0
    if chances[STAY] and _calls_in_vain(view, seen):
        chances[FOLD], chances[STAY] = chances[FOLD] + chances[STAY], 0


def _share_to_keep(view: View, seen: Seen) -> float:
    """An overbet is read as one of the best hole cards: the larger the bet, the fewer.

    A hand stays if it is ahead of half of those, or is among as many of its own best as keep a
    bet with any card from paying.
    """
    betting, seat = view.betting, seen.seat
    call, pot = betting.to_call(seat), sum([min(each, betting.paid[seat]) for each in betting.paid])
    if call <= LARGEST_KNOWN * pot or (view.rules.limit != "no-limit" and betting.raises > 1):
        return 1
    share = min(max(LARGEST_KNOWN * pot, 2 * view.stakes.bring_in) / call, 1)
    middle = ceil(count_bits(seen.unseen) * share) // 2
    if all(
        seen.rating >= sorted(seen.with_each(seen.boards[rival], seen.unseen), reverse=True)[middle]
        for rival in seen.rivals
        if betting.bets[rival] >= betting.bets[seat] + call
    ):
        return 1
    own = seen.with_each(seen.boards[seat], seen.public)
    needed = len(own) * pot / (pot + call) / len(seen.rivals)
    better = sum([rating > seen.rating for rating in own])
    return min(max((needed - better) / own.count(seen.rating), 0), 1)


def _may_lose(seen: Seen) -> bool:
    """Whether a rival may end with more than the hand has now.

    With two cards to come there are too many ends to try, and only four of a kind counts as safe.
    """
    boards = [seen.boards[rival] for rival in seen.rivals]
    if any(max(seen.with_each(board, seen.unseen)) > seen.rating for board in boards):
        return True
    if seen.to_come > 1:
        return seen.rating >> seen.deck.kind_bit < Kind.FOUR_OF_A_KIND
    unseen = [1 << card for card in range(MOST_CARDS) if seen.unseen >> card & 1]
    ends = combinations(unseen[::-1], 2) if seen.to_come else ()
    return any(seen.rate(board | one | two) > seen.rating for one, two in ends for board in boards)


def _calls_in_vain(view: View, seen: Seen) -> bool:
    """Whether a rival with a part in every pot is sure to win, with at most one card to come."""
    betting, lowest = view.betting, seen.deck.lowest
    if seen.to_come > 1 or (lowest and count_bits(lowest & ~seen.hand) <= seen.to_come):
        return False
    best = max(seen.with_each(seen.hand, seen.unseen)) if seen.to_come else seen.rating
    stake = betting.paid[seen.seat] + betting.to_call(seen.seat)
    return any(
        betting.paid[rival] + betting.stacks[rival] >= stake
        and min(seen.with_each(seen.boards[rival], seen.unseen)) > best
        for rival in seen.rivals
    )

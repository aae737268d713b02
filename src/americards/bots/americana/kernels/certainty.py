"""Whether one hand can still beat another, by trying every end."""

from americards.bots.americana.kernels.hands import KIND, RankingRules, rate, upsets
from americards.bots.compiled import kernel
from americards.bots.portable import count_bits
from americards.bots.stud.subsets import filled, next_choice


@kernel
def may_lead(
    cards: int, other: int, unseen: int, margin: int, ranking: RankingRules, alone: bool
) -> bool:
    """Whether `cards` may end `margin` ahead: 1 to win, 0 to tie.

    Unless the two are `alone`, lowest-beats-highest may or may not come to apply.
    """
    ranks_first, lowest, highest = ranking
    floor = rate(other, ranks_first) >> KIND << KIND
    drawn = filled(0, unseen, 5 - count_bits(cards))
    while drawn >= 0:
        own, rest = cards | drawn, unseen ^ drawn
        rating, theirs = rate(own, ranks_first), filled(0, rest, 5 - count_bits(other))
        while theirs >= 0 and (rating >= floor or own == lowest):
            upset = alone and upsets(other | theirs, own, lowest, highest)
            ahead = rating - rate(other | theirs, ranks_first) >= margin and not upset
            if ahead or upsets(own, other | theirs, lowest, highest):
                return True
            theirs = next_choice(theirs, rest)
        drawn = next_choice(drawn, unseen)
    return False

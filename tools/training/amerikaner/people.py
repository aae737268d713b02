"""Card players for the league who go by rules of thumb, each by their own few of them."""

from americards.bots.amerikaner.bitboards import NONE, RANKS
from americards.bots.amerikaner.engine import HIGHER, SUIT_CARDS, SUIT_OF, DealState
from americards.bots.amerikaner.policy.cards import DEFENDER, Sight, choices, look
from americards.bots.compiled import subroutine
from americards.bots.portable import count_bits, lowest_bit
from americards.bots.prng import Prng, normal, uniform
from americards.bots.structs import Struct


class Habits(Struct):
    """How much each thing draws them to a card. A rank less is worth 0.1."""

    cashes: float  # to lead: the best of a side suit
    draws: float  # a trump, on the caller's side while the others may have one
    length: float  # each card in its suit
    wary: float  # a suit that no foe is known to trump
    wins: float  # to follow: taking the trick from a foe
    sure: float  # with the best card left, while foes are to come
    overtakes: float  # taking it from a friend
    keeps: float  # not throwing a trump or a winner


@subroutine
def draw_habits(habits: Habits, prng: Prng) -> None:
    habits.cashes, habits.draws = 2.5 + normal(prng), 3.5 + 2 * normal(prng)
    habits.length, habits.wary = 0.2 * normal(prng), 4 * uniform(prng)
    habits.wins, habits.sure = 4 + normal(prng), 1.5 + normal(prng)
    habits.overtakes, habits.keeps = -1 + 1.5 * normal(prng), 1 + 2 * uniform(prng)


@subroutine
def _appeal(deal: DealState, sight: Sight, habits: Habits, card: int) -> float:
    suit = SUIT_OF[card]
    top, is_trump = not sight.out & HIGHER[card], suit == deal.trump
    appeal = habits.length * count_bits(sight.hand & SUIT_CARDS[suit]) - 0.1 * (card % RANKS)
    if deal.place == 0:
        if deal.sure_leads >> card & 1:
            return appeal + 6
        if is_trump:
            drawing = sight.role != DEFENDER and sight.foes & sight.ruffers != 0
            return appeal + (habits.draws * (0.5 + top) if drawing else -habits.keeps)
        ruffed = sight.foes & sight.ruffers & deal.void[suit] != 0
        return appeal + habits.cashes * top - habits.wary * ruffed
    if not deal.beaters >> card & 1:
        return appeal - habits.keeps * (top or is_trump or deal.sure_leads >> card & 1 != 0)
    threatened = sight.foes & sight.behind != 0
    appeal += habits.sure * (top and threatened and suit == deal.led)
    return appeal + (habits.overtakes if sight.friends >> deal.winner & 1 else habits.wins)


@subroutine
def card_by_habit(deal: DealState, habits: Habits) -> int:
    """In a contract that they want to make or set."""
    cards, sight, best, most = choices(deal), look(deal), NONE, 0.0
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        appeal = _appeal(deal, sight, habits, card)
        if best == NONE or appeal > most:
            best, most = card, appeal
    return best

"""Playing each choice out in a guessed deal."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from americards.bots.compiled import subroutine
from americards.bots.intrinsics import local_copy
from americards.bots.portable import lowest_bit
from americards.bots.prng import Prng, skip, uniform
from americards.bots.structs import Doubles
from americards.bots.stud import engine
from americards.bots.stud.engine import BettingState, Cards
from americards.bots.stud.kernels.choices import CHOICES, FOLD, STAY, Menu

# Each raise grows the pot by a share of itself, so no playout within the limit on chips is as long.
_MOST_MOVES = 2000


class _Layout(Protocol):
    cards: Cards


L = TypeVar("L", bound=_Layout)
W = TypeVar("W")  # the numbers that a game's policy goes by


@subroutine
def pick(menu: Menu, prng: Prng) -> int:
    roll = uniform(prng)
    for choice in range(CHOICES):
        roll -= menu.chances[choice]
        if roll < 0:
            return choice
    return STAY


@subroutine
def guess_holes(
    now: BettingState, cards: Cards, deck: int, ranges: Doubles, prng: Prng
) -> tuple[int, float]:
    """By a weight for each seat and card. Returns the stock, and how much the guess counts."""
    stock, weight = deck & ~now.seen & ~cards.holes[now.turn], 1.0
    for seat in range(now.seats):
        if seat != now.turn and cards.boards[seat, 1]:
            total, rest = 0.0, stock
            while rest:
                total, rest = total + ranges[seat, lowest_bit(rest)], rest & rest - 1
            roll, rest = total * uniform(prng) - ranges[seat, lowest_bit(stock)], stock
            while roll >= 0 and rest & rest - 1:
                rest &= rest - 1
                roll -= ranges[seat, lowest_bit(rest)]
            # The earlier seats' cards have used up some of this range, and that tells on them.
            cards.holes[seat], weight = rest & -rest, weight * total
            stock ^= cards.holes[seat]
    return stock, weight


@subroutine
def _worth(table: BettingState, cards: Cards, seat: int) -> float:
    """The seat's chips; or as a match ends, all the chips times its chance of finishing first."""
    own = engine.final_stack(table, cards, seat)
    if table.lead == 0 or own == 0:
        return own
    chips = against = 0.0
    for each in range(table.seats):
        stack = engine.final_stack(table, cards, each)
        chips, against = chips + stack, against + (stack / own) ** table.lead
    return chips / against


def trying_choices(
    consider: Callable[[BettingState, L, W, Menu], None],
) -> Callable[[BettingState, Menu, L, W, Prng, Doubles], None]:
    """A game's subroutine, from the one that fills in the menu of the seat on turn."""

    def try_choices(
        now: BettingState, menu: Menu, layout: L, policy: W, prng: Prng, stacks: Doubles
    ) -> None:
        """The `_worth` of each choice, when all play on by the policy with the same luck."""
        seat, luck, scratch = now.turn, prng[0], local_copy(menu)
        stacks[FOLD], for_lead = now.stacks[seat], now.lead > 0
        for choice in range(CHOICES):
            stacks[choice] = stacks[FOLD]
            # After a fold, it matters to the lead who takes the pot.
            if for_lead if choice == FOLD else menu.open >> choice & 1 == 1:
                table, prng[0] = local_copy(now), luck
                engine.act(table, layout.cards, menu.to[choice])
                for _ in range(_MOST_MOVES):
                    if table.turn == engine.NOBODY or not (for_lead or table.live >> seat & 1 == 1):
                        break
                    consider(table, layout, policy, scratch)
                    engine.act(table, layout.cards, scratch.to[pick(scratch, prng)])
                stacks[choice] = _worth(table, layout.cards, seat)
        prng[0] = luck
        skip(prng, 1 << 16)

    try_choices.__module__ = consider.__module__  # or two games' compiled code could get one name
    return subroutine(try_choices)

"""The few choices that a policy or a search weighs."""

from typing import Annotated

import numpy as np

from americards.bots.portable import portable
from americards.bots.structs import Doubles, Struct
from americards.bots.stud import engine
from americards.bots.stud.engine import BettingState

# To stay is to check, to call, or to bring it in for the least. Then come bets of three sizes.
FOLD, STAY, SMALL = range(3)
_SIZES = np.array([0.45, 1.0, 2.5])  # in pots
CHOICES = SMALL + len(_SIZES)
_COMMITTED = 0.7  # a bet of this much of a stack may as well be all of it


class Menu(Struct):
    open: int  # the set of choices that there are
    to: Annotated[Doubles, CHOICES]  # each as `act` takes it
    chances: Annotated[Doubles, CHOICES]


@portable
def list_choices(table: BettingState, menu: Menu) -> None:
    seat, current = table.turn, table.current
    least, most = engine.raise_range(table)
    last = least if engine.must_bring_in(table) else current
    menu.open, menu.to[FOLD], menu.to[STAY] = 1 << STAY | (current > 0) << FOLD, -1, last
    everything = min(table.bets[seat] + table.stacks[seat], engine.most_matched(table))
    for choice in range(SMALL, CHOICES):
        to = current + np.floor(_SIZES[choice - SMALL] * (table.pot + current - table.bets[seat]))
        to = min(max(everything if to >= _COMMITTED * everything else to, least), most)
        menu.to[choice] = to
        menu.open |= (to > last) << choice
        last = max(last, to)

"""What a game supplies to have a daily deal."""

from dataclasses import dataclass

from americards.core.layers import Layer

SEAT = 0  # the player's


@dataclass(frozen=True)
class DailyGame:
    """The `DAILY` of a game's module in this package."""

    seats: int
    deals: int  # about five minutes' worth
    # A deal is worth playing if sensible players have so many choices in it, and end so far apart.
    choices: int
    swing: int
    most: int  # that any of them may win or lose in it, so that no one deal decides the day


DAILIES = Layer[DailyGame]("daily", "DAILY")

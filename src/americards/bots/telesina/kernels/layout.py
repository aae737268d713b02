"""A deal's cards, and what has been worked out about them. Playouts of the same cards share it."""

from typing import Annotated

from americards.bots.structs import Ints, Struct
from americards.bots.stud.engine import MOST_ROUNDS, MOST_SEATS, Cards
from americards.bots.stud.kernels.features import Ratings
from americards.bots.telesina.bitboards import CARDS


class Layout(Struct):
    cards: Cards
    ratings: Ratings
    deck: int
    low: int
    styles: Annotated[Ints, MOST_SEATS]
    overbet: int  # the bet that is being read counts as so many raises more
    # The class of each seat's board and hand by round, and the cards that it was last found for.
    classes: Annotated[Ints, MOST_SEATS, MOST_ROUNDS + 1, 2]
    classed: Annotated[Ints, MOST_SEATS, MOST_ROUNDS + 1, 2]
    # Likewise each seat's rating at a showdown, by hole card.
    with_hole: Annotated[Ints, MOST_SEATS, CARDS]
    rated: Annotated[Ints, MOST_SEATS]

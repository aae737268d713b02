"""What is kept of a finished daily deal, a player's or a bot's."""

from typing import Self, TypeVar

from pydantic import BaseModel, ValidationError

from americards.daily.game import SEAT
from americards.room.table.state import Table
from americards.store import StoreError

Model = TypeVar("Model", bound=BaseModel)


class Run(BaseModel):
    """By deal: what the player's seat won or lost, and every seat's moves."""

    gains: list[int]
    moves: list[list[str]]

    @classmethod
    def at(cls, table: Table) -> Self:
        deals = table.match.finished_deals
        return cls(
            gains=[deal.totals[SEAT] - deal.start[SEAT] for deal in deals],
            moves=[[str(move) for _, move in deal.moves] for deal in deals],
        )

    @property
    def score(self) -> int:
        return sum(self.gains)


def parsed(model: type[Model], data: str) -> Model:
    try:
        return model.model_validate_json(data)
    except ValidationError:  # whose text could name a hidden card
        raise StoreError.of("damaged", model.__name__) from None

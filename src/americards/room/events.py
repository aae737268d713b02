"""What can happen at a table. These are stored, so a field's name and meaning never change."""

import json
from dataclasses import dataclass
from typing import Any, get_args


@dataclass(frozen=True)
class Opened:
    game: str
    rules: dict[str, Any]
    start: list[int]
    levels: list[str]  # for each seat, the bot that takes it if no person does


@dataclass(frozen=True)
class Seated:
    """A seat is taken: by the person with this identity, or without one by its bot."""

    seat: int
    name: str
    person: str | None = None


@dataclass(frozen=True)
class CardsDealt:
    hands: list[str]
    kitty: str


@dataclass(frozen=True)
class Moved:
    seat: int
    move: str


Event = Opened | Seated | CardsDealt | Moved

_KINDS = {kind.__name__: kind for kind in get_args(Event)}


def encode(event: Event) -> tuple[str, str]:
    """An event's kind and data, as the store keeps them."""
    return type(event).__name__, json.dumps(vars(event), separators=(",", ":"))


def decode(kind: str, data: str) -> Event:
    event: Event = _KINDS[kind](**json.loads(data))
    return event

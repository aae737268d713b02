"""Cards as plain strings, which the JSON encoder takes many times faster than a subclass."""

from collections.abc import Iterable

from americards.core.cards import Card


def spelled(cards: Iterable[Card]) -> list[str]:
    return [*map(str, cards)]

"""A reason as JSON, in its parts, so that it can still be worded for any reader."""

from typing import TypeAlias, cast

from americards.coach.reason import Reason, Value
from americards.core.cards import Card, Suit, parse_cards
from americards.core.words import Wording, phrase, seat_label

Json: TypeAlias = "str | float | list[Json] | dict[str, Json]"


def dump(value: object) -> Json:
    match value:
        case Reason(template, values, kind, asides):
            return ["reason", template, _dump_all(dict(values)), kind, *map(dump, asides)]
        case Card():
            return ["card", str(value)]
        case Suit():
            return ["suit", str(value)]
        case tuple():
            return ["cards", " ".join(value)]
        case Wording():
            parts = vars(value)
            if "seat" in parts:
                return ["seat", parts["seat"]]
            return ["phrase", parts["template"], _dump_all(parts["values"])]
        case int() | float():
            return value if isinstance(value, int) else float(value)
    return str(value)


def load(data: Json) -> Value:
    match data:
        case ["reason", str(template), dict(values), str(kind), *asides]:
            told = tuple(cast(Reason, load(each)) for each in asides)
            return Reason(template, tuple(_load_all(values).items()), kind, told)
        case ["card", str(card)]:
            return Card(card)
        case ["suit", str(suit)]:
            return Suit(suit)
        case ["cards", str(cards)]:
            return parse_cards(cards)
        case ["seat", int(seat)]:
            return seat_label(seat)
        case ["phrase", str(template), dict(values)]:
            return phrase(template, **_load_all(values))
    return cast(Value, data)


def _dump_all(values: dict[str, object]) -> dict[str, Json]:
    return {key: dump(value) for key, value in values.items()}


def _load_all(values: dict[str, Json]) -> dict[str, Value]:
    return {key: load(value) for key, value in values.items()}

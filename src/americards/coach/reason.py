"""What the coach says, kept in parts so that it can be worded for any reader."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from americards.core.cards import Card, Suit
from americards.core.words import N_, Reader, Say, Wording

FIGURES = "figures"  # the theme of a reason that only quotes the search
_DECIMAL = N_("{whole}.{tenths}")

# A player is a `seat_label`, and other words are a `phrase` or a `Reason`.
Value: TypeAlias = "float | Card | tuple[Card, ...] | Suit | Wording | Reason"


class Reason(NamedTuple):
    """English with blanks, and the numbers, cards, suits and players that fill them."""

    template: str
    values: tuple[tuple[str, Value], ...] = ()
    kind: str = FIGURES  # a theme and a name that do not change, such as `trumps.draw`
    asides: tuple["Reason", ...] = ()  # why the best move shows a lower figure than another

    @property
    def theme(self) -> str:
        """The first part of its kind."""
        return self.kind.partition(".")[0]

    @property
    def concrete(self) -> bool:
        """Whether it speaks of the cards, and not only of the search's figures."""
        return self.theme != FIGURES

    def text(
        self, say: Say = str, names: Sequence[str] = (), spell: Callable[[Card], str] = str
    ) -> str:
        """With its asides, and no last full stop. `say` translates, as `gettext` does.

        `names` are the players', who are otherwise `p1`, `p2` and so on. `spell` writes a card.
        """
        reader = Reader(say, names)
        told = {key: _told(value, reader, spell) for key, value in self.values}
        asides = (each.text(say, names, spell) for each in self.asides)
        return ". ".join([say(self.template).format_map(told), *asides])


def _told(value: Value, reader: Reader, spell: Callable[[Card], str]) -> str:
    if isinstance(value, Reason):
        return value.text(reader.say, reader.names, spell)
    match value:
        case Card():
            return spell(value)
        case tuple():
            return " ".join(spell(Card(card)) for card in value)
        case Suit():
            return reader.say(value.word)
        case Wording():
            return value.tell(reader)
        case int():
            return str(value)
    whole, tenths = f"{value:.1f}".split(".")
    return reader.say(_DECIMAL).format(whole=whole, tenths=tenths)


def because(kind: str, template: str, /, **values: Value) -> Reason:
    return Reason(template, tuple(values.items()), kind)


def percent(chance: float) -> int:
    """Never 0 or 100 by rounding."""
    return min(max(round(100 * chance), int(chance > 1e-9)), 99 + (chance > 1 - 1e-9))

"""What happens to the chips between two deals of a home game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from americards.core.errors import DealError, quote, seat_label
from americards.core.rules import LARGEST
from americards.core.seats import check_seat


@dataclass(frozen=True)
class Changes:
    """Chips taken off the table, then chips put on it, and the seats that are dealt out.

    `cash_out` and `buy_in` have an amount for each seat, or are empty.
    """

    cash_out: Sequence[int] = ()
    buy_in: Sequence[int] = ()
    sitting_out: Sequence[int] = ()

    def __post_init__(self) -> None:
        for name in ("cash_out", "buy_in"):
            object.__setattr__(self, name, _numbers(getattr(self, name), name))
        seats = _numbers(self.sitting_out, "sitting_out")
        object.__setattr__(self, "sitting_out", tuple(sorted(set(seats))))

    def __bool__(self) -> bool:
        return any(self.cash_out) or any(self.buy_in) or bool(self.sitting_out)

    def applied_to(self, totals: tuple[int, ...]) -> tuple[int, ...]:
        """Every seat's chips afterwards, whether or not it sits out."""
        seats = len(totals)
        for name, amounts in (("cash_out", self.cash_out), ("buy_in", self.buy_in)):
            if len(amounts) not in (0, seats):
                raise DealError("bad-changes", f"{name} needs an amount for each of {seats} seats")
        for seat in self.sitting_out:
            check_seat(seat, seats)
        after = list(totals)
        for seat, chips in enumerate(self.cash_out):
            if chips > after[seat]:
                why = f"{seat_label(seat)} cannot cash out {chips} from a stack of {after[seat]}"
                raise DealError("bad-changes", why)
            after[seat] -= chips
        for seat, chips in enumerate(self.buy_in):
            after[seat] += chips
        return tuple(after)

    def tidied(self) -> "Changes":
        """Without lists of zeros, so that changes with the same effect are equal."""
        cash_out, buy_in = (each if any(each) else () for each in (self.cash_out, self.buy_in))
        return Changes(cash_out, buy_in, self.sitting_out)


def _numbers(values: object, name: str) -> tuple[int, ...]:
    if isinstance(values, str | bytes | dict) or not isinstance(values, Iterable):
        raise DealError("bad-changes", f"{name} must list whole numbers, not {quote(values)}")
    numbers = tuple(values)
    for number in numbers:
        if type(number) is not int or not 0 <= number <= LARGEST:
            why = f"{name} must hold whole numbers from 0 to {LARGEST}, not {quote(number)}"
            raise DealError("bad-changes", why)
    return numbers


NO_CHANGES = Changes()

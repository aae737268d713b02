"""Whether a turn leaves anything to think about."""

from americards.americana import BetRange
from americards.amerikaner import DiscardAny
from americards.core.game import View


def has_choice(view: View) -> bool:
    """A single entry in `legal` may stand for many moves."""
    first, *others = view.legal
    sizes = isinstance(first, BetRange) and first.least < first.most
    return bool(others) or sizes or isinstance(first, DiscardAny)

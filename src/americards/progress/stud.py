"""A stud player's losses, in antes, by the kind of move that should not have been made."""

from americards.core.words import N_
from americards.progress.game import Measure
from americards.stud import Call, Check, Fold, View

_PARTS: dict[type, str] = {Fold: "folds", Check: "checks", Call: "calls"}

MEASURE: Measure[View] = Measure(
    {
        "folds": N_("Wrong folds"),
        "checks": N_("Wrong checks"),
        "calls": N_("Wrong calls"),
        "bets": N_("Wrong bets"),
    },
    lambda view, move: _PARTS.get(type(move), "bets"),
    enough=30,  # a deal has few decisions, and most cost nothing
    unit=lambda view: view.stakes.ante,
)

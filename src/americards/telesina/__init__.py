"""Telesina: Italian stud with a shared card, the vela, for 2 to 6 players and play chips."""

from americards.core.game import Preset
from americards.core.words import N_
from americards.stud import (
    Action,
    Award,
    Bet,
    BetRange,
    Betting,
    Call,
    Check,
    Fold,
    Kind,
    Legal,
    Move,
    Pot,
    Raise,
    Result,
    Stakes,
    Strength,
    parse_move,
    passive_move,
    stud_game,
)
from americards.stud.hands import best_hands, describe, reason, strength
from americards.telesina.deal import Deal, View
from americards.telesina.rules import Rules

GAME = stud_game(
    "telesina",
    Rules,
    Deal,
    presets={
        "quick": Preset(
            N_("Quick match"),
            N_("Four players, pot limit, and antes that rise."),
            4,
            Rules(ante_doubles_every=12),
            stack=200,
        ),
        "classic": Preset(
            N_("Classic"),
            N_("Pot limit at a steady ante, until one player has it all."),
            4,
            Rules(),
            stack=200,
        ),
        "italian": Preset(
            N_("Italian table"),
            N_("The deck grows with the table, and nobody has to bring it in."),
            5,
            Rules(deck="by-players", knock=True),
            stack=200,
        ),
    },
)
"""The `Game`, to pass to `new_match` and `make_bot`."""

__all__ = [
    "GAME",
    "Action",
    "Award",
    "Bet",
    "BetRange",
    "Betting",
    "Call",
    "Check",
    "Deal",
    "Fold",
    "Kind",
    "Legal",
    "Move",
    "Pot",
    "Raise",
    "Result",
    "Rules",
    "Stakes",
    "Strength",
    "View",
    "best_hands",
    "describe",
    "parse_move",
    "passive_move",
    "reason",
    "strength",
]

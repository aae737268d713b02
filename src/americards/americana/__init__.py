"""Americana: five-card stud with 32 cards, for 2 to 6 players and play chips."""

from americards.americana.deal import Deal, View
from americards.americana.ranking import DECK
from americards.americana.rules import Rules
from americards.core.game import Preset as _Preset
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

GAME = stud_game(
    "americana",
    Rules,
    Deal,
    presets={
        "quick": _Preset(
            N_("Quick match"),
            N_("Four players, pot limit, and antes that rise: about twenty minutes."),
            4,
            Rules(ante_doubles_every=16),
            stack=200,
        ),
        "classic": _Preset(
            N_("Classic"),
            N_("Pot limit at a steady ante, until one player has it all."),
            5,
            Rules(),
            200,
        ),
        "italian": _Preset(
            N_("Italian table"),
            N_("Hearts are the top suit, and the antes rise."),
            5,
            Rules(suit_order="hdcs", ante_doubles_every=10),
            stack=200,
        ),
        "duel": _Preset(
            N_("Duel"),
            N_("Two players, no limit, thirty deals at most."),
            2,
            Rules(limit="no-limit", ante=2, max_deals=30),
            stack=200,
        ),
    },
)
"""The `Game`, to pass to `new_match` and `make_bot`."""

__all__ = [
    "DECK",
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

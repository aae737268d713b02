"""Americana: five-card stud with 32 cards, for 2 to 6 players and play chips."""

from americards.americana.betting import Betting
from americards.americana.deal import Deal
from americards.americana.deal import begin as _begin
from americards.americana.dealing import check_stacks as _check_stacks
from americards.americana.dealing import shuffle as _shuffle
from americards.americana.hands import DECK, Kind, Strength, best_hands, strength
from americards.americana.moves import (
    Bet,
    BetRange,
    Call,
    Check,
    Fold,
    Legal,
    Move,
    Raise,
    parse_move,
)
from americards.americana.passive import passive_move
from americards.americana.pots import Pot
from americards.americana.reasons import describe, reason
from americards.americana.rules import Rules, Stakes
from americards.americana.showdown import Award, Result
from americards.americana.view import Action, View
from americards.core.game import Game as _Game
from americards.core.game import Preset as _Preset
from americards.core.words import N_

GAME = _Game(
    name="americana",
    seats=range(2, 7),
    rules=Rules,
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
    for_chips=True,
    starting_total=200,
    check_start=_check_stacks,
    shuffle=_shuffle,
    begin=_begin,
    parse_move=parse_move,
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

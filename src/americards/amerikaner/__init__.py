"""Amerikaner: tricks for 3 to 6 players, with a partner found anew in every deal."""

from americards.amerikaner.auction import Auction
from americards.amerikaner.bids import Terms, table_bids
from americards.amerikaner.claims import claim
from americards.amerikaner.contract import Contract
from americards.amerikaner.deal import Deal, begin, follow, is_last, rules_from
from americards.amerikaner.dealing import shuffle as _shuffle
from americards.amerikaner.moves import (
    Bid,
    Discard,
    DiscardAny,
    Legal,
    Move,
    Name,
    Pass,
    Play,
    Redeal,
    Trump,
    parse_move,
)
from americards.amerikaner.rules import SEATS as _SEATS
from americards.amerikaner.rules import Rules
from americards.amerikaner.scoring import Score
from americards.amerikaner.tricks import Trick
from americards.amerikaner.view import Phase, View
from americards.core.game import Game
from americards.core.game import Preset as _Preset
from americards.core.words import N_

GAME: Game[Rules, Deal, View] = Game(
    name="amerikaner",
    seats=_SEATS,
    rules=Rules,
    presets={
        "classic": _Preset(
            N_("Classic"), N_("Four players, thirteen cards each, to 52."), 4, Rules()
        ),
        "norwegian": _Preset(
            N_("With a kitty"),
            N_("Four players, a kitty of four that is no trick, and bids from 6."),
            4,
            Rules(kitty=4, kitty_trick=False, min_bid=6),
        ),
        "twos-out": _Preset(
            N_("Twos out"),
            N_("Three to five players and no kitty: twos are taken out until the deal is even."),
            3,
            Rules(kitty=0, amerikaner_trump=False, redeal="off"),
        ),
        "hundred": _Preset(
            N_("To a hundred"),
            N_("Four players and a kitty. The caller scores double, and Solo is the top bid."),
            4,
            Rules(
                kitty=4,
                kitty_trick=False,
                min_bid=5,
                scoring="caller-double",
                target=100,
                partnered=True,
                all_pass="next-dealer",
                redeal="off",
            ),
        ),
        "short": _Preset(
            N_("Short match"),
            N_("Four players and four deals. The highest total wins."),
            4,
            Rules(max_deals=4),
        ),
        "wild": _Preset(
            N_("Wild"),
            N_("Five players with jokers, grand, led twos and pass rounds."),
            5,
            Rules(jokers=True, grand=True, two_first=True, all_pass="pass-round"),
        ),
    },
    for_chips=False,
    starting_total=0,
    shuffle=_shuffle,
    begin=begin,
    follow=follow,
    rules_from=rules_from,
    is_last=is_last,
    without_redeals={"all_pass": "pass-round", "redeal": "off"},
    parse_move=parse_move,
    claim=lambda view: [Play(card) for card in claim(view) or ()],
)
"""The `Game`, to pass to `new_match` and `make_bot`."""

__all__ = [
    "GAME",
    "Auction",
    "Bid",
    "Contract",
    "Deal",
    "Discard",
    "DiscardAny",
    "Legal",
    "Move",
    "Name",
    "Pass",
    "Phase",
    "Play",
    "Redeal",
    "Rules",
    "Score",
    "Terms",
    "Trick",
    "Trump",
    "View",
    "claim",
    "parse_move",
    "table_bids",
]

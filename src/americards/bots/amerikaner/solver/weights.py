"""How promising each kind of card looks. These steer the search, and never change its answer.

`python3 run.py bench solver_weights` tunes them. The code that adds up each says what it is for.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    # Leads: the suit
    lead_replies: int = -11
    lead_partner_replies: int = 7
    lead_into_discard: int = -95
    lead_bare_second: int = 32
    lead_trump_shorter: int = -71
    lead_longer: int = 26
    lead_to_both_tops: int = 70
    lead_length: int = -14
    lead_trump: int = -27
    lead_trump_longer: int = 38
    lead_trump_alone: int = -24
    lead_into_ruff: int = -43
    lead_for_ruff: int = 69
    lead_for_overruff: int = 85
    lead_singleton: int = 24
    lead_partner_singleton: int = 15
    lead_to_top: int = 67
    lead_to_second: int = -3
    lead_from_second: int = -28
    lead_through_top: int = 15
    lead_finesse: int = 16
    lead_bare_top: int = 38
    lead_both_tops: int = -12
    lead_from_tenace: int = -2
    lead_hint_suit: int = 59
    lead_killer_suit: int = 42
    lead_echo_suit: int = 59
    lead_discard_replies: int = -12
    lead_their_singleton: int = 17
    lead_opens_ruff: int = -8
    lead_trump_top: int = 15
    lead_for_ruff_loser: int = 47
    # Leads: the card
    lead_echo: int = 22
    lead_under_top: int = -7
    lead_lowest_to_top: int = 12
    lead_winner: int = 48
    lead_winner_ruffed: int = 36
    lead_crash: int = -57
    lead_sure: int = 53
    lead_joker: int = -21
    lead_joker_replies: int = -13
    lead_lowest: int = -23
    lead_sequence: int = 23
    lead_rank: int = 4
    lead_hint: int = 101
    lead_killer: int = 16
    # Following suit
    follow_win: int = 159
    follow_win_early: int = 41
    follow_win_last: int = 125
    follow_win_top: int = -8
    follow_overtake: int = -43
    follow_force: int = 65
    follow_force_rank: int = 2
    follow_cover: int = 76
    follow_lowest: int = 10
    follow_rank: int = -8
    follow_two: int = -72
    # Void in the suit led
    ruff_win: int = 127
    ruff_needless: int = -85
    ruff_force: int = 26
    ruff_under: int = -142
    ruff_rank: int = -3
    discard_rank: int = -9
    discard_lowest: int = 14
    discard_dead: int = 33
    discard_length: int = -4
    discard_winner: int = -54
    discard_guard: int = -12
    discard_parity: int = -53
    discard_idle: int = 27
    discard_for_ruff: int = -7
    discard_partner_top: int = -23
    discard_sure: int = -68
    discard_killer: int = 12
    discard_last: int = 5
    discard_surplus: int = -23
    discard_short: int = -13

"""How promising each kind of card looks. These steer the search, and never change its answer.

`python3 run.py bench solver_weights` tunes them. The code that adds up each says what it is for.
"""

from typing import NamedTuple


class Weights(NamedTuple):
    # Leads: the suit
    lead_replies: int = -10
    lead_partner_replies: int = 5
    lead_into_discard: int = -75
    lead_bare_second: int = 29
    lead_trump_shorter: int = -72
    lead_longer: int = 20
    lead_shorter: int = -4
    lead_to_both_tops: int = 63
    lead_length: int = -9
    lead_trump: int = -43
    lead_trump_longer: int = 28
    lead_trump_alone: int = -23
    lead_into_ruff: int = -46
    lead_for_ruff: int = 65
    lead_for_overruff: int = 40
    lead_singleton: int = 12
    lead_partner_singleton: int = 6
    lead_to_top: int = 67
    lead_to_second: int = -7
    lead_from_second: int = -19
    lead_through_top: int = 12
    lead_finesse: int = 30
    lead_bare_top: int = 28
    lead_both_tops: int = -1
    lead_from_tenace: int = -17
    lead_hint_suit: int = 65
    lead_killer_suit: int = 40
    lead_echo_suit: int = 27
    lead_discard_replies: int = -7
    lead_their_singleton: int = 17
    lead_opens_ruff: int = -10
    lead_trump_top: int = 39
    lead_for_ruff_loser: int = 37
    # Leads: the card
    lead_echo: int = 1
    lead_under_top: int = -13
    lead_lowest_to_top: int = 10
    lead_winner: int = 52
    lead_winner_ruffed: int = 33
    lead_crash: int = -44
    lead_sure: int = 25
    lead_joker: int = -20
    lead_joker_replies: int = -12
    lead_lowest: int = -4
    lead_sequence: int = -8
    lead_forcing: int = 20
    lead_rank: int = 9
    lead_hint: int = 73
    lead_killer: int = 15
    # Following suit
    follow_win: int = 133
    follow_win_early: int = 36
    follow_win_last: int = 123
    follow_win_top: int = -10
    follow_sequence: int = -1
    follow_overtake: int = -39
    follow_force: int = 59
    follow_force_rank: int = 3
    follow_cover: int = 58
    follow_lowest: int = 13
    follow_rank: int = -5
    follow_two: int = -42
    follow_killer: int = 0
    # Void in the suit led
    ruff_win: int = 96
    ruff_needless: int = -78
    ruff_force: int = 27
    ruff_under: int = -126
    ruff_rank: int = -4
    discard_rank: int = -8
    discard_lowest: int = -1
    discard_dead: int = 25
    discard_length: int = -4
    discard_winner: int = -47
    discard_guard: int = -4
    discard_parity: int = -26
    discard_idle: int = 28
    discard_for_ruff: int = -13
    discard_partner_top: int = 5
    discard_sure: int = -52
    discard_killer: int = 7
    discard_killer_suit: int = 2
    discard_last: int = 4
    discard_surplus: int = -13
    discard_short: int = 6

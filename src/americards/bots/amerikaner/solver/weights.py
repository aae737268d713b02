"""How promising each kind of card looks. These steer the search, and never change its answer."""

from typing import NamedTuple


class Weights(NamedTuple):
    # Leads: the suit
    lead_replies: int = -8
    lead_partner_replies: int = 0
    lead_length: int = 0
    lead_trump: int = 0
    lead_trump_longer: int = 20
    lead_trump_alone: int = -30
    lead_into_ruff: int = -60
    lead_for_ruff: int = 70
    lead_for_overruff: int = 30
    lead_singleton: int = 25
    lead_partner_singleton: int = 10
    lead_to_top: int = 45
    lead_to_second: int = 10
    lead_from_second: int = -15
    lead_through_top: int = 10
    lead_finesse: int = 25
    lead_bare_top: int = 15
    lead_both_tops: int = 15
    lead_from_tenace: int = -10
    lead_hint_suit: int = 15
    lead_killer_suit: int = 10
    # Leads: the card
    lead_winner: int = 55
    lead_winner_ruffed: int = 0
    lead_crash: int = -30
    lead_sure: int = 20
    lead_joker: int = 0
    lead_lowest: int = 8
    lead_sequence: int = 10
    lead_forcing: int = 15
    lead_rank: int = -1
    lead_hint: int = 60
    lead_killer: int = 25
    # Following suit
    follow_win: int = 60
    follow_win_early: int = 40
    follow_overtake: int = -10
    follow_force: int = 30
    follow_force_rank: int = 5
    follow_cover: int = 20
    follow_lowest: int = 10
    follow_rank: int = -2
    follow_two: int = -40
    follow_killer: int = 5
    # Void in the suit led
    ruff_win: int = 90
    ruff_needless: int = -50
    ruff_force: int = -10
    ruff_under: int = -100
    ruff_rank: int = -2
    ruff_killer: int = 15
    discard_rank: int = -2
    discard_lowest: int = 20
    discard_length: int = 4
    discard_winner: int = -25
    discard_guard: int = -20
    discard_parity: int = -10
    discard_idle: int = 10
    discard_for_ruff: int = 10
    discard_partner_top: int = 0
    discard_sure: int = -50
    discard_killer: int = 15
    discard_killer_suit: int = 5

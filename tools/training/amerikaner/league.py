"""The auction's league: tables under all house rules and scores, and bidders of many styles.

Besides the policy's own styles it has people who bid by rule of thumb, each with their own nerve.
"""

from collections.abc import Sequence
from math import floor, sqrt
from random import Random
from typing import Annotated, NamedTuple

from americards.amerikaner import Rules
from americards.bots.amerikaner import engine
from americards.bots.amerikaner.bitboards import MOST_SEATS, NONE
from americards.bots.amerikaner.kernels.auction import (
    MISJUDGES,
    Layout,
    best_call,
    draw_style,
    lay_out,
    table_nerve,
)
from americards.bots.amerikaner.kernels.dealing import shuffle
from americards.bots.amerikaner.kernels.worlds import KITTY
from americards.bots.amerikaner.policy import calls
from americards.bots.amerikaner.policy.calls import Bidder, Bidding, Situation
from americards.bots.amerikaner.policy.fitted import Fitted
from americards.bots.amerikaner.policy.hand_strength import ALONE, AS_DEALT
from americards.bots.amerikaner.policy.standing import Standing, standing_at
from americards.bots.compiled import subroutine
from americards.bots.intrinsics import assign, local_copy
from americards.bots.network import Network
from americards.bots.portable import count_bits
from americards.bots.prng import Prng, below, normal, uniform
from americards.bots.structs import Struct, Structs
from tools.training.amerikaner.deals import TABLES, shuffle_for_solo

# The shares of tables where all have one style, and where one learner sits among people.
_ALIKE, _AMONG_PEOPLE = 0.35, 0.3
_BY_THUMB, _MISJUDGING = 0.2, 0.2  # of the seats at the other tables
GREAT_HANDS = 0.06  # of the deals, since they are too rare to wait for


class Company(Struct):
    layout: Layout
    bidders: Annotated[Sequence[Bidder], Bidder, MOST_SEATS]  # as they see their own hands
    learners: int  # the seats that play the policy and see their hands truly
    jumpers: int  # those who go by rule of thumb straight to what the hand is worth
    creepers: int  # and those who start low


class Table(NamedTuple):
    now: Situation
    again: Standing
    strengths: Structs


def table_at(
    fitted: Fitted, rules: Rules, totals: Sequence[int], deals_left: int | None = None
) -> Table:
    now, seats = Situation.zeros(), len(totals)
    shape = fitted.match_shape(rules, seats)
    now.house, now.deal = engine.house_of(rules, seats), engine.blank_deal(rules, seats)
    now.standing, now.open_kitty = standing_at(rules, totals, deals_left, shape), rules.open_kitty
    now.bidding.auction.bidder = NONE
    again = standing_at(rules, totals, deals_left and deals_left + 1, shape)
    return Table(now, again, fitted.strengths(rules, seats))


def random_tables(fitted: Fitted, rng: Random, count: int) -> list[Table]:
    """Twenty scores under each of so many sets of house rules."""
    tables = []
    for dealing, practice in rng.choices(TABLES, [max(t.share, 2) for _, t in TABLES], k=count):
        seats = int(practice.house.seats)
        rules = _random_rules(dealing, seats, fitted, rng)
        tables += [table_at(fitted, rules, *_random_score(rules, seats, rng)) for _ in range(20)]
    return tables


def _random_rules(dealing: Rules, seats: int, fitted: Fitted, rng: Random) -> Rules:
    usual = int(fitted.strengths(dealing, seats)[AS_DEALT].usual)
    others = {
        "scoring": rng.choices(["equal", "caller-double", "partner-half"], [5, 3, 2])[0],
        "all_pass": rng.choices(["redeal", "pass-round"], [9, 1])[0],
        "redeal": rng.choices(["no-faces", "no-faces-or-aces", "off"], [6, 1, 3])[0],
        "kitty_trick": rng.random() < 0.7,
        "min_bid": max(usual - rng.randrange(5), 1) if rng.random() < 0.35 else 1,
        "target": rng.choices([52, 100, 25], [7, 2, 1])[0],
        "amerikaner_trump": rng.random() < 0.8,
        "amerikaner_points": rng.choices([None, 104, 26, 8], [17, 1, 1, 1])[0],
        "partnered": rng.random() < 0.25,
        "open_kitty": rng.random() < 0.12,
        "max_deals": rng.choice([2, 4, 8]) if rng.random() < 0.18 else None,
    }
    return Rules.parse(dealing.changes() | {k: v for k, v in others.items() if v is not None})


def _random_score(rules: Rules, seats: int, rng: Random) -> tuple[list[int], int | None]:
    """The totals, and the deals left."""
    if rules.max_deals:
        played = rng.choice([rng.randrange(rules.max_deals), rules.max_deals - 1])
        spread = sqrt(played) * (10 if rules.scoring == "caller-double" else 7)
        return [round(rng.gauss(0, spread)) for _ in range(seats)], rules.max_deals - played
    done = max(rng.uniform(-0.3, 1), 0)
    totals = [rng.gauss(0.65 * done, 0.25 * sqrt(done)) * rules.target for _ in range(seats)]
    return [min(round(total), rules.target - rng.randint(1, 9)) for total in totals], None


@subroutine
def deal_out(now: Situation, layout: Layout, strengths: Structs, great: bool, prng: Prng) -> None:
    """`great` gives the first seat a hand that could take every trick."""
    deal = local_copy(now.deal)
    if great:
        shuffle_for_solo(deal, now.house, strengths[ALONE], prng)
    else:
        shuffle(deal, now.house, prng)
    for seat in range(MOST_SEATS):
        layout.world[seat] = deal.hands[seat]
    layout.world[KITTY], now.open_kitty = deal.kitty, deal.kitty if now.open_kitty else 0
    lay_out(layout, now, strengths, layout.world)


@subroutine
def take_seats(company: Company, seats: int, prng: Prng) -> None:
    table, company.learners, company.jumpers, company.creepers = uniform(prng), 0, 0, 0
    alike, among_people = table < _ALIKE, table > 1 - _AMONG_PEOPLE
    learner, nerve, first = below(prng, seats), table_nerve(prng), company.bidders[0]
    for seat in range(seats):
        bidder, kind = company.bidders[seat], 1.0 if alike else uniform(prng)
        if among_people:
            kind = 1.0 * (seat == learner)
        assign(bidder, company.layout.bidders[seat])
        draw_style(bidder, prng)
        if alike:
            bidder.caution, bidder.modest = first.caution, first.modest
        if kind >= _BY_THUMB + _MISJUDGING:
            company.learners |= 1 << seat
            continue
        bidder.tricks += nerve + MISJUDGES * normal(prng)
        if kind < _BY_THUMB and below(prng, 3):
            company.jumpers |= 1 << seat
        elif kind < _BY_THUMB:
            company.creepers |= 1 << seat


@subroutine
def next_call(bidding: Bidding, now: Situation, company: Company, network: Network) -> int:
    bidder, house = company.bidders[bidding.auction.turn], now.house
    jumps = company.jumpers >> bidding.auction.turn & 1
    if not (jumps or company.creepers >> bidding.auction.turn & 1):
        return best_call(bidding, now, bidder, network)
    least, last = (
        calls.least_bid(bidding, house),
        house.seats - count_bits(bidding.auction.passed) == 1,
    )
    shy = jumps != 0 and bidder.tricks < bidder.usual - 0.5 and not last
    if shy or least > min(bidder.tricks - 0.2, house.highest):
        return engine.PASS
    opening = floor(bidder.tricks - (0.7 if jumps else 2.7))
    return min(max(least, opening), house.highest)


@subroutine
def bid_on(bidding: Bidding, now: Situation, company: Company, network: Network) -> None:
    while bidding.auction.turn != NONE:
        calls.make_call(bidding, now.house, next_call(bidding, now, company, network))

"""What the arena tells of Amerikaner's house rules, to outside bots and in its report."""

import json
from random import Random

from americards import new_match
from americards.amerikaner import GAME, Rules
from americards.arena import compete, new_contest
from americards.arena.games.amerikaner import ARENA
from americards.arena.notes import Calls
from americards.arena.tally import _bidding
from tests.amerikaner.positions import SEVEN_OF_FIVE, five, four
from tests.tables import play_out


def sent(match, seat=1):
    return json.loads(json.dumps(ARENA.view_fields(match.current.view(seat))))


def test_a_program_is_told_a_named_bids_terms():
    def terms(moves, **house):
        contract = sent(four(moves, **house))["contract"]
        return [contract[key] for key in ("bid", "amerikaner", "solo", "alone", "stakes")]

    partnered = "bid amerikaner, pass, pass, pass"
    assert terms("bid amerikaner") == [13, True, False, True, [52, 0]]
    assert terms(partnered, partnered=True) == [13, True, False, False, [26, 13]]
    assert terms("bid solo", partnered=True) == [13, False, True, True, [52, 0]]


def test_a_program_is_told_the_open_kitty_the_twos_out_and_the_deals_left():
    told = sent(five(f"{SEVEN_OF_FIVE}, discard 2c 3c", open_kitty=True))
    assert (sorted(told["kitty"]), told["discards"]) == (["8s", "Kd"], [])
    assert (told["taken_out"], told["deals_left"]) == ([], None)
    told = sent(new_match(GAME, 5, Rules(kitty=0, max_deals=4)).deal(Random(0)))
    assert (told["taken_out"], told["deals_left"]) == (["2c", "2d"], 4)


def test_solo_is_counted_apart_from_amerikaner_and_from_the_numbers():
    calls, passes = Calls(), ", pass" * 3
    for moves in ("bid solo", "bid solo", f"bid amerikaner{passes}", f"bid 7{passes}"):
        calls = calls.plus(ARENA.calls(play_out(four(moves, partnered=True)).current, 0))
    bidding = _bidding(calls)
    assert (bidding.calls, bidding.mean_bid, bidding.amerikaners) == (1, 7, 1)
    assert bidding.named == {"amerikaner": 1, "solo": 2}


def test_the_json_lists_every_named_bid_of_the_table_though_nobody_made_it():
    table = new_match(GAME, 4, Rules(partnered=True))
    report = compete(new_contest(table, "never-bids", deals=1, seed=1)).as_json()
    assert json.loads(json.dumps(report))["bots"][0]["bidding"] == {
        "calls": 0,
        "mean_bid": None,
        "made": None,
        "named": {"amerikaner": 0, "solo": 0},
        "amerikaners": 0,
    }

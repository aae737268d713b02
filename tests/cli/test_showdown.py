"""The referee with a vela: as a function, a command and a route."""

import json
from random import Random

import pytest

from americards import americana, new_match
from americards.stud.referee import judge, rules_that_count
from americards.telesina import GAME, Rules
from tests.rooms import Person, refusal
from tests.tables import play_out, refused

DRAW, HOUSE = "9h Ah Jh 7h Qs", "Kd Ks 8d Kc 8s"
TELESINA = "--game", "telesina"


def test_it_shares_out_the_chips_as_the_engine_does():
    rng, side_pots, decks = Random(1), 0, set()
    for seed in range(150):
        seats, deck = rng.randint(2, 6), rng.choice(["piquet", "by-players"])
        rules = Rules(limit="no-limit", ante=2, deck=deck, vela=seed % 5 > 0)
        stacks = [rng.randint(1, 60) for _ in range(seats)]
        deal = play_out(new_match(GAME, seats, rules, start=stacks).deal(rng), seed).current
        if len(live := deal.betting.live) > 1:
            hands = [" ".join(h) if s in live else None for s, h in enumerate(deal.dealt.hands)]
            verdict = judge(hands, rules, deal.betting.paid, shared=" ".join(deal.dealt.shared))
            nets = [end - start for start, end in zip(stacks, deal.totals, strict=True)]
            assert [each["net"] for each in verdict["payouts"]] == nets
            side_pots += len(verdict["pots"]) > 1
            decks.add(len(rules.ranking(seats).deck))
    assert side_pots > 20
    assert decks == {24, 28, 32, 36, 40}


def test_the_vela_decides_and_the_five_that_play_are_given():
    verdict = judge([DRAW, HOUSE, None], Rules(), shared="10♥")
    assert (verdict["winners"], verdict["reason"]) == ([1], "flush beats full house")
    assert [" ".join(hand["plays"]) for hand in verdict["hands"]] == ["9h Ah Jh 7h Th", HOUSE, ""]
    assert (verdict["shared"], verdict["hands"][0]["cards"]) == (["Th"], DRAW.split())
    assert judge([DRAW, HOUSE], Rules(), shared="Td")["winners"] == [2]


def test_the_size_of_the_table_decides_the_lowest_straight():
    hands, rules = ["As 9h Td Jc 9c", "Ks Kh Kd Ts Jh"], Rules(deck="by-players")
    two, three = (judge(hands, rules, shared="Qd", seats=seats) for seats in (None, 3))
    assert (two["winners"], two["hands"][0]["name"]) == ([1], "straight to the queen")
    assert (three["winners"], three["hands"][0]["name"]) == ([2], "pair of nines")


@pytest.mark.parametrize(
    ("rules", "given", "code", "message"),
    [
        ({}, {}, "missing-card", "say which card the vela is"),
        ({}, {"shared": "Th Tc"}, "bad-deal", "the vela is 1 card, not 2"),
        ({}, {"shared": "Ah"}, "dealt-twice", "Ah is in both hand 1 and the vela"),
        ({}, {"shared": "??"}, "not-in-deck", None),
        ({}, {"shared": "ten"}, "bad-card", None),
        ({"vela": False}, {"shared": "Th"}, "bad-deal", None),
        ({}, {"shared": "Th", "seats": 1}, "bad-seats", None),
        ({}, {"shared": "Th", "seats": 7}, "bad-seats", None),
        (
            {"deck": "by-players"},
            {"shared": "Th"},
            "not-in-deck",
            "7h in hand 1 is not one of Telesina’s 24 cards, nine to ace, at a table of 2 seats",
        ),
    ],
)
def test_what_cannot_be_a_showdown_is_refused(rules, given, code, message):
    with refused(code, message):
        judge([DRAW, HOUSE], Rules(**rules), shared_name="vela", **given)


def test_only_the_rules_that_can_change_a_verdict_count():
    assert list(rules_that_count(Rules)) == ["vela", "deck", "lowest_beats_highest"]
    assert list(rules_that_count(americana.Rules)) == [
        *("suit_order", "high_card", "lowest_beats_highest")
    ]


def test_the_command_takes_the_game_and_the_vela(run):
    told = run("showdown", DRAW, HOUSE, *TELESINA, "--vela", "10h").stdout.splitlines()
    assert told[:2] == ["Vela    Th", f"Hand 1  {DRAW}  flush in hearts, playing 9h Ah Jh 7h Th"]
    italian = "--preset", "italian", "--seats", 5, "--vela", "6h", "--json"
    assert json.loads(run("showdown", DRAW, HOUSE, *TELESINA, *italian).stdout)["winners"] == [1]
    for words, code in (("--vela", "Th"), "bad-deal"), (("--game", "amerikaner"), "wrong-game"):
        answer = json.loads(run("showdown", DRAW, HOUSE, *words, "--json").stdout)
        assert answer["error"]["code"] == code


def test_the_route_takes_them_too(room):
    http = Person(room.url).http
    body = {"hands": [DRAW, HOUSE], "game": "telesina", "vela": "5h"}
    assert refusal(http.post("/api/showdown", json=body)) == (422, "not-in-deck")
    body |= {"rules": {"deck": "by-players"}, "seats": 6}
    assert http.post("/api/showdown", json=body).json()["hands"][0]["plays"][-1] == "5h"
    tricks = http.post("/api/showdown", json=body | {"game": "amerikaner"})
    assert tricks.json()["code"] == "not-for-this-game"

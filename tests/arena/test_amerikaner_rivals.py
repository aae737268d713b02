"""The rivals with a style: they play legally at every table, and as their names say."""

from random import Random
from statistics import fmean

import pytest

from americards import new_match
from americards.amerikaner import GAME, Bid, Pass, Rules
from americards.arena.games.amerikaner.rivals import STYLES
from americards.arena.playing import play_deal, play_match
from tests.amerikaner.positions import SEVEN, four

TABLES = [
    *((seats, Rules()) for seats in (3, 5, 6)),
    *((preset.seats, preset.rules) for preset in GAME.presets.values()),
    (5, Rules(open_kitty=True, named_card="highest")),
]


def move(style, match):
    return STYLES[style].choose(match.current.view(match.turn), Random(0))


@pytest.mark.parametrize(("seats", "rules"), TABLES)
def test_the_styles_play_at_every_table(seats, rules):
    bots = [*STYLES.values()] * 3
    for seed in range(4):
        match = play_deal(new_match(GAME, seats, rules), bots[seed : seed + seats], seed)
        assert match.current.score


@pytest.mark.parametrize("style", STYLES)
def test_a_match_among_one_style_ends(style):
    assert play_match(new_match(GAME, 4), [STYLES[style]] * 4, 1, longest=40).winners


def test_timid_opens_seldom_bold_high_and_creeping_low():
    matches = [new_match(GAME, 4, Rules(redeal="off")).deal(Random(seed)) for seed in range(30)]
    calls = {style: [move(style, match) for match in matches] for style in STYLES}
    assert 10 < calls["timid"].count(Pass()) < 25
    pairs = zip(calls["timid"], calls["bold"], strict=True)
    assert fmean(bold.tricks - timid.tricks for timid, bold in pairs if timid != Pass()) > 0.7
    assert set(calls["creeping"]) == {Bid(6)}


def test_outbid_timid_gives_up_and_creeping_goes_one_higher():
    outbid = four("bid 5, bid 6, pass, pass")
    assert (move("timid", outbid), move("creeping", outbid)) == (Pass(), Bid(7))


def test_all_open_low_and_then_bold_draws_trumps_where_creeping_cashes():
    contract = f"{SEVEN}, trump s, name Ks"
    assert {str(move(style, four(contract))) for style in STYLES} == {"play 2s"}
    on_lead = four(f"{contract}, play As, play 2c, play Ks, play 4s")
    assert str(move("bold", on_lead)) == "play Qs"
    assert str(move("creeping", on_lead)) in ("play Ah", "play Ad")

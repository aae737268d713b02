"""What the coach makes of the search's figures, which are made up here."""

from random import Random

import pytest

from americards import coach
from americards.amerikaner.moves import parse_move
from americards.bots.appraisal import Appraisal
from americards.coach import advice
from americards.coach.amerikaner import COACH
from americards.coach.as_json import weighed
from americards.coach.reason import because
from americards.core.cards import Card, Suit
from americards.core.words import seat_label
from tests.bots.amerikaner.positions import OPENED, STRONG, TABLE, position

AUCTION, DEFENCE = position([STRONG]), position(TABLE, f"{OPENED}, 2c")


def found(move, points, gain=None, match=0.25, chance=0.9, error=0.0):
    def batches(mean, error):
        return mean - error, mean + error

    gain = points if gain is None else gain
    figures = batches(points, error), batches(gain, error), batches(match, error / 100)
    return Appraisal(parse_move(move), *figures, 0, chance)


def judged(view, *moves):
    return advice.weigh_up(COACH, view, list(moves), None)


def asides(choice):
    return [each.kind for each in choice.reason.asides]


@pytest.mark.parametrize(
    ("figures", "verdict", "close"),
    [
        ({"points": 4.8, "error": 0.1}, "close", True),
        ({"points": 4.8, "error": 1}, "unclear", True),
        ({"points": 3, "error": 1}, "unclear", True),
        ({"points": 4, "error": 0.1}, "slip", False),
        ({"points": 3, "error": 0.1}, "mistake", False),
        ({"points": 5, "match": 0.2}, "mistake", False),
        ({"points": 3, "match": 0.3}, "playable", False),
        ({"points": 7, "gain": 5, "match": 0.2}, "playable", False),
        ({"points": 5, "gain": 1}, "playable", True),  # neither figure that is shown is worse
    ],
)
def test_a_small_gap_a_noisy_one_and_a_real_one_are_told_apart(figures, verdict, close):
    best, other = judged(DEFENCE, found("play Kc", 5), found("play 5c", **figures))
    assert (best.verdict, other.verdict, other.close) == ("best", verdict, close)
    assert other.loss == pytest.approx(max(best.points - other.points, 0))


@pytest.mark.parametrize(
    ("figures", "why"),
    [
        ({"points": 4}, []),
        ({"points": 5.1}, ["figures.trifle"]),
        ({"points": 6, "error": 1}, ["figures.noise"]),
        ({"points": 6, "gain": 1}, ["figures.costs-the-others"]),
        ({"points": 6, "match": 0.1}, ["figures.for-the-match"]),
        ({"points": 3, "match": 0.3}, ["figures.for-points"]),
    ],
)
def test_the_best_move_says_why_another_shows_more(figures, why):
    best, _ = judged(DEFENCE, found("play Kc", 5), found("play 5c", **figures))
    assert (str(best.move), asides(best)) == ("play Kc", why)


def test_whatever_the_figures_a_lower_one_is_explained_and_no_equal_one_is_a_fault():
    rng = Random(0)
    for _ in range(120):
        figures = [
            (rng.gauss(0, 1), rng.gauss(0, 1), rng.gauss(0.3, 0.02), rng.random(), rng.random() / 3)
            for _ in range(3)
        ]
        moves = map(found, ("pass", "bid 8", "bid 9"), *zip(*figures, strict=True))
        best, *others = (weighed(each, str) for each in judged(AUCTION, *moves))
        higher = any(each[key] > best[key] for each in others for key in ("points", "match"))
        assert higher == (". " in best["reason"])
        for each in others:
            worse = each["points"] < best["points"] or each["match"] < best["match"]
            assert worse or each["verdict"] not in ("slip", "mistake")


def test_a_clearly_better_move_replaces_the_experts_unless_it_is_a_rash_bid():
    passing = found("pass", 1)
    assert str(judged(AUCTION, passing, found("bid 9", 6))[0].move) == "bid 9"
    best, bold = judged(AUCTION, passing, found("bid 11", 3, chance=0.6))
    assert (str(best.move), asides(best), bold.verdict) == (
        "pass",
        ["figures.too-bold"],
        "playable",
    )


def test_a_long_shot_is_not_recommended_and_passing_it_up_is_no_fault():
    best, shot = judged(
        AUCTION, found("bid amerikaner", -18, match=0.4, chance=0.33), found("pass", 1)
    )
    assert (str(best.move), asides(best), shot.loss) == ("pass", ["figures.too-bold"], 19)
    best, passing = judged(AUCTION, found("bid 11", 3, chance=0.64), found("pass", 1))
    assert (str(best.move), passing.verdict) == ("bid 11", "playable")


@pytest.mark.parametrize(
    ("error", "effort", "efforts"), [(1, 1, [1, 3]), (0.1, 1, [1]), (1, 10, [10])]
)
def test_what_is_too_noisy_gets_a_closer_look_where_that_is_cheap(
    monkeypatch, error, effort, efforts
):
    spent = []

    def appraise(game, view, rng, effort, seconds, also):
        spent.append(effort)
        return [
            found("play Kc", 5),
            found("play 5c", 3, error=error / effort**0.5 if effort < 5 else error),
        ]

    monkeypatch.setattr(advice, "appraise", appraise)
    _, other = coach.advise(DEFENCE, Random(0), effort)
    assert (spent, other.verdict) == (efforts, "unclear" if effort == 10 else "mistake")


def test_a_reason_names_players_suits_and_cards_for_its_reader():
    values = {"player": seat_label(1), "suit": Suit.HEARTS, "card": Card("Kh"), "tricks": 2.44}
    reason = because("trumps.test", "{player}: no {suit}, {card}, {tricks}", **values)
    words = {reason.template: "{player}: ikke {suit}, {card}, {tricks}", "hearts": "hjerter"}
    words["{whole}.{tenths}"] = "{whole},{tenths}"
    assert reason.text() == "p2: no hearts, Kh, 2.4"
    assert reason.text(words.get, ["N", "{suit}"], str.upper) == "{suit}: ikke hjerter, KH, 2,4"
    assert (reason.theme, reason.concrete, coach.Reason("Hm").concrete) == ("trumps", True, False)

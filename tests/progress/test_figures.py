"""What is said of a run of losses, and when nothing is."""

from random import Random

import pytest

from americards.history.matches import PastMatch, PastPlayer
from americards.progress import amerikaner, figures, stud
from americards.progress.figures import CountedDeal
from americards.progress.opponents import record_against
from americards.store.progress import ReviewedMove
from benchmarks.trend.losses import stored
from benchmarks.trend.players import told

MEASURE = amerikaner.MEASURE


def move(cost, part="play", theme="making"):
    verdict = "mistake" if cost else "best"
    return ReviewedMove("", 1, 1, "amerikaner", 0, part, theme, verdict, cost, cost, "", "")


def deals(losses):
    return [CountedDeal(at, [move(lost)]) for at, lost in enumerate(losses)]


def test_nothing_is_said_until_there_is_enough():
    nine, ten = deals([3] * 9), deals([3] * 10)
    assert (figures.lately(nine, MEASURE), figures.over_time(nine, MEASURE)) == (None, [])
    assert figures.weakness(nine, MEASURE) is None
    assert figures.lately(ten, MEASURE) == (10, 0, 9, 3, 0, [0, 0, 3, 0])
    assert figures.trend(deals([9] * 10 + [0] * 9), MEASURE) is None


@pytest.mark.parametrize(
    ("losses", "direction"),
    [
        ([9] * 10 + [1] * 10, "better"),
        ([1] * 70 + [9] * 30, "worse"),
        ([0] * 40, "unclear"),
        ([1] * 19 + [500] + [1] * 20, "unclear"),  # one blunder is no trend
        ([2] * 20 + [1] * 19 + [500], "unclear"),  # nor is it better, with a higher mean
        ([9] * 100 + [1] * 100, "better"),  # than at the start
        ([9] * 200 + [0] * 150 + [2] * 50, "worse"),  # lately, which is the news
    ],
)
def test_the_trend(losses, direction):
    assert figures.trend(deals(losses), MEASURE).direction == direction


def test_the_trend_gives_the_deals_that_it_compared():
    _, before, now = figures.trend(deals([9] * 101 + [1] * 100), MEASURE)
    assert (before[:4], now[:4]) == ((100, 1, 100, 9), (100, 101, 200, 1))
    _, before, now = figures.trend(deals([1] * 150 + [9] * 50), MEASURE)
    assert (before[:4], now[:4]) == ((50, 100, 149, 1), (50, 150, 199, 9))


@pytest.mark.parametrize(
    ("game", "measure"), [("amerikaner", MEASURE), ("americana", stud.MEASURE)]
)
def test_a_player_who_stops_being_careless_is_told_so_and_a_steady_one_seldom(game, measure):
    def after(first, then):
        losses = stored()[game]
        return told(losses[first], losses[then], measure.reach, measure, 300, Random(1))

    assert after("careless", "casual")["better"] > 0.5
    assert after("careless", "casual")["worse"] == 0
    assert after("casual", "casual")["unclear"] > 0.94


def test_the_chart_has_every_deal_once():
    stretches = figures.over_time(deals(range(131)), MEASURE)
    assert len(stretches) == 12
    assert {each.deals for each in stretches} == {10, 11}
    assert sum(each.deals * each.lost for each in stretches) == pytest.approx(sum(range(131)))


def test_the_theme_is_the_costliest_recent_habit():
    old = [CountedDeal(0, [move(50, theme="discard")])] * 5
    recent = [
        *[CountedDeal(1, [move(99, theme="bidding")])] * 2,
        *[CountedDeal(1, [move(5, theme="defence"), move(0, theme="defence")])] * 3,
        *[CountedDeal(1, [move(0.5)])] * 25,
    ]
    assert figures.weakness(old + recent, MEASURE) == ("defence", 0.5, 3, 6)
    assert figures.weakness(deals([0] * 30), MEASURE) is None


def test_the_worst_moves_are_the_costliest_and_one_from_a_deal():
    in_a_small_pot = move(3)._replace(gravity=50)
    recent = [CountedDeal(0, [move(7), move(9)]), CountedDeal(1, [in_a_small_pot]), *deals([0])]
    assert figures.worst_moves(recent, MEASURE) == [move(9), in_a_small_pot]


def test_a_lead_over_the_bots_is_called_one_only_when_it_is_clear():
    def match(own, over=True):
        players = [
            PastPlayer("me", "", False, True, own, []),
            PastPlayer("bot 0", "", True, False, [2] * len(own), [], level="strong"),
            PastPlayer("bot 1", "", True, False, [None] * len(own), [], level="strong"),
            PastPlayer("bot 2", "", True, False, [99] * len(own), [], level="casual"),
        ]
        return PastMatch("", "table", "amerikaner", False, over, 0, len(own), players, [])

    def record(*matches):
        return record_against("strong", matches, "me", 30)

    assert record(match([3, 5] * 15)) == (1, 1, 30, 2, "ahead")
    assert record(match([3, 5] * 14)).standing == "unclear"
    assert record(match([-20, 28] * 15)).standing == "unclear"
    assert record(match([0, 1] * 15, over=False)) == (0, 0, 30, -1.5, "behind")

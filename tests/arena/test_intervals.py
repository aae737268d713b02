"""The statistics, against values worked by hand and from tables."""

from math import sqrt

import pytest
from pytest import approx  # noqa: PT013

from americards.arena import Estimate, Tally
from americards.arena.intervals import mean_of, rate_of
from americards.arena.notes import Notes
from americards.arena.referee import Outcome
from tests.arena.contests import contest_of


def tallied(contest, results):
    """A report on made-up results: each deal's gains, or each match's winners."""
    tally, entrants = Tally(contest), contest.entrants
    for task, result in zip(contest.tasks(), results, strict=False):
        gains, winners = (result, ()) if task.kind == "deal" else ((), result)
        notes = tuple(Notes() for _ in entrants)
        tally.add(Outcome(task, gains, winners, False, notes, (False,) * len(entrants)))
    return tally.report()


def test_the_interval_of_a_mean_is_students():
    # The variance is 2.5, so the margin is 2.776 × √(2.5 / 5).
    assert mean_of([1, 2, 3, 4, 5]) == approx((3, 1.037, 4.963), abs=0.001)


@pytest.mark.parametrize(("size", "t"), [(2, 12.706), (8, 2.365), (30, 2.045), (1000, 1.962)])
def test_students_t_is_as_in_the_tables(size, t):
    assert mean_of([1, -1] * (size // 2)).margin * sqrt(size - 1) == approx(t, abs=0.001)


def test_one_sample_gives_no_interval():
    assert mean_of([4]) == Estimate(4, None, None)
    assert rate_of([0.5], 2) == Estimate(0.5, None, None)


def test_a_rate_has_wilsons_interval_even_when_every_match_is_won():
    assert rate_of([1] * 8 + [0] * 2, 1) == approx((0.8, 0.490, 0.943), abs=0.001)
    assert rate_of([1] * 5, 2) == approx((1, 0.722, 1), abs=0.001)


def test_matches_that_always_go_alike_on_the_same_cards_count_as_one():
    assert rate_of([1] * 8 + [0] * 2, 4) == rate_of([1] * 8 + [0] * 2, 1)


def test_points_leads_and_differences_are_taken_over_shuffles():
    first = [(9, 0, 3), (0, 6, 0), (3, 0, 3)]  # casual takes 6 a deal, and the others 1
    second = [(3, 3, 3), (0, 0, 0), (6, 6, 3)]  # 2 and 3
    report = tallied(contest_of("amerikaner", 3, "casual random", deals=6), first + second)
    casual, random = report.bots
    assert (casual.points.mean, casual.points.margin) == approx((4, 12.706 * 2))
    assert (casual.lead.mean, casual.lead.margin) == approx((2, 12.706 * 3))
    assert (random.points.mean, random.lead.mean) == approx((2, -1))
    assert report.differences == (("casual", "random", approx(casual.lead)),)


def test_a_shared_win_is_split_and_a_bot_in_two_seats_has_their_mean():
    report = tallied(contest_of("amerikaner", 3, "casual random", matches=3), [[0], [0, 1], [1]])
    assert [bot.wins.mean for bot in report.bots] == approx([1.5 / 3, 1.5 / 6])


def test_a_shuffle_that_was_not_played_in_every_seating_is_left_out():
    contest = contest_of("americana", 2, "casual random", deals=4)
    report = tallied(contest, [(5, -5), (1, -1), (200, -200)])
    assert (report.deals, report.complete, report.bots[0].points.mean) == (2, False, 2)


def test_an_estimate_is_written_with_its_sign_and_margin():
    assert f"{Estimate(-2.5, -2.8, -2.2):.1f}" == "−2.5 ± 0.3"
    assert f"{Estimate(-0.001)}" == "+0.00"

"""The search leaves the policy's move only for a gain that clears the noise."""

import numpy as np
import pytest

from americards.bots.amerikaner.kernels.utility import UTILITY
from americards.bots.amerikaner.search.race import Option, race


def departures(gain, noise, prior, worlds=400, alike=1):
    """The share of races that the other move wins. So many worlds in a row are `alike`."""
    rng, options = (
        np.random.default_rng(0),
        [Option("usual", (0,), 0), Option("other", (1,), prior)],
    )

    def trial(codes, found):
        luck = rng.normal(gain, noise, len(found)).repeat(alike)[: len(found)]
        found[:, :, UTILITY] = luck[:, None] * codes[:, 0]

    return np.mean([race(options, trial, worlds, bool)[0].move == "other" for _ in range(200)])


def test_noise_alone_seldom_unseats_the_usual_move_however_great():
    assert departures(0, 5, -0.01) < 0.15
    assert departures(0, 50, -0.01) < 0.15
    assert departures(0, 5, -0.01, alike=8) < 0.2


def test_a_clear_gain_does():
    assert departures(1, 5, -3) > 0.95


def test_the_same_gain_counts_once_there_are_worlds_enough_to_show_it():
    assert departures(0.25, 5, -1, worlds=100) < 0.4
    assert departures(0.25, 5, -1, worlds=8000) > 0.9


@pytest.mark.parametrize(("prior", "share"), [(-1, 1), (-10, 0)])
def test_a_small_sure_gain_is_taken_only_for_a_move_that_the_policy_might_make(prior, share):
    assert departures(0.2, 0, prior) == share


def test_an_option_that_is_only_shown_comes_last_however_good():
    def trial(codes, found):
        found[:, :, UTILITY] = 1000 * codes[:, 0]

    options = [
        Option("shown", (2,), 0, only_shown=True),
        Option("a", (0,), 0),
        Option("b", (1,), 0),
    ]
    assert [option.move for option in race(options, trial, 100, bool)] == ["b", "a", "shown"]

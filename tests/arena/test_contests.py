"""Contests among the project's own bots."""

import doctest
import pickle
import re
from collections import namedtuple
from contextlib import closing
from multiprocessing import active_children

import pytest

from americards import americana, arena, make_bot
from americards.arena import entrants, outcomes, referee
from americards.arena.games import arena_game
from americards.arena.referee import Referee
from americards.arena.report import _JSON_FIELDS
from americards.core.errors import AmericardsError
from americards.games import GAMES
from tests.arena.contests import contest_of, report_of, without_times
from tests.paths import manual
from tests.tables import refused

MANUAL = manual("arena")


@pytest.mark.parametrize("level", ["random", "casual"])
@pytest.mark.parametrize(("game", "seats"), [("amerikaner", 5), ("americana", 3)])
def test_a_bot_against_itself_scores_exactly_zero(game, seats, level):
    # These levels ignore effort, so this is one bot under two names, and is really rotated.
    report = report_of(game, seats, [f"{level}@2", level], deals=20, matches=seats, longest=4)
    assert report.seatings == seats
    assert [bot.lead for bot in report.bots] == [(0, 0, 0)] * 2
    assert report.differences[0].points == (0, 0, 0)
    assert [bot.wins.mean for bot in report.bots] == pytest.approx([report.par] * 2)


@pytest.mark.parametrize(
    ("bots", "seatings"),
    [
        ("casual", 1),
        ("casual CASUAL@1", 1),
        ("casual,random casual,random", 2),
        ("casual random", 4),
    ],
)
def test_rotations_that_are_alike_are_played_once(bots, seatings):
    contest = contest_of("amerikaner", 4, bots, deals=7)
    assert len(contest.seatings) == seatings
    assert len(list(contest.tasks())) == (7 if seatings == 1 else 8)


def test_the_last_bot_fills_the_table_and_its_own_effort_comes_first():
    contest = contest_of("americana", 4, ["casual@0.5, tight", "random"], deals=1, effort=3)
    lineup = [(each.name, each.effort) for each in contest.lineup]
    assert lineup == [("casual@0.5", 0.5), ("tight", 1), ("random", 3), ("random", 3)]


def test_the_better_bot_is_found_ahead():
    report = report_of("amerikaner", 3, "casual random", deals=60, matches=12)
    casual, random = report.bots
    assert random.lead.high < 0 < casual.lead.low
    assert random.wins.high < report.par < casual.wins.low
    assert casual.bidding.mean_bid > random.bidding.mean_bid


def test_one_job_and_two_give_the_same_results_and_another_seed_does_not():
    def results(jobs, seed):
        table = "amerikaner", 4, "casual random never-bids"
        return without_times(
            report_of(*table, deals=40, matches=4, longest=3, seed=seed, jobs=jobs)
        )

    alone, others = results(1, 7), set(active_children())
    assert alone == results(2, 7)
    assert alone.bots != results(1, 8).bots
    assert set(active_children()) <= others


def test_a_worker_that_dies_ends_the_run_with_an_error_and_not_a_wait():
    others = set(active_children())
    played = outcomes(contest_of("americana", 2, "random", deals=10**9), jobs=2)
    next(played)
    next(each for each in active_children() if each not in others).kill()
    with pytest.raises(AmericardsError, match="a worker process died"):
        list(played)
    assert set(active_children()) <= others


def test_a_task_has_the_same_outcome_alone_and_from_a_pickle():
    contest = contest_of("americana", 3, "casual random", deals=9)
    *_, last = outcomes(contest)
    copy, task = pickle.loads(pickle.dumps((contest, last.task)))
    with closing(Referee(copy)) as alone:
        assert pickle.loads(pickle.dumps(alone.play(task))).gains == last.gains != (0, 0, 0)


def test_a_match_that_never_ends_is_cut_off_and_goes_to_the_leaders():
    report = report_of("amerikaner", 4, "never-bids", matches=2, longest=30)
    (bot,) = report.bots
    assert (report.matches, report.cut_off, bot.wins.mean) == (2, 2, 0.25)
    assert bot.bidding == (0, None, None, {"amerikaner": 0})
    assert bot.thinking.decisions == 2 * 30 * 4


def test_forced_moves_are_timed_apart():
    (bot,) = report_of("amerikaner", 4, "casual", deals=3).bots
    assert 0 < bot.thinking.unforced <= bot.thinking.decisions - 3 * 4  # the last tricks, at least
    assert 0 < bot.thinking.wall.p95 <= bot.thinking.wall.most


def test_a_searching_level_is_warmed_up_first_and_given_no_clock(monkeypatch):
    calls = []
    monkeypatch.setattr(referee, "searches", lambda game, level: True)
    monkeypatch.setattr(referee, "warm_up", lambda game: calls.append("warm up"))
    monkeypatch.setattr(entrants, "make_bot", lambda *a: calls.append(a[1:]) or make_bot(*a))
    report_of("amerikaner", 4, "casual@0.5", deals=1)
    assert calls == ["warm up", "warm up", ("casual", 0.5)]


@pytest.mark.parametrize("limit", ["fixed-limit", "pot-limit", "no-limit"])
def test_the_americana_rivals_play_legally_down_to_their_last_chip(limit):
    bots = [*arena_game(americana.GAME).rivals, "random", "pot-odds"]
    rules = {"limit": limit, "ante": 30}
    report = report_of("americana", 6, bots, rules, matches=6, longest=6)
    assert sum(bot.wins.mean * bot.seats for bot in report.bots) == pytest.approx(1)


def test_pot_odds_beats_a_player_who_always_calls():
    report = report_of("americana", 2, "pot-odds always-call", {"limit": "fixed-limit"}, deals=100)
    assert report.bots[0].points.low > 0


@pytest.mark.parametrize(
    ("bots", "options", "code", "words"),
    [
        ("casul", {}, "unknown-bot", "did you mean 'casual'"),
        ("tight", {}, "unknown-bot", "'tight' is not a bot for Amerikaner"),
        ("bot.py:Bot", {}, "unknown-bot", "module:Class, without .py"),
        ("casual@fast", {}, "bad-effort", "above 0 and at most 100, not 'fast'"),
        ("casual@nan", {}, "bad-effort", "above 0"),
        ("never-bids@2", {}, "bad-effort", "only a level"),
        ("casual", {"effort": 0}, "bad-effort", "above 0"),
        ("exec:", {}, "bad-bot", "needs a command"),
        ("exec:bot 'fast", {}, "bad-bot", "no closing quotation"),
        (",", {}, "bad-contest", "0 bots for 4 players"),
        ("casual " * 5, {}, "bad-contest", "5 bots for 4 players"),
        ("casual", {"deals": 0}, "bad-contest", "nothing to play"),
        ("casual", {"matches": -1}, "bad-contest", "matches must be"),
        ("casual", {"longest": 0}, "bad-contest", "longest must be"),
        ("casual", {"timeout": float("inf")}, "bad-contest", "timeout must be"),
        ("casual", {"seed": "one"}, "bad-contest", "seed must be"),
        ("casual", {"jobs": 0}, "bad-contest", "jobs must be"),
    ],
)
def test_bad_input_is_refused_with_its_cause(bots, options, code, words):
    with pytest.raises(AmericardsError, match=re.escape(words)) as caught:
        report_of("amerikaner", 4, bots, **{"deals": 1, **options})
    assert caught.value.code == code
    assert f"`{code}`" in manual("library").read_text(encoding="utf-8")


def test_a_table_that_has_been_dealt_is_refused():
    table = contest_of("amerikaner", 4, "casual", deals=1).table
    why = "the table must be a match from new_match, not yet dealt, and no home game"
    with refused("bad-contest", why):
        arena.new_contest(table.deal(), "casual", deals=1)


def test_the_json_has_only_the_fields_that_are_listed_for_it(monkeypatch):
    report = report_of("amerikaner", 3, "casual random", deals=6)
    before = report.as_json()
    assert (tuple(before), tuple(before["bots"][0])) == (report._fields, report.bots[0]._fields)
    wider = namedtuple("Wider", [*arena.Standing._fields, "mood"], defaults=["calm"])
    monkeypatch.setitem(_JSON_FIELDS, wider, _JSON_FIELDS[arena.Standing])
    assert report._replace(bots=tuple(wider(*bot) for bot in report.bots)).as_json() == before


def test_the_manual_names_every_field_and_rival_and_its_example_runs():
    text = MANUAL.read_text(encoding="utf-8")
    names = [*arena.Report._fields, *arena.Standing._fields]
    names += [rival for game in GAMES.values() for rival in arena_game(game).rivals]
    assert [name for name in names if not re.search(rf"`{name}\b", text)] == []
    examples = doctest.DocTestParser().get_doctest(re.sub(r"(?m)^```.*$", "", text), {}, "", "", 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert failed == 0 < tried

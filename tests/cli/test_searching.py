"""`play` and `suggest` with a bot that searches."""

import json
from pathlib import Path
from threading import Event

import pytest

from americards.cli import warming

CASES = Path(__file__).parents[1] / "cases"
AUCTION = CASES / "amerikaner-last-seat-speaks.toml"


@pytest.fixture
def slow(searcher, monkeypatch):
    """Warming up lasts until the notice has been given."""
    said, complain = Event(), warming.complain
    monkeypatch.setattr(warming, "QUIET_SECONDS", 0)
    monkeypatch.setattr(warming, "complain", lambda text: (complain(text), said.set()))
    searcher.warm_up = lambda: said.wait(20)


def test_suggest_asks_each_games_default_with_the_effort_and_no_clock(run, searcher):
    files = AUCTION, CASES / "americana-best-board-opens.toml", AUCTION
    result = run("suggest", *files, "--effort", 2.5, "--json")
    assert [json.loads(line)["ok"] for line in result.stdout.splitlines()] == [True] * 3
    asked = [(each.level, each.effort, each.seconds) for each in searcher.asked]
    assert (asked, searcher.warmed, result.stderr) == ([("strong", 2.5, None)] * 2, 1, "")


@pytest.mark.usefixtures("slow")
@pytest.mark.parametrize("words", [("suggest", AUCTION, AUCTION, "--json"), ("play", "amerikaner")])
def test_a_long_compilation_is_announced_once_on_standard_error(run, words):
    result = run(*words)
    assert result.stderr == f"{warming.NOTICE}\n"
    assert warming.NOTICE not in result.stdout


def test_play_seats_the_default_level_and_a_saved_match_keeps_its_own(run, searcher):
    assert "strong  Works out" in run("play", "amerikaner", typed=["1"]).stdout
    assert {each.level for each in searcher.asked} == {"strong"}
    run("play", "amerikaner", "--bot", "expert")
    searcher.asked.clear()
    run("play", "--resume", typed=["1"])
    assert {each.level for each in searcher.asked} == {"expert"}


@pytest.mark.parametrize("words", ["amerikaner --bot casual", "amerikaner --people 4", "americana"])
def test_a_match_where_no_bot_searches_compiles_nothing(run, searcher, words):
    assert run("play", *words.split()).exit_code == 0
    assert searcher.warmed == 0

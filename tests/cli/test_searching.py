"""`play` and `suggest` with a bot that searches."""

import json
from pathlib import Path
from threading import Timer

import pytest

from americards import Record, format_record
from americards.amerikaner import GAME
from americards.cli.commands.arena import progress
from americards.cli.console import streams
from tests.bots.amerikaner.positions import TABLE
from tests.paths import CASES
from tests.tables import table

AUCTION = CASES / "amerikaner-last-seat-speaks.toml"


@pytest.fixture
def slow(monkeypatch):
    """However quickly the kernels load, the quiet seconds have run out first."""

    class Overdue(Timer):
        def start(self):
            self.interval = 0
            super().start()
            self.join()

    monkeypatch.setattr(streams, "Timer", Overdue)


def test_suggest_asks_each_games_default_with_the_effort_and_no_clock(run, searcher):
    files = AUCTION, CASES / "americana-best-board-opens.toml", AUCTION
    result = run("suggest", *files, "--effort", 2.5, "--json")
    assert [json.loads(line)["ok"] for line in result.stdout.splitlines()] == [True] * 3
    asked = [(each.level, each.effort, each.seconds) for each in searcher.asked]
    assert (asked, searcher.warmed, result.stderr) == ([("strong", 2.5, None)] * 2, 1, "")


@pytest.mark.usefixtures("slow", "searcher")
@pytest.mark.parametrize("watched", [True, False], ids=["terminal", "pipe"])
@pytest.mark.parametrize(
    "words",
    [
        ("suggest", AUCTION, AUCTION, "--json"),
        ("play", "amerikaner"),
        ("arena", "americana", "--bots", "tight", "--deals", 1, "--jobs", 1),
    ],
    ids=lambda words: words[0],
)
def test_a_long_compilation_is_announced_once_and_only_to_a_terminal(
    run, monkeypatch, words, watched
):
    if watched:
        monkeypatch.setattr(streams, "is_watched", lambda: True)
        monkeypatch.setattr(progress, "is_watched", lambda: False)  # or its bar is there too
    result = run(*words)
    assert (result.exit_code, result.stderr) == (0, f"{streams.COMPILING}\n" if watched else "")
    assert streams.COMPILING not in result.stdout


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


@pytest.mark.parametrize(("level", "says"), [("expert", True), ("strong", False)])
def test_the_result_says_when_an_expert_played_against_its_contract(run, searcher, level, says):
    match = table(GAME, TABLE, "bid 12, pass, pass, pass, trump s, name Ks", start=[40, 0, 35, 0])
    record = Record(("North", "East", "South", "West"), match)
    Path("match.toml").write_text(format_record(record))
    told = run("play", "--resume", "match.toml", "--bot", level, "--people", 0).stdout
    why = "South played against the contract, because making it would have given North the match"
    assert (why in " ".join(told.partition("Deal 2")[0].split())) == says

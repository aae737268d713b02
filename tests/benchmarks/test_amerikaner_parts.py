"""The benchmark's figures are the arena's, and an old commit's bot is seated as it was."""

import json
import shlex
import shutil
import subprocess
import sys
from dataclasses import asdict
from random import Random

import pytest

from americards import new_match
from americards.amerikaner import GAME, Rules
from americards.arena import compete, new_contest
from americards.arena.intervals import mean_of
from americards.records import read_record
from benchmarks import old_bot
from benchmarks.amerikaner.__main__ import chosen_rows
from benchmarks.amerikaner.parts import paired
from benchmarks.amerikaner.playing import Old, Result, Table, Trial, play_shuffle
from tests.paths import ROOT
from tests.tables import random_move


def played(trial, folder=None):
    whole = Result(seconds=1)
    for shuffle in range(trial.shuffles):
        part = play_shuffle(trial, shuffle, 1, folder)
        whole.add(part.samples)
        whole.deals += part.deals
    return whole


def test_a_trial_gives_the_arenas_lead_and_saves_its_deals(tmp_path):
    table = Table("4", 4)
    result = played(Trial(table, "bold", "casual", 3), tmp_path)
    bold = compete(new_contest(table.new_match(), "bold casual", deals=12, seed=1)).bots[0]
    assert mean_of(result.samples["lead"]) == pytest.approx(bold.lead)
    assert sum(result.samples["calls"]) == 12 * bold.bidding.calls
    assert len(list(tmp_path.rglob("*.toml"))) == 12
    record = read_record(tmp_path / "4-bold-among-casual" / "deal-3-p2.toml")
    assert record.players == ("casual 1", "bold 2", "casual 3", "casual 4")


def test_differences_are_paired_on_the_shuffles_that_both_played():
    assert paired([11, -4, 2], [10, -5, 1, 99]) == (1, 1, 1)


def test_a_row_of_matches_is_compared_with_casuals():
    (row,) = chosen_rows("tables:3-expert@0.01", 1)
    assert [(trial.bot, trial.shuffles) for trial in row.trials] == [("casual", 1), ("expert", 1)]
    casual, slower = played(row.trials[0]), played(row.trials[0])
    slower.samples["length"][0] *= 1.5
    assert row.cells(casual, slower)["To casual's"] == "1.50"


@pytest.mark.parametrize("word", ["new", "old:7", "old@0", "old@nan"])
def test_a_bad_choice_of_rows_is_refused(word):
    with pytest.raises(ValueError, match=r"no part new|no row 7|above 0"):
        chosen_rows(word, 1)


@pytest.mark.parametrize("preset", GAME.presets.values(), ids=GAME.presets)
def test_the_old_bots_view_is_the_one_that_was_sent(preset):
    match, rng = new_match(GAME, preset.seats, preset.rules), Random(1)
    program = Old("casual", "HEAD").program(Table("", preset.seats, preset.rules))
    while len(match.finished_deals) < 2 and not match.winners:
        if match.turn is None:
            match = match.deal(rng)
        view = match.current.view(match.turn)
        sent = json.loads(json.dumps(program._fields(view)))
        rebuilt = old_bot.view_of(sent, preset.seats, asdict(preset.rules))
        # Without a fixed length, a program is not told how many deals were played.
        assert rebuilt == (view if view.deals_left else view._replace(played=0))
        match = match.apply(random_move(match.current, rng))


def test_the_old_bot_is_the_commits_and_not_the_working_trees(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    source, script = tmp_path / "src/americards", tmp_path / "benchmarks/old_bot.py"
    shutil.copytree(ROOT / "src/americards", source, ignore=shutil.ignore_patterns("web", "*.pyc"))
    script.parent.mkdir()
    shutil.copy(old_bot.__file__, script)
    with (source / "bots/amerikaner/bidding.py").open("a") as file:
        file.write("\nchoose_call = lambda view, rng: view.legal[0]\n")
    for words in ("init", "add src", "-c user.name=a -c user.email=a@example.org commit -m old"):
        subprocess.run(["git", *words.split()], cwd=tmp_path, check=True, capture_output=True)
    shutil.rmtree(source)
    command = shlex.join([sys.executable, str(script), "HEAD", "casual"])
    table = new_match(GAME, 3, Rules(kitty=1))
    old = compete(new_contest(table, [f"exec:{command}", "casual"], deals=3, seed=1)).bots[0]
    assert (old.faults, old.bidding.calls) == ((), 0)

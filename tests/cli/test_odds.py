"""`americards odds`."""

import json
import re
import shlex
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from americards import AmericardsError
from americards.bots.americana.odds import odds
from americards.cli import app
from tests.paths import manual

MANUAL = manual("odds")
PLAIN = dict.fromkeys(["FORCE_COLOR", "TTY_COMPATIBLE", "COLUMNS"])


def run(words, **env):
    words = ["odds", *shlex.split(words)]
    return CliRunner().invoke(app, words, env=PLAIN | env, catch_exceptions=False)


def answer(words):
    return json.loads(run(f"--json {words}").stdout)


def test_json_has_the_odds_of_cards_as_people_type_them():
    # Of the 20 cards left, two aces and a seven beat the kings.
    found = answer("'a♠,A♥ 7c7D' '♠K kh kd 10c 9h' --dead 7h --dead '?? 8c,8d'")
    first = {"win": 0.15, "split": 0, "lose": 0.85, "share": 0.15, "error": 0}
    second = {"win": 0.85, "split": 0, "lose": 0.15, "share": 0.85, "error": 0}
    assert found == {
        "ok": True,
        "hands": [
            {"cards": ["As", "Ah", "7c", "7d"], **first},
            {"cards": ["Ks", "Kh", "Kd", "Tc", "9h"], **second},
        ],
        "dead": ["7h", "8c", "8d"],
        "exact": True,
        "deals": 20,
    }


def test_against_adds_unknown_hands_and_the_sample_is_the_librarys():
    found = answer("AsAh --against 2 --samples 900 --seed 5")
    expected = odds(["As Ah", "", ""], samples=900, seed=5)
    assert (found["exact"], found["deals"]) == (False, 900)
    assert [(hand["win"], hand["error"]) for hand in found["hands"]] == [
        (hand.win, hand.error) for hand in expected.hands
    ]


@pytest.mark.parametrize(
    ("options", "win"),
    [
        ("", 1),
        ("--preset italian", 0),
        ("--rule high-card=ranks-first", 0),
        ("--preset italian --rule suit_order=shdc", 1),
    ],
)
def test_house_rules_decide(options, win):
    assert answer(f"AsQc9d8d7h AhKd9c8c7c {options}")["hands"][0]["win"] == win


def test_telesina_is_judged_with_the_vela():
    hands = "--game telesina AhKhQh9h9c JsJdTcTs7c"
    assert answer(hands)["vela"] is None
    for vela, win in (("7h", 1), ("7d", 0)):
        found = answer(f"{hands} --vela {vela}")
        assert (found["vela"], found["deals"], found["hands"][0]["win"]) == (vela, 1, win)


def test_the_manual_shows_what_people_get():
    text = MANUAL.read_text(encoding="utf-8")
    examples = re.findall(r"(?ms)^\$ americards odds (.*?)\n(.*?)^```", text)
    assert len(examples) == 3
    for words, shown in examples:
        assert run(words).stdout == shown


def test_rounding_makes_nothing_look_certain():
    rows = run("KsQsJsTs9s ?? --rule lowest_beats_highest=false").stdout.splitlines()
    assert rows[1].split()[5:] == [">99.99%", "0%", "<0.01%", ">99.99%"]
    assert rows[4] == "Rules  lowest_beats_highest=false"
    rows = run("AsKsQsJsTs --against 2").stdout.splitlines()
    assert rows[1].split()[5:] == ["100%", "0%", "0%", "100%", "±0.01%"]


def test_a_narrow_terminal_gets_every_figure_and_no_line_too_long():
    words = "AsKd QhQs --samples 1000"
    shown = re.sub(r"\x1b\[[\d;]*m", "", run(words, FORCE_COLOR="1", COLUMNS="32").stdout)
    assert shown.startswith("A♠ K♦ ?? ?? ??\n  Win ")
    assert max(map(len, shown.splitlines())) <= 32
    assert re.findall(r"\S+%", shown) == re.findall(r"\S+%", run(words).stdout)


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        ("As As", "dealt-twice", "As is in both hand 1 and hand 2"),
        ("As '\x1b[2J'", "bad-card", r"'\x1b[2J' is not a card"),
        ("AsKd", "wrong-hands", "--against 1"),
        ("As Kd --against -1", "wrong-hands", "--against takes 0 to 5"),
        (f"As --against {10**30}", "wrong-hands", "--against takes 0 to 5"),
        ("As Kd --against 5", "wrong-hands", "not 7"),
        ("As Kd --samples 0", "bad-samples", "not 0"),
        ("As Kd --rule jokers=true", "unknown-rule", "'jokers' is not a house rule"),
        ("As Kd --game amerikaner", "not-for-this-game", "not available for Amerikaner"),
        ("As Kd --vela 9h", "bad-deal", "this table has no shared card"),
        ("As Kd --game telesina --vela As", "dealt-twice", "in both hand 1 and the vela"),
        ("As 8d --game telesina --preset italian", "not-in-deck", "nine to ace at a table of 2"),
        ("As Kd Qh --game telesina --seats 2", "wrong-hands", "a table of 2 seats"),
        ("As Kd --game telesina --seats 9", "bad-seats", "9"),
        ("As Kd --preset italy", "unknown-preset", "did you mean 'italian'?"),
    ],
)
def test_bad_input_is_an_error_object_or_else_a_message(words, code, cause):
    with pytest.raises(AmericardsError, match=re.escape(cause)) as caught:
        run(words)
    refused = run(f"{words} --json")
    fault = {"deal": None, "move": None, "code": code, "message": caught.value.message}
    assert (refused.exit_code, json.loads(refused.stdout)) == (1, {"ok": False, "error": fault})


def test_the_command_loads_no_compiler_until_it_is_run():
    code = "import sys, americards.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "americards.cli.commands.odds" in loaded
    assert "numba" not in loaded

import json
from pathlib import Path

from americards import write_record
from americards.records import Record
from tests.amerikaner.positions import SEVEN, five, four, suits

CASES = Path(__file__).parents[1] / "cases"
PLAYERS = ("North", "East", "South", "West", "Dummy")
NAMED = f"{SEVEN}, trump s, name Ks"


def saved(match, name="deal.toml"):
    write_record(Record(PLAYERS[: match.seats], match), name)
    return name


def answers(run, *files):
    return list(map(json.loads, run("solve", "--json", *files).stdout.splitlines()))


def test_each_legal_lead_gets_the_tricks_that_the_side_ends_with(run):
    file = saved(four(NAMED))
    tricks = {f"{rank}s": 13 for rank in "26789TJQA"}  # nine trumps and two ace-kings
    assert answers(run, file) == [{"file": file, "ok": True, "tricks": tricks}]


def test_tricks_already_won_and_the_discards_count(run):
    moves = f"{SEVEN}, pass, discard 2c 3c, trump s, name Ks, play As, play 2s"
    counted, uncounted = saved(five(moves)), saved(five(moves, kitty_trick=False), "other.toml")
    assert [answer["tricks"] for answer in answers(run, counted, uncounted)] == [
        {"Ks": 11},
        {"Ks": 10},
    ]


def test_people_get_the_cards_grouped_by_result(run):
    file = saved(suits("p1 bid amerikaner, trump h"))
    assert run("solve", file).stdout.splitlines()[:3] == [
        file,
        "North is to play. North needs 13 tricks, and with best play ends with:",
        "   0  set   after 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As",
    ]


def test_a_file_with_nothing_to_solve_says_why_and_the_others_still_run(run):
    Path("empty.toml").write_text('format = 1\ngame = "amerikaner"\nplayers = ["A", "B", "C"]\n')
    bad = [CASES / "americana-cap.toml", "empty.toml", CASES / "amerikaner-made.toml"]
    files = [*bad, saved(four(NAMED))]
    *refusals, last = answers(run, *files)
    assert [(each["error"]["code"], each["error"]["deal"]) for each in refusals] == [
        ("wrong-game", None),
        ("not-in-play", None),
        ("not-in-play", 1),
    ]
    assert last["ok"]
    told = run("solve", *files)
    assert told.exit_code == 1
    assert "deal 1: the deal is over; only the play of a contract can be solved" in told.stderr

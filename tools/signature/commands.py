"""What the commands print, and what an outside bot is sent."""

import json
import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

CASES = Path(__file__).parents[2] / "tests" / "cases"
_HANDS = "As Kd Qh 9c 7s", "Ah Kc Qd 9s 7h"
_LISTENER = """
import json, sys
with open("heard", "a") as heard:
    for line in sys.stdin:
        print(line, end="", file=heard, flush=True)
        asked = json.loads(line)
        legal = asked.get("view", {}).get("legal")
        move = legal and {"id": asked["id"], "move": legal[-1].partition("..")[0]}
        print(json.dumps(move or {"ready": True}), flush=True)
"""


def _run(*words: str, folder: Path = CASES, typed: str = "") -> list[object]:
    command = [sys.executable, "-m", "americards", *words]
    done = subprocess.run(command, cwd=folder, input=typed, capture_output=True, encoding="utf-8")
    lines = done.stdout.replace(str(folder), "").splitlines()
    said = (
        [json.loads(line, object_hook=_untimed) for line in lines] if "--json" in words else lines
    )
    return [words[0], done.returncode, said, done.stderr.splitlines()]


def _untimed(fields: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in fields.items() if key != "thinking"}


def _cases(pattern: str = "*") -> list[str]:
    return sorted(path.name for path in CASES.glob(f"{pattern}.toml"))


def commands() -> Iterator[object]:
    yield _run("replay", *_cases())
    yield _run("replay", "--json", *_cases())
    yield _run("suggest", "--json", "--bot", "casual", "--seed", "1", *_cases())
    yield _run("showdown", *_HANDS)
    yield _run("showdown", "--json", *_HANDS)
    for game, typed in (
        ("amerikaner", "?\nbid 99\na\n?\ns\n"),
        ("americana", "?\nx\nb\nc\nc\nf\n"),
    ):
        with TemporaryDirectory() as name:
            folder = Path(name)
            table = "--seats", "3", "--seed", "1", "--bot", "casual", "--save", "match.toml"
            yield _run("play", game, *table, folder=folder, typed=typed)
            (folder / "listener.py").write_text(_LISTENER, "utf-8")
            contest = f"arena {game} --json --seed 1 --jobs 1 --bots casual --bots".split()
            yield _run(*contest, "random", "--deals", "20", "--matches", "2", folder=folder)
            listener = f"exec:{shlex.quote(sys.executable)} listener.py"
            _run(*contest, listener, "--deals", "3", "--matches", "0", folder=folder)
            yield [json.loads(line) for line in (folder / "heard").read_text("utf-8").splitlines()]


def searching_commands() -> Iterator[object]:
    yield _run("solve", "--json", *_cases("amerikaner-l*"), *_cases("americana-cap"))
    yield _run("solve", *_cases("amerikaner-named*"))
    yield _run("review", "--effort", "0.02", *_cases("*-solo-failed"), *_cases("*-side-pots"))
    yield _run("odds", "--json", "As Kd Qh", "Ah Kc 7d")

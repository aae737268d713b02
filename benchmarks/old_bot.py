"""An earlier commit's Amerikaner bot, as a program for the arena.

    americards arena amerikaner --timeout 300 \\
        --bots expert "exec:python -m benchmarks.old_bot COMMIT LEVEL"

The first start unpacks the commit into the user's cache and compiles its kernels, which needs the
long timeout. `americards` is imported inside the functions, so that it is the commit's own.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
import zipfile
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, cast

from platformdirs import user_cache_path

if TYPE_CHECKING:
    from americards.amerikaner import Deal, Legal, View

Json = dict[str, Any]


def source_of(commit: str) -> Path:
    """The folder to import that commit's `americards` from."""
    name = _git("rev-parse", "--verify", "--end-of-options", f"{commit}^{{commit}}")
    folder = user_cache_path("americards", appauthor=False) / "commits" / name.decode().strip()
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as draft:
            archive = _git("archive", "--format=zip", folder.name, "src")
            zipfile.ZipFile(BytesIO(archive)).extractall(draft)
            with suppress(OSError):  # another seat's process was quicker
                Path(draft, "src").rename(folder)
    return folder


def _git(*words: str) -> bytes:
    done = subprocess.run(
        ["git", *words], cwd=Path(__file__).parents[1], capture_output=True, check=False
    )
    if done.returncode:
        said = " ".join(done.stderr.decode(errors="replace").split())
        sys.exit(f"the commit must be in this checkout's history, but git says: {said}")
    return done.stdout


def blank_deal(players: int, rules: Json, dealer: int) -> Deal:
    """A deal with any cards. The `rules` that this commit has never heard of are left out."""
    from americards import amerikaner, new_match

    known = amerikaner.Rules(**{name: rules[name] for name in amerikaner.Rules.options()})
    return new_match(amerikaner.GAME, players, known, dealer=dealer).deal(Random(0)).current


def view_of(sent: Json, players: int, rules: Json) -> View:
    """The view that the arena sent. The commit's own rules make its auction and contract."""
    from americards.amerikaner import DiscardAny, Phase, Trick, parse_move
    from americards.core.cards import Card, Suit

    deal, seat = blank_deal(players, rules, sent["dealer"] - 1), sent["seat"] - 1
    for call in sent["auction"]:
        deal = deal.apply(call["move"])
    if contract := deal.contract:
        trump, named = sent["contract"]["trump"], sent["contract"]["named"]
        contract = contract._replace(trump=trump and Suit(trump), named=named and Card(named))

    def cards(played: list[Json]) -> tuple[Card, ...]:
        return tuple(Card(each["card"]) for each in played)

    def legal(text: str) -> Legal:
        word, _, count = text.partition(" ")
        return DiscardAny(int(count)) if word == "discard" else cast("Legal", parse_move(text))

    view = deal.view(seat)._replace(
        number=sent["number"],
        totals=tuple(sent["totals"]),
        phase=Phase(sent["phase"]),
        turn=seat,
        legal=tuple(map(legal, sent["legal"])),
        hand=tuple(map(Card, sent["hand"])),
        hand_sizes=tuple(sent["hand_sizes"]),
        contract=contract,
        partner=sent["partner"] and sent["partner"] - 1,
        kitty=tuple(map(Card, sent["kitty"])),
        discards=tuple(map(Card, sent["discards"])),
        tricks=tuple(
            Trick(trick["cards"][0]["seat"] - 1, cards(trick["cards"]), trick["winner"] - 1)
            for trick in sent["tricks"]
        ),
        trick=cards(sent["trick"]),
        won=tuple(sent["won"]),
    )
    left = sent["deals_left"]
    return view._replace(played=rules["max_deals"] - left) if left else view


# What the game was like before each of these became a house rule.
_AS_BEFORE = {
    "amerikaner_points": None,
    "partnered": False,
    "open_kitty": False,
    "first_bidder": "left",
    "named_card": "any",
    "max_deals": None,
}


def _check_table(hello: Json) -> None:
    from americards.amerikaner import Rules

    if hello["game"] != "amerikaner":
        raise ValueError("it plays only Amerikaner")
    for name, value in hello["rules"].items():
        if name not in Rules.options() and (name, value) not in _AS_BEFORE.items():
            raise ValueError(f"that commit does not know the house rule {name}")
    blank_deal(hello["players"], hello["rules"], 0)


def serve(level: str, effort: float) -> None:
    from americards.amerikaner import GAME
    from americards.bots.levels import make_bot, searches, warm_up
    from americards.core.errors import AmericardsError

    try:
        bot = make_bot(GAME, level, effort)
    except AmericardsError as error:
        sys.exit(str(error))
    if searches(GAME, level):
        warm_up(GAME)
    for question in map(json.loads, sys.stdin):
        answer = {"id": question.get("id")}
        try:
            if question["type"] == "hello":
                _check_table(hello := question)
                answer["ready"] = True
            else:
                view = view_of(question["view"], hello["players"], hello["rules"])
                answer["move"] = str(bot.choose(view, Random(question["seed"])))
        except (AmericardsError, ValueError) as error:
            answer["error"] = str(error)
        print(json.dumps(answer), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("commit")
    parser.add_argument("level")
    parser.add_argument("--effort", type=float, default=1)
    options = parser.parse_args()
    sys.path.insert(0, str(source_of(options.commit)))
    serve(options.level, options.effort)


if __name__ == "__main__":
    main()

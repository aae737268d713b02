"""The room with many tables of searching bots, against as many tables of casual ones.

    python3 run.py bench bot_load [--tables 4 20 200] [--seconds 30] [--level expert]

Each table has one person, who takes 1 to 3 seconds over a move, and three bots. A person's move is
timed until its answer, and a bot's from the view that gives it the turn until the next one. Effort
is the mean over the searches. The last two columns are the choices that a stand-in made, as the
room counts them. The largest number of tables is also played at the game's default level.
"""

import argparse
import asyncio
import gc
import json
import platform
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
import uvloop
from prometheus_client.parser import text_string_to_metric_families

from americards.bots import bot_levels, default_level, searches
from americards.games import GAMES, find_game
from benchmarks.load import milliseconds
from benchmarks.rig.process import SEARCHING_ROOM, ServerProcess, until
from benchmarks.rig.tables import Party, choose, open_table
from benchmarks.rig.wire import Socket, http

THINKING_SECONDS = (1, 3)
COMPILING_SECONDS = 600
COLUMNS = (
    *("Tables", "Bots", "People's moves", "Answered in: median, p99"),
    *("Wait for a bot: median, p95, worst", "Effort", "Left to the policy", "Left to casual"),
)


@dataclass
class Times:
    answers: list[float] = field(default_factory=list)
    waits: list[float] = field(default_factory=list)
    refusals: list[str] = field(default_factory=list)


class Player:
    """The person in seat 1."""

    def __init__(self, times: Times, rng: Random) -> None:
        self.socket = Socket(self._hear)
        self._times, self._rng = times, rng
        self._step, self._sent_at, self._stopped = -1, 0.0, False
        self._waiting_since: float | None = None
        self._thinking: asyncio.TimerHandle | None = None

    def stop_moving(self) -> None:
        self._stopped = True
        if self._thinking:
            self._thinking.cancel()

    @property
    def waits_for_a_bot(self) -> bool:
        return self._waiting_since is not None

    def _hear(self, text: bytes) -> None:
        frame, now = json.loads(text), perf_counter()
        if "answer" in frame:
            self._times.answers.append(now - self._sent_at)
            if not frame["ok"]:
                self._times.refusals.append(frame["code"])
        elif frame["step"] != self._step:
            if self._waiting_since is not None:
                self._times.waits.append(now - self._waiting_since)
            self._step = frame["step"]
            self._waiting_since = None if frame["turn"] in (None, frame["seat"]) else now
            if frame["legal"] and not self._stopped:
                move = choose(frame["legal"], self._rng)
                self._thinking = asyncio.get_running_loop().call_later(
                    self._rng.uniform(*THINKING_SECONDS), self._send, frame["version"], move
                )

    def _send(self, version: int, move: str) -> None:
        self._sent_at = perf_counter()
        self.socket.move(version, move)


async def read_metrics(port: int) -> dict[str, float]:
    async with http(port) as connection:
        text = await connection.get("/metrics")
    totals: dict[str, float] = defaultdict(float)
    for family in text_string_to_metric_families(text):
        for sample in family.samples:
            totals[sample.name.removeprefix("americards_")] += sample.value
            if sample.name == "americards_bot_fallbacks_total":
                totals[sample.labels["bot"]] += sample.value
    return totals


async def await_bots(port: int, options: argparse.Namespace) -> None:
    async with http(port) as connection, asyncio.timeout(COMPILING_SECONDS):
        party = await open_table(connection, options.game, people=1, bots=options.level)
        path = f"/api/tables/{party.table_id}"
        while hindrance := json.loads(await connection.get(path))["stronger_bots"]:
            if hindrance == "unavailable":
                raise RuntimeError("the room could not compile its bots")
            await asyncio.sleep(0.5)


async def play(port: int, parties: list[Party], seconds: float) -> Times:
    times, rng = Times(), Random(1)
    players = [Player(times, rng) for _ in parties]
    for player, party in zip(players, parties, strict=True):
        await player.socket.connect(port, party.table_id, party.people[0])
    await asyncio.sleep(seconds)
    for player in players:
        player.stop_moving()
    await asyncio.sleep(0.5)
    # The longest waits must be counted too, and the next run must find the room quiet.
    settled = await until(lambda: not any(player.waits_for_a_bot for player in players), 60)
    dropped = sum(player.socket.closed.is_set() for player in players)
    for player in players:
        player.socket.close()
    if not settled or dropped or times.refusals:
        raise RuntimeError(f"{settled=}, {dropped} sockets closed, refusals: {times.refusals[:3]}")
    return times


async def one_row(port: int, tables: int, level: str, options: argparse.Namespace) -> list[str]:
    before = await read_metrics(port)
    async with http(port) as connection:
        parties = [await open_table(connection, options.game, 1, bots=level) for _ in range(tables)]
    times = await play(port, parties, options.seconds)
    after = await read_metrics(port)
    searched, effort, *left = (
        after[name] - before[name]
        for name in ("search_effort_count", "search_effort_sum", "policy", "casual")
    )
    answers = ", ".join(f"{milliseconds(times.answers, share):.1f}" for share in (0.5, 0.99))
    waits = ", ".join(f"{milliseconds(times.waits, share):,.0f}" for share in (0.5, 0.95, 1))
    choices = searched + sum(left)
    used = [f"{effort / searched:.2f}" if searched else ""]
    used += [f"{each:,.0f} ({each / choices:.0%})" if choices else "" for each in left]
    return [f"{tables}", level, f"{len(times.answers):,}", f"{answers} ms", f"{waits} ms", *used]


async def measure(folder: Path, options: argparse.Namespace) -> None:
    async with ServerProcess(SEARCHING_ROOM, folder) as server:
        began = perf_counter()
        await await_bots(server.port, options)
        print(f"The bots were ready after {perf_counter() - began:.0f} s\n")
        for row in COLUMNS, ["---"] * len(COLUMNS):
            print(f"| {' | '.join(row)} |")
        rows = [(tables, level) for tables in options.tables for level in ("casual", options.level)]
        rows.append((max(options.tables), default_level(find_game(options.game))))
        for tables, level in dict.fromkeys(rows):
            cells = await one_row(server.port, tables, level, options)
            print(f"| {' | '.join(cells)} |", flush=True)
        memory = psutil.Process(server.pid).memory_info().rss
        print(f"\nThe room's memory at the end: {memory / 1e6:.0f} MB resident")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the room's bots under load, on loopback.")
    parser.add_argument("--tables", type=int, nargs="+", default=[4, 20, 200])
    parser.add_argument("--seconds", type=float, default=30, help="for each row")
    parser.add_argument("--game", choices=GAMES, default="amerikaner")
    parser.add_argument("--level", default="expert")
    parser.add_argument("--folder", type=Path, help="where to put the temporary data: a real disk")
    options = parser.parse_args()
    game = find_game(options.game)
    if not searches(game, options.level):
        levels = [level for level in bot_levels(game) if searches(game, level)]
        parser.error(f"the levels that search in {game.title}: {', '.join(levels) or 'none'}")
    if not all(0 < tables <= 900 for tables in options.tables) or not options.seconds >= 5:
        parser.error("give 1 to 900 tables, and at least 5 seconds")
    gc.disable()  # the client's own pauses would count against the server
    print(f"Python {platform.python_version()}, {psutil.cpu_count()} cores")
    with TemporaryDirectory(dir=options.folder) as folder:
        uvloop.run(measure(Path(folder).resolve(), options))


if __name__ == "__main__":
    main()

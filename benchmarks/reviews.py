"""How long a review takes, and whether live tables notice.

    python3 run.py bench reviews [--deals 10] [--tables 4] [--seconds 30]

A review is one seat's decisions in one deal between casual bots, asked for one at a time as the
page does, with the open-hand result in Amerikaner. The first includes starting the reviewer. The
live tables are those of `bot_load`, with expert bots.
"""

import argparse
import asyncio
import gc
import json
import platform
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
import uvloop

from americards import Record, find_game, format_record, new_match
from americards.bots import make_bot
from benchmarks.bot_load import await_bots, play
from benchmarks.load import milliseconds
from benchmarks.markdown import print_table
from benchmarks.rig.process import SEARCHING_ROOM, ServerProcess
from benchmarks.rig.tables import GAMES, open_table
from benchmarks.rig.wire import HOST, Http, http

NAMES = ("North", "East", "South", "West")
REVIEWERS = 4  # clients that review without a pause while the tables play


def one_deal(name: str, seed: int) -> str:
    game, rng = find_game(name), Random(seed)
    match, bot = new_match(game, len(NAMES)).deal(rng), make_bot(game, "casual")
    while match.turn is not None:
        match = match.apply(bot.choose(match.current.view(match.turn), rng))
    return format_record(Record(NAMES, match))


async def upload(port: int, record: str) -> str:
    reader, writer = await asyncio.open_connection(HOST, port)
    head = f"POST /api/records HTTP/1.1\r\nHost: {HOST}\r\nConnection: close\r\n"
    writer.write(f"{head}Content-Length: {len(record)}\r\n\r\n{record}".encode())
    answer = (await reader.read()).partition(b"\r\n\r\n")[2]
    writer.close()
    return f"/api/records/{json.loads(answer)['id']}"


async def patiently(connection: Http, path: str) -> None:
    while True:
        try:
            await connection.get(path)
        except RuntimeError as error:
            if "coach-busy" not in str(error):
                raise
        else:
            return


async def review(port: int, game: str, seed: int) -> tuple[float, int]:
    """The seconds that it took, and its decisions. Each seed is a new deal, so none is cached."""
    api = await upload(port, one_deal(game, seed))
    async with http(port) as connection:
        began = perf_counter()
        decisions = json.loads(await connection.get(f"{api}/replay/1?seat=1"))["decisions"]
        for move in decisions:
            await patiently(connection, f"{api}/review/1/{move}")
        if game == "amerikaner":
            await patiently(connection, f"{api}/open-hands/1")
        return perf_counter() - began, len(decisions)


async def timed(port: int, game: str, deals: int, seeds: Iterator[int]) -> list[object]:
    (first, _), *rest = [await review(port, game, next(seeds)) for _ in range(deals + 1)]
    seconds, decisions = zip(*rest, strict=True)
    spread = f"{median(seconds):.1f}, {max(seconds):.1f} s"
    return [game.capitalize(), deals, f"{sum(decisions) / deals:.1f}", f"{first:.1f} s", spread]


async def beside(
    port: int, reviewers: int, options: argparse.Namespace, seeds: Iterator[int]
) -> list[object]:
    done = []

    async def keep_reviewing() -> None:
        while True:
            done.append(await review(port, "amerikaner", next(seeds)))

    async with http(port) as connection:
        parties = [
            await open_table(connection, "amerikaner", 1, bots="expert")
            for _ in range(options.tables)
        ]
    async with asyncio.TaskGroup() as group:
        reviews = [group.create_task(keep_reviewing()) for _ in range(reviewers)]
        times = await play(port, parties, options.seconds)
        for task in reviews:
            task.cancel()
    answers = ", ".join(f"{milliseconds(times.answers, share):.1f}" for share in (0.5, 0.99))
    waits = ", ".join(f"{milliseconds(times.waits, share):,.0f}" for share in (0.5, 0.95, 1))
    return [options.tables, reviewers, len(done), f"{answers} ms", f"{waits} ms"]


async def measure(folder: Path, options: argparse.Namespace) -> None:
    seeds = count(1)
    async with ServerProcess(SEARCHING_ROOM, folder) as server:
        port = server.port
        for game in GAMES:
            await await_bots(port, argparse.Namespace(game=game, level="expert"))
        heading = ("Game", "Deals", "Decisions in each", "The first", "Then: median, worst")
        print_table([heading, *[await timed(port, game, options.deals, seeds) for game in GAMES]])
        heading = (
            *("Tables", "Clients reviewing", "Deals reviewed"),
            *("Move answered in: median, p99", "Wait for a bot: median, p95, worst"),
        )
        print_table([heading, *[await beside(port, n, options, seeds) for n in (0, REVIEWERS)]])
        memory = sum(child.memory_info().rss for child in psutil.Process(server.pid).children())
        print(f"The reviewer's memory: {memory / 1e6:.0f} MB resident")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure reviews, on loopback.")
    parser.add_argument("--deals", type=int, default=10, help="reviews to time for each game")
    parser.add_argument("--tables", type=int, default=4)
    parser.add_argument("--seconds", type=float, default=30, help="for each row of live tables")
    options = parser.parse_args()
    if options.deals < 1 or not 0 < options.tables <= 900 or not options.seconds >= 5:
        parser.error("give at least 1 deal, 1 to 900 tables, and at least 5 seconds")
    gc.disable()  # the client's own pauses would count against the server
    print(f"Python {platform.python_version()}, {psutil.cpu_count()} cores\n")
    with TemporaryDirectory() as folder:
        uvloop.run(measure(Path(folder).resolve(), options))


if __name__ == "__main__":
    main()

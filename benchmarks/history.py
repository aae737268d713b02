"""What a history of a thousand matches costs its reader, and the tables that are being played."""

import asyncio
import hashlib
import json
import secrets
from collections.abc import Awaitable, Callable
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import monotonic

from americards.bots import make_bot
from americards.games import find_game
from americards.room.table.apply_events import after, replay
from americards.room.table.events import Moved, encode
from americards.room.table.requests import dealing, opening
from americards.store import Listing, Row
from americards.store.opening import file_in, open_database
from americards.web.http.identity import COOKIE
from benchmarks.markdown import print_table
from benchmarks.rig.driver import Driver
from benchmarks.rig.process import ROOM, ServerProcess, until
from benchmarks.rig.tables import GAMES, open_table
from benchmarks.rig.wire import HOST, http

MATCHES, DISTINCT, TABLES = 1000, 20, 30


def one_click_match(person: str, name: str, rng: Random) -> list[tuple[str, str]]:
    """The stored events of a whole match of the game's first preset, among casual bots."""
    game = find_game(name)
    rules = next(iter(game.presets.values())).rules.changes()
    events = opening.open_table(person, name="North", game=name, seats=4, rules=rules)
    events += opening.start(replay("", events), person)
    table, bot = replay("", events), make_bot(game, "casual")
    while table.status != "over":
        if (seat := table.match.turn) is None:
            events.append(dealing.shuffle(table))
        else:
            events.append(Moved(seat, str(bot.choose(table.match.current.view(seat), rng))))
        table = after(table, events[-1])
    return list(map(encode, events))


def fill(folder: Path, person: str) -> int:
    rng, stored = Random(1), 0
    matches = [one_click_match(person, game, rng) for game in GAMES * (DISTINCT // len(GAMES))]
    with closing(open_database(file_in(folder))) as database:
        for number in range(MATCHES):
            name, events = str(number), enumerate(matches[number % DISTINCT], 1)
            rows = [Row(name, sequence, number, *event) for sequence, event in events]
            database.append(rows, [Listing(name, name, number, "{}", [person])])
            stored += len(rows)
    return stored


async def measure(port: int, token: str) -> list[tuple[str, ...]]:
    def fetch(path: str) -> bytes:
        with closing(HTTPConnection(HOST, port)) as connection:
            connection.request("GET", f"/api/history{path}", None, {"Cookie": f"{COOKIE}={token}"})
            answer = connection.getresponse()
            assert answer.status == 200
            return answer.read()

    def first_visit() -> None:
        while json.loads(fetch(""))["pending"]:
            pass

    jobs: dict[str, tuple[int, Callable[[], Awaitable[object]]]] = {
        "Nothing": (1, lambda: asyncio.sleep(5)),
        "The first visit": (1, lambda: asyncio.to_thread(first_visit)),
        "A page": (15, lambda: asyncio.to_thread(fetch, "?page=50")),
        "A group of 500 matches": (15, lambda: asyncio.to_thread(fetch, "/groups/0")),
        "`deals.csv`": (3, lambda: asyncio.to_thread(fetch, "/deals.csv")),
    }
    async with http(port) as connection:
        parties = [await open_table(connection, "amerikaner") for _ in range(TABLES)]
    with closing(Driver()) as driver:
        await driver.connect(port, parties)
        return [(title, *await timed(driver, *job)) for title, job in jobs.items()]


async def timed(driver: Driver, times: int, job: Callable[[], Awaitable[object]]) -> list[str]:
    """The job's median time, and the times of the moves that are made meanwhile."""
    seconds, moves = [], []
    for _ in range(times):
        began, running = monotonic(), asyncio.ensure_future(job())
        while not running.done():
            await until(lambda: driver.ready, 10)
            moves.append(1000 * await driver.one_move())
            await asyncio.wait([running], timeout=0.01)
        running.result()
        seconds.append(monotonic() - began)
    slow = quantiles(moves, n=100, method="inclusive")[-1]
    return [f"{median(seconds):.2f} s", f"{median(moves):.1f} ms", f"{slow:.0f} ms"]


async def main() -> None:
    token = secrets.token_urlsafe(32)
    with TemporaryDirectory() as folder:
        events = fill(Path(folder), hashlib.sha256(token.encode()).hexdigest())
        print(f"{MATCHES:,} matches, {events:,} events\n")
        async with ServerProcess(ROOM, Path(folder)) as server:
            rows = await measure(server.port, token)
    print_table([("Reading", "Takes", "A move meanwhile: median", "99th percentile"), *rows])


if __name__ == "__main__":
    asyncio.run(main())

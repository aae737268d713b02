"""What one process and two can carry on PostgreSQL, beside one on SQLite, and what limits them.

    python3 run.py bench processes [--tables 1000] [--seconds 10] [--rate 300] [--only takeover]

It starts a PostgreSQL server of its own, with the default settings, so every commit waits for the
disk. The tables and the timing are those of `load`. With two processes a table is either split,
two players at each, which is the worst that a load balancer can do, or whole at one, the best.

Takeover is from when a table's driver is killed, or frozen, until its bots next move.
"""

import argparse
import asyncio
import json
import os
import signal
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
import uvloop

from benchmarks.load import cpu_seconds, milliseconds, open_tables, prepare, speed
from benchmarks.markdown import print_table
from benchmarks.rig.driver import Driver
from benchmarks.rig.postgres import Cluster, find_programs
from benchmarks.rig.process import ROOM, ServerProcess, until
from benchmarks.rig.tables import open_table
from benchmarks.rig.wire import Person, Socket, http

PARTS = ("capacity", "takeover")
HEADING = (
    *("Room", "Moves a second", "Each process", "Database", "Load generator", "Machine"),
    *("µs a move: room, database", "Steady: median, p99 in ms"),
)


@asynccontextmanager
async def room(folder: Path, url: str | None, count: int) -> AsyncIterator[list[ServerProcess]]:
    command = (*ROOM, "--database", url) if url else ROOM
    async with AsyncExitStack() as stack:
        yield [
            await stack.enter_async_context(ServerProcess(command, folder)) for _ in range(count)
        ]


def database_seconds(cluster: Cluster) -> float:
    server = psutil.Process(cluster.pid)
    seconds = sum(server.cpu_times()[:4])  # its own, and its ended children's
    for child in server.children():
        with suppress(psutil.NoSuchProcess):
            seconds += cpu_seconds(child.pid)
    return float(seconds)


async def capacity(
    servers: Sequence[ServerProcess], cluster: Cluster, split: bool, options: argparse.Namespace
) -> list[str]:
    def spent() -> list[float]:
        return [*(cpu_seconds(s.pid) for s in servers), database_seconds(cluster), cpu_seconds()]

    ports = [server.port for server in servers]
    shares = [await open_tables(port, -(-options.tables // len(ports))) for port in ports]
    with closing(Driver()) as driver:
        for port, share in zip(ports, shares, strict=True):
            await driver.connect(port, share, *(each for each in ports if split and each != port))
        steady = await driver.open_loop(options.rate, options.seconds)
        before, _ = spent(), psutil.cpu_percent()
        run = await driver.closed_loop(options.in_flight, options.seconds)
        *rooms, database, generator = (b - a for a, b in zip(before, spent(), strict=True))
        machine = psutil.cpu_percent()
    if run.starved:
        print("The pause between deals held the room back: use more --tables.", file=sys.stderr)
    each = 1e6 / len(run.latencies)
    return [
        f"{speed(run):,.0f}",
        ", ".join(f"{seconds / run.seconds:.0%}" for seconds in rooms),
        *(f"{seconds / run.seconds:.0%}" for seconds in (database, generator)),
        f"{machine:.0f}%",
        f"{sum(rooms) * each:.0f}, {database * each:.0f}",
        ", ".join(f"{milliseconds(steady.latencies, share):.1f}" for share in (0.5, 0.99)),
    ]


async def takeover(driver: ServerProcess, other: ServerProcess, blow: signal.Signals) -> float:
    async with http(driver.port) as connection:
        party = await open_table(connection, "amerikaner", people=1)
        await connection.post(party.people[0], f"/api/tables/{party.table_id}/leave")
    steps: list[int] = []
    with closing(Socket(lambda frame: steps.append(json.loads(frame)["step"]))) as spectator:
        await spectator.connect(other.port, party.table_id, Person())
        await until(lambda: len(set(steps)) > 1, 30)
        os.kill(driver.pid, blow)
        began = perf_counter()
        await asyncio.sleep(0.5)  # for a move that was already on its way
        last = steps[-1]
        if not await until(lambda: steps[-1] > last, 30):
            raise RuntimeError("no process took the table over")
        return perf_counter() - began


async def measure(folder: Path, cluster: Cluster, options: argparse.Namespace) -> None:
    if "capacity" in options.only:
        rows = []
        for name, url, count, split in [
            ("SQLite, one process", None, 1, False),
            ("PostgreSQL, one process", cluster.new_schema(), 1, False),
            ("PostgreSQL, two, tables split", cluster.new_schema(), 2, True),
            ("PostgreSQL, two, tables whole", cluster.new_schema(), 2, False),
        ]:
            async with room(folder, url, count) as servers:
                rows.append([name, *await capacity(servers, cluster, split, options)])
        print(f"{options.tables:,} tables; steady load is {options.rate:g} moves a second.")
        print("Processor use is at saturation, as a share of one core, or of the whole machine.\n")
        print_table([HEADING, *rows])
    if "takeover" in options.only:
        async with room(folder, cluster.new_schema(), 3) as (killed, frozen, other):
            for driver, blow in (killed, signal.SIGKILL), (frozen, signal.SIGSTOP):
                print(f"Takeover after {blow.name}: {await takeover(driver, other, blow):.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the room on PostgreSQL, on loopback.")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=300, help="steady moves a second")
    parser.add_argument("--seconds", type=float, default=10, help="of each load, for each room")
    parser.add_argument("--in-flight", type=int, default=200, help="moves under way at saturation")
    parser.add_argument("--folder", type=Path, help="where to put the temporary data: a real disk")
    options = parser.parse_args()
    prepare(parser, options)
    programs = find_programs() or sys.exit("This needs PostgreSQL: apt install postgresql")
    with (
        TemporaryDirectory(dir=options.folder) as folder,
        Cluster(programs, options.folder) as cluster,
    ):
        uvloop.run(measure(Path(folder).resolve(), cluster, options))


if __name__ == "__main__":
    main()

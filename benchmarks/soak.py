"""Kill the room with SIGKILL at random moments under load, and check that nothing is lost.

    python3 run.py bench soak [--kills 100] [--tables 24]

After each restart, on the same port and folder: everyone is back, every acknowledged move is in
the log once and at its place, every view that was shown follows from the log, running clocks have
their grace, and bots that were on turn move. The exit status is 1 if any of that fails.

A killed process leaves the system's file cache intact, so this says nothing about a power cut.
"""

import argparse
import asyncio
import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from americards.room.pace import Pace
from benchmarks.rig.players import Company
from benchmarks.rig.process import ROOM, ServerProcess, until
from benchmarks.rig.tables import GAMES, SEATS, open_table
from benchmarks.rig.wire import http

CLOCK = 5
PATIENCE = 30
LONGEST_LIFE = 2  # seconds of play between a check and the next kill
EARLY_KILLS = 0.2  # the share of restarts that are killed again while the players come back
KINDS = ((SEATS, None), (2, None), (SEATS, CLOCK))  # people at the table, and its clock


class Soak:
    def __init__(self, folder: Path, seed: int | None = None) -> None:
        self.folder = folder
        self.companies: list[Company] = []
        self.counts: Counter[str] = Counter()
        self._rng = Random(seed)
        self._server = ServerProcess(ROOM, folder)
        self._bots_alone: Company | None = None

    async def run(self, kills: int, tables: int) -> list[str]:
        """What went wrong, at the first restart where anything did."""
        async with self._server:
            try:
                await self._open_tables(tables)
                for number in range(1, kills + 1):
                    if problems := await self._round():
                        return [f"kill {number}: {problem}" for problem in problems]
                    print(f"kill {number}: {self.acknowledged:,} moves kept", flush=True)
                return []
            finally:
                await asyncio.gather(*(company.leave() for company in self.companies))

    @property
    def acknowledged(self) -> int:
        return sum(len(company.testimony.acknowledged) for company in self.companies)

    async def kill(self) -> None:
        await self._server.kill()
        await until(lambda: not any(self._connected()), PATIENCE)
        for company in self.companies:
            company.first = None

    async def _open_tables(self, tables: int) -> None:
        port = self._server.port
        async with http(port) as connection:
            for number in range(tables):
                game, kind = GAMES[number % len(GAMES)], KINDS[number % len(KINDS)]
                party = await open_table(connection, game, *kind)
                self.companies.append(Company(party, [port], self._rng))
            # Nobody moves here, so a clock is running at every kill.
            party = await open_table(connection, "amerikaner", clock=CLOCK)
            self.companies.append(Company(party, [port], self._rng, plays=False))

    async def _keep_bots_on_turn(self) -> None:
        """Bots answer a person at once, so a kill seldom finds one on turn. Alone they are slow."""
        if self._bots_alone and self._bots_alone.latest.get("turn"):
            return
        async with http(self._server.port) as connection:
            party = await open_table(connection, "amerikaner", people=1)
            await connection.post(party.people[0], f"/api/tables/{party.table_id}/leave")
        self._bots_alone = Company(party, [self._server.port], self._rng, plays=False)
        self.companies.append(self._bots_alone)

    async def _round(self) -> list[str]:
        await self._keep_bots_on_turn()
        if not await self._play_goes_on():
            return ["no moves were being made before the kill"]
        await asyncio.sleep(self._rng.uniform(0, LONGEST_LIFE))
        await self.kill()
        await self._server.start()
        if self._rng.random() < EARLY_KILLS:
            await asyncio.sleep(self._rng.uniform(0, 0.4))
            await self.kill()
            await self._server.start()
            self.counts["more kills while the players were coming back"] += 1
        if await until(lambda: all(self._connected()), PATIENCE):
            problems = self._check_clocks() + await self._check_bots()
        else:
            problems = [f"{self._connected().count(False)} players never came back"]
        if not await self._play_goes_on():
            problems.append("no move was accepted after the restart")
        for company in self.companies:
            problems += company.problems + company.testimony.check(self.folder)
        return problems

    async def _play_goes_on(self) -> bool:
        before = self.acknowledged
        return await until(lambda: self.acknowledged > before, PATIENCE)

    def _connected(self) -> list[bool]:
        return [player.connected for company in self.companies for player in company.players]

    def _check_clocks(self) -> list[str]:
        problems = []
        for view in (company.first for company in self.companies):
            if view and view["clock"] and view["turn"]:
                self.counts["running clocks came back with grace"] += 1
                # Half the grace is left as slack for a slow machine.
                if (left := view["seconds_left"] or 0) < CLOCK + Pace().grace / 2:
                    problems.append(f"table {view['id']}: the clock came back with {left} s")
        return problems

    async def _check_bots(self) -> list[str]:
        waiting = [
            (company, view["step"])
            for company in self.companies
            if (view := company.first) and view["turn"] and view["players"][view["turn"] - 1]["bot"]
        ]
        self.counts["bots on turn played on"] += len(waiting)

        def stuck() -> list[Company]:
            return [company for company, step in waiting if company.latest["step"] <= step]

        await until(lambda: not stuck(), PATIENCE)
        return [f"table {each.testimony.table_id}: the bot did not play on" for each in stuck()]


def main() -> None:
    parser = argparse.ArgumentParser(description="Kill the room under load, and check its log.")
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=24, help="where people play")
    parser.add_argument("--seed", type=int, help="for the waits and choices, but not the cards")
    options = parser.parse_args()
    if min(options.kills, options.tables) < 1:
        parser.error("--kills and --tables must be 1 or more")
    with TemporaryDirectory() as folder:
        soak = Soak(Path(folder), options.seed)
        problems = asyncio.run(soak.run(options.kills, options.tables))
    if problems:
        sys.exit("\n".join([*problems[:20], f"{len(problems)} problems in all"]))
    views = sum(company.testimony.views_checked for company in soak.companies)
    print(f"\nNothing was lost in {options.kills} kills.")
    counts = {"acknowledged moves are in the log": soak.acknowledged, "views agree with it": views}
    for what, count in (counts | soak.counts).items():
        print(f"{count:9,} {what}")


if __name__ == "__main__":
    main()

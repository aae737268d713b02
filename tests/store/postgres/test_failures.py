"""Real processes, with each table's players split between them, and something goes wrong."""

import asyncio
import os
import signal
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random

import pytest

from benchmarks.rig.players import Company
from benchmarks.rig.process import ServerProcess, until
from benchmarks.rig.tables import Party, open_table
from benchmarks.rig.wire import Person, http
from tests.rooms import sql

PATIENCE = 60


@asynccontextmanager
async def two_processes(url, folder):
    """They start at the same moment on an empty database, so both try to migrate it."""
    command = "tests.store.postgres.brisk", "serve", "--bot-effort", "0", "--database", url
    async with AsyncExitStack() as stack:
        starts = [stack.enter_async_context(ServerProcess(command, folder)) for _ in range(2)]
        started = await asyncio.gather(*starts, return_exceptions=True)
        assert all(isinstance(each, ServerProcess) for each in started), started
        yield started


@asynccontextmanager
async def playing(parties, servers, url):
    """Afterwards, all that the players were told is held against the log."""
    companies = [Company(party, [each.port for each in servers], Random(0)) for party in parties]
    try:
        yield companies
    finally:
        await asyncio.gather(*(company.leave() for company in companies))
    for company in companies:
        assert company.testimony.acknowledged
        assert company.testimony.check(url) == []


async def play_on(companies, steps=8):
    goals = [(company, company.latest.get("step", 0) + steps) for company in companies]
    assert await until(lambda: all(c.latest.get("step", 0) >= goal for c, goal in goals), PATIENCE)


async def short_match(server):
    """Two people and two bots, for two deals, at a table that this process drives."""
    north, east = people = Person(), Person()
    settings = {"game": "amerikaner", "seats": 4, "bots": "casual", "rules": {"max_deals": 2}}
    async with http(server.port) as connection:
        table = (await connection.post(north, "/api/tables", name="North", **settings))["id"]
        await connection.post(east, f"/api/tables/{table}/seats", name="East")
        await connection.post(north, f"/api/tables/{table}/start")
    return Party(table, people)


async def driven(server):
    async with http(server.port) as connection:
        lines = (await connection.get("/metrics")).splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith("americards_tables_d"))


def test_a_match_plays_to_its_end_when_its_driver_is_killed_in_mid_deal(url, folder):
    async def scene():
        async with two_processes(url, folder) as (first, second):
            async with playing([await short_match(first)], [first, second], url) as [company]:
                await play_on([company], 1)
                assert (await driven(first), await driven(second)) == (1, 0)
                await play_on([company])
                await first.kill()
                assert company.latest["status"] == "playing"
                assert await until(lambda: company.latest["status"] == "over", PATIENCE)
                assert await until(lambda: all(p.connected for p in company.players), PATIENCE)
            assert (company.problems, await driven(second)) == ([], 1)

    asyncio.run(scene())


def test_a_driver_that_hangs_is_replaced_and_does_not_drive_when_it_wakes(url, folder):
    async def scene():
        async with two_processes(url, folder) as (first, second):
            async with http(first.port) as connection:
                party = await open_table(connection, "amerikaner", people=2)
            async with playing([party], [second], url) as companies:
                await play_on(companies)
                assert (await driven(first), await driven(second)) == (1, 0)
                os.kill(first.pid, signal.SIGSTOP)
                await play_on(companies)
                os.kill(first.pid, signal.SIGCONT)
                assert await driven(first) == 0
                assert await until(lambda: len(sql(folder, "TABLE attendance")) == 2, PATIENCE)
                await play_on(companies)
                assert (await driven(first), await driven(second)) == (0, 1)
            assert companies[0].problems == []

    asyncio.run(scene())


@pytest.fixture
def restartable(postgres):
    yield postgres
    if not postgres.running:
        postgres.start()


def test_play_goes_on_after_the_database_is_restarted_and_after_it_crashes(
    restartable, url, folder
):
    async def scene():
        async with two_processes(url, folder) as servers:
            parties = []
            for server in servers:
                async with http(server.port) as connection:
                    parties.append(await open_table(connection, "amerikaner", people=4))
                    parties.append(await open_table(connection, "americana", people=2, clock=60))
            async with playing(parties, servers, url) as companies:
                for end in restartable.stop, restartable.crash:
                    await play_on(companies)
                    await asyncio.to_thread(end)
                    await asyncio.sleep(0.3)
                    await asyncio.to_thread(restartable.start)
                await play_on(companies, 20)
            refusals = [problem for company in companies for problem in company.problems]
            assert [each for each in refusals if '"store-failed"' not in each] == []
            assert await until(lambda: len(sql(folder, "TABLE drivers")) == 4, PATIENCE)

    asyncio.run(scene())

"""What a club of 200 with 10,000 matches costs its members, and how well it ranks them."""

import asyncio
import json
import secrets
from collections.abc import Awaitable, Callable
from contextlib import closing
from http.client import HTTPConnection
from itertools import combinations, count
from pathlib import Path
from random import Random
from statistics import correlation, fmean
from tempfile import TemporaryDirectory

from americards.clubs import results
from americards.clubs.club import Club
from americards.clubs.founding import open_club
from americards.clubs.stored import changing
from americards.history.matches import PastMatch
from americards.history.pads import of_pad
from americards.room.keys import hashed
from americards.scorepad import DealEntry, StoredPad, new_pad
from americards.store import club_matches
from americards.store.club_matches import MatchRow
from americards.store.opening import file_in, open_database
from americards.web.http.identity import COOKIE
from benchmarks.history import TABLES, timed
from benchmarks.markdown import print_table
from benchmarks.rig.driver import Driver
from benchmarks.rig.process import ROOM, ServerProcess
from benchmarks.rig.tables import open_table
from benchmarks.rig.wire import HOST, http

MEMBERS, MATCHES, SEED = 200, 10_000, 2026
SKILL, LUCK = 0.5, 1.6  # deviations, in tricks a deal
Strengths = dict[str, float]  # by member


def simulated_match(number: int, table: list[str], strengths: Strengths, rng: Random) -> PastMatch:
    """A pad to 52. A side takes more tricks the stronger it is, and the weaker the others are."""
    pad = new_pad(table)
    while not pad.winners:
        caller, partner, one, other = rng.sample(range(4), 4)
        own = [strengths[member] for member in table]
        edge = (own[caller] + own[partner] - own[one] - own[other]) / 2
        lost = min(13, max(0, round(3.2 - edge + rng.gauss(0, LUCK))))
        first = rng.randint(0, lost)
        tricks = tuple({one: first, other: lost - first}.get(seat) for seat in range(4))
        pad = pad.with_deal(DealEntry("contract", caller, partner, 9, tricks))
    match = of_pad(StoredPad(str(number), 1, "", 1e9 + number, 0, pad))
    players = [each._replace(key=key) for each, key in zip(match.players, table, strict=True)]
    return match._replace(players=players)


def fill(folder: Path, person: str) -> tuple[Club, Strengths]:
    rng, names = Random(SEED), [f"Member {number}" for number in range(MEMBERS)]
    with closing(open_database(file_in(folder))) as database:
        club = open_club(database, person, names[0], "Club", names)
        strengths = {member: rng.gauss(0, SKILL) for member in club.members}
        rows = []
        for number in range(MATCHES):
            match = simulated_match(number, rng.sample(list(strengths), 4), strengths, rng)
            row = MatchRow(
                club.id, match.id, "pad", match.game, match.at, counted=1, ended=match.at
            )
            rows.append(row._replace(result=results.written(club, match)))
        with changing(database, club.id) as change:
            club_matches.add(change.connection, rows)
            players = [pair for row in rows for pair in results.players_in(row)]
            club_matches.add_players(change.connection, club.id, players)
    return club, strengths


class Organiser:
    def __init__(self, port: int, token: str, club: Club) -> None:
        self._port, self._token, self._path = port, token, f"/api/clubs/{club.id}"

    def ask(self, route: str, body: object = None) -> bytes:
        headers = {"Cookie": f"{COOKIE}={self._token}", "Content-Type": "application/json"}
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
        with closing(HTTPConnection(HOST, self._port)) as connection:
            connection.request(method, self._path + route, text, headers)
            answer = connection.getresponse()
            assert answer.status == 200, answer.read()
            return answer.read()


def order_of(ladder: bytes, strengths: Strengths) -> list[tuple[str, str]]:
    rows = json.loads(ladder)["players"]
    true = [strengths[row["id"]] for row in rows]

    def in_order(gap: float) -> str:
        pairs = [(one, other) for one, other in combinations(true, 2) if abs(one - other) >= gap]
        return f"{fmean(one > other for one, other in pairs):.1%}"

    return [
        (
            "Correlation of rating and strength",
            f"{correlation([r['rating'] for r in rows], true):.2f}",
        ),
        ("Pairs in the right order", in_order(0)),
        ("Of those a deviation of strength apart", in_order(SKILL)),
    ]


async def measure(organiser: Organiser, port: int, members: list[str]) -> list[tuple[str, ...]]:
    entries = [{"member": member, "points": at} for at, member in enumerate(members[:4])]
    result = {"game": "amerikaner", "players": entries}
    evening = {"game": "amerikaner", "members": members}
    board = "/evenings/" + json.loads(organiser.ask("/evenings", evening))["id"]

    def asking(*requests: tuple[str, object]) -> Callable[[], Awaitable[object]]:
        return lambda: asyncio.to_thread(lambda: [organiser.ask(*each) for each in requests])

    def correcting(number: int) -> Callable[[], Awaitable[object]]:
        """Each time with other points, since a correction that changes nothing is void."""
        points = count()

        def correct() -> Awaitable[object]:
            players = [{**entries[0], "points": next(points)}, *entries[1:]]
            return asking((f"/matches/{number}", {"players": players}), ladder)()

        return correct

    ladder = "/standings", None
    jobs: dict[str, tuple[int, Callable[[], Awaitable[object]]]] = {
        "Nothing": (1, lambda: asyncio.sleep(5)),
        "The ladder": (40, asking(ladder)),
        "A new match, and the ladder": (20, asking(("/matches", result), ladder)),
        "A correction 100 matches back, and the ladder": (10, correcting(MATCHES - 100)),
        "A correction of the oldest, and the ladder": (3, correcting(0)),
        "A member's page": (15, asking((f"/members/{members[5]}", None))),
        "A page of matches": (15, asking(("/matches?page=250", None))),
        "A draw for all 200": (3, asking((f"{board}/rounds", {}))),
        "Its board": (15, asking((board, None))),
    }
    async with http(port) as connection:
        parties = [await open_table(connection, "amerikaner") for _ in range(TABLES)]
    with closing(Driver()) as driver:
        await driver.connect(port, parties)
        return [(title, *await timed(driver, *job)) for title, job in jobs.items()]


async def main() -> None:
    token = secrets.token_urlsafe(32)
    with TemporaryDirectory() as folder:
        club, strengths = fill(Path(folder), hashed(token))
        async with ServerProcess(ROOM, Path(folder)) as server:
            organiser = Organiser(server.port, token, club)
            print_table([("Order", ""), *order_of(organiser.ask("/standings"), strengths)])
            rows = await measure(organiser, server.port, list(strengths))
    print_table([("Asking for", "Takes", "A move meanwhile: median", "99th percentile"), *rows])


if __name__ == "__main__":
    asyncio.run(main())

"""Tables whose matches never end, and moves that keep them going."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from benchmarks.rig.wire import Http, Person

SEATS = 4
ENDLESS: dict[str, dict[str, Any]] = {
    "amerikaner": {"rules": {"target": 1_000_000}},
    "americana": {"stack": 1_000_000},
}
GAMES = tuple(ENDLESS)


class Party(NamedTuple):
    table_id: str
    people: Sequence[Person]


async def open_table(
    http: Http, game: str, people: int = SEATS, clock: int | None = None, bots: str = "casual"
) -> Party:
    """Open a table and start its match, with bots in the seats that are left."""
    host, *guests = everyone = [Person() for _ in range(people)]
    settings = {"game": game, "seats": SEATS, "clock": clock, "bots": bots, **ENDLESS[game]}
    table_id = (await http.post(host, "/api/tables", name="Player 1", **settings))["id"]
    for number, guest in enumerate(guests, 2):
        await http.post(guest, f"/api/tables/{table_id}/seats", name=f"Player {number}")
    await http.post(host, f"/api/tables/{table_id}/start")
    return Party(table_id, everyone)


def choose(legal: Sequence[str], rng: Random) -> str:
    """Every Amerikaner deal is played out, and most Americana deals reach a showdown."""
    if "pass" in legal:
        return "bid 7" if "bid 7" in legal else "pass"
    quiet = [move for move in legal if move.startswith(("check", "call"))]
    move = quiet[0] if quiet and rng.random() < 0.7 else rng.choice(legal)
    return move.partition("..")[0]  # the least of a range of bets

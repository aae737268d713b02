"""An evening's board as JSON."""

from typing import Literal

from typing_extensions import TypedDict

from americards.clubs.board import Board, RoundNow
from americards.clubs.club import Club
from americards.clubs.duplicate import Compared
from americards.clubs.evening import Evening, Kind, Round
from americards.clubs.progress import Progress, Status
from americards.clubs.tables import is_shut_out
from americards.core.rules import Value
from americards.games import GAMES


class ClubSitter(TypedDict):
    """`here` is false while an online seat waits for its member. A bot is named as it sits."""

    member: str | None
    name: str | None
    you: bool
    bot: bool
    here: bool
    total: int
    won: bool


class ClubTable(TypedDict):
    """`id` is the table's or the pad's, and null on a board that is read by its link."""

    id: str | None
    kind: Literal["table", "pad"]
    game: str
    status: Status
    deals: int  # that are finished
    left_out: bool
    seats: list[ClubSitter]


class PenHolder(TypedDict):
    """Without a name it is somebody who has no place on the roster."""

    name: str | None
    you: bool


class EveningTable(ClubTable):
    number: int
    members: list[str]  # who were drawn to it
    pen: PenHolder | None  # of a pad that is in play, unless its keeper is out of the club


class DuplicateLine(TypedDict):
    """`over_par` is each deal's gain, less the mean gain in that seat at the other tables."""

    member: str | None
    name: str
    you: bool
    bot: bool
    table: int
    seat: int
    gains: list[int | None]
    over_par: list[float | None]
    score: float


class EveningRound(TypedDict):
    """While a duplicate round lasts, its figures stop at the deals that all have played."""

    number: int
    over: bool
    tables: list[EveningTable]
    compared: list[DuplicateLine] | None
    deals_compared: int


class Attendee(TypedDict):
    id: str
    name: str
    you: bool
    waiting: bool  # for a table
    has_device: bool


class EveningLeader(TypedDict):
    """`score` is the sum of a member's duplicate scores, which then decide the order."""

    id: str
    name: str
    you: bool
    matches: int
    wins: int
    points: int
    score: float | None


class EveningView(TypedDict):
    """`tables` is the latest round's. `board` is the link for a screen, for organisers alone."""

    id: str
    club: str
    at: float
    game: str
    for_chips: bool
    rules: dict[str, Value]
    kind: Kind
    duplicate: int | None  # the deals in a round
    present: list[Attendee]
    tables: list[EveningTable]
    rounds: list[EveningRound]
    leaders: list[EveningLeader]
    board: str | None


def table_of(now: Progress, kind: str, game: str, own: str | None) -> ClubTable:
    return {
        "id": now.id,
        "kind": "pad" if kind == "pad" else "table",
        "game": game,
        "status": now.status,
        "deals": now.match.deals if now.match else 0,
        "left_out": now.left_out,
        "seats": [
            {
                "member": each.member,
                "name": each.name,
                "you": bool(own) and each.member == own,
                "bot": each.bot,
                "here": each.here,
                "total": each.total,
                "won": each.won,
            }
            for each in now.sitters
        ],
    }


def evening_view(
    club: Club, evening: Evening, board: Board, person: str | None, link: str | None = None
) -> EveningView:
    """Without a `person` it is for a screen, and leads to no table."""
    cancelled = {table.id for table in board.rounds[-1].tables if table.status == "gone"}
    own, waiting = person and club.place_of(person), set(evening.waiting(club, cancelled))
    held = {each.member for each in club.people.values() if each.is_in}
    rounds = [
        _round(club, evening, number, drawn, now, person)
        for number, (drawn, now) in enumerate(zip(evening.rounds, board.rounds, strict=True), 1)
    ]
    for table in (table for each in rounds for table in each["tables"] if person is None):
        table["id"] = None
    return {
        "id": evening.id,
        "club": club.name,
        "at": evening.at,
        "game": evening.game,
        "for_chips": GAMES[evening.game].for_chips,
        "rules": evening.house.rules,
        "kind": evening.kind,
        "duplicate": evening.duplicate_deals,
        "present": [
            {
                "id": key,
                "name": club.members[key].name,
                "you": key == own,
                "waiting": key in waiting,
                "has_device": key in held,
            }
            for key in evening.here(club)
        ],
        "tables": rounds[-1]["tables"],
        "rounds": rounds,
        "leaders": _leaders(club, board, own),
        "board": link,
    }


def _round(
    club: Club, evening: Evening, number: int, drawn: Round, now: RoundNow, person: str | None
) -> EveningRound:
    own = person and club.place_of(person)

    def pen(keeper: str | None) -> PenHolder | None:
        if keeper is None or is_shut_out(club, keeper):
            return None
        place = club.place_of(keeper)
        return {"name": place and club.members[place].name, "you": keeper == person}

    def line(each: Compared) -> DuplicateLine:
        return {
            "member": club.current_id(each.player.key),
            "name": each.player.name,
            "you": each.player.key == own,
            "bot": each.player.bot,
            "table": each.table + 1,
            "seat": each.player.seat + 1,
            "gains": each.gains,
            "over_par": [gain and round(gain, 2) for gain in each.over_par],
            "score": round(each.score, 2),
        }

    return {
        "number": number,
        "over": now.is_over,
        "tables": [
            {
                **table_of(table, seating.kind, evening.game, own),
                "number": at,
                "members": [club.current_id(key) or key for key in seating.members],
                "pen": pen(table.keeper),
            }
            for at, (seating, table) in enumerate(zip(drawn.tables, now.tables, strict=True), 1)
        ],
        "compared": None if now.compared is None else list(map(line, now.compared)),
        "deals_compared": now.deals_compared,
    }


def _leaders(club: Club, board: Board, own: str | None) -> list[EveningLeader]:
    totals = {each.key: each for each in board.standings}
    order = sorted(dict.fromkeys([*totals, *board.scores]), key=lambda k: -board.scores.get(k, 0))
    return [
        {
            "id": key,
            "name": club.members[key].name,
            "you": key == own,
            "matches": totals[key].matches if key in totals else 0,
            "wins": totals[key].wins if key in totals else 0,
            "points": totals[key].net if key in totals else 0,
            "score": round(board.scores[key], 2) if key in board.scores else None,
        }
        for key in order
    ]

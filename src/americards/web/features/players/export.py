"""All that is a player's, as a ZIP file. It is made as it is sent, one file at a time."""

import io
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import orjson
from typing_extensions import Buffer

from americards.clubs.club import Club
from americards.clubs.secrecy import closed_to
from americards.clubs.stored import clubs_of
from americards.core.gil import yield_gil
from americards.history.archive import Archive, History
from americards.history.matches import PastMatch
from americards.records import format_record
from americards.room.errors import UNREADABLE
from americards.room.runtime.journal import table_from
from americards.room.table.events import Left, Said, Seated, decode
from americards.scorepad.access import Reader
from americards.store import Database, Row, pads, players, records, tables
from americards.web.features.daily.view import exported as exported_tries
from americards.web.features.progress.view import exported as exported_progress
from americards.web.features.puzzles.view import exported as exported_puzzles
from americards.web.features.scorepad.view import copy_view, pad_view
from americards.web.wire import iso_time

MOST_FILES = 5000  # of tables, and as many of scorepads and of stored records

File = tuple[str, bytes]


class _Outbox(io.RawIOBase):
    """What has been written and not yet sent."""

    def __init__(self) -> None:
        self._parts: list[bytes] = []

    def write(self, data: Buffer) -> int:
        self._parts.append(bytes(data))
        return len(self._parts[-1])

    def take(self) -> bytes:
        parts, self._parts = self._parts, []
        return b"".join(parts)


async def export(
    database: Database, archive: Archive, person: str, profile: Mapping[str, object], past: History
) -> AsyncIterator[bytes]:
    chunks = _zipped(_files(database, person, profile, past))
    while chunk := await archive.work(lambda: next(chunks, b"")):
        yield chunk


def _zipped(files: Iterator[File]) -> Iterator[bytes]:
    outbox, now = _Outbox(), datetime.now(UTC).timetuple()[:6]
    with ZipFile(outbox, "w") as packed:
        for name, content in files:
            entry = ZipInfo(name, now)
            entry.external_attr = 0o644 << 16
            packed.writestr(entry, content, ZIP_DEFLATED)
            yield outbox.take()
    yield outbox.take()


def _files(
    database: Database, person: str, profile: Mapping[str, object], past: History
) -> Iterator[File]:
    yield "history.json", _json([_match(each, person) for each in past.matches])
    table_ids, record_ids = (
        players.tables_of(database, person),
        players.records_of(database, person),
    )
    left_out = {"tables": table_ids[MOST_FILES:], "records": list(record_ids[MOST_FILES:])}
    said: list[object] = []
    closed = closed_to(database, person)
    left_out["tables"] += [each for each in table_ids[:MOST_FILES] if each in closed]
    for table_id in table_ids[:MOST_FILES]:
        try:
            if rows := tables.events_of(database, table_id):
                said += _chat(rows, person)
                yield from () if table_id in closed else _record(rows, person)
        except UNREADABLE:
            left_out["tables"].append(table_id)
    yield "chat.json", _json(said)
    yield "daily.json", _json(exported_tries(database, person))
    yield "progress.json", _json(exported_progress(database, person))
    yield "puzzles.json", _json(exported_puzzles(database, person))
    reader = Reader(database, person)
    held_pads = sorted(pads.held_by(database, person), key=lambda each: -each[0].at)
    left_out["scorepads"] = [row.pad_id for row, _ in held_pads[MOST_FILES:]]
    for row, held in held_pads[:MOST_FILES]:
        try:
            kept = reader.as_kept(row, held)
            is_copy = kept.version != row.version
            view = copy_view(kept, held) if is_copy else pad_view(kept, reader)
            yield f"scorepads/{row.pad_id}.json", _json(view)
        except UNREADABLE:
            left_out["scorepads"].append(row.pad_id)
    for record_id in record_ids[:MOST_FILES]:
        if text := records.text_of(database, record_id):
            yield f"records/{record_id}.toml", text.encode()
    clubs = [_club(club, person) for club in clubs_of(database, person)]
    more = {"has_key": players.has_key(database, person), "clubs": clubs, "left_out": left_out}
    yield "profile.json", _json({**profile, **more})


def _club(club: Club, person: str) -> object:
    own = club.people[person]
    place = own.member and club.members[own.member].name
    return {"id": club.id, "name": club.name, "role": own.role, "member": place}


def _record(rows: Sequence[Row], person: str) -> Iterator[File]:
    table = table_from(rows, yield_gil)
    if table.match.finished_deals:
        text = format_record(table.record(person))
        yield f"tables/{table.match.game.name}-{table.id}.toml", text.encode(errors="replace")


def _chat(rows: Sequence[Row], person: str) -> Iterator[object]:
    """Their own lines, and nobody else's."""
    seats: set[int] = set()
    for row in (each for each in rows if each.kind in ("Seated", "Left", "Said")):
        match decode(row.kind, row.data):
            case Seated(seat, _, sitter) if sitter == person:
                seats.add(seat)
            case Seated(seat) | Left(seat):
                seats.discard(seat)
            case Said(seat, text) if seat in seats:
                yield {"table": row.table_id, "at": iso_time(row.at), "text": text}


def _match(match: PastMatch, person: str) -> object:
    """Without the players' keys, which hold their identities."""
    yield_gil()
    names = [player.name for player in match.players]
    return {
        "id": match.id,
        "kind": match.kind,
        "game": match.game,
        "at": iso_time(match.at),
        "home_game": match.home_game,
        "over": match.over,
        "players": [
            {
                "name": player.name,
                "you": player.is_reader(person),
                "bot": player.bot,
                "won": player.won,
                "total": player.total,
                "gains": player.gains,
            }
            for player in match.players
        ],
        "contracts": [
            contract._asdict()
            | {
                "caller": names[contract.caller],
                "partner": None if contract.partner is None else names[contract.partner],
            }
            for contract in match.contracts
        ],
    }


def _json(content: object) -> bytes:
    return orjson.dumps(content, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)

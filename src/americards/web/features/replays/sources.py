"""Finding a request's replay, and the thread in which records are read and presented."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from americards.core.words import N_
from americards.daily.secrecy import check_finished
from americards.replays.record_cache import RecordCache
from americards.replays.source import ReplaySource, of_table
from americards.room.errors import RoomError
from americards.web.features.tables.caller import secrecy_of, watch
from americards.web.http.identity import Person
from americards.web.http.limits import Rate

T = TypeVar("T")

# In seconds of the thread's time.
READING = Rate(30, 0.1, "too-much-reading", N_("too many long records at once; wait a moment"))
RESTING = N_("the expert has reviewed a lot for your address; go on in a few minutes")


def records_of(request: Request) -> RecordCache:
    records: RecordCache = request.app.state.records
    return records


async def in_thread(request: Request, job: Callable[[], T]) -> T:
    """Do what grows with a record's length off the event loop, at the client's expense."""
    async with request.app.state.replay_lock:  # each such thread takes the GIL from the loop
        READING.spend(request, 0)
        return await READING.charge_thread(request, job)


async def from_table(table_id: str, request: Request, person: Person) -> ReplaySource:
    # Not a visit: somebody who studies a replay is not at the table.
    table = (await watch(table_id, request)).table
    check_finished(table)
    if not table.match.finished_deals:
        raise RoomError("no-deal-yet", N_("no deal at this table is finished yet"))
    return await in_thread(request, lambda: of_table(table, person))


async def from_record(record_id: str, request: Request, person: Person) -> ReplaySource:
    owner = await records_of(request).owner_of(record_id)
    record = await records_of(request).record(record_id, partial(in_thread, request))
    if owner != person:
        await in_thread(request, lambda: secrecy_of(request).check_may_read(record.match, person))
    return ReplaySource(record, [None] * len(record.match.deals), owner == person)


FromTable = Annotated[ReplaySource, Depends(from_table)]
FromRecord = Annotated[ReplaySource, Depends(from_record)]

"""Durable appends from the event loop. Those that wait together share one commit."""

import asyncio
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor

from americards.store.connection import Database
from americards.store.errors import StoreError
from americards.store.schema import Listing, Row

_Append = tuple[Sequence[Row], Listing | None, asyncio.Future[None]]
_OF_ONE_TABLE = ("conflict", "forgotten")


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._waiting: list[_Append] = []
        self._flushing: asyncio.Task[None] | None = None

    async def append(self, rows: Sequence[Row], listing: Listing | None = None) -> None:
        """Return once the rows are on disk, or raise `StoreError`. They are all one table's."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((rows, listing, stored))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await stored

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._thread.shutdown()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)

    async def _commit(self, batch: list[_Append]) -> None:
        rows = [row for append, _, _ in batch for row in append]
        listed = [listing for _, listing, _ in batch if listing]
        failure = None
        overtaken: Collection[str] = ()
        try:
            appending = self._thread.submit(self._database.append, rows, listed)
            overtaken = await asyncio.wrap_future(appending)
        except Exception as error:
            failure = error
        if isinstance(failure, StoreError) and failure.code in _OF_ONE_TABLE and len(batch) > 1:
            for append in batch:  # one table's refusal must not refuse the others' moves
                await self._commit([append])
            return
        for own, _, stored in batch:
            if stored.cancelled():
                continue
            if failure:
                stored.set_exception(failure)
            elif own[0].table_id in overtaken:
                stored.set_exception(StoreError.conflict())
            else:
                stored.set_result(None)

"""Which player each device is. A device is the hash of its token.

One with no row is the person of that same hash, so a visitor costs the store nothing.
"""

import asyncio
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from cachetools import LRUCache

from americards.room.keys import hashed
from americards.store import Database, StoreError
from americards.store import devices as queries
from americards.store.devices import Device

T = TypeVar("T")
Admission = Callable[[Database, str, Device, int], bool]  # `add_by_link` or `add_by_key`

MOST_DEVICES = 20
SEEN_SECONDS = 600  # how far a device's last-seen time may lag
WATCH_SECONDS = 1  # between looks for a sign-out at another process
_CLOCKS_DIFFER = 300  # seconds, at most, between the machines of a room
_CACHED = 50_000
_A_READ = 500  # devices


def new_token() -> str:
    return secrets.token_urlsafe(32)


def public_id(secret_hash: str) -> str:
    """What a client may know a person or a device by."""
    return hashed(f"public {secret_hash}")[:20]


class Devices:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Only a process that has the store to itself can know that a row has not changed.
        self._cache = LRUCache[str, Device | None](_CACHED)
        self._changes = 0
        self._wanted: dict[str, asyncio.Future[Device | None]] = {}
        self._reading: asyncio.Task[None] | None = None
        self._touching: dict[str, asyncio.Task[None]] = {}
        self._watched: dict[asyncio.Future[None], str] = {}
        self._watching: asyncio.Task[None] | None = None

    async def person_of(self, device: str) -> str | None:
        """None if it has been signed out. A store in trouble raises, and never guesses."""
        row = self._cache[device] if device in self._cache else await self._find(device)
        if row is None:
            return device
        if row.signed_out is not None:
            return None
        if time.time() - row.seen > SEEN_SECONDS and device not in self._touching:
            self._touching[device] = asyncio.create_task(self._touch(row))
        return row.person

    async def change(self, job: Callable[[], T]) -> T:
        """Run what changes devices. When it returns, those that it signed out have been told."""
        return await asyncio.shield(self._change(job))

    async def admit(self, by: Admission, key_hash: str, device: Device) -> bool:
        """Add a player's device, unless their link or key has become void."""
        return await self.change(lambda: by(self._database, key_hash, device, MOST_DEVICES))

    @contextmanager
    def signing_out(self, device: str) -> Iterator[asyncio.Future[None]]:
        """A future that is done when this device is signed out, at any process."""
        signed_out = asyncio.get_running_loop().create_future()
        self._watched[signed_out] = device
        self._watching = self._watching or asyncio.create_task(self._watch())
        try:
            yield signed_out
        finally:
            del self._watched[signed_out]
            if not self._watched:
                self._watching.cancel()
                self._watching = None

    async def _find(self, device: str) -> Device | None:
        """Those who ask together share one read, which begins after they have asked."""
        if device not in self._wanted:
            self._wanted[device] = asyncio.get_running_loop().create_future()
        if self._reading is None or self._reading.done():
            self._reading = asyncio.create_task(self._read())
        return await asyncio.shield(self._wanted[device])

    async def _read(self) -> None:
        while self._wanted:
            asked = {each: self._wanted.pop(each) for each in list(self._wanted)[:_A_READ]}
            changes = self._changes
            try:
                found = await asyncio.to_thread(queries.find, self._database, list(asked))
            except Exception as error:
                for answer in asked.values():
                    answer.set_exception(error)
                continue
            for device, answer in asked.items():
                if changes == self._changes and not self._database.shared:
                    self._cache[device] = found.get(device)
                answer.set_result(found.get(device))

    async def _touch(self, row: Device) -> None:
        now = time.time()
        if self._cache.get(row.device) == row:
            self._cache[row.device] = row._replace(seen=now)
        try:
            with suppress(StoreError):
                await asyncio.to_thread(queries.touch, self._database, row.device, now)
        finally:
            del self._touching[row.device]

    async def _change(self, job: Callable[[], T]) -> T:
        began = time.time()
        try:
            return await asyncio.to_thread(job)
        finally:
            self._changes += 1
            self._cache = LRUCache(_CACHED)
            if self._watched:
                with suppress(StoreError):  # the next look will tell them
                    await self._tell_signed_out(began)

    async def _watch(self) -> None:
        since = time.time()
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            with suppress(StoreError):
                began = time.time()
                await self._tell_signed_out(since)
                since = began

    async def _tell_signed_out(self, since: float) -> None:
        since -= _CLOCKS_DIFFER
        void = set(await asyncio.to_thread(queries.signed_out_since, self._database, since))
        for signed_out, device in self._watched.items() if void else ():
            if device in void and not signed_out.done():
                signed_out.set_result(None)

"""What one client may use. A household behind one address stays far below all of it."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from math import ceil
from typing import TypeVar

from starlette.requests import HTTPConnection
from starlette.types import Scope

from americards.room.errors import RoomError
from americards.room.token_bucket import TokenBucket

T = TypeVar("T")

BODY_BYTES = 16 * 1024
BODY_SECONDS = 10
HEADER_BYTES = 64 * 1024
REQUEST_SECONDS = 30  # for all of one to arrive
FRAME_BYTES = 1024
SOCKETS = 200
HOUR = 3600


class LimitError(RoomError):
    retry_after = 1


class Limits:
    """By address, unless it says otherwise."""

    def __init__(self) -> None:
        self.requests = TokenBucket(burst=3000, per_second=200)
        self.tables = TokenBucket(burst=300, per_second=300 / HOUR)
        self.own_tables = TokenBucket(burst=100, per_second=100 / HOUR)  # by identity
        self.guesses = TokenBucket(burst=30, per_second=60 / HOUR)
        self.keys = TokenBucket(burst=20, per_second=60 / HOUR)  # wrong recovery keys
        self.links = TokenBucket(burst=30, per_second=60 / HOUR)
        self.chat = TokenBucket(burst=20, per_second=1)  # by identity
        self._sockets: Counter[str] = Counter()
        self._rates: dict[Rate, TokenBucket] = {}

    def bucket(self, rate: "Rate") -> TokenBucket:
        if rate not in self._rates:
            self._rates[rate] = TokenBucket(rate.burst, rate.per_second)
        return self._rates[rate]

    @contextmanager
    def socket(self, client: str | None) -> Iterator[None]:
        if client and self._sockets[client] >= SOCKETS:
            raise LimitError("too-many-sockets", "too many tables are open from your address")
        key = client or ""
        self._sockets[key] += 1
        try:
            yield
        finally:
            self._sockets[key] -= 1
            if not self._sockets[key]:
                del self._sockets[key]


@dataclass(frozen=True)
class Rate:
    """A limit by address that a route's own module declares, as a constant."""

    burst: float
    per_second: float
    code: str
    message: str

    def spend(self, connection: HTTPConnection, amount: float = 1) -> None:
        bucket = connection.app.state.limits.bucket(self)
        spend(bucket, client_of(connection.scope), self.code, self.message, amount)

    def charge(self, connection: HTTPConnection, amount: float) -> None:
        """Count what has been used already, however much it is."""
        if client := client_of(connection.scope):
            connection.app.state.limits.bucket(self).use(client, amount)

    async def charge_thread(self, connection: HTTPConnection, job: Callable[[], T]) -> T:
        """Run a job in a thread, and count the seconds that it uses."""
        seconds = 0.0

        def timed() -> T:
            nonlocal seconds
            began = time.thread_time()
            try:
                return job()
            finally:
                seconds = time.thread_time() - began

        try:
            return await asyncio.to_thread(timed)
        finally:
            self.charge(connection, seconds)


def spend(
    bucket: TokenBucket, client: str | None, code: str, message: str, amount: float = 1
) -> None:
    """Use some of a client's share, or refuse. The room's own machine is client None."""
    if client is None:
        return
    if wait := bucket.wait(client, amount):
        error = LimitError(code, message)
        error.retry_after = ceil(wait)
        raise error
    bucket.use(client, amount)


def client_of(scope: Scope) -> str | None:
    """Who to count a request against. None for a program on the room's own machine."""
    address, local = _network((scope.get("client") or ("",))[0])
    return None if local and not scope["app"].state.settings.public_url else address


@lru_cache(maxsize=4096)
def _network(host: str) -> tuple[str, bool]:
    try:
        address = ip_address(host)
    except ValueError:
        return "unknown", False
    if isinstance(address, IPv6Address):
        if address.ipv4_mapped is None:  # a household has a whole /64 to pick from
            return str(IPv6Network((int(address), 64), strict=False)), address.is_loopback
        address = address.ipv4_mapped
    return str(address), address.is_loopback

"""Where the database is. No message from here holds its password."""

import re
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from americards.store.database import StoreError

_UNREADABLE = (
    "cannot read the database's URL; write it as postgresql://USER:PASSWORD@HOST:PORT/NAME, "
    "and in a password write @ as %40, / as %2F and % as %25"
)
# A database that vanishes without a word must not hold a thread for a quarter of an hour.
_DEFAULTS = {
    "fallback_application_name": "americards",
    "connect_timeout": 3,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 5,
    "keepalives_interval": 1,
    "keepalives_count": 5,
}
# What the room counts on, whatever the server's defaults are. The timeouts are so that a process
# that hangs holds up no other.
_SESSION = """
    SET default_transaction_isolation = 'read committed';
    SET extra_float_digits = 3;
    SET jit = off;
    SET lock_timeout = '5s';
    SET idle_in_transaction_session_timeout = '4s';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""


class Address:
    def __init__(self, url: str) -> None:
        try:
            parts = conninfo_to_dict(f"postgresql://{url.partition('://')[2]}")
        except (psycopg.Error, UnicodeError):
            raise StoreError("bad-database", _UNREADABLE) from None
        host, port, name = (str(parts.get(key, "")) for key in ("host", "port", "dbname"))
        # Part of a password that was not escaped ends up in these, which errors quote.
        if "@" in host + name or not re.fullmatch(r"[\d,]*", port):
            raise StoreError("bad-database", _UNREADABLE)
        self._parts: dict[str, Any] = {**_DEFAULTS, **parts, "client_encoding": "UTF8"}
        self.place = f"PostgreSQL, in {name or 'the default database'}"
        self.place += f" on {host}" if host else ""

    def connect(self, *, autocommit: bool = False) -> psycopg.Connection[Any]:
        connection = psycopg.connect(autocommit=True, **self._parts)
        try:
            connection.execute(_SESSION)
            connection.autocommit = autocommit
        except BaseException:
            connection.close()
            raise
        return connection

    def failure(self, error: BaseException | None) -> StoreError:
        """Players see its message, so the names of hosts and users are only in its `detail`."""
        if isinstance(error, psycopg.errors.UniqueViolation):
            return StoreError.conflict()
        if isinstance(error, psycopg.Error) and error.sqlstate:
            # The first line alone: the rest would quote the rows, and so the cards.
            failure = StoreError(
                "store-failed", f"the database failed: {error.diag.message_primary}"
            )
        elif isinstance(error, psycopg.OperationalError | psycopg.InterfaceError):
            failure = StoreError("store-failed", "the database cannot be reached")
            failure.detail = self._without_password(" ".join(str(error).split()))
        else:
            failure = StoreError("store-failed", f"the database failed: {type(error).__name__}")
        return failure

    def _without_password(self, text: str) -> str:
        password = self._parts.get("password")
        return text.replace(password, "***") if password else text

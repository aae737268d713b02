"""Where the database is. No message from here holds its password."""

import logging
import os
import re
from ipaddress import ip_address
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from americards.store.errors import StoreError, Trouble

log = logging.getLogger(__name__)

REMEDIES: dict[Trouble, str] = {
    "damaged": "See PostgreSQL's log, and restore a backup.",
    "read-only": "Name the primary in the URL, with a user who may write.",
    "full": "Free some space on PostgreSQL's disk.",
    "unreachable": "Check the URL, and that PostgreSQL runs and lets this user in.",
    "busy": "End the session that holds the lock; pg_stat_activity shows it.",
    "failed": "See PostgreSQL's log.",
}
# By SQLSTATE, or by its class.
_TROUBLES: dict[str, Trouble] = {
    **dict.fromkeys(("XX001", "XX002", "42P01", "42703"), "damaged"),
    **dict.fromkeys(("25006", "42501"), "read-only"),
    **dict.fromkeys(("08", "57", "53300"), "unreachable"),
    **dict.fromkeys(("40", "55P03", "57014"), "busy"),
    "53100": "full",
}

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
        self._warned = False

    def connect(self, *, autocommit: bool = False) -> psycopg.Connection:
        connection = self._open()
        try:
            connection.execute(_SESSION)
            connection.autocommit = autocommit
        except BaseException:
            connection.close()
            raise
        return connection

    def _open(self) -> psycopg.Connection:
        """libpq's default goes unencrypted when TLS fails for any reason, even on this side."""
        parts = self._parts
        if {"sslmode", "service"} & parts.keys() or {"PGSSLMODE", "PGSERVICE"} & os.environ.keys():
            return psycopg.connect(autocommit=True, **parts)
        try:
            # With the system's certificates libpq's default is stricter already.
            strict = parts.get("sslrootcert", os.environ.get("PGSSLROOTCERT")) == "system"
            mode = "verify-full" if strict else "require"
            return psycopg.connect(autocommit=True, sslmode=mode, **parts)
        except psycopg.OperationalError as error:
            if "server does not support SSL" not in str(error):
                raise
        connection = psycopg.connect(autocommit=True, **parts)
        server = connection.info.hostaddr
        far = server and not ip_address(server).is_loopback
        if far and not connection.pgconn.ssl_in_use and not self._warned:
            self._warned = True
            advice = "turn on ssl in PostgreSQL, or put sslmode=disable in the URL"
            log.warning("the database connection is not encrypted", extra={"advice": advice})
        return connection

    def failure(self, error: BaseException | None) -> StoreError:
        if isinstance(error, psycopg.errors.UniqueViolation):
            return StoreError.conflict()
        if isinstance(error, psycopg.Error) and error.diag.message_primary == "forgotten":
            return StoreError.forgotten()
        if isinstance(error, psycopg.Error) and (state := error.sqlstate):
            trouble = _TROUBLES.get(state) or _TROUBLES.get(state[:2], "failed")
            # The first line alone, and of a bad value not even that: they would quote the cards.
            said = error.diag.message_primary if state[:2] != "22" else None
            return StoreError.of(trouble, said or type(error).__name__)
        if isinstance(error, psycopg.OperationalError | psycopg.InterfaceError):
            said = self._without_password(" ".join(str(error).split()))
            return StoreError.of("unreachable", said)
        return StoreError.of("failed", type(error).__name__)

    def _without_password(self, text: str) -> str:
        password = self._parts.get("password")
        return text.replace(password, "***") if password else text

"""The room's settings, each with its flag, its environment variable and its check."""

import re
from enum import StrEnum
from ipaddress import IPv6Address, ip_network
from math import inf
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import typer
from platformdirs import user_data_path

LAN_HELP = "Serve the home network, and print its address and QR code."
MOST_EFFORT = 10
_USUAL_PORTS = {"http": 80, "https": 443}


class LogFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


class LogLevel(StrEnum):
    DEBUG = "debug"
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


def origin(url: str) -> str:
    """The address as a browser writes it in `Origin`, which it is compared with."""
    try:
        parts = urlsplit(url.strip())
        host, port = parts.hostname or "", parts.port
        host = f"[{IPv6Address(host)}]" if ":" in host else host.encode("idna").decode()
    except ValueError:
        raise typer.BadParameter("its host or port cannot be read") from None
    if parts.scheme not in _USUAL_PORTS or not re.fullmatch(r"[\w.-]+|\[[\w:.]+]", host):
        raise typer.BadParameter("give an address such as https://cards.example")
    if parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc or port == 0:
        raise typer.BadParameter("give only a scheme, a host and a port; the room needs the root")
    ending = "" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{host}{ending}"


def proxies(listed: str) -> str:
    # The server would take a mistyped entry for a name, and silently trust nobody.
    entries = listed.replace(",", " ").split()
    if entries != ["*"]:
        for entry in entries:
            try:
                ip_network(entry)
            except ValueError:
                raise typer.BadParameter(f"{entry!r} is not an IP address or network") from None
    return ",".join(entries)


def zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name.strip())
    except (KeyError, ValueError, OSError):
        raise typer.BadParameter(f"{name!r} is not a time zone such as Europe/Oslo") from None


def _days(days: float | None) -> float | None:
    if days is not None and not 0 < days < inf:
        raise typer.BadParameter("give a number above 0, or leave it out to keep everything")
    return days


def _effort(effort: float) -> float:
    if not 0 <= effort <= MOST_EFFORT:
        raise typer.BadParameter(f"give a number from 0 to {MOST_EFFORT}, such as 0.25")
    return effort


def data_folder() -> Path:
    """Where Americards keeps things when it is not told."""
    return user_data_path("americards", appauthor=False)


def chosen_url(context: typer.Context, url: str | None) -> str | None:
    """A URL comes before a folder, unless only the folder was typed on the command line."""
    sources = {name: context.get_parameter_source(name) for name in ("data", "database")}
    typed = [name for name, source in sources.items() if source and source.name == "COMMANDLINE"]
    return None if typed == ["data"] else url


def _setting(variable: str, purpose: str, **more: Any) -> object:
    return typer.Option(envvar=f"AMERICARDS_{variable}", help=purpose, **more)


Lan = Annotated[bool, _setting("LAN", LAN_HELP)]
Host = Annotated[
    str | None,
    _setting("HOST", "The address to listen on.", show_default="127.0.0.1; with --lan, all"),
]
Port = Annotated[
    int | None,
    _setting("PORT", "The port; 0 takes any free one.", min=0, max=65535, show_default="8052"),
]
Data = Annotated[
    Path | None, _setting("DATA", "The folder for the database.", show_default="your own")
]
DatabaseUrl = Annotated[
    str | None,
    _setting("DATABASE", "An sqlite:// or postgresql:// URL, instead of the file in that folder."),
]
PublicUrl = Annotated[
    str | None,
    _setting("PUBLIC_URL", "The room's address behind a proxy.", parser=origin, metavar="URL"),
]
TrustedProxies = Annotated[
    str,
    _setting(
        "TRUSTED_PROXIES", "Whose X-Forwarded-For is believed.", parser=proxies, metavar="ADDRESSES"
    ),
]
KeepDays = Annotated[
    float | None,
    _setting(
        "KEEP_DAYS",
        "Delete a table after this many days without an event.",
        callback=_days,
        show_default="keep everything",
    ),
]
BotEffort = Annotated[
    float,
    _setting(
        "BOT_EFFORT",
        "Scales the bots' search: less for a weak machine; at 0 they play without one.",
        callback=_effort,
    ),
]
TimeZone = Annotated[
    ZoneInfo | None,
    _setting(
        "TIME_ZONE",
        "Where the daily deal's day turns, such as Europe/Oslo.",
        parser=zone,
        metavar="ZONE",
        show_default="the machine's",
    ),
]
Format = Annotated[LogFormat, _setting("LOG_FORMAT", "How logs are written.", case_sensitive=False)]
Level = Annotated[LogLevel, _setting("LOG_LEVEL", "The least to log.", case_sensitive=False)]

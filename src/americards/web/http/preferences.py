"""The cookies that keep a browser's language and settings.

Safari deletes what a script has stored, cookies included, after seven days. It keeps the cookies
that a server sets.
"""

from collections.abc import Mapping
from typing import Literal, get_args
from urllib.parse import parse_qsl, urlencode

from starlette.requests import HTTPConnection
from starlette.responses import Response

from americards.web.http.identity import COOKIE_SECONDS, is_secure
from americards.web.http.language import COOKIE as LANGUAGE_COOKIE
from americards.web.http.language import LANGUAGES

SETTINGS_COOKIE = "americards-settings"
# A `name` here only names a player who has none.
Setting = Literal["name", "theme", "deck", "pace", "motion", "sound", "forced", "aid"]
LONGEST_VALUE = 40


def settings_of(connection: HTTPConnection) -> dict[Setting, str]:
    """Every setting, with an empty value for the default."""
    kept = dict(parse_qsl(connection.cookies.get(SETTINGS_COOKIE, "")))
    return {key: kept.get(key, "")[:LONGEST_VALUE] for key in get_args(Setting)}


def keep_language(connection: HTTPConnection, response: Response, language: str) -> None:
    _set_cookie(connection, response, LANGUAGE_COOKIE, language)


def keep_settings(
    connection: HTTPConnection, response: Response, settings: Mapping[Setting, str]
) -> None:
    chosen = [(key, value) for key, value in settings.items() if value]
    _set_cookie(connection, response, SETTINGS_COOKIE, urlencode(chosen))


def renew(connection: HTTPConnection, response: Response) -> None:
    """So that they last as long as their owner keeps coming."""
    if (language := connection.cookies.get(LANGUAGE_COOKIE, "")) in LANGUAGES:
        keep_language(connection, response, language)
    if SETTINGS_COOKIE in connection.cookies:
        settings = settings_of(connection)
        if "name" in connection.scope and not connection.scope["is_new"]:
            del settings["name"]  # the room has taken it for the player's, or has a better one
        keep_settings(connection, response, settings)


def drop_name(connection: HTTPConnection, response: Response) -> None:
    if (settings := settings_of(connection)).pop("name"):
        keep_settings(connection, response, settings)


def _set_cookie(connection: HTTPConnection, response: Response, name: str, value: str) -> None:
    secure = is_secure(connection.scope)
    response.set_cookie(name, value, max_age=COOKIE_SECONDS, secure=secure, httponly=True)

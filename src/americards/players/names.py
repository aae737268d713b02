"""A player's one name. Each call blocks."""

import re
import zlib
from contextlib import suppress

from americards.core.errors import AmericardsError
from americards.core.text import clean_name
from americards.room.errors import UNREADABLE
from americards.room.table.events import Seated, decode
from americards.store import Database, players

# What stored tables may have for someone who gave no name, in each of the pages' languages.
GUEST = re.compile(r"(Guest|Gjest|Ospite)( \d+)?")
# Stars, since they are called the same in every language, and the bots are animals.
_NICKNAMES = (
    *("Altair", "Antares", "Capella", "Deneb", "Mizar", "Polaris"),
    *("Rigel", "Sirius", "Spica", "Vega", "Alcor", "Electra"),
)
_TABLES_SEARCHED = 10


def nickname_of(person: str) -> str:
    """What someone plays as until they give a name. It is never taken for one."""
    return _NICKNAMES[zlib.crc32(person.encode()) % len(_NICKNAMES)]


def name_of(database: Database, person: str) -> str | None:
    """The name that they have chosen, or else the last that they gave at a table."""
    return players.chosen_name(database, person) or name_in_use(database, person)


def name_in_use(database: Database, person: str, remembered: str = "") -> str | None:
    """For a player who has chosen none: what their browser remembers, or their last at a table."""
    if name := _as_name(remembered, person):
        return name
    for data in players.seatings_of(database, person, _TABLES_SEARCHED):
        with suppress(*UNREADABLE):
            seated = decode(Seated.__name__, data)
            if isinstance(seated, Seated) and (name := _as_name(seated.name, person)):
                return name
    return None


def _as_name(text: str, person: str) -> str | None:
    if GUEST.fullmatch(text) or re.fullmatch(rf"{nickname_of(person)}( \d+)?", text):
        return None
    try:
        return clean_name(text)
    except AmericardsError:
        return None

"""Recovery keys: ten words, which is 80 bits. Only a key's hash is stored."""

import re
import secrets
import unicodedata
from difflib import get_close_matches
from urllib.parse import unquote

from americards.core.errors import quote
from americards.core.words import N_
from americards.players.words import WORDS
from americards.room.errors import RoomError
from americards.room.keys import hashed
from americards.store import Database, players
from americards.store.devices import Device

KEY_WORDS = 10
_WORD = re.compile("|".join(WORDS))
_UNKNOWN = N_("word {number}, {word}, is not used in recovery keys; check its spelling")
_NEAR = N_("word {number}, {word}, is not used in recovery keys; did you mean {near}?")
_LENGTH = N_("a recovery key has {words} words; this has {count}")


def replace_key(database: Database, asking: Device) -> str:
    key = " ".join(secrets.choice(WORDS) for _ in range(KEY_WORDS))
    players.set_key(database, asking, hashed(key))
    return key


def read_key(typed: str) -> str:
    """A key as it was made, from its words in any case and spacing, or from its link."""
    if "#" in typed:
        typed = unquote(typed.rpartition("#")[2].partition("\n")[0])
    # A phone may have put an accent on a word.
    letters = unicodedata.normalize("NFKD", typed).casefold()
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words: list[str] = []
    for run in re.findall(r"[^\W\d_]+", plain):
        parts = _WORD.findall(run)
        if "".join(parts) != run:
            near = get_close_matches(run[:20], WORDS, 1, 0.7)
            told = {"number": len(words) + 1, "word": quote(run)}
            if near:
                raise RoomError("no-key", _NEAR, near=quote(near[0]), **told)
            raise RoomError("no-key", _UNKNOWN, **told)
        words += parts
    if len(words) != KEY_WORDS:
        raise RoomError("no-key", _LENGTH, words=KEY_WORDS, count=len(words))
    return " ".join(words)

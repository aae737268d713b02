"""Random ids, the hash that a secret is stored by, and the identities of the forgotten."""

import hashlib
import re
import secrets

_ID = re.compile(r"[\w-]{1,32}", re.ASCII)
_FORGOTTEN = "forgotten-"


def new_id() -> str:
    return secrets.token_urlsafe(16)


def could_be_id(text: str) -> bool:
    """Other text is kept from the database, which might refuse its characters."""
    return bool(_ID.fullmatch(text))


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def stand_in_for(token: str) -> str:
    """An identity for a forgotten player, which no device can have and nothing leads back from.

    It is the same if their device has to ask again.
    """
    return _FORGOTTEN + hashed(f"forgotten {token}")[len(_FORGOTTEN) :]


def is_forgotten(person: str) -> bool:
    return person.startswith(_FORGOTTEN)

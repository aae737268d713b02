"""The random ids of tables and scorepads, and the hash that a secret is stored by."""

import hashlib
import re
import secrets

_ID = re.compile(r"[\w-]{1,32}", re.ASCII)


def new_id() -> str:
    return secrets.token_urlsafe(16)


def could_be_id(text: str) -> bool:
    """Other text is kept from the database, which might refuse its characters."""
    return bool(_ID.fullmatch(text))


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()

"""Players' names."""

import unicodedata

from americards.core.errors import AmericardsError, quote

LONGEST_NAME = 40
# Controls, half characters, line breaks, and the marks that turn the text after them around.
_NOT_TEXT = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_name(name: str) -> str:
    """The name without spaces round it, if it is 1 to 40 characters of text."""
    if not isinstance(name, str):
        raise AmericardsError("bad-name", f"a name is text, not {quote(name)}")
    name = name.strip()
    if len(name) > LONGEST_NAME:
        raise AmericardsError(
            "bad-name", f"a name has at most {LONGEST_NAME} characters; this has {len(name)}"
        )
    kinds = {unicodedata.category(letter) for letter in name}
    if kinds & _NOT_TEXT or _DIRECTION.intersection(name):
        raise AmericardsError("bad-name", f"the name {quote(name)} holds a control character")
    if kinds <= {"Cf", "Zs", "Mn"}:
        raise AmericardsError("bad-name", "a name cannot be empty")
    return name

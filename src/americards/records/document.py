"""From a record's bytes to its TOML tables, within limits that keep a bad file cheap."""

import codecs
import re
import tomllib
from typing import Any

from americards.records.record import RecordError

MOST_BYTES = 4 * 1024 * 1024
DEEPEST = 16

_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*+(?:"{3,5})?'
    r"|'''(?:[^']|'(?!''))*+(?:'{3,5})?"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)
_FENCED = re.compile(r"(\s*+)```[^\n]*+(\n.*)```", re.DOTALL)
_ODD_SPACE = re.compile(r"[\xa0\u2000-\u200b\u202f\u3000]")
_TEXT_OR_ODD_SPACE = re.compile(f"({_STRING_OR_COMMENT.pattern})|{_ODD_SPACE.pattern}", re.DOTALL)
_CURLY_QUOTE = re.compile(r"[=\[,] ?[\u201c\u201d\u2018]")
_STRUCTURE = re.compile(r"[\[\]{}.=,\n]")


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RecordError("too-large", f"a record may be at most {MOST_BYTES // 2**20} MiB")


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 as Windows saves it, with or without a byte-order mark."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif data[:2].count(0) == 1:  # a record starts with an ASCII character
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    else:
        encoding = "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise RecordError(
            "bad-encoding", f"line {line} is not {encoding.upper()} text; save the file as UTF-8"
        ) from None


def load(text: str) -> dict[str, Any]:
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = _unpasted(text)
    if not text.strip():
        raise RecordError("empty", "the file is empty")
    _check_depth(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        curly = "; use straight quotes, not curly ones" if _CURLY_QUOTE.search(text) else ""
        raise RecordError("bad-toml", f"not valid TOML: {str(error)[:200]}{curly}") from None
    except ValueError:
        raise RecordError("bad-toml", "not valid TOML: a number is far too long") from None


def _unpasted(text: str) -> str:
    """Without what a chat or a web page adds: a code fence, and no-break spaces between values."""
    if fenced := _FENCED.fullmatch(text.rstrip()):
        text = fenced[1] + fenced[2]  # the line numbers stay as they were
    if _ODD_SPACE.search(text):
        text = _TEXT_OR_ODD_SPACE.sub(lambda found: found[1] or " ", text)
    return text


def _check_depth(text: str) -> None:
    # The TOML parser recurses into brackets, and takes quadratic time over a dotted key.
    depth = dots = 0
    for mark in _STRUCTURE.findall(_STRING_OR_COMMENT.sub("", text)):
        depth = max(0, depth + (mark in "[{") - (mark in "]}"))
        dots = dots + 1 if mark == "." else 0
        if depth + dots > DEEPEST:
            raise RecordError("too-deep", f"a record may nest at most {DEEPEST} levels deep")

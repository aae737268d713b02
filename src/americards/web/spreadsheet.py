"""CSV as a Norwegian or Italian spreadsheet reads it, in which no text can become a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from americards.room.past.breathing import breathe

Cell = str | int | float | datetime | None

_CHUNK = 64 * 1024
# A formula may also begin after a separator that another country's spreadsheet splits on, and
# behind spaces, quotes or invisible marks. The last four are the full-width signs.
_FORMULA = re.compile(
    r"(^|[;,\t\r\n])(?=[\s\"\u200b-\u200f\u2060\ufeff]*[=+\-@\uff1d\uff0b\uff0d\uff20])"
)
_NUMBER_OR_DATE = re.compile(r"\d[\d\s.,:/%eE+-]*")


def spreadsheet(rows: Iterable[Sequence[Cell]]) -> Iterator[bytes]:
    text = io.StringIO()
    text.write("\ufeff")  # without it Excel misreads æ, ø and å
    writer = csv.writer(text, delimiter=";", lineterminator="\r\n")
    for row in rows:
        breathe()
        writer.writerow(map(_written, row))
        if text.tell() > _CHUNK:
            yield text.getvalue().encode()
            text.seek(0)
            text.truncate()
    yield text.getvalue().encode()


def _written(cell: Cell) -> str | int | None:
    if isinstance(cell, str):
        return f"'{cell}" if _NUMBER_OR_DATE.fullmatch(cell) else _FORMULA.sub(r"\1'", cell)
    if isinstance(cell, float):
        return f"{cell:.2f}".replace(".", ",")
    if isinstance(cell, datetime):
        return cell.isoformat(" ", "minutes")[:16]
    return cell

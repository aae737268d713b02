"""Amerikaner's bots against old versions, other styles and themselves, as Markdown tables."""

import argparse
import sys
from math import isfinite
from pathlib import Path

from americards.core.errors import AmericardsError
from benchmarks.amerikaner.parts import PARTS, Row
from benchmarks.amerikaner.playing import Results, playing
from benchmarks.markdown import Rows, print_table


def chosen_rows(word: str, scale: float) -> list[Row]:
    """`word` is PART or PART:ROW, and may end in @SCALE."""
    word, _, own_scale = word.partition("@")
    part, _, name = word.partition(":")
    if part not in PARTS:
        raise ValueError(f"there is no part {part}; there are {', '.join(PARTS)}")
    scale *= float(own_scale or 1)
    if not (isfinite(scale) and scale > 0):
        raise ValueError(f"a scale must be a number above 0, not {scale:g}")
    rows = list(PARTS[part](scale))
    if chosen := [row for row in rows if name in ("", row.name)]:
        return chosen
    raise ValueError(f"{part} has no row {name}; it has {' '.join(row.name for row in rows)}")


def _lines(title: str, rows: list[Row], results: Results) -> Rows:
    for number, row in enumerate(rows):
        cells = row.cells(*(results[trial] for trial in row.trials))
        if number == 0:
            yield title, *cells
        yield row.name, *cells.values()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts",
        nargs="*",
        metavar="PART[:ROW][@SCALE]",
        help=f"any of {', '.join(PARTS)}, such as old:4@2 or tables:6-expert; all if none",
    )
    parser.add_argument("--seed", type=int, default=2031)
    parser.add_argument("--scale", type=float, default=1, help="of the deals and matches")
    parser.add_argument("--save", type=Path, metavar="FOLDER", help="for a record of every deal")
    options = parser.parse_args()
    parts: dict[str, list[Row]] = {}
    try:
        for word in options.parts or PARTS:
            part = word.partition("@")[0].partition(":")[0]
            parts.setdefault(part, []).extend(chosen_rows(word, options.scale))
        if options.save:
            options.save.mkdir(parents=True, exist_ok=True)
    except (ValueError, OSError) as error:
        parser.error(str(error))
    trials = [trial for rows in parts.values() for row in rows for trial in row.trials]
    try:
        with playing(trials, options.seed, options.save) as results:
            for title, rows in parts.items():
                print_table(_lines(title, rows, results))
    except AmericardsError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

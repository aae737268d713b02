"""Make the packs of puzzles. Stop it at any time, and the same command goes on from there."""

from argparse import ArgumentParser
from pathlib import Path
from time import process_time

from americards import puzzles
from americards.games import GAMES
from americards.puzzles.pack import Entry, file_name, packed
from tools.puzzles.maker import makers_of
from tools.puzzles.making import Making, graded

_TELL_EVERY = 500  # deals


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("--game", action="append", choices=GAMES, help="all of them by default")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of puzzles")
    parser.add_argument("--work", type=Path, default=Path("build/puzzles"), help="for its progress")
    parser.add_argument("--out", type=Path, default=Path(puzzles.__file__).parent / "packs")
    options = parser.parse_args()
    if not options.scale > 0:
        parser.error("--scale must be above 0")
    for folder in (options.work, options.out):
        folder.mkdir(parents=True, exist_ok=True)
    for name in options.game or GAMES:
        entries: list[Entry] = []
        for maker in makers_of(GAMES[name]):
            work = options.work / f"{maker.name}-{options.seed}-{options.scale:g}.tsv"
            making = Making(maker, options.seed, options.scale, work)
            for deal in making.run():
                if deal % _TELL_EVERY == 0:
                    _tell(making)
            _tell(making)
            entries += making.entries()
        (options.out / file_name(GAMES[name])).write_bytes(packed(graded(entries)))


def _tell(making: Making) -> None:
    done = f"{len(making.made)} of {sum(making.quotas.values())} after {process_time():.0f} s"
    short = (f"{' '.join(e)} {making.quotas[e] - making.counts[e]}" for e in making.lacking())
    print(f"{making.maker.name}: {done}, lacking {', '.join(short) or 'none'}", flush=True)


if __name__ == "__main__":
    main()

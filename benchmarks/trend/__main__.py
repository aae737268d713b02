"""How often the progress page tells of a trend, for players made up from reviewed deals."""

import argparse
from random import Random
from statistics import fmean

from americards import find_game
from americards.progress.figures import Direction
from americards.progress.game import MEASURES
from benchmarks.markdown import Rows, print_table
from benchmarks.trend import losses
from benchmarks.trend.players import ever_told, told

CHANGES = (("careless", "casual"), ("careless", "policy"), ("casual", "policy"))


def rows(name: str, by: dict[str, list[float]], players: int, rng: Random) -> Rows:
    measure = MEASURES.of(find_game(name))
    sizes = [times * measure.enough for times in (4, 10, 30)]
    yield name, *(f"{size} deals" for size in sizes)
    for player, own in by.items():
        shares = (1 - told(own, own, size, measure, players, rng)["unclear"] for size in sizes)
        yield f"{player} ({fmean(own):.1f}), steady", *(f"{each:.0%}" for each in shares)
    for first, then in (*CHANGES, ("casual", "careless")):
        way: Direction = "better" if (first, then) in CHANGES else "worse"
        for gradual in False, True:
            shares = (
                told(by[first], by[then], size, measure, players, rng, gradual=gradual)[way]
                for size in sizes
            )
            title = f"{first} to {then}, {'gradually' if gradual else 'half way'}"
            yield title, *(f"{each:.0%}" for each in shares)
    shares = (ever_told(by["casual"], size, measure, players // 4, rng) for size in sizes)
    yield f"casual, at any look, every {measure.enough} deals", *(f"{each:.0%}" for each in shares)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--players", type=int, default=1000, help="for each figure")
    parser.add_argument("--review", action="store_true", help="renew the stored losses first")
    options = parser.parse_args()
    if options.review:
        losses.renew(options.seed)
    for name, by in losses.stored().items():
        print_table(rows(name, by, options.players, Random(options.seed)))


if __name__ == "__main__":
    main()

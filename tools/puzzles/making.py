"""Fills a game's quotas from seeded deals, and keeps its work in a file to go on from."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from math import ceil
from operator import itemgetter
from pathlib import Path
from random import Random
from statistics import NormalDist
from typing import NamedTuple

import orjson

from americards.core.game import Deal
from americards.puzzles.game import LAYER
from americards.puzzles.pack import Entry
from americards.puzzles.position import Position
from americards.puzzles.puzzle import Shipped
from tools.puzzles.judging import RejectedError, judge
from tools.puzzles.maker import Maker, Sort

_CASUAL_SEATS = 0.2
_DIFFICULTIES = NormalDist(1500, 300)


class Made(NamedTuple):
    deal: int
    sort: str
    entry: Entry  # with its hardness for a difficulty


class Making:
    """A deal depends only on the seed, its number and the puzzles before it."""

    def __init__(self, maker: Maker, seed: int, scale: float, work: Path) -> None:
        self.maker, self.seed, self.work = maker, seed, work
        self.quotas = {
            (theme, sort): ceil(scale * quota)
            for theme, sorts in maker.quotas.items()
            for sort, quota in sorts.items()
        }
        self.made = list(_read(work))
        self.counts = Counter((each.entry.theme, each.sort) for each in self.made)

    def lacking(self) -> dict[Sort, float]:
        """The share of each quota that is still to be found."""
        shares = {sort: 1 - self.counts[sort] / quota for sort, quota in self.quotas.items()}
        return {sort: share for sort, share in shares.items() if share > 0}

    def run(self) -> Iterator[int]:
        """Gives each deal's number when it is done."""
        number = self.made[-1].deal if self.made else 0
        # A stop may have cut the last line short.
        self.work.write_bytes(b"".join(map(_line, self.made)))
        while lacking := self.lacking():
            number += 1
            if made := self._from_deal(number, lacking):
                self.made.append(made)
                self.counts[made.entry.theme, made.sort] += 1
                with self.work.open("ab") as file:
                    file.write(_line(made))
            yield number

    def entries(self) -> list[Entry]:
        """With their hardness for a difficulty."""
        return [each.entry for each in self.made]

    def _from_deal(self, number: int, lacking: dict[Sort, float]) -> Made | None:
        """One puzzle at most, so that none is a near repeat of another."""
        maker, rng = self.maker, Random(f"making {self.seed} {self.maker.name} {number}")
        wanted = {theme: share for (theme, _), share in sorted(lacking.items(), key=itemgetter(1))}
        turns = list(self._turns(wanted, rng))
        rng.shuffle(turns)
        turns.sort(key=lambda turn: -wanted[turn[0]])
        tried = ((theme, each) for theme, deal in turns for each in maker.positions(deal, rng))
        for theme, deal in tried:
            view = deal.view(deal.turn)
            suspect = maker.suspect(view, rng)
            if suspect is None or (sort := (theme, maker.sort(view, suspect))) not in lacking:
                continue
            obvious = maker.tempting(view, suspect, rng)
            if obvious is None and sort in maker.scarce:
                obvious = maker.beginners_move(view, suspect)
            if obvious is None:
                continue
            try:
                figures, hardness = judge(maker, view, suspect, obvious, rng)
            except RejectedError:
                continue
            entry = Entry(Position.of(maker.game, deal, len(deal.moves)), theme, hardness, figures)
            best = maker.sort(view, maker.game.parse_move(figures[0].move))
            if (theme, best) in lacking and maker.confirms(Shipped(maker.game, entry)):
                return Made(number, best, entry)
        return None

    def _turns(self, wanted: Collection[str], rng: Random) -> Iterator[tuple[str, Deal]]:
        maker, deal = self.maker, self.maker.deal(rng, wanted)
        casual = [rng.random() < _CASUAL_SEATS for _ in deal.start]
        while (seat := deal.turn) is not None and maker.goes_on(view := deal.view(seat), wanted):
            theme = view.has_choice and LAYER.of(maker.game).theme(view)
            if theme and theme.key in wanted:
                yield theme.key, deal
            deal = deal.apply(maker.played(view, rng, casual=casual[seat]))


def graded(entries: Iterable[Entry]) -> list[Entry]:
    """From the easiest, with difficulties that spread as players' ratings do."""
    ranked = sorted(entries, key=lambda each: each.difficulty)
    return [
        entry._replace(difficulty=round(_DIFFICULTIES.inv_cdf((place + 0.5) / len(ranked))))
        for place, entry in enumerate(ranked)
    ]


def _line(made: Made) -> bytes:
    return orjson.dumps([made.deal, made.sort]) + b"\t" + made.entry.line() + b"\n"


def _read(work: Path) -> Iterator[Made]:
    for line in work.read_bytes().split(b"\n")[:-1] if work.exists() else ():
        head, entry = line.split(b"\t")
        deal, sort = orjson.loads(head)
        yield Made(deal, sort, Entry.parse(entry))

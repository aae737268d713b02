"""The puzzles that ship with the room. They are model-labelled, by `python -m tools.puzzles`.

A pack holds the search's figures and no words, so the coach can be reworded without a remaking.
"""

import lzma
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import NamedTuple, Self

import orjson

from americards.bots.appraisal import Appraisal
from americards.core.game import Game
from americards.puzzles.position import Position

_NOTE = "Model-labelled: the answers are the findings of the coach's search, and no person's."


class Figures(NamedTuple):
    """What the search found for one answer."""

    move: str
    right: bool
    loss: float  # in points gained on the others, or in chips
    points: float
    chance: float
    tricks: float

    def appraisal(self, game: Game) -> Appraisal:
        move = game.parse_move(self.move)
        return Appraisal(move, (self.points,), (-self.loss,), (), 0, self.chance, self.tricks)


class Entry(NamedTuple):
    position: Position
    theme: str
    difficulty: float  # a first estimate of its rating
    figures: list[Figures]  # the best move first, and then the obvious one

    def line(self) -> bytes:
        return orjson.dumps(self, default=tuple)

    @classmethod
    def parse(cls, line: bytes) -> Self:
        position, theme, difficulty, figures = orjson.loads(line)
        return cls(Position(*position), theme, difficulty, [Figures(*each) for each in figures])


def file_name(game: Game) -> str:
    return f"{game.name}.jsonl.xz"


def packed(entries: Iterable[Entry]) -> bytes:
    lines = [orjson.dumps(_NOTE), *(entry.line() for entry in entries)]
    return lzma.compress(b"\n".join(lines), preset=6 | lzma.PRESET_EXTREME)


@cache
def pack_of(game: Game) -> Mapping[str, Entry]:
    """By id. It is empty for a game that ships none."""
    file = files("americards.puzzles") / "packs" / file_name(game)
    if not file.is_file():
        return {}
    _note, *lines = lzma.decompress(file.read_bytes()).splitlines()
    return {entry.position.id: entry for entry in map(Entry.parse, lines)}

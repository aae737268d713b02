"""The guided first deal of each game: fixed cards, bots that keep to a script, and a guide.

The script needs no search, so a lesson works while the kernels compile.
"""

from typing import Any

from americards.core.game import Game, View
from americards.core.layers import Layer
from americards.core.text import told_apart
from americards.core.words import N_, Say
from americards.lessons.lesson import Guide, Lesson, Voice
from americards.room.table.events import CardsDealt, Event, Opened, Practice, Seated
from americards.room.table.names import bot_names
from americards.room.table.state import Table

LESSONS = Layer[Lesson[Any]]("lessons", "LESSON")


def open_lesson(game: Game, person: str, say: Say, name: str | None = None) -> list[Event]:
    """The learner has the first seat, and the first move."""
    lesson = LESSONS.of(game)
    seats, cards = len(lesson.hands), CardsDealt(list(lesson.hands), "", shared=lesson.shared)
    practice = Practice(deal=1, move=1, dealer=seats - 1, guided=True)
    start = [game.starting_total] * seats
    opened = Opened(game.name, {}, start, ["casual"] * seats, hints=True, practice=practice)
    name, *others = told_apart([name or say(N_("Guest")), *bot_names(say)])
    return [opened, Seated(0, name, person), *map(Seated, range(1, seats), others), cards]


def is_lesson(table: Table) -> bool:
    practice = table.settings.practice
    return practice is not None and practice["guided"]


def scripted_move(table: Table, seat: int) -> str | None:
    """None at a table that is no lesson."""
    match = table.match
    return str(LESSONS.of(match.game).move(match.current.view(seat))) if is_lesson(table) else None


def guide(table: Table, view: View, say: Say) -> Guide:
    voice = Voice(say, [player.name if player else "" for player in table.holders])
    return LESSONS.of(table.match.game).guide(view, voice)

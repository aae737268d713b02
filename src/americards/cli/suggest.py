"""`americards suggest`: a bot's move for the seat on turn."""

from random import Random
from typing import Annotated

import typer

from americards import americana
from americards.bots import DEFAULT_LEVEL, make_bot
from americards.cli.files import AsJson, Files, answer_each
from americards.cli.screen import Screen
from americards.cli.streams import printable
from americards.core.errors import seat_label
from americards.records import Record, RecordError


def suggest(
    files: Files,
    bot: Annotated[str, typer.Option(metavar="LEVEL", help="The bot to ask.")] = DEFAULT_LEVEL,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same move.")] = 0,
    effort: Annotated[float, typer.Option(metavar="X", help="Scales a bot's search.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Ask a bot for the next move, from the view of the seat on turn."""

    def move(record: Record) -> str:
        adviser = make_bot(record.match.game, bot.strip().lower(), effort)
        # A generator for each file, so that one answer does not depend on the files before it.
        return str(adviser.choose(_view_on_turn(record), Random(seed)))

    def show(file: str, record: Record) -> None:
        chosen, seat = move(record), record.match.current.turn
        who = f"{record.players_in(record.match.current.number)[seat]} ({seat_label(seat)})"
        Screen().write(f"{printable(file)}: {who}: ", (chosen, "bold"))

    answer_each(files, as_json, lambda record: {"move": move(record)}, show)


def _view_on_turn(record: Record) -> object:
    match = record.match
    if match.winners:
        raise RecordError("match-over", "the match is over, so there is no move to suggest")
    if match.turn is None:
        raise RecordError(
            "no-turn", f"nobody is on turn: deal {len(match.deals) + 1} has not been dealt"
        )
    view = match.current.view(match.turn)
    if isinstance(view, americana.View) and view.holes[match.turn] is None:
        raise RecordError(
            "unknown-hole",
            f"{seat_label(match.turn)} is on turn, but their hole card is ??; write it in",
            view.number,
        )
    return view

"""`americards play`: a match in the terminal."""

from typing import Annotated

import typer

from americards.bots import default_level
from americards.bots.titles import levels_by_game
from americards.cli.arguments import GAME_NAMES, RuleChanges, Stack, new_table, option
from americards.cli.console.screen import Screen
from americards.cli.pbn import deal_from_pbn
from americards.cli.play.prompt import Keyboard, QuitError
from americards.cli.play.saving import SaveFile, Seating
from americards.cli.play.session import Session
from americards.cli.play.setup import ask_game, player_names, resumed, seat_people
from americards.core.errors import AmericardsError
from americards.games import GAMES, find_game
from americards.records import Record
from americards.records.pbn import PBN_GAME

_PRESETS = " ".join(f"{game.title}: {', '.join(game.presets)}." for game in GAMES.values())


def play(
    what: Annotated[
        str | None, typer.Argument(metavar="GAME", help=f"{GAME_NAMES}; with --resume, a file.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with a file, or the last unfinished match.")
    ] = False,
    preset: Annotated[str | None, option("NAME", _PRESETS)] = None,
    seats: Annotated[int | None, option("N", "Players in all: 4, or as the preset says.")] = None,
    people: Annotated[int | None, option("N", "People at this keyboard: 1, or 0 to watch.")] = None,
    name: Annotated[
        list[str] | None, typer.Option("--name", metavar="NAME", help="Once for each person.")
    ] = None,
    at: Annotated[str | None, option("SEATS", "Where the people sit, like 1,3.")] = None,
    bot: Annotated[str | None, option("LEVEL", f"The bots' level. {levels_by_game()}")] = None,
    stack: Stack = None,
    rule: RuleChanges = None,
    pbn: Annotated[
        str | None, option("DEAL", "The first deal's cards: a PBN deal, or a file of them.")
    ] = None,
    deal: Annotated[int | None, option("N", "Which of the PBN file's deals, from 1.")] = None,
    seed: Annotated[int | None, option("N", "Fix the deals and the bots' choices.")] = None,
    save: Annotated[str | None, option("FILE", "A new file for the record.")] = None,
    pause: Annotated[
        float, typer.Option(metavar="SECONDS", min=0, max=60, help="Before each bot's move.")
    ] = 0.5,
) -> None:
    """Play in the terminal, against bots or passing the keyboard."""
    screen = Screen()
    keyboard = Keyboard(screen)
    if deal is not None and pbn is None:
        raise AmericardsError("bad-option", "--deal chooses among the deals of a --pbn file")
    if resume:
        fixed = {"preset": preset, "seats": seats, "stack": stack, "rule": rule, "name": name}
        fixed["pbn"] = pbn
        if given := [flag for flag, value in fixed.items() if value not in (None, [])]:
            raise AmericardsError("bad-option", f"--{given[0]} cannot change a saved match")
        record, seating, file = resumed(what)
        earlier = seating
        if people is not None or at is not None:
            seating = seating._replace(people=seat_people(record.match.seats, people, at, 0))
    else:
        if what is None and pbn is not None:
            what = PBN_GAME.name
        try:
            game = ask_game(keyboard) if what is None else find_game(what)
        except QuitError:
            return
        names = name or []
        match = new_table(game, preset, rule, seats, stack, max(people or 0, len(names)))
        seated = seat_people(match.seats, people, at, len(names))
        players = player_names(match.seats, seated, names)
        record = Record(players, match if pbn is None else deal_from_pbn(match, pbn, deal))
        seating, file = Seating(seated, default_level(game)), None
        earlier = seating
    seating = seating._replace(
        bot=seating.bot if bot is None else bot.strip().lower(),
        seed=seating.seed if seed is None else seed,
    )
    session = Session(record, seating, keyboard, pause if screen.is_terminal else 0, earlier)
    session.warm_up()
    # Only now is everything checked, so a mistyped option leaves no file behind.
    if file is None or save is not None:
        file = SaveFile.create(save, record, seating)
    session.run(file)

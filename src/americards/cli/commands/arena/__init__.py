"""`americards arena`: bots against each other."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from americards.cli.arguments import GAME_NAMES, AsOneJson, RuleChanges, Stack, new_table, option
from americards.cli.console.answers import print_json
from americards.core.errors import AmericardsError
from americards.games import GAMES, find_game

_DEALS = 200
_BOTS = (
    "Clockwise, parted by spaces or commas; the last fills the table. Each is a level, "
    'LEVEL@EFFORT, policy, a rival such as never-bids or tight, module:Class or "exec:COMMAND".'
)


class ArenaCommand(TyperCommand):
    """Lets `--bots` take all the words that follow it."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spelled_out: list[str] = []
        listing = False
        for word in args:
            if word.startswith("-") or word.lower() in GAMES:
                listing = word.partition("=")[0] == "--bots"
            elif listing and spelled_out[-1] != "--bots":
                spelled_out.append("--bots")
            spelled_out.append(word)
        return super().parse_args(ctx, spelled_out)


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{GAME_NAMES}.")],
    bots: Annotated[list[str], option("BOT...", _BOTS)],
    players: Annotated[int | None, option("N", "Seats.", "one a bot, or 4 if too few")] = None,
    deals: Annotated[
        int | None, option("N", "Single deals to play.", f"{_DEALS}, or 0 with --matches")
    ] = None,
    matches: Annotated[int, option("N", "Whole matches to play.")] = 0,
    longest: Annotated[int, option("N", "Cut a match off after so many deals.")] = 500,
    seed: Annotated[int | None, option("N", "The same seed, the same scores.", "a new one")] = None,
    preset: Annotated[str | None, option("NAME", "A table, as for play.")] = None,
    rule: RuleChanges = None,
    stack: Stack = None,
    effort: Annotated[float, option("X", "Scales the search of levels without @.")] = 1,
    less_luck: Annotated[
        bool,
        typer.Option("--less-luck", help="Also give a stud game's chips less the cards' luck."),
    ] = False,
    timeout: Annotated[float, option("SECONDS", "For an outside bot's move.")] = 5,
    jobs: Annotated[int | None, option("N", "Processes that play.", "all cores")] = None,
    scheduler: Annotated[
        str | None, option("ADDRESS", "Play on this Dask cluster, as tcp://HOST:8786.")
    ] = None,
    as_json: AsOneJson = False,
    plot: Annotated[Path | None, option("FILE", "Also draw it: .png, .svg or .pdf.")] = None,
) -> None:
    """Measure bots against each other, on the same cards from every seat."""
    # Imported here so that the other commands start without them.
    from americards.arena import new_contest
    from americards.arena.entrants import split_names
    from americards.cli.commands.arena.progress import watch
    from americards.cli.commands.arena.report_text import show_report
    from americards.core.machine import cores

    chosen, names = find_game(game), split_names(bots)
    if players is None and preset is None and len(names) >= chosen.seats[0]:
        players = len(names)
    contest = new_contest(
        new_table(chosen, preset, rule, players, stack),
        names,
        deals=(0 if matches else _DEALS) if deals is None else deals,
        matches=matches,
        seed=seed,
        effort=effort,
        timeout=timeout,
        longest=longest,
        less_luck=less_luck,
    )
    if plot is not None:
        from americards.cli.commands.arena.plot import check_plot_file, save_plot

        check_plot_file(plot)
    if jobs is None:
        jobs = cores() if scheduler is None else 1
    report, error = watch(contest, jobs, scheduler)
    if as_json:
        print_json(report.as_json())
    else:
        show_report(report)
    if plot is not None and (report.deals or report.matches):
        save_plot(report, plot)
    if isinstance(error, AmericardsError):
        raise error
    if error:
        raise typer.Exit(130)

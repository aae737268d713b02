"""A report as text."""

import json
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from americards.arena import Estimate, Report, Standing
from americards.cli.console.screen import Screen
from americards.cli.console.streams import printable
from americards.core.errors import count
from americards.games import GAMES

Rows = list[Sequence[str]]


def show_report(report: Report) -> None:
    screen = Screen()
    screen.say((table_words(report), "bold"))
    if not report.complete:
        begun = report.deals or report.matches
        said = "these are the shuffles that were" if begun else "no shuffle was"
        screen.say((f"Stopped early: {said} played in every seating.", "yellow"))
    if report.deals or report.matches:
        screen.say(run_words(report))
        for rows in (_scores(report), _differences(report), _bidding(report), _thinking(report)):
            if len(rows) > 1:
                screen.write()
                for number, row in enumerate(_aligned(rows)):
                    screen.write((row, "" if number else "bold"))
    if warnings := list(_warnings(report)):
        screen.write()
        for warning in warnings:
            screen.say((printable(warning), "yellow"))


def _unit(report: Report) -> str:
    return "Chips" if GAMES[report.game].for_chips else "Points"


def label(bot: Standing) -> str:
    effort = f"@{bot.effort:g}" if bot.effort not in (None, 1) and "@" not in bot.name else ""
    return printable(bot.name) + effort + (f" ×{bot.seats}" if bot.seats > 1 else "")


def table_words(report: Report) -> str:
    game = GAMES[report.game]
    rules = [f"{name}={json.dumps(value)}".replace('"', "") for name, value in report.rules.items()]
    stacks = [f"stacks of {report.start[0]}"] if game.for_chips else []
    return ", ".join([game.title, f"{report.players} players", *stacks, *rules])


def run_words(report: Report) -> str:
    matches = f"{report.matches} {'match' if report.matches == 1 else 'matches'}"
    played = [count(report.deals, "deal")] * bool(report.deals) + [matches] * bool(report.matches)
    seatings = f", each shuffle in {report.seatings} seatings" if report.seatings > 1 else ""
    return f"{' and '.join(played)}{seatings}; seed {report.seed}; 95% intervals"


def _scores(report: Report) -> Rows:
    heads = [f"{_unit(report)} a deal", "Over the field"] * bool(report.deals)
    heads += ["Less luck"] * any(bot.less_luck for bot in report.bots)
    heads += [f"Matches won (par {report.par:.0%})"] * bool(report.matches)
    rows: Rows = [["Bot", *heads]]
    for bot in report.bots:
        cells = [f"{each:.2f}" for each in (bot.points, bot.lead, bot.less_luck) if each]
        rows.append([label(bot), *cells, *([_rate(bot.wins)] if bot.wins else [])])
    return rows


def _rate(rate: Estimate) -> str:
    if rate.low is None or rate.high is None:
        return f"{rate.mean:.1%}"
    return f"{rate.mean:.1%} ({100 * rate.low:.1f}–{100 * rate.high:.1f})"


def _differences(report: Report) -> Rows:
    rows: Rows = [["Difference", f"{_unit(report)} a deal"]]
    for first, second, points in report.differences:
        rows.append([printable(f"{first} − {second}"), f"{points:.2f}"])
    return rows


def _bidding(report: Report) -> Rows:
    bidders = [(label(bot), bot.bidding) for bot in report.bots if bot.bidding]
    names = bidders[0][1].named if bidders else ()
    rows: Rows = [["Bidding", "Calls", "Mean bid", "Made", *map(str.capitalize, names)]]
    for bot, (calls, mean_bid, made, named) in bidders:
        cells = f"{calls:.1%}", _shown(mean_bid, ".1f"), _shown(made, ".1%")
        rows.append([bot, *cells, *map(str, named.values())])
    return rows


def _thinking(report: Report) -> Rows:
    rows: Rows = [["Thinking, ms", "Mean", "p95", "p95 unforced", "Most"]]
    for bot in report.bots:
        if bot.thinking:
            for title, times in ((label(bot), bot.thinking.wall), ("  on CPU", bot.thinking.cpu)):
                if times:
                    rows.append([title, *(_shown(each and 1000 * each, ".2f") for each in times)])
    return rows


def _warnings(report: Report) -> Iterator[str]:
    if report.cut_off:
        yield (
            f"{report.cut_off} of {report.matches} matches had not ended after "
            f"{count(report.longest, 'deal')}, and went to whoever led."
        )
    for bot in report.bots:
        yield from _faults(bot)


def _faults(bot: Standing) -> Iterator[str]:
    if bot.fallbacks:
        retired = " It failed so often that it was retired." if bot.retired else ""
        yield f"{bot.name} had {count(bot.fallbacks, 'move')} made for it.{retired}"
    for kind, times, where, cause in bot.faults:
        yield f"  {kind} ×{times}, first in {where}: {cause}"


def _shown(value: float | None, spec: str) -> str:
    return "–" if value is None else format(value, spec)


def _aligned(rows: Rows) -> Iterator[str]:
    first, *widths = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
    for name, *cells in rows:
        figures = (cell.rjust(width) for cell, width in zip(cells, widths, strict=True))
        yield "   ".join([name + " " * (first - cell_len(name)), *figures])

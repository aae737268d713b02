"""How long the daily deal takes, and whether its bots come out in order, over 20 days.

The time is a model: the table page's own pauses, and an allowance for each decision.
"""

from collections.abc import Iterator
from datetime import date
from statistics import fmean, stdev

from americards import amerikaner, make_bot
from americards.bots import Bot
from americards.core.game import Deal, Game
from americards.core.match import Match
from americards.daily.days import DAY
from americards.daily.deals import Deals, dealt_on, new_deals
from americards.daily.field import levels_of
from americards.daily.game import DAILIES, SEAT
from americards.daily.moves import move_by, without_search
from americards.games import GAMES
from americards.room.table.apply_events import after
from americards.room.table.events import Moved
from benchmarks import match_length
from benchmarks.markdown import Rows
from benchmarks.runs import Runs, run_parts

# Seconds. The first three are allowances, and the rest follow web/static/js/amerikaner/main.js.
ONLY_MOVE = 1.5
DISCARDING = 15
RESULT = 5
BOT_CARD = 0.6
BOT_CALL = 0.85
TRICK = 1.4


def length(runs: Runs) -> Rows:
    """With `casual` and the policy in the player's seat."""
    yield "Game", "Deals", "Decisions", "Minutes: mean", "Least", "Most"
    for game in GAMES.values():
        bots = without_search(game, "casual"), without_search(game)
        tries = [_played(deals, bot) for deals in _days(game, runs) for bot in bots]
        minutes = [sum(_seconds(each, deal) for deal in each.deals) / 60 for each in tries]
        decisions = fmean(sum(_decisions(each, deal) for deal in each.deals) for each in tries)
        times = (f"{figure(minutes):.1f}" for figure in (fmean, min, max))
        yield game.title, DAILIES.of(game).deals, round(decisions), *times


def field(runs: Runs) -> Rows:
    yield "Game", "Casual", "Strong", "Expert", "Strong less casual", "Expert less strong"
    for game in GAMES.values():
        days = list(_days(game, runs))
        casual, strong, expert = scores = [
            [_played(each, make_bot(game, level)).totals[SEAT] - each.start[SEAT] for each in days]
            for level in levels_of(game)
        ]
        means = (f"{fmean(each):+.1f}" for each in scores)
        yield game.title, *means, _lead(strong, casual), _lead(expert, strong)


def _days(game: Game, runs: Runs) -> Iterator[Deals]:
    for number in range(runs.some(20)):
        yield new_deals(game, date(2026, 5, 1) + number * DAY, str(runs.seed))


def _played(deals: Deals, bot: Bot) -> Match:
    table = deals.imagined()
    opponent = without_search(table.match.game, deals.level)
    while (seat := table.match.turn) is not None:
        move = move_by(bot if seat == SEAT else opponent, table.match.current, deals.seed)
        table = dealt_on(after(table, Moved(seat, move)))
    return table.match


def _lead(own: list[int], other: list[int]) -> str:
    leads = [a - b for a, b in zip(own, other, strict=True)]
    return f"{fmean(leads):+.1f} ± {2 * stdev(leads) / len(leads) ** 0.5:.1f}"


def _decisions(match: Match, deal: Deal) -> int:
    return sum(step.turn == SEAT and step.view(SEAT).has_choice for step in match.steps(deal))


def _seconds(match: Match, deal: Deal) -> float:
    if not isinstance(deal, amerikaner.Deal):
        return match_length.seconds(deal)
    total = RESULT + TRICK * len(deal.tricks)
    for step in match.steps(deal):
        if step.turn == SEAT and step.phase is amerikaner.Phase.DISCARD:
            total += DISCARDING
        elif step.turn == SEAT:
            total += match_length.DECISION if step.view(SEAT).has_choice else ONLY_MOVE
        elif step.turn is not None:
            total += BOT_CARD if step.phase is amerikaner.Phase.PLAY else BOT_CALL
    return total


if __name__ == "__main__":
    run_parts(__doc__, length, field)

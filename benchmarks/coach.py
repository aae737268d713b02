"""What the review makes of each level's play, how concrete its reasons are, and its speed."""

from collections import Counter
from itertools import product
from random import Random
from statistics import fmean
from time import perf_counter

from americards import americana, amerikaner, coach, make_bot, new_match, telesina
from americards.bots import warm_up
from americards.core.game import Game
from americards.core.match import Match
from benchmarks.markdown import Rows
from benchmarks.runs import Runs, run_parts


def _played(table: Match, level: str, rng: Random) -> Match:
    """A deal with this level in the first seat, among casual players."""
    match, bots = table.deal(rng), [make_bot(table.game, each) for each in (level, "casual")]
    while match.turn is not None:
        match = match.apply(bots[match.turn > 0].choose(match.current.view(match.turn), rng))
    return match


def _review(match: Match) -> list[coach.Decision]:
    deal = match.current
    return [coach.review_move(match, deal, each) for each in coach.decisions_in(match, deal, 0)]


def verdicts(runs: Runs) -> Rows:
    yield "Game", "Player", "Decisions", "Slips", "Mistakes", "Their cost a deal"
    games: list[tuple[Game, int]] = [(amerikaner.GAME, 20), (americana.GAME, 100)]
    for game, deals in games:
        for level in ("random", "casual", "expert"):
            rng, count = Random(runs.seed), runs.some(deals)
            tables = (new_match(game, 4, dealer=at % 4) for at in range(count))
            found = [each for table in tables for each in _review(_played(table, level, rng))]
            kinds = Counter(each.verdict for each in found)
            shares = (f"{kinds[kind] / len(found):.1%}" for kind in ("slip", "mistake"))
            cost = sum(each.loss for each in found if not each.sound) / count
            yield game.title, level, len(found), *shares, f"{cost:.1f}"


def reasons(runs: Runs) -> Rows:
    """A reason counts as concrete when those of both the move played and the better one are."""
    yield "Game", "Players", "Player", "Flagged moves", "Concrete reasons", "Too noisy to tell"
    tables: list[tuple[Game, int, int]] = [
        *((amerikaner.GAME, seats, 20) for seats in (3, 4, 5, 6)),
        *((game, 4, 50) for game in (americana.GAME, telesina.GAME)),
    ]
    for (game, seats, deals), level in product(tables, ("random", "casual")):
        rng = Random(runs.seed)
        starts = (new_match(game, seats, dealer=at % seats) for at in range(runs.some(deals)))
        found = [each for table in starts for each in _review(_played(table, level, rng))]
        flagged = [each for each in found if not each.sound]
        concrete = sum(e.own.reason.concrete and e.choices[0].reason.concrete for e in flagged)
        share = f"{concrete / len(flagged):.0%}" if flagged else "none"
        unclear = sum(each.verdict == "unclear" for each in found) / len(found)
        yield game.title, seats, level, len(flagged), share, f"{unclear:.0%}"


def speed(runs: Runs) -> Rows:
    yield "Table", "One seat's deal: mean, s", "Longest"
    tables: dict[str, Match] = {
        "Amerikaner, 3, jokers": new_match(amerikaner.GAME, 3, amerikaner.Rules(jokers=True)),
        **{f"Amerikaner, {seats}": new_match(amerikaner.GAME, seats) for seats in (3, 4, 6)},
        **{f"Americana, {seats}": new_match(americana.GAME, seats) for seats in (2, 6)},
    }
    for name, table in tables.items():
        rng, times = Random(runs.seed), []
        warm_up(table.game)
        for _ in range(runs.some(10)):
            match = _played(table, "casual", rng)
            began = perf_counter()
            _review(match)
            coach.open_result(match, match.current)
            times.append(perf_counter() - began)
        yield name, f"{fmean(times):.1f}", f"{max(times):.1f}"


if __name__ == "__main__":
    run_parts(__doc__, verdicts, reasons, speed)

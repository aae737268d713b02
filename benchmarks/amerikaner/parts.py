"""What each part plays, and the rows that it makes of the results."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil
from statistics import fmean, median
from typing import NamedTuple

from americards.amerikaner import GAME, Rules
from americards.arena.games.amerikaner.rivals import STYLES
from americards.arena.intervals import Estimate, mean_of, rate_of
from benchmarks.amerikaner.playing import Old, Result, Table, Trial

Cells = dict[str, object]  # by heading


class Row(NamedTuple):
    name: str
    trials: Sequence[Trial]
    cells: Callable[..., Cells]  # of the trials' results


def _table(name: str) -> Table:
    """A number of players under the default rules, or a preset."""
    if name.isdigit():
        return Table(name, int(name))
    preset = GAME.presets[name]
    assert isinstance(preset.rules, Rules)
    return Table(name, preset.seats, preset.rules)


def _among(table: Table, bot: str, others: str | Old, deals: float) -> Trial:
    return Trial(table, bot, others, max(ceil(deals / table.seats), 1))


def _share(samples: Sequence[float]) -> str:
    return f"{fmean(samples):.0%}" if samples else "–"


def _mean(samples: Sequence[float]) -> str:
    return f"{fmean(samples):.1f}" if samples else "–"


def _thinking(result: Result) -> Cells:
    """Over the moves that were not forced."""
    seconds = sorted(result.samples["seconds"])
    figures = fmean(seconds), seconds[ceil(len(seconds) * 95 / 100) - 1]
    times = ", ".join(f"{1000 * each:.{0 if each >= 0.01 else 2}f}" for each in figures)
    return {"ms a move: mean, p95": times, "s a deal": f"{result.seconds / result.deals:.3f}"}


def _bidding(result: Result) -> str:
    samples = result.samples
    return f"{_share(samples['calls'])}, {_share(samples['made'])}, {_mean(samples['bid'])}"


def _standing(trial: Trial, result: Result) -> Cells:
    return {
        "Players": trial.table.seats,
        "Bot": f"{trial.bot} among {trial.others}",
        "Deals": result.deals,
        "Lead": f"{mean_of(result.samples['lead']):.2f}",
        "Calls, made, mean bid": _bidding(result),
        **_thinking(result),
    }


def _one_trial(trial: Trial) -> Row:
    return Row(trial.table.name, [trial], partial(_standing, trial))


_OLD = Old("expert", "5e63a0d")
_OLD_WITH_NEWER_RULES = Old("expert", "8b3ece3")  # the same bot, taught the later house rules
_AMONG_OLD = (
    *(("4", _OLD, 480), ("3", _OLD, 120), ("5", _OLD, 160), ("6", _OLD, 180)),
    *(("norwegian", _OLD, 120), ("wild", _OLD, 110), ("twos-out", _OLD_WITH_NEWER_RULES, 90)),
    *(("hundred", _OLD_WITH_NEWER_RULES, 100), ("short", _OLD_WITH_NEWER_RULES, 100)),
)


def old(scale: float) -> Iterator[Row]:
    """Expert among its earlier self. The row for four players is also the preset `classic`."""
    for name, others, deals in _AMONG_OLD:
        yield _one_trial(_among(_table(name), "expert", others, deals * scale))


_AMONG_A_STYLE = {"casual": 800, "strong": 800, "expert": 280}


def paired(first: Sequence[float], second: Sequence[float]) -> Estimate:
    """The first less the second, on the shuffles that both played."""
    return mean_of([one - other for one, other in zip(first, second, strict=False)])


def _order_of_levels(*results: Result) -> Cells:
    """Each level's results among one style, and then among any more."""
    cells: Cells = {}
    leads = {}
    for place, level in enumerate(_AMONG_A_STYLE):
        own, whole = results[place :: len(_AMONG_A_STYLE)], Result()
        for result in own:
            whole.add(result.samples)
        # The styles meet the same shuffles, so a shuffle is still one sample.
        leads[level] = [*map(fmean, zip(*(each.samples["lead"] for each in own), strict=True))]
        deals = sum(each.deals for each in own)
        cells[f"{level} (deals)"] = f"{mean_of(leads[level]):.2f} ({deals})"
        cells[f"{level}: calls, made, mean bid"] = _bidding(whole)
    return {
        "strong − casual": f"{paired(leads['strong'], leads['casual']):.2f}",
        "expert − strong": f"{paired(leads['expert'], leads['strong']):.2f}",
        **cells,
        "s a deal": ", ".join(f"{each.seconds / each.deals:.3f}" for each in results[:3]),
    }


def styles(scale: float) -> Iterator[Row]:
    """Each level among three of a style that it was never trained against."""
    table, every = _table("4"), []
    for style in STYLES:
        trials = [_among(table, bot, style, n * scale) for bot, n in _AMONG_A_STYLE.items()]
        every += trials
        yield Row(style, trials, _order_of_levels)
    yield Row("all", every, _order_of_levels)


def policy(scale: float) -> Iterator[Row]:
    """The trained policy alone, among casual."""
    for seats, deals in ((4, 2400), (3, 300), (5, 600), (6, 600)):
        yield _one_trial(_among(_table(str(seats)), "policy", "casual", deals * scale))


def presets(scale: float) -> Iterator[Row]:
    """Strong among casual, under the presets of the Norwegian house rules."""
    twos_out = _table("twos-out").rules
    tables = [Table(f"twos-out-{seats}", seats, twos_out) for seats in (3, 4, 5)]
    tables += map(_table, ("hundred", "short"))
    for table, deals in zip(tables, (360, 600, 1500, 600, 600), strict=True):
        yield _one_trial(_among(table, "strong", "casual", deals * scale))


_MATCHES = {"casual": 60, "strong": 16, "expert": 5}


def _of_one_level(casual: Result, result: Result) -> Cells:
    samples, lengths = result.samples, result.samples["length"]
    made, amerikaners = rate_of(samples["made"], 1), samples["amerikaner made"]
    cut_off = sum(samples["cut off"])

    def caller(measure: str) -> str:
        return ", ".join(_share(samples[f"{end} by {measure}"]) for end in ("weakest", "strongest"))

    def lost(*names: str) -> str:
        return _share([each for name in names for each in samples[name]])

    ways = "follows low", "discards low"
    return {
        "Matches, deals": f"{len(lengths)}, {result.deals}"
        + f" ({cut_off} cut off)" * (cut_off > 0),
        "Made": f"{made.mean:.0%} ({made.low or 0:.0%}–{made.high or 1:.0%})",
        "Mean bid": _mean(samples["bid"]),
        "Deals a match: median (range)": f"{median(lengths):g} ({min(lengths)}–{max(lengths)})",
        "To casual's": f"{median(lengths) / median(casual.samples['length']):.2f}",
        "Amerikaner or Solo: made, failed": f"{amerikaners.count(1)}, {amerikaners.count(0)}",
        "Opens low": _share(samples["opens low"]),
        "Lowest to a lost trick (following, discarding)": (
            f"{lost(*ways)} ({', '.join(map(lost, ways))})"
        ),
        "Names the highest": _share(samples["names highest"]),
        "Caller weakest, strongest: by points": caller("points"),
        "By casual's estimate": caller("tricks"),
        **_thinking(result),
    }


def tables(scale: float) -> Iterator[Row]:
    """Whole matches with one level in every seat."""
    for table in map(_table, (*map(str, GAME.seats), "hundred")):
        trials = [Trial(table, bot, None, max(round(n * scale), 1)) for bot, n in _MATCHES.items()]
        for trial in trials:
            yield Row(f"{table.name}-{trial.bot}", [trials[0], trial], _of_one_level)


_HOUSE_RULES = (
    *((seats, Rules(jokers=True)) for seats in (3, 5, 6)),
    (4, Rules(grand=True)),
    (4, Rules(two_first=True)),
    (4, Rules(scoring="caller-double")),
    (4, Rules(scoring="partner-half")),
    # With no lowest bid somebody always opens, and the rule would never come up.
    (4, Rules(all_pass="pass-round", min_bid=10)),
    (6, Rules(redeal="no-faces-or-aces")),
    (6, Rules(redeal="off")),
    (3, Rules(kitty=1)),
    (4, Rules(kitty=4)),
    (4, Rules(target=21)),
    (4, Rules(amerikaner_trump=False)),
)


def house_rules(scale: float) -> Iterator[Row]:
    """A quick expert among casual, under one house rule at a time."""
    for seats, rules in _HOUSE_RULES:
        words = (f"{name}={str(value).lower()}" for name, value in rules.changes().items())
        table = Table(",".join([str(seats), *words]), seats, rules)
        yield _one_trial(_among(table, "expert@0.25", "casual", 50 * seats * scale))


# The longest tasks go first, so that the cores finish together.
PARTS = {
    part.__name__.replace("_", "-"): part
    for part in (tables, old, styles, house_rules, presets, policy)
}

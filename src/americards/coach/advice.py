"""A hint: the best few moves, and which of their differences mean anything."""

from random import Random
from statistics import fmean
from time import monotonic
from typing import NamedTuple

from americards.bots.appraisal import Appraisal
from americards.bots.levels import appraise
from americards.coach.game import COACHES, Coach
from americards.coach.gaps import FAULTS, Gaps, Verdict, gaps, verdict
from americards.coach.reason import Reason, because
from americards.core.errors import AmericardsError
from americards.core.game import View
from americards.core.words import N_
from americards.games import game_of

_CLOSER = 3  # times the effort, for a second look at what the first could not tell
_CHEAP = 2  # no greater effort gets one

_FOR_THE_MATCH = because(
    "figures.for-the-match", N_("It gains less in this deal, but does more for the match")
)
_FOR_POINTS = because(
    "figures.for-points",
    N_("Another move does more for the match, but costs too much in this deal"),
)
_COSTS_THEM = because(
    "figures.costs-the-others", N_("It scores less for you, but it costs the others more")
)
_TRIFLE = because(
    "figures.trifle", N_("Another move’s figure is higher, but by too little to matter")
)
_NOISE = because(
    "figures.noise", N_("Another move’s figure is higher, but that may well be chance")
)
_ON_BALANCE = because(
    "figures.on-balance", N_("Another move is ahead in one figure, but not on the whole")
)


class Choice(NamedTuple):
    """A move and its `value`: points gained on the others, or chips more than a fold brings."""

    move: object
    value: float
    loss: float  # in `points`, behind the first choice
    error: float  # the standard error of the loss
    reason: Reason
    close: bool  # whether the loss is too small or too uncertain to mean anything
    points: float  # the seat's own in this deal, or chips more than a fold brings
    match: float | None  # the chance of winning it; in a stud game, only as the match ends
    verdict: Verdict
    gravity: float  # how bad a fault it is, by all its figures; from 1 it is a mistake
    chance: float = 0  # of making the contract (a bid's, if it stands), or of winning a showdown
    tricks: float = 0  # that the seat ends with


def advise(
    view: View,
    rng: Random,
    effort: float = 1,
    seconds: float | None = None,
    also: object = None,
    for_match: bool = True,
) -> tuple[Choice, ...]:
    """A few moves for the seat on turn, best first. `also` is a legal move to include.

    Unless it is `for_match`, the chance of winning that is neither given nor judged by.
    """
    if view.seat is None or view.seat != view.turn:
        raise AmericardsError("not-on-turn", "there is advice only for the seat on turn")
    if not view.knows_hand:
        raise AmericardsError("unknown-hole", "there is no advice for an unknown hole card")
    coach, began = COACHES.of(game := game_of(view.rules)), monotonic()

    def look(effort: float, seconds: float | None) -> list[Appraisal]:
        found = appraise(game, view, rng, effort, seconds, also)
        return found if for_match else [each._replace(match=()) for each in found]

    found = look(effort, seconds)
    choices, spent = weigh_up(coach, view, found, also), monotonic() - began
    unclear = any(each.verdict == "unclear" and also in (None, each.move) for each in choices)
    sampled = len(found[0].points) > 1  # a solved position has no noise to lessen
    in_time = seconds is None or (1 + _CLOSER) * spent < seconds
    if unclear and sampled and in_time and effort <= _CHEAP:
        found = look(_CLOSER * effort, seconds and seconds - spent)
        return weigh_up(coach, view, found, also)
    return choices


def weigh_up(coach: Coach, view: View, found: list[Appraisal], also: object) -> tuple[Choice, ...]:
    """The search's findings, with its own choice first, as advice."""
    yardstick, ranked = coach.yardstick(view), _ranked(coach, view, found)
    worth_showing = coach.worth_showing(ranked)
    best, *others = shown = [each for each in ranked if each in worth_showing or each.move == also]
    verdicts = {
        each.move: verdict(each, best, yardstick, excused=bool(coach.objection(view, best, each)))
        for each in shown
    }
    reasons = _reasons(coach, view, shown, [e for e in others if verdicts[e.move] in FAULTS], also)

    def choice(each: Appraisal) -> Choice:
        behind, judged = gaps(each, best, yardstick), verdicts[each.move]
        return Choice(
            each.move,
            fmean(each.gain),
            max(behind.points.size, 0.0),
            behind.points.error,
            reasons[each.move],
            judged not in FAULTS and not (behind.points.behind or behind.match.behind),
            fmean(each.points),
            min(fmean(each.match), 1.0) if each.match else None,
            judged,
            behind.gravity if judged in FAULTS else 0.0,
            each.chance,
            each.tricks,
        )

    return tuple(map(choice, shown))


def _ranked(coach: Coach, view: View, found: list[Appraisal]) -> list[Appraisal]:
    """The expert's choice stands, unless the closer look shows it to be a fault or rash."""
    yardstick, best = coach.yardstick(view), found[0]
    by_worth = sorted(found, key=lambda each: (-fmean(each.match or (0,)), -fmean(each.gain)))
    for other in by_worth:
        behind = gaps(best, other, yardstick)
        rash = behind.points.behind and coach.objection(view, best, other)
        if rash or (behind.faulty and not coach.objection(view, other, best)):
            best = other
    return [best, *(each for each in by_worth if each is not best)]


def _reasons(
    coach: Coach, view: View, shown: list[Appraisal], faults: list[Appraisal], also: object
) -> dict[object, Reason]:
    """A fault is set beside the best move, and the best beside `also` or the least fault."""
    best, *others = shown
    reasons = {each.move: coach.reason(view, each, best) for each in shown}
    for fault in sorted(faults, key=lambda each: (each.move == also, fmean(each.gain))):
        if pair := coach.contrast(view, best, fault):
            reasons[best.move], reasons[fault.move] = pair
    asides: dict[str, Reason] = {}
    for other in others:
        behind = gaps(other, best, coach.yardstick(view))
        if behind.points.shown < 0 or behind.match.shown < 0:
            aside = coach.objection(view, other, best) or _why_lower(behind)
            asides.setdefault(aside.kind, aside)
    if len(asides) > 1:
        asides.pop(_TRIFLE.kind, None)
    reasons[best.move] = reasons[best.move]._replace(asides=tuple(asides.values()))
    return reasons


def _why_lower(other: Gaps) -> Reason:
    """Why the best move is that, though this other shows more points or a better match."""
    points, gain, match = other
    if points.shown < 0 and (gain.behind or match.behind):
        return _COSTS_THEM if gain.behind else _FOR_THE_MATCH
    if match.shown < 0 and gain.behind:
        return _FOR_POINTS
    higher = [gap for gap in (points, match) if gap.shown < 0]
    if all(gap.small for gap in higher):
        return _TRIFLE
    return _ON_BALANCE if any(gap.ahead for gap in higher) else _NOISE

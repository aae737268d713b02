"""A record as JSON, deal by deal. It must already hold only what the caller may know."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from typing_extensions import TypedDict

from americards import coach
from americards.core.errors import RulesError
from americards.core.game import Deal
from americards.core.rules import Value
from americards.core.words import Say
from americards.records import Record, format_record
from americards.records.excerpt import excerpt
from americards.replays.source import ReplaySource
from americards.web.games import Action, ReplayStep, web_of
from americards.web.wire import number, numbers


class ListedDeal(TypedDict):
    names: Sequence[str]
    seat: int | None  # the caller's
    gains: list[int] | None  # None while it is unfinished


class ReplayIndex(TypedDict):
    game: str
    rules: dict[str, Value]
    seat: int  # the one to start from
    deals: list[ListedDeal]
    winners: list[int]
    removable: bool
    daily: bool  # then nobody played for the match
    no_review: str | None  # why it can only be stepped through


class ReplayFrame(ReplayStep):
    turn: int | None
    totals: Sequence[int]


class ReplayedDeal(TypedDict):
    moves: list[Action]
    frames: list[ReplayFrame]  # one before each move, and one after the last
    holes: list[str | None]
    kitty: Sequence[str]
    decisions: list[int]
    record: str


def index_view(source: ReplaySource, say: Say) -> ReplayIndex:
    record, seats = source.record, source.seats
    match, holes = record.match, web_of(record.match.game).holes
    own = [seat for seat in seats if seat is not None]
    known = Counter(seat for deal in match.deals for seat, hole in enumerate(holes(deal)) if hole)
    return {
        "game": match.game.name,
        "rules": match.rules.changes(),
        "seat": 1 + (own[-1] if own else max(range(match.seats), key=known.__getitem__)),
        "deals": [
            {
                "names": record.players_in(deal.number),
                "seat": number(seat),
                "gains": _gains(deal),
            }
            for deal, seat in zip(match.deals, seats, strict=True)
        ],
        "winners": numbers(match.winners),
        "removable": source.removable,
        "daily": source.daily,
        "no_review": _no_review(record, say),
    }


def _no_review(record: Record, say: Say) -> str | None:
    try:
        record.match.check_limit()
    except RulesError as error:
        return error.tell(say, titles=True)
    return None


def deal_view(source: ReplaySource, deal: Deal, seat: int, say: Say) -> ReplayedDeal:
    record, level_at = source.record, partial(source.level_at, deal.number)
    match, web = record.match, web_of(record.match.game)
    steps = list(match.steps(deal))
    # Those who sit a deal out keep their chips beside it.
    sitting_out = match.aside[deal.number - 1] or (0,) * match.seats

    def action(before: Deal, after: Deal, made: tuple[int, object]) -> Action:
        round_, chips = web.round_and_chips(before, after)
        return {"round": round_, "seat": made[0] + 1, "move": str(made[1]), "chips": chips}

    def frame(step: Deal) -> ReplayFrame:
        seen = web.replay_step(step, web.without_moves(step.view(seat)), say)
        seen["deal"] = web.explained(seen["deal"], step, level_at)
        totals = [total + kept for total, kept in zip(step.totals, sitting_out, strict=True)]
        return {**seen, "turn": number(step.turn), "totals": totals}

    return {
        "moves": list(map(action, steps, steps[1:], deal.moves)),
        "frames": list(map(frame, steps)),
        "holes": web.holes(deal),
        "kitty": deal.dealt.kitty,
        "decisions": [] if match.over_limit else coach.decisions_in(match, deal, seat),
        "record": "" if match.over_limit else format_record(excerpt(record, deal)),
    }


def _gains(deal: Deal) -> list[int] | None:
    if deal.turn is not None:
        return None
    return [after - before for before, after in zip(deal.start, deal.totals, strict=True)]

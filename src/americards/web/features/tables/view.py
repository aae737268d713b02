"""A table as one person sees it."""

from collections.abc import Mapping, Sequence
from functools import partial
from time import monotonic
from typing import Literal

from typing_extensions import TypedDict

from americards import lessons
from americards.core.game import Deal, View
from americards.core.rules import Value
from americards.core.words import Say
from americards.lessons.lesson import Place
from americards.room.runtime.live_table import Snapshot, Stall
from americards.room.table.events import StandIn
from americards.room.table.requests.dealing import can_deal
from americards.room.table.requests.joining import NoSeat, no_seat
from americards.room.table.requests.playing import undo_waits_for
from americards.room.table.requests.seating import is_short
from americards.room.table.state import Cause, Seats, Table
from americards.room.thinking.bots import Hindrance
from americards.web.games import AnyDeal, AnyMemory, DealJson, web_of
from americards.web.wire import number, numbers, remember_last


class Player(TypedDict):
    name: str | None
    bot: bool
    level: str | None
    present: bool
    stand_in: StandIn | None
    sitting_out: bool
    topping_up: bool


class Undo(TypedDict):
    seat: int
    waiting_for: list[int] | None


class Practice(TypedDict):
    """Where in its record a practice table began."""

    deal: int
    move: int
    guided: bool


class TableClub(TypedDict):
    """`reserved` has the id of the member that each seat is kept for.

    `hints_barred` is for a match that began without hints, where they cannot be switched on.
    """

    id: str
    evening: str | None
    duplicate: bool
    hints_barred: bool
    reserved: list[str | None]


class TableDaily(TypedDict):
    day: str
    practice: bool
    deals: int


class GuideNote(TypedDict):
    text: str
    about: Place | None


class Guide(TypedDict):
    notes: list[GuideNote]
    text: str | None
    move: str | None


class SharedView(TypedDict):
    """The part that is the same for everyone."""

    id: str
    code: str | None
    version: int
    step: int
    cause: Cause | None
    game: str
    for_chips: bool
    rules: Mapping[str, Value]
    start: Sequence[int]
    home_game: bool
    clock: int | None
    seconds_left: float | None
    status: Literal["waiting", "playing", "over"]
    paused: bool
    closing: bool
    held_up: Stall | Literal["too-few"] | None
    rematch: str | None
    practice: Practice | None
    club: TableClub | None
    daily: TableDaily | None
    hints: bool
    hints_taken: list[int]
    players: list[Player]
    stronger_bots: Hindrance | None
    names: list[str | None]
    host: int | None
    turn: int | None
    undo: Undo | None
    logged: int
    totals: Sequence[int]
    winners: list[int]


class TableView(SharedView):
    seat: int | None
    no_seat: NoSeat | None
    dealt_in: bool
    hand: Sequence[str]
    legal: list[str]
    can_claim: bool
    can_top_up: bool
    deal: AnyDeal | None
    memory: AnyMemory | None
    guide: Guide | None


class FinishedDeal(TypedDict):
    seat: int | None
    names: list[str | None]
    totals: Sequence[int]
    deal: AnyDeal


def shared_view(snapshot: Snapshot) -> SharedView:
    table, present, deadline, unavailable, stalled = snapshot
    seconds_left = deadline and round(max(0, deadline - monotonic()), 1)
    return _shared_view(table, present, seconds_left, unavailable, stalled)


@remember_last
def _shared_view(
    table: Table,
    present: frozenset[str],
    seconds_left: float | None,
    hindrance: Hindrance | None,
    stalled: Stall | None,
) -> SharedView:
    match, settings, undo = table.match, table.settings, table.undo
    practice, daily = settings.practice, settings.daily
    too_few = match.turn is None and table.status == "playing" and not can_deal(table)
    return {
        "id": table.id,
        "code": settings.code,
        "version": table.version,
        "step": table.step,
        "cause": table.cause,
        "game": settings.game,
        "for_chips": match.game.for_chips,
        "rules": settings.rules,
        "start": settings.start,
        "home_game": settings.home_game,
        "clock": settings.clock,
        "seconds_left": seconds_left,
        "status": table.status,
        "paused": table.paused,
        "closing": table.closing,
        "held_up": stalled or ("too-few" if too_few else None),
        "rematch": table.rematch,
        "practice": None
        if practice is None
        else {"deal": practice["deal"], "move": practice["move"], "guided": practice["guided"]},
        "club": _club(table, settings.club) if settings.club else None,
        "daily": None
        if daily is None
        else {"day": daily["day"], "practice": daily["practice"], "deals": len(daily["cards"])},
        "hints": table.hints,
        "hints_taken": [table.hinted.count(seat) for seat in range(match.seats)],
        "players": [
            {
                "name": player.name if player else None,
                "bot": player is not None and player.person is None,
                "level": level,
                "present": player is not None and player.person in present,
                "stand_in": player.stand_in if player else None,
                "sitting_out": player is not None and player.sitting_out,
                "topping_up": player is not None and player.topping_up,
            }
            for player, level in zip(table.players, table.levels, strict=True)
        ],
        "stronger_bots": hindrance,
        "names": _names(table.holders),
        "host": number(table.host),
        "turn": number(match.turn),
        "undo": None
        if undo is None
        else {
            "seat": undo.seat + 1,
            "waiting_for": numbers(undo_waits_for(table, present) or undo_waits_for(table))
            if undo.agreed
            else None,
        },
        "logged": table.log[-1].number if table.log else 0,
        "totals": match.totals,
        "winners": numbers(match.winners),
    }


def _club(table: Table, club_id: str) -> TableClub:
    return {
        "id": club_id,
        "evening": table.settings.evening,
        "duplicate": bool(table.settings.seed),
        "hints_barred": bool(table.dealt_to) and not table.had_hints,
        "reserved": [table.reserved.get(seat) for seat in range(table.match.seats)],
    }


def table_view(snapshot: Snapshot, person: str, say: Say) -> TableView:
    table = snapshot.table
    game = table.match.game
    web = web_of(game)
    seat, deal = table.seat_of(person), table.match.latest
    dealt_in = seat is not None and table.hand_of(person) == seat
    view = None if deal is None else deal.view(seat if dealt_in else None)
    if view and table.paused:
        view = web.without_moves(view)
    legal = view.legal if view and not table.paused else ()
    return {
        **shared_view(snapshot),
        "seat": number(seat),
        "no_seat": no_seat(table, person) if seat is None else None,
        "dealt_in": dealt_in,
        "hand": view.hand if view else (),
        "legal": [str(move) for move in legal],
        "can_claim": bool(view and legal and game.claim(view)),
        "can_top_up": seat is not None and is_short(table, seat),
        "deal": _shown(table, deal, view, say) if deal and view else None,
        "memory": web.memory(view) if view and dealt_in and table.hints else None,
        "guide": _guide(table, view, say) if view and dealt_in else None,
    }


def finished_deals(
    table: Table, person: str, after: int, most: int, say: Say
) -> list[FinishedDeal]:
    deals = zip(table.match.finished_deals, table.hands_of(person), table.dealt_to, strict=False)
    return [
        {
            "seat": number(seat),
            "names": _names(players),
            "totals": table.match.totals_after(deal),
            "deal": _shown(table, deal, deal.view(seat), say),
        }
        for deal, seat, players in list(deals)[after : after + most]
    ]


def _shown(table: Table, deal: Deal, view: View, say: Say) -> DealJson:
    web = web_of(table.match.game)
    shown = web.deal(view, say)
    if deal.turn is not None:
        return shown
    return web.explained(shown, deal, partial(table.level_at, deal.number))


def _names(players: Seats) -> list[str | None]:
    return [player.name if player else None for player in players]


def _guide(table: Table, view: View, say: Say) -> Guide | None:
    if not lessons.is_lesson(table):
        return None
    notes, text, move = lessons.guide(table, view, say)
    shown = [GuideNote(text=note.text, about=note.about) for note in notes]
    return {"notes": shown, "text": text, "move": move}

"""Moves, and the other things that people do during a match."""

from americards.core.errors import IllegalMoveError
from americards.core.text import clean_text
from americards.room.errors import RoomError
from americards.room.table import events
from americards.room.table.events import Event
from americards.room.table.requests import checks
from americards.room.table.state import Table

LONGEST_LINE = 300


def seat_to_act(table: Table, person: str, version: int) -> int:
    seat = checks.own_seat(table, person)
    # A line of chat is a version too, but it does not make a move stale.
    if not table.moved_at <= version <= table.version:
        raise RoomError("stale-version", "the table has moved on")
    if table.paused:
        raise RoomError("paused", "the table is paused")
    if not table.player_with_cards(seat):
        raise IllegalMoveError("out-of-turn", None, "you are dealt in from the next deal")
    return seat


def move(table: Table, person: str, version: int, text: str, auto: bool = False) -> list[Event]:
    """A forced move that the page made by itself is taken back with the choice before it."""
    seat, move = seat_to_act(table, person, version), str(table.match.game.parse_move(text))
    forced = auto and list(map(str, table.match.legal_moves())) == [move]
    return [events.Moved(seat, move, "auto" if forced else "person")]


def claim(table: Table, person: str, version: int) -> list[Event]:
    seat = seat_to_act(table, person, version)
    checks.check_playing(table)
    deal = table.match.current
    order = table.match.game.claim(deal.view(seat))
    if not order:
        raise RoomError("unproven-claim", "your own cards do not prove that the rest is yours")
    own, moves = iter(order), []
    while deal.turn is not None:
        # What the others play cannot matter: that is what has been proved.
        moves.append(str(next(own) if deal.turn == seat else deal.legal_moves()[0]))
        deal = deal.apply(moves[-1])
    return [events.Claimed(seat, moves)]


def ask_undo(table: Table, person: str, version: int, present: frozenset[str]) -> list[Event]:
    """Ask to take back one's last move, with the bots' moves since."""
    seat = seat_to_act(table, person, version)
    if table.undo is None or table.undo.seat != seat or table.status != "playing":
        raise RoomError("no-undo", "that move can no longer be taken back")
    return [] if table.undo.agreed else _agree(table, seat, present)


def answer_undo(
    table: Table, person: str, version: int, agree: bool, present: frozenset[str]
) -> list[Event]:
    seat = checks.own_seat(table, person)
    if table.undo is None or not table.undo.agreed or version < table.moved_at:
        raise RoomError("no-undo", "that move can no longer be taken back")
    return _agree(table, seat, present) if agree else [events.UndoAnswered(seat, agreed=False)]


def undo_waits_for(table: Table, present: frozenset[str] | None = None) -> list[int]:
    """The people with cards who have yet to agree, or those of them who are `present`."""
    agreed = table.undo.agreed if table.undo else frozenset()
    hands = table.match.current.dealt.hands
    return [
        seat
        for seat, person in table.people().items()
        if seat not in agreed and hands[seat] and table.attends(seat)
        if present is None or person in present
    ]


def take_back(table: Table) -> list[Event]:
    """The mover gets their cards back from a bot too, or it would move again at once."""
    assert table.undo
    mover = table.players[table.undo.seat]
    handed_over = mover is not None and mover.stand_in == "deal"
    return [*([events.StoodIn(table.undo.seat, None)] if handed_over else []), events.Undone()]


def _agree(table: Table, seat: int, present: frozenset[str]) -> list[Event]:
    waiting = set(undo_waits_for(table, present)) - {seat}
    return [events.UndoAnswered(seat, agreed=True)] if waiting else take_back(table)


def show(table: Table, person: str, number: int) -> list[Event]:
    seat = checks.own_seat(table, person)
    if table.hands_of(person)[number - 1 : number] != [seat]:
        raise RoomError("cannot-show", "you have no hand to show from that deal")
    return [events.Shown(seat, number)]


def say(table: Table, person: str, text: str) -> list[Event]:
    return [events.Said(checks.own_seat(table, person), clean_text(text, LONGEST_LINE))]


def pause(table: Table, person: str, on: bool) -> list[Event]:
    checks.check_host(table, person)
    checks.check_playing(table)
    return [events.Paused(on)] if table.paused != on else []


def close(table: Table, person: str, on: bool) -> list[Event]:
    checks.check_host(table, person)
    checks.check_home_game(table)
    checks.check_playing(table)
    return [events.Closed(on)] if table.closing != on else []


def allow_hints(table: Table, person: str, on: bool) -> list[Event]:
    checks.check_host(table, person)
    checks.check_own_terms(table)
    if on and not table.had_hints and table.settings.club and table.dealt_to:
        # Or a host who is losing could keep the match from being rated.
        raise RoomError("already-started", "at a club's table, hints are allowed before the start")
    return [events.HintsAllowed(on)] if table.hints != on else []


def take_hint(table: Table, person: str, version: int) -> list[Event]:
    """A turn is marked once, however often its hint is read."""
    seat = seat_to_advise(table, person, version)
    return [] if table.hinted_at == table.step else [events.HintTaken(seat)]


def seat_to_advise(table: Table, person: str, version: int) -> int:
    seat = seat_to_act(table, person, version)
    if not table.hints:
        raise RoomError("no-hints", "this table does not allow hints")
    if table.match.turn != seat:
        raise RoomError("not-on-turn", "a hint is for your own turn")
    return seat

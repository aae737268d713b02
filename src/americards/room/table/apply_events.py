"""What each event does to a table. Pure: the same events always give the same table."""

from collections.abc import Callable, Sequence
from functools import reduce

from americards.core.changes import Changes
from americards.core.dealt import Dealt
from americards.core.match import Match, new_match
from americards.core.seats import with_seat
from americards.games import find_game
from americards.room.table import events as on
from americards.room.table.state import Cause, LevelChange, LogLine, Player, Table, Undo

LOG_LINES = 200


def replay(table_id: str, events: Sequence[on.Event]) -> Table:
    opened, *rest = events
    if not isinstance(opened, on.Opened):
        raise ValueError("a table's first event must open it")
    game, seats = find_game(opened.game), len(opened.start)
    start = [0] * seats if opened.home_game else opened.start
    rules = game.rules.parse(opened.rules)
    dealer = opened.practice["dealer"] if opened.practice else None
    match = new_match(game, seats, rules, start=start, dealer=dealer, home_game=opened.home_game)
    table = Table(
        table_id,
        opened,
        match,
        tuple(opened.levels),
        (None,) * seats,
        barred=frozenset(opened.barred),
        closing=bool(opened.practice),
        hints=opened.hints,
    )
    return reduce(after, rest, table)


def after(table: Table, event: on.Event) -> Table:
    asked = table.undo if table.undo and table.undo.agreed else None
    later = _after(table._replace(version=table.version + 1), event)
    answered = isinstance(event, on.UndoAnswered | on.Undone)
    lapsed = asked and not answered and not (later.undo and later.undo.agreed)
    if asked and lapsed and later.players[asked.seat]:
        return _logged(later, "undo-lapsed", asked.seat)
    return later


def _after(table: Table, event: on.Event) -> Table:
    if isinstance(event, on.PlayEvent):
        return _play(table, event)
    if isinstance(event, on.SeatEvent):
        return _seats(table, event)
    match event:
        case on.Said(seat, text):
            return _logged(table, "chat", seat, text)
        case on.Erased(notice):
            return _logged(table, "forgotten") if notice else table
        case on.Paused(paused):
            return _logged(table, "paused" if paused else "resumed")._replace(paused=paused)
        case on.HintsAllowed(allowed):
            table = _logged(table, "hints-on" if allowed else "hints-off")
            had = table.had_hints or (allowed and table.status == "playing")
            return table._replace(hints=allowed, had_hints=had)
        case on.HintTaken(seat):
            hinted = (*table.hinted, seat)
            return _logged(table, "hint", seat)._replace(hinted=hinted, hinted_at=table.step)
        case on.Closed(closing):
            return _closed(table) if closing else _logged(table, "reopened")._replace(closing=False)
        case on.Rematched(rematch):
            return table._replace(rematch=rematch)
    raise ValueError("a table opens only once")


def _closed(table: Table) -> Table:
    table = table._replace(closing=True, paused=False)
    if table.match.turn is None:
        return _stepped(_logged(table, "closed"), "close", table.match)
    return _logged(table, "closing")


def _play(table: Table, event: on.PlayEvent) -> Table:
    match event:
        case on.Moved():
            return _moved(table, event)
        case on.CardsDealt():
            return _dealt(table, event)
        case on.Claimed(seat, moves):
            played = reduce(lambda match, move: match.apply(move), moves, table.match)
            return _stepped(_logged(table, "claimed", seat), "claim", played)
        case on.Shown(seat, number):
            shown = table.match.show(seat, number)
            hole = shown.deals[number - 1].dealt.hands[seat][0]
            return _logged(table, "shown", seat, hole)._replace(match=shown, undo=None)
    undo = table.undo
    if undo is None:
        raise ValueError("there is no move to take back")
    if isinstance(event, on.Undone):
        return _undone(table, undo)
    if event.agreed:
        return table._replace(undo=undo._replace(agreed=undo.agreed | {event.seat}))
    # After a no, the same move cannot be asked about again.
    refused = table if event.seat == undo.seat else _logged(table, "undo-refused", event.seat)
    return refused._replace(undo=None)


def _undone(table: Table, undo: Undo) -> Table:
    # The moves that are made again are made by the bots as they now are.
    deal, moves = _place(undo.before)
    changes = tuple(
        each._replace(moves=min(each.moves, moves)) if each.deal == deal else each
        for each in table.level_changes
    )
    table = _logged(table, "undone", undo.seat)._replace(level_changes=changes)
    return _stepped(table, "undo", undo.before)


def _moved(table: Table, event: on.Moved) -> Table:
    before = table.match
    match = before.apply(event.move, event.seat)
    undo = table.undo
    if event.by in ("person", "auto"):
        # To the others the two must look alike, or they would learn that the card was forced.
        chosen = undo.before if undo and event.by == "auto" and undo.seat == event.seat else before
        undo = Undo(event.seat, chosen)
    is_last = match.winners or (table.closing and match.turn is None)
    # With deals that others get too, a second try would be unfair.
    if match.current.uncovered != before.current.uncovered or is_last or table.settings.seed:
        undo = None
    if event.by == "clock":
        table, undo = _logged(table, "timed-out", event.seat), None
    return _stepped(table, "move", match, undo)


def _dealt(table: Table, event: on.CardsDealt) -> Table:
    changes = Changes(tuple(event.cash_out), tuple(event.buy_in), tuple(event.sitting_out))
    cards = Dealt.parse(event.hands, event.kitty, event.shared)
    match = table.match.deal(cards, changes)
    if match.home_game:
        table = _accounted(table, event)
    players = tuple(player and _fresh(player) for player in table.players)
    dealt_to = (*table.dealt_to, players)
    had_hints = table.had_hints or table.hints
    table = table._replace(players=players, dealt_to=dealt_to, hinted=(), had_hints=had_hints)
    return _stepped(table, "deal", match)


def _accounted(table: Table, event: on.CardsDealt) -> Table:
    bought, cashed_out = dict(table.bought), dict(table.cashed_out)
    for seat, (player, holder) in enumerate(zip(table.players, table.holders, strict=True)):
        if holder and not table.player_with_cards(seat):
            cashed_out[holder.key] = table.match.totals[seat]
        if player and event.buy_in:
            new = event.buy_in[seat] - (event.returned[seat] if event.returned else 0)
            bought[player.key] = bought.get(player.key, 0) + new
    return table._replace(bought=bought, cashed_out=cashed_out)


def _fresh(player: Player) -> Player:
    stand_in = None if player.stand_in == "deal" else player.stand_in
    return player._replace(stand_in=stand_in, topping_up=False)


def _seats(table: Table, event: on.SeatEvent) -> Table:
    seat = event.seat
    match event:
        case on.Seated(_, name, person, member):
            return _joined(_seated(table, seat, Player(name, person, member=member)), event)
        case on.Reserved(_, member):
            return table._replace(reserved={**table.reserved, seat: member})
        case on.Left():
            return _left(table, event)
        case on.LevelSet(_, level):
            changes = (*table.level_changes, LevelChange(*_place(table.match), seat, level))
            levels = with_seat(table.levels, seat, level)
            return table._replace(levels=levels, level_changes=changes)
        case on.HostChanged():
            return _logged(table, "host", seat)._replace(host=seat)
        case on.StoodIn(_, how):
            kind = {None: "returned", "absent": "absent"}.get(how, "stand-in")
            return _changed(table, kind, seat, lambda player: player._replace(stand_in=how))
        case on.SatOut(_, out):
            kind = "sits-out" if out else "sits-in"
            return _changed(table, kind, seat, lambda player: player._replace(sitting_out=out))
        case on.ToppedUp():
            return _changed(table, "tops-up", seat, lambda player: player._replace(topping_up=True))


def _seated(table: Table, seat: int, player: Player) -> Table:
    table = table._replace(players=with_seat(table.players, seat, player))
    if table.dealt_to and table.player_with_cards(seat):  # back, perhaps under another name
        return table._replace(
            dealt_to=(*table.dealt_to[:-1], with_seat(table.holders, seat, player))
        )
    return table


def _joined(table: Table, event: on.Seated) -> Table:
    if event.person and table.host is None:
        return table._replace(host=event.seat)
    return _logged(table, "joined", event.seat) if event.person else table


def _left(table: Table, event: on.Left) -> Table:
    seat = event.seat
    person = table.people().get(seat)
    if person and table.dealt_to and (own := table.hand_of(person)) is not None:
        table = table._replace(former_seats={**table.former_seats, person: own})
    return _logged(table, "removed" if event.removed else "left", seat)._replace(
        players=with_seat(table.players, seat, None),
        barred=table.barred | {person} if event.removed and person else table.barred,
        host=None if table.host == seat else table.host,
        undo=None,
    )


def _changed(table: Table, kind: str, seat: int, change: Callable[[Player], Player]) -> Table:
    player = table.players[seat]
    players = with_seat(table.players, seat, player and change(player))
    return _logged(table, kind, seat)._replace(players=players)


def _place(match: Match) -> tuple[int, int]:
    """The latest deal's number, and how many moves it has had."""
    return (match.latest.number, len(match.latest.moves)) if match.latest else (0, 0)


def _stepped(table: Table, cause: Cause, match: Match, undo: Undo | None = None) -> Table:
    step = table.step + 1
    return table._replace(step=step, moved_at=table.version, cause=cause, match=match, undo=undo)


def _logged(table: Table, kind: str, seat: int | None = None, text: str = "") -> Table:
    player = None if seat is None else table.players[seat]
    line = LogLine(table.version, kind, player.name if player else "", text)
    return table._replace(log=(*table.log[1 - LOG_LINES :], line))

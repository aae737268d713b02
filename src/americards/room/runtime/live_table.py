"""A table in memory: its one writer, those who watch it, and the timer for the room's duties."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from itertools import accumulate
from math import inf
from time import monotonic
from typing import Literal, NamedTuple

from americards.core.errors import naming
from americards.room.errors import RoomError
from americards.room.pace import Pace
from americards.room.runtime.duties import Duty, Moment, duties, time_to_show
from americards.room.runtime.journal import Journal
from americards.room.runtime.presence import Presence
from americards.room.table.apply_events import after
from americards.room.table.events import Event
from americards.room.table.state import EMPTY_SEAT, Table
from americards.room.thinking.bots import Bots, Hindrance
from americards.room.thinking.hint import HintSearch
from americards.room.thinking.pending_move import PendingMove, Turn
from americards.store import StoreError

log = logging.getLogger(__name__)

MOST_WATCHERS = 100
MOST_TABS = 8

# Why the room cannot take its own next step: the store refuses it, or the step itself fails.
Stall = Literal["store", "fault"]


class Snapshot(NamedTuple):
    """A table, with who is at it and when its clock runs out, by `time.monotonic`."""

    table: Table
    present: frozenset[str]
    deadline: float | None
    hindrance: Hindrance | None = None  # why its bots play without a search
    stalled: Stall | None = None


Request = Callable[[Table], Sequence[Event]]
Watcher = Callable[[Snapshot], None]


class LiveTable:
    def __init__(self, table: Table, journal: Journal, bots: Bots, pace: Pace) -> None:
        now = monotonic()
        self.table = table
        self._journal, self._bots, self._pace = journal, bots, pace
        self._pending_move = PendingMove(bots, self._refresh)
        self.hint = HintSearch(bots)
        self._lock = asyncio.Lock()
        self.rematching = asyncio.Lock()  # held while the next table is being opened
        # Done if what is in memory turns out to be wrong. Watchers must then load it again.
        self.lost: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._watchers: dict[Watcher, str] = {}
        self._presence = Presence(now)
        self._present: frozenset[str] = frozenset()
        self._client: str | None = None  # who answers for the bots' work
        self._used_at = self._since = self._not_before = self._clock_from = self._deal_shown = now
        # For every seat: the first player back must not start the clock on one still connecting.
        self._grace_ends = now + (pace.grace if table.dealt_to else 0)
        self._timer: asyncio.TimerHandle | None = None
        self._duty: asyncio.Task[None] | None = None
        self._stalled: Stall | None = None
        self._closed = False

    @property
    def snapshot(self) -> Snapshot:
        hindrance = self._bots.hindrance(self.table, busy=self._pending_move.busy_notice.is_up)
        return Snapshot(self.table, self._present, self._deadline, hindrance, self._stalled)

    @property
    def _deadline(self) -> float | None:
        table = self.table
        clock, turn = table.settings.clock, table.match.turn
        if clock and turn is not None and not table.paused and table.mover(turn) == "person":
            return max(self._clock_from, self._grace_ends) + clock
        return None

    def unused_for(self) -> float:
        return 0 if self._watchers or self._lock.locked() else monotonic() - self._used_at

    async def catch_up(self) -> None:
        """Take in what other processes have stored. Here there are none."""

    def visit(self, person: str, client: str | None) -> None:
        """A request counts as being here for a while."""
        self._used_at = monotonic()
        if self.table.seat_of(person) is not None:
            self._client = client
            self._presence.stay(person, self._used_at + self._pace.presence)
            self._refresh()

    def watch(self, watcher: Watcher, person: str) -> None:
        """Call `watcher` now, and whenever anything changes."""
        # Spectators cannot crowd the players out.
        crowded = len(self._watchers) >= MOST_WATCHERS and self.table.seat_of(person) is None
        if crowded or list(self._watchers.values()).count(person) >= MOST_TABS:
            raise RoomError("too-many-watchers", "too many windows are open on this table")
        self._presence.connect(person)
        self._refresh()
        self._watchers[watcher] = person
        watcher(self.snapshot)

    def unwatch(self, watcher: Watcher) -> None:
        person = self._watchers.pop(watcher)
        self._presence.disconnect(person)
        self._used_at = monotonic()
        if self.table.seat_of(person) is not None:
            self._presence.stay(person, self._used_at + self._pace.reload)
            self._refresh()

    async def ask(self, request: Request) -> None:
        """Carry out a request, and return once its events are stored."""
        # A caller that gives up must not leave an event on disk that memory lacks.
        await asyncio.shield(self.commit(request))

    def notify_watchers(self) -> None:
        snapshot = self.snapshot
        for watcher in self._watchers:
            watcher(snapshot)

    def set_stalled(self, why: Stall | None) -> None:
        if why != self._stalled:
            self._stalled = why
            self.notify_watchers()

    def close(self) -> None:
        self._closed = True
        self._pending_move.drop()
        if self._timer:
            self._timer.cancel()

    async def commit(self, request: Request) -> None:
        """`ask` at less cost, for a caller that is never cancelled while it waits."""
        async with self._lock:
            try:
                await self._carry_out(request)
            except StoreError as error:
                log.error("not stored", extra={"table": self.table.id, "error": error.in_full})
                if error.code == "conflict":  # the store has an event that memory lacks
                    self._advance(await self._journal.load(self.table.id))
                elif self._deadline:  # nobody runs out of time while no move can be stored
                    self._restart_clock()
                raise

    async def _carry_out(self, request: Request) -> None:
        with naming([player.name if player else EMPTY_SEAT for player in self.table.holders]):
            events = request(self.table)
            # Applied first, so that an illegal move is never stored.
            _, *steps = accumulate(events, after, initial=self.table)
        if steps and self.lost.done():  # its stored events may be others by now, or gone
            raise RoomError("stale-version", "the table has moved on")
        if steps:
            await self._journal.save(steps[-1], events)
        for table in steps:
            self._advance(table)

    def _restart_clock(self) -> None:
        self._clock_from = max(self._clock_from, monotonic())
        self._refresh(changed=True)

    def _advance(self, table: Table) -> None:
        before, self.table, self._stalled, now = self.table, table, None, monotonic()
        if table.paused != before.paused:
            self._since = self._clock_from = now
        elif table.step != before.step:
            self._since, self._clock_from = now, self._shown_by(before, table, now)
        elif (asked := _undo_is_asked(table)) != _undo_is_asked(before):
            self._clock_from = now + (self._pace.undo if asked else 0)  # time for the answer
        self._refresh(changed=True)

    def _shown_by(self, before: Table, table: Table, now: float) -> float:
        """When the page of the player on turn will have shown this step."""
        turn, mover = table.match.turn, before.match.turn
        moved = mover is not None and before.mover(mover) == "person"
        shown_from = now if moved else max(self._clock_from, now)
        shown = min(
            shown_from + time_to_show(before, table, self._pace), now + self._pace.most_shown
        )
        if mover is None:
            self._deal_shown = shown
        # One player's quick move says nothing of the others, who may still be at the last result.
        if shown < self._deal_shown and turn is not None and table.mover(turn) == "person":
            has_moved = any(seat == turn for seat, _ in table.match.current.moves)
            return shown if has_moved else self._deal_shown
        return shown

    def _refresh(self, *, changed: bool = False) -> None:
        """See who is here, tell the watchers of any change, and set the timer."""
        now = monotonic()
        present = self._presence.among(self.table.people().values(), now)
        if present and not self._present:  # no clock runs at an empty table
            self._clock_from, self._since = max(self._clock_from, now), now
        if changed or present != self._present:
            self._present = present
            self.notify_watchers()
        if self._timer:
            self._timer.cancel()
        duty = self._next_duty(now)
        at = min([duty.at if duty else inf, *map(self._presence.until, present)])
        if at < inf and not self._closed and not self._duty:
            self._timer = asyncio.get_running_loop().call_later(max(0, at - now), self._wake)

    def _next_duty(self, now: float) -> Duty | Turn | None:
        """What is due first. A bot starts to think here, and its move is due when it has."""
        if self._closed:
            return None
        moment = Moment(self._present, self._presence.until, self._since, self._deadline)
        due = list(duties(self.table, moment, self._pace))
        turn = next((each for each in due if isinstance(each, Turn)), None)
        # A bot thinks during its pause, but not while a person still has time on the clock.
        early = turn and turn.by == "clock" and turn.at > now
        self._pending_move.follow(self.table, None if early else turn, self._client)
        if turn and self._pending_move.searching:
            due.remove(turn)
        duty = min(due, key=lambda each: each.at, default=None)
        if duty is None:
            return None
        at = max(duty.at, self._not_before)
        limited = self._client if isinstance(duty, Turn) and duty.by == "room" else None
        if limited and (wait := self._bots.work.wait(limited, 0)):
            at = max(at, now + wait)
        return duty._replace(at=at)

    def _wake(self) -> None:
        self._duty = asyncio.create_task(self._do_duty())

    async def _do_duty(self) -> None:
        try:
            self._refresh()
            await self.commit(self._duty_events)
        except Exception as error:
            self._not_before = monotonic() + self._pace.retry
            self.set_stalled("store" if isinstance(error, StoreError) else "fault")
            if not isinstance(error, StoreError):
                log.exception("duty failed", extra={"table": self.table.id})
        else:
            if monotonic() >= self._not_before:
                self.set_stalled(None)
        finally:
            self._duty = None
            self._refresh()

    def _duty_events(self, table: Table) -> Sequence[Event]:
        # Judged again under the lock: the player may have moved, or come back, just in time.
        now = monotonic()
        duty = self._next_duty(now)
        if duty is None or duty.at > now:
            return []
        if isinstance(duty, Turn):
            return [self._pending_move.move(table, duty, self._client)]
        return duty.events()


def _undo_is_asked(table: Table) -> bool:
    return bool(table.undo and table.undo.agreed)

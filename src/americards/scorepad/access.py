"""Who may read a scorepad, and who has it in their history."""

from collections.abc import Callable, Iterator
from secrets import compare_digest
from typing import NamedTuple

from americards.core.words import N_
from americards.room.errors import RoomError
from americards.scorepad.entries import no_such_player
from americards.scorepad.stored import DeletedPadError, StoredPad, find_pad, following
from americards.store import Database
from americards.store import pads as queries
from americards.store.pads import Holding, PadRow

MOST_FOLLOWERS = 100


class Reader(NamedTuple):
    """A person, with the key in the link that they came by."""

    database: Database
    person: str
    link: str | None = None
    is_in_club: Callable[[str], bool] = lambda club_id: False

    def may_read(self, stored: StoredPad) -> bool:
        """The one place that decides who sees a pad as it is now."""
        if stored.link is None or stored.keeper == self.person:
            return True
        if compare_digest(stored.link.encode(), (self.link or "").encode(errors="replace")):
            return True
        return bool(self.follows(stored.id) or (stored.club and self.is_in_club(stored.club)))

    def admitted(self, stored: StoredPad) -> StoredPad:
        if not self.may_read(stored):
            message = N_("this live link has been withdrawn; ask the keeper for the new one")
            raise RoomError("link-withdrawn", message)
        return stored

    def read(self, pad_id: str) -> StoredPad:
        return self.admitted(find_pad(self.database, pad_id))

    def follows(self, pad_id: str) -> Holding | None:
        """Their place among those whose history keeps up with the pad."""
        held = queries.holding(self.database, pad_id, self.person)
        return held if held and held.copy is None else None

    def as_kept(self, row: PadRow, held: Holding) -> StoredPad:
        """The pad, or their copy of it from when its link was withdrawn."""
        stored = StoredPad.of(row)
        return stored if held.copy is None or self.may_read(stored) else stored.copied(held.copy)

    def later(self, next_id: str | None) -> list[str]:
        """The ids of the pads that follow from a pad's `next`, as far as they may read."""
        return [each if isinstance(each, str) else each.id for each in self._later(next_id)]

    def keep(self, pad_id: str, seat: int | None) -> StoredPad:
        """Put a pad in their history, with those that have followed it, or say who they are."""
        is_new = self.follows(self.read(pad_id).id) is None
        stored = self._keep(pad_id, seat)
        if is_new:
            name = None if seat is None else stored.pad.names[seat]
            reader = self._replace(link=stored.link)
            for each in reader._later(stored.next):
                if isinstance(each, StoredPad) and not self.follows(each.id):
                    reader._keep(each.id, None if name is None else each.pad.seat_of(name))
        return stored

    def let_go(self, pad_id: str) -> None:
        """Take a pad, or their copy of it, out of their history."""
        if find_pad(self.database, pad_id).keeper == self.person:
            message = N_("a scorepad stays in its keeper's history; hand over the pen first")
            raise RoomError("has-pen", message)
        queries.let_go(self.database, pad_id, self.person)

    def _keep(self, pad_id: str, seat: int | None) -> StoredPad:
        while True:
            stored = self.read(pad_id)
            if seat is not None and not 0 <= seat < len(stored.pad.names):
                raise no_such_player()
            others = [
                each
                for each in queries.holdings(self.database, pad_id)
                if each.copy is None and each.person != self.person
            ]
            if len(others) >= MOST_FOLLOWERS and not self.follows(pad_id):
                template = N_("a scorepad can be in the history of at most {most} people")
                raise RoomError("pad-full", template, most=MOST_FOLLOWERS)
            if queries.keep(self.database, pad_id, stored.version, Holding(self.person, seat)):
                return stored

    def _later(self, next_id: str | None) -> Iterator[StoredPad | str]:
        for each in following(self.database, next_id):
            if isinstance(each, StoredPad) and not self.may_read(each):
                return
            if not isinstance(each, DeletedPadError):
                yield each

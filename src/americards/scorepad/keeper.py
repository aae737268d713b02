"""What a scorepad's keeper may do. Each call blocks, and returns once the change is on disk."""

import secrets
import time
from collections.abc import Callable

from americards.core.words import N_
from americards.room.errors import RoomError
from americards.room.keys import hashed, new_id
from americards.scorepad.pad import Pad
from americards.scorepad.stored import DeletedPadError, Offer, StoredPad, find_pad, following
from americards.store import Database
from americards.store import pads as queries

PEN_SECONDS = 600
_RECEIPTS = 8


def open_pad(
    database: Database,
    person: str,
    pad: Pad,
    club: str | None = None,
    admit: queries.Admit | None = None,
) -> StoredPad:
    stored = _first_version(person, pad, club)
    queries.add(database, stored.row(), admit)
    return stored


class Keeper:
    """A person's requests on one pad. One that loses a race reads the pad again."""

    def __init__(self, database: Database, pad_id: str, person: str) -> None:
        self._database, self._id, self._person = database, pad_id, person

    def write(self, version: int, request: str, change: Callable[[Pad], Pad]) -> StoredPad:
        """Change this version of the pad. The same `request` on it again succeeds, and is void."""
        receipt = hashed(f"{self._person} {version:x} {request}")[:16]
        while True:
            stored = find_pad(self._database, self._id)
            if receipt in stored.receipts:
                return stored
            _check_version(self._check_pen(stored), version)
            receipts = (*stored.receipts, receipt)[-_RECEIPTS:]
            changed = stored._replace(pad=change(stored.pad), receipts=receipts)
            if changed.pad.entries and not changed.begun:
                changed = changed._replace(begun=True, opened=time.time())
            if saved := self._save(changed):
                return saved

    def delete(self, version: int) -> None:
        """Delete this version of the pad, from the history of everyone who has it."""
        while True:
            stored = self._check_pen(find_pad(self._database, self._id))
            _check_version(stored, version)
            if stored.club and stored.pad.winners:
                message = N_("this match is a club's result; an organiser can leave it out")
                raise RoomError("club-result", message)
            if queries.delete_pad(self._database, stored.tombstone(time.time())):
                return

    def play_again(self, admit: queries.Admit | None = None) -> StoredPad:
        """The pad that follows this one. However often it is asked for, there is only one."""
        while True:
            stored = self._check_pen(find_pad(self._database, self._id))
            link = stored.link
            for each in following(self._database, stored.next):
                if not isinstance(each, DeletedPadError):
                    return find_pad(self._database, each) if isinstance(each, str) else each
                if each.link not in (None, stored.link):
                    link = new_id()  # deleting a pad must not undo the withdrawal of its link
            added = _first_version(self._person, stored.pad.again(), stored.club)
            added, changed = added._replace(link=link), stored._replace(next=added.id)
            seats = stored.pad.table if link == stored.link else None
            rows = _next_version(changed).row(), added.row()
            if queries.follow_on(self._database, *rows, seats, admit):
                return added

    def offer_pen(self) -> str:
        """A key that makes one other person the keeper. It replaces any earlier key."""
        key = secrets.token_urlsafe(16)
        while True:
            stored = self._check_pen(find_pad(self._database, self._id))
            if self._save(stored._replace(offer=Offer(hashed(key), time.time() + PEN_SECONDS))):
                return key

    def take_pen(self, key: str) -> StoredPad:
        while True:
            stored = find_pad(self._database, self._id)
            if stored.keeper == self._person:
                return stored
            offer = stored.offer
            if not offer or offer.key_hash != hashed(key) or offer.expires < time.time():
                message = N_("this link has been used, or is more than ten minutes old")
                raise RoomError("no-link", message)
            if saved := self._save(stored._replace(keeper=self._person, offer=None)):
                return saved

    def seize(self) -> StoredPad:
        """Take the pen without a key. The caller has checked that this person may."""
        while True:
            stored = find_pad(self._database, self._id)
            if stored.keeper == self._person:
                return stored
            if saved := self._save(stored._replace(keeper=self._person, offer=None)):
                return saved

    def withdraw_link(self) -> StoredPad:
        """Give a new live link to this pad, and to those after it whose pen this person has."""
        link = new_id()
        stored = self._relink(link)
        for each in following(self._database, stored.next):
            if isinstance(each, StoredPad) and each.keeper == self._person:
                Keeper(self._database, each.id, self._person)._relink(link)
        return stored

    def _relink(self, link: str) -> StoredPad:
        while True:
            stored = self._check_pen(find_pad(self._database, self._id))
            changed = _next_version(stored._replace(link=link, offer=None))
            if queries.withdraw(self._database, changed.row(), stored.copy()):
                return changed

    def _check_pen(self, stored: StoredPad) -> StoredPad:
        if stored.keeper != self._person:
            raise RoomError("not-keeper", N_("only the phone that has the pen can write here"))
        return stored

    def _save(self, changed: StoredPad) -> StoredPad | None:
        changed = _next_version(changed)
        return changed if queries.advance(self._database, changed.row()) else None


def _check_version(stored: StoredPad, version: int) -> None:
    if stored.version != version:
        message = N_("the scorepad was changed elsewhere; check it, and try again")
        raise RoomError("stale-version", message)


def _next_version(changed: StoredPad) -> StoredPad:
    return changed._replace(version=changed.version + 1, at=time.time())


def _first_version(person: str, pad: Pad, club: str | None) -> StoredPad:
    now = time.time()
    return StoredPad(new_id(), 1, person, now, now, pad, club=club)

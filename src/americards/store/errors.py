"""Why the store failed, in words for the players."""

from typing import Literal, Self

from americards.core.errors import AmericardsError
from americards.core.words import N_

Trouble = Literal["damaged", "missing", "read-only", "full", "unreachable", "busy", "failed"]

# The worst first.
TROUBLES: dict[Trouble, str] = {
    "damaged": N_(
        "the room's database is damaged, and some games may be lost; tell whoever runs the room"
    ),
    "missing": N_(
        "the room's database has been moved or deleted, so nothing can be saved; "
        "tell whoever runs the room"
    ),
    "read-only": N_(
        "the room's database is read-only, so nothing can be saved; tell whoever runs the room"
    ),
    "full": N_(
        "the room's disk is full, so this was not saved; nothing is lost, "
        "and play goes on when there is space"
    ),
    "unreachable": N_(
        "the room cannot reach its database, so this was not done; try again in a moment"
    ),
    "busy": N_(
        "the room's database is locked by other work, so this was not done; "
        "nothing is lost, so try again"
    ),
    "failed": N_("the room's database failed; if that goes on, tell whoever runs the room"),
}


class StoreError(AmericardsError):
    """The database could not do it, and changed nothing, unless the code is `store-unsure`."""

    trouble: Trouble | None = None  # None when the database itself is well
    detail = ""  # for whoever runs the room, and not for its players

    @classmethod
    def of(cls, trouble: Trouble, detail: str = "") -> Self:
        error = cls("store-damaged" if trouble == "damaged" else "store-failed", TROUBLES[trouble])
        error.trouble, error.detail = trouble, detail
        return error

    @classmethod
    def conflict(cls) -> Self:
        return cls("conflict", N_("another server has moved this table on"))

    @classmethod
    def forgotten(cls) -> Self:
        return cls("forgotten", N_("this was not saved, as the player has asked to be forgotten"))

    @classmethod
    def signed_out(cls) -> Self:
        return cls("signed-out", N_("this device has been signed out; reload the page"))

    @classmethod
    def unsure(cls) -> Self:
        message = N_("the database stopped answering; see whether this was saved before you retry")
        error = cls("store-unsure", message)
        error.trouble = "unreachable"
        return error

    @property
    def in_full(self) -> str:
        return f"{self.message}: {self.detail}" if self.detail else self.message

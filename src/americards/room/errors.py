"""Why the room said no."""

from americards.core.errors import AmericardsError


class RoomError(AmericardsError):
    """A request that the table, as it stands, does not allow."""

"""How long the room waits before it does something by itself."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pace:
    """In seconds. Bots answer a person at once, and the client spaces their moves out."""

    next_deal: float = 2
    # With no person to wait for, the room must keep to a speed that can be watched.
    unattended_move: float = 0.9
    unattended_deal: float = 4.5
    presence: float = 20  # how long a poll counts as being at the table
    retry: float = 2  # after the store refused a bot's move
    idle: float = 120  # how long a table that nobody looks at stays in memory

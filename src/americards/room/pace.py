"""How long the room waits before it does something by itself."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pace:
    """In seconds. Bots answer a person at once, and the client spaces their moves out."""

    next_deal: float = 2
    # With no person to wait for, the room must keep to a speed that can be watched.
    unattended_move: float = 0.9
    unattended_deal: float = 4.5
    undo: float = 15  # how long the next deal waits for an answer about an undo
    presence: float = 20  # how long a request counts as being at the table
    reload: float = 3  # and how long a closed socket does
    stand_in: float = 45  # how long the table waits on the turn of someone who has dropped
    host: float = 120  # and for a host who has
    grace: float = 15  # extra time on the clock after a restart
    # A clock starts when the page has had time to show what came before. The page keeps to this.
    shown_move: float = 1  # and as much for each round of cards or hand that it turns up
    shown_deal: float = 6
    most_shown: float = 25
    search: float = 2  # a search is cut short here, should its work take longer than meant
    search_queue: float = 1  # how long one waits for a thread, before the policy moves
    retry: float = 2  # after the store refused the room's own step
    idle: float = 120  # how long a table that nobody looks at stays in memory
    # With several processes, each renews its lease and reads all its tables at every beat.
    beat: float = 1
    lease: float = 6  # after this long without a beat, another process takes its tables

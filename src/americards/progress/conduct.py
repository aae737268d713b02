"""Who really made each move of a deal. A table's events tell, and its match does not."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from americards.core.gil import yield_gil
from americards.room.table.apply_events import after, replay
from americards.room.table.events import CardsDealt, Claimed, HintTaken, Moved, Undone, decode
from americards.store import Row


@dataclass
class Conduct:
    """Moves count from 1."""

    at: float  # when it was dealt
    by: list[str] = field(default_factory=list)  # for each move, as in `Moved`, or "claim"
    aided: set[tuple[int, int]] = field(default_factory=set)  # a seat, and its move

    def is_own(self, seat: int, move: int) -> bool:
        """Whether a person chose it at the first try, without a hint."""
        return self.by[move - 1 : move] == ["person"] and (seat, move) not in self.aided

    def is_unaided(self, seat: int, choices: Sequence[int]) -> bool:
        """Whether the seat made all its choices alone. Those within a proved claim are none."""
        alone = all(self.by[move - 1] in ("person", "claim") for move in choices)
        return alone and all(helped != seat for helped, _ in self.aided)


def conduct_in(rows: Sequence[Row]) -> list[Conduct]:
    """Of each deal of a table with these events."""
    deals: list[Conduct] = []
    table = replay(rows[0].table_id, [decode(rows[0].kind, rows[0].data)])
    for row in rows[1:]:
        event, undo = decode(row.kind, row.data), table.undo
        table = after(table, event)
        match event:
            case CardsDealt():
                deals.append(Conduct(row.at))
            case Moved(by=by):
                deals[-1].by.append(by)
            case Claimed(moves=moves):
                deals[-1].by += ["claim"] * len(moves)
            case HintTaken(seat):
                deals[-1].aided.add((seat, len(deals[-1].by) + 1))
            case Undone() if undo:
                del deals[-1].by[len(table.match.current.moves) :]
                deals[-1].aided.add((undo.seat, len(deals[-1].by) + 1))
        yield_gil()
    return deals

"""The opponents, who answer the same position with the same move."""

from americards.daily.moves import move_by, without_search
from americards.room.keys import hashed
from americards.room.table.state import Table
from americards.store import Database, daily


def answer(database: Database, table: Table) -> str:
    """The move of the seat on turn. It blocks.

    The policy needs no compiling and no clock. Another processor or release might still break a
    near tie the other way, so the first answer to a position is stored, and stands.
    """
    deal, terms, seed = table.match.current, table.settings.daily, table.settings.seed
    assert terms
    assert seed

    def choose() -> str:
        move = move_by(without_search(table.match.game, table.levels[deal.turn or 0]), deal, seed)
        deal.apply(move)  # an illegal one must not be stored
        return move

    if not deal.view(deal.turn).has_choice:
        return choose()
    position = hashed(repr((seed, deal.number, deal.start, [str(move) for _, move in deal.moves])))
    return daily.answer(database, terms["day"], position[:32], choose)

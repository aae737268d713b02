"""The moves of the bots in a daily deal. Each follows from the day's seed and a seat's view."""

from random import Random

from americards.bots import Bot, default_level, make_bot
from americards.bots.levels import has_policy, make_policy
from americards.core.game import Deal, Game
from americards.core.match import Match


def without_search(game: Game, level: str | None = None) -> Bot:
    """A level as the room plays it when it cannot search."""
    level = level or default_level(game)
    if level != "casual" and has_policy(game):
        return make_policy(game, level)
    return make_bot(game, "casual")


def move_by(bot: Bot, deal: Deal, seed: str) -> str:
    """A seat has the same luck at its nth move, so that a chip more in a bet draws no new lot."""
    seat = deal.turn
    made = sum(mover == seat for mover, _ in deal.moves)
    return str(bot.choose(deal.view(seat), Random(f"{seed} {deal.number} {seat} {made}")))


def searched_move(match: Match, deal: Deal, level: str, effort: float, seed: str) -> str:
    """For the reviewer's process. No clock cuts it short."""
    return move_by(make_bot(match.game, level, effort), deal, seed)

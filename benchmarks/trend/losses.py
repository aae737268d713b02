"""What each deal costs three players, by the coach's review. It takes minutes, so it is stored."""

import json
from itertools import count
from pathlib import Path
from random import Random

from americards import coach, find_game, make_bot, new_match
from americards.bots.levels import make_policy
from americards.core.game import Game
from americards.core.match import Match
from americards.progress.game import MEASURES
from americards.puzzles.themes import view_at

FILE = Path(__file__).with_suffix(".json")
SLIPS = 0.2  # the share of the careless player's moves that are made at random
DEALS = {
    "amerikaner": {"careless": 45, "casual": 45, "policy": 20},
    "americana": {"careless": 130, "casual": 130, "policy": 130},
}


def stored() -> dict[str, dict[str, list[float]]]:
    """By game and player."""
    losses: dict[str, dict[str, list[float]]] = json.loads(FILE.read_text())
    return losses


def renew(seed: int) -> None:
    losses = {
        name: {
            player: _losses(find_game(name), player, deals, seed) for player, deals in by.items()
        }
        for name, by in DEALS.items()
    }
    FILE.write_text(json.dumps(losses) + "\n")


def _losses(game: Game, player: str, deals: int, seed: int) -> list[float]:
    """All three players get the same cards."""
    losses, unit = list[float](), MEASURES.of(game).unit
    for number in count():
        match = _played(game, player, number, Random(f"{seed} {number}"))
        deal = match.current
        if moves := coach.decisions_in(match, deal, 0):
            found = (coach.review_move(match, deal, move) for move in moves)
            lost = sum(each.cost / unit(view_at(match, deal, each)) for each in found)
            losses.append(round(float(lost), 2))
        if len(losses) == deals:
            break
    return losses


def _played(game: Game, player: str, number: int, rng: Random) -> Match:
    policy, casual, random = make_policy(game), make_bot(game, "casual"), make_bot(game, "random")
    match = new_match(game, 4, dealer=number % 4).deal(rng)
    while (seat := match.turn) is not None:
        slips = player == "careless" and rng.random() < SLIPS
        bot = policy if seat or player == "policy" else random if slips else casual
        match = match.apply(bot.choose(match.current.view(seat), rng))
    return match

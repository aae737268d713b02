"""Choosing deals in which the player's decisions matter, without a search.

A candidate is played three times against the day's opponents: by the trained policy, by `casual`,
and by the two in turn. The first on which they end far enough apart is taken.
"""

from collections.abc import Sequence
from itertools import cycle
from random import Random

from americards.bots import Bot
from americards.core.dealt import Dealt
from americards.core.game import Deal, Game
from americards.core.gil import yield_gil
from americards.core.rules import HouseRules
from americards.daily.game import DAILIES, SEAT
from americards.daily.moves import move_by, without_search

MOST_CANDIDATES = 12  # for each deal; then the nearest is taken


def choose_cards(game: Game, rules: HouseRules, start: Sequence[int], seed: str) -> list[Dealt]:
    numbers = range(1, DAILIES.of(game).deals + 1)
    return [_choose(game, rules, tuple(start), number, seed) for number in numbers]


def _choose(game: Game, rules: HouseRules, start: tuple[int, ...], number: int, seed: str) -> Dealt:
    dealer, tried = (number - 2) % len(start), []
    for candidate in range(MOST_CANDIDATES):
        cards = game.shuffle(rules, start, Random(f"{seed} cards {number} {candidate}"))
        tried.append((merit(game, game.begin(rules, cards, start, dealer, number), seed), cards))
        if tried[-1][0] == 1:
            break
    return max(tried, key=lambda each: each[0])[1]


def merit(game: Game, deal: Deal, seed: str) -> float:
    """From 0, up to 1 for a deal that has all that its game asks for."""
    wanted, policy, casual = DAILIES.of(game), without_search(game), without_search(game, "casual")
    gain, choices = _play_out(deal, [policy], policy, seed)
    if choices < wanted.choices:
        return 0
    others = (_play_out(deal, bots, policy, seed)[0] for bots in ([casual], [policy, casual]))
    gains = [gain, *others]
    if max(map(abs, gains)) > wanted.most:
        return 0
    return min(1, (max(gains) - min(gains)) / wanted.swing)


def _play_out(deal: Deal, in_turn: Sequence[Bot], opponent: Bot, seed: str) -> tuple[int, int]:
    """What the player's seat gains, and how many choices it has."""
    players, choices = cycle(in_turn), 0
    while deal.turn is not None:
        yield_gil()
        chooses = deal.turn == SEAT and deal.view(SEAT).has_choice
        choices += chooses
        deal = deal.apply(move_by(next(players) if chooses else opponent, deal, seed))
    return deal.totals[SEAT] - deal.start[SEAT], choices

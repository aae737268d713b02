"""A deal up to one decision, in a form that can be stored."""

from hashlib import blake2b
from random import Random
from typing import NamedTuple, Self

import orjson

from americards.core.dealt import Dealt
from americards.core.game import Deal, Game
from americards.core.match import Match, new_match
from americards.core.rules import Value


class Position(NamedTuple):
    """It holds hidden cards, so only a view of it may be shown.

    Its fields are stored in this order, and a new one would change every id.
    """

    rules: dict[str, Value]
    start: list[int]
    dealer: int
    hands: list[str]
    kitty: str
    shared: str
    moves: list[str]

    @classmethod
    def of(cls, game: Game, deal: Deal, moves: int) -> Self:
        """After so many of the deal's moves."""
        hands, kitty, shared = deal.dealt
        return cls(
            game.rules_from(deal).changes(),
            list(deal.start),
            deal.dealer,
            ["".join(hand) for hand in hands],
            "".join(kitty),
            "".join(shared),
            [str(move) for _, move in deal.moves[:moves]],
        )

    @property
    def id(self) -> str:
        """It comes from the position alone, so it survives a remaking and hides the answer."""
        return blake2b(orjson.dumps(tuple(self)), digest_size=6).hexdigest()

    def match(self, game: Game, rng: Random | None = None) -> Match:
        """A match of one unfinished deal, with the puzzle's seat on turn.

        With `rng`, cards are made up for those that were never seen or dealt.
        """
        rules = game.rules.parse(self.rules)
        match = new_match(game, len(self.start), rules, start=self.start, dealer=self.dealer)
        dealt = Dealt.parse(self.hands, self.kitty, self.shared)
        match = match.deal(game.complete(rules, dealt, rng) if rng else dealt)
        for move in self.moves:
            match = match.apply(move)
        return match

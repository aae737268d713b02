"""The themes of each game, and which of them a decision has."""

from collections.abc import Sequence
from itertools import islice

from americards.coach import Decision
from americards.core.game import Deal, Game, View
from americards.core.match import Match
from americards.puzzles.game import LAYER, Theme

__all__ = ["Theme", "theme_of", "themes_of", "view_at"]


def themes_of(game: Game) -> Sequence[Theme]:
    """A game without puzzles has none."""
    puzzles = LAYER.find(game)
    return puzzles.themes if puzzles else ()


def view_at(match: Match, deal: Deal, decision: Decision) -> View:
    """What the player knew."""
    return next(islice(match.steps(deal), decision.move - 1, None)).view(decision.seat)


def theme_of(match: Match, deal: Deal, decision: Decision) -> Theme | None:
    """None in a game without puzzles, and for a decision that fits no theme."""
    puzzles = LAYER.find(match.game)
    return puzzles.theme(view_at(match, deal, decision)) if puzzles else None

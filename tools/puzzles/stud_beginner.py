"""Rules of thumb in a stud game. Each gives an answer, and none raises."""

from americards.coach.stud.standing import Standing
from americards.core.cards import KING
from americards.stud.ranking import Kind


def by_counting(standing: Standing) -> str:
    """Bet or call when ahead of most hole cards of each rival."""
    unseen = len(standing.unseen)
    return _answer(standing, likes=all(2 * len(e) < unseen for e in standing.threats.values()))


def by_own_cards(standing: Standing) -> str:
    """Bet or call with a pair or a draw, and at first with a king, an ace or two of a suit."""
    own = standing.own
    if standing.view.betting.round == 1:
        hopes = max(card.rank for card in own) >= KING or own[0].suit is own[1].suit
    else:
        hopes = standing.to_come and bool(standing.draw(own, standing.unseen))
    return _answer(standing, likes=hopes or standing.kind > Kind.HIGH_CARD)


def by_the_boards(standing: Standing) -> str:
    """Bet or call with the best board in sight."""
    strength = standing.ranking.strength
    best = max(map(strength, standing.boards.values()))
    return _answer(standing, likes=strength(standing.open_board) > best)


def _answer(standing: Standing, *, likes: bool) -> str:
    if standing.view.betting.raises:
        return "call" if likes else "fold"
    return "bet" if likes else "check"


RULES_OF_THUMB = by_counting, by_own_cards, by_the_boards

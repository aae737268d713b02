"""Reasons for a card in a pass round, where every trick costs a point."""

from americards.coach.amerikaner.sight import Pair, Sight, suit_of
from americards.coach.amerikaner.words import told
from americards.coach.reason import Reason
from americards.core.cards import Card


def describe(sight: Sight, card: Card) -> Reason | None:
    if not sight.takes(card):
        safe = [each for each in sight.cards if not sight.takes(each)]
        worst = len(safe) > 1 and _danger(sight, card) == max(_danger(sight, c) for c in safe)
        return told("pass-round.shed" if worst else "pass-round.duck", card=card)
    if sight.stands(card, sight.later):
        lowest = sight.held(card.suit)[-1]
        if lowest.rank < card.rank:
            return told("pass-round.take-high", card=card, kept=lowest)
        return told("pass-round.sure", card=card)
    return (
        told("pass-round.low", card=card) if sight.above(card) >= len(sight.lower(card)) else None
    )


def contrast(sight: Sight, better: Card, worse: Card) -> Pair:
    takes = sight.takes(better)
    if sight.takes(worse) and not takes:
        over = told("pass-round.takes", card=worse, theirs=sight.winner_with()[1])
        return told("pass-round.duck", card=better), over
    if takes and sight.takes(worse) and not sight.stands(better, sight.later):
        if sight.stands(worse, sight.later):
            return told("pass-round.low", card=better), told("pass-round.sure", card=worse)
        if sight.above(worse) < sight.above(better):
            return told("pass-round.low", card=better), told("pass-round.high", card=worse)
    if _danger(sight, better) > _danger(sight, worse):
        stays = told("pass-round.keeps-danger", card=worse, kept=better)
        if takes:
            return told("pass-round.take-high", card=better, kept=worse), stays
        return told("pass-round.shed", card=better), stays
    shorter = not better.is_joker and len(sight.held(better.suit)) < len(sight.held(worse.suit))
    void = told("pass-round.void", card=better, suit=suit_of(better)) if shorter else None
    escape = sight.above(worse) > len(sight.lower(worse))
    return void, told("pass-round.spends-escape", card=worse) if escape else None


def _danger(sight: Sight, card: Card) -> float:
    """The share of its suit, among the unseen cards, that would duck under it."""
    out = len(sight.out(card.suit))
    return len(sight.lower(card)) / out if out else 0

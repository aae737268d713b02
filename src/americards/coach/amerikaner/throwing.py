"""Reasons for what to throw on a trick in a suit that one lacks, when not trumping it."""

from americards.coach.amerikaner.sight import Pair, Sight, suit_of
from americards.coach.amerikaner.words import told
from americards.coach.reason import Reason
from americards.core.cards import Card

_LONG = 3


def describe(sight: Sight, card: Card) -> Reason | None:
    """Why the card can be spared."""
    if sight.is_trump(card) or sight.wins_led(card):
        return None
    suit, higher = suit_of(card), sight.higher(card)
    if sight.can_ruff(suit) and higher and sight.held(suit) == [card]:
        return told("throw.void", card=card, suit=suit)
    if not sight.out(suit):
        return told("throw.dead-suit", card=card, suit=suit)
    if len(higher) > 1 and not sight.guarded_by(card):
        return told("throw.loser", card=card, higher=higher[-1], second=higher[-2])
    return None


def contrast(sight: Sight, better: Card, worse: Card) -> Pair:
    """Of two cards of different suits."""
    if sight.is_trump(worse):
        return told("trumps.save", card=better), told("trumps.wasted", card=worse)
    if sight.wins_led(worse):
        if sight.wins_led(better):
            return None, None
        return told("throw.keep-lead", kept=worse), told("throw.sure-lead", card=worse)
    suit, spare = suit_of(worse), describe(sight, better)
    dead = bool(sight.out(suit)) and not sight.out(better.suit)
    if sight.is_high(worse) and (dead or not sight.is_high(better)):
        keep = told("throw.keep-winner", kept=worse, suit=suit)
        return (spare if dead else None) or keep, told("throw.winner", card=worse, suit=suit)
    if (honour := sight.guarded_by(worse)) and not sight.guarded_by(better):
        bare = told("throw.guard", card=worse, honour=honour, higher=sight.higher(honour)[0])
        return told("throw.keep-guard", kept=worse, honour=honour), bare
    return (None, None) if better.is_joker else _by_shape(sight, better, worse)


def _by_shape(sight: Sight, better: Card, worse: Card) -> Pair:
    suit, other, spare = suit_of(worse), suit_of(better), describe(sight, better)
    held, rest, lower = sight.held(suit), sight.held(other), sight.lower(worse)
    if sight.can_ruff(other) and len(rest) <= 2 and (len(rest) < len(held) or not sight.out(suit)):
        merit = told("throw.void" if len(rest) == 1 else "throw.shorten", card=better, suit=other)
        return merit, told("throw.no-void", card=worse, kept=better, suit=other)
    if sight.above(worse) < sight.above(better):
        keep = told("follow.hold-up", card=better, kept=worse)
        return spare or keep, told("throw.prospect", card=worse, kept=better)
    if len(held) >= _LONG and len(held) > len(rest):
        return told("throw.keep-length", suit=suit), told("throw.length", card=worse, suit=suit)
    if held == [worse] and lower:
        keep = told("throw.keep-stopper", kept=worse, lower=lower[-1], suit=suit)
        return keep, told("throw.stopper", card=worse, suit=suit, lower=lower[-1])
    return spare, None

"""Reasons for the caller's discard, trumps and named card."""

from americards.amerikaner import Discard, Name, Trump, View
from americards.bots.amerikaner.hands import best_suit, in_suit
from americards.coach.amerikaner.bidding import top_cards
from americards.coach.amerikaner.sight import Pair, suit_of
from americards.coach.amerikaner.words import told
from americards.coach.reason import Reason
from americards.core.cards import ACE, SUITS, Card, Suit

Cards = tuple[Card, ...]
_SHORT = 2


def describe(view: View, move: object) -> Reason | None:
    match move:
        case Discard(cards):
            voids = _voids(view, cards)
            return told("discard.void", suit=voids[0]) if voids else _losers(view, cards)
        case Trump(None):
            tops = top_cards(view, None)
            return told("contract.no-trumps", cards=tops) if tops else None
        case Trump(Suit() as suit):
            held = _held(view, suit)
            longest = all(len(_held(view, other)) <= len(held) for other in SUITS)
            return told("contract.longest", suit=suit, cards=held) if longest else None
        case Name(card):
            if higher := _missing_above(view, card):
                return told("contract.name-lower", card=card, higher=higher[-1])
            return told("contract.name-highest", card=card, suit=suit_of(card))
    return None


def contrast(view: View, better: object, worse: object) -> Pair:
    match better, worse:
        case Discard(good), Discard(bad):
            return _discards(view, good, bad)
        case Trump(Suit() as suit), Trump(Suit() as other):
            return _trumps(view, suit, other)
        case Trump(Suit() as suit), Trump(None) if len(held := _held(view, suit)) > 1:
            return describe(view, better), told(
                "contract.wastes-length", length=len(held), suit=suit
            )
        case Name(card), Name(other) if not _missing_above(view, card):
            return describe(view, better), describe(view, worse) if _missing_above(
                view, other
            ) else None
        case Trump(), Trump():
            return describe(view, better), None
    return None, None


def _held(view: View, suit: Suit | None) -> Cards:
    return tuple(in_suit(view.hand, suit))


def _missing_above(view: View, card: Card) -> list[Card]:
    own = {*view.hand, *view.discards}
    deck = view.rules.deck(view.seats)
    return [c for c in deck if c.suit is card.suit and c.rank > card.rank and c not in own]


def _has_trumps(view: View) -> bool:
    return view.contract is not None and view.contract.terms.has_trumps


def _voids(view: View, thrown: Cards) -> list[Suit]:
    emptied = [suit for suit in SUITS if (held := _held(view, suit)) and set(held) <= set(thrown)]
    return emptied if _has_trumps(view) else []


def _beatable(view: View, cards: Cards) -> Cards:
    tops = top_cards(view, None)
    return tuple(c for c in cards if c not in tops and _missing_above(view, c))


def _losers(view: View, thrown: Cards) -> Reason | None:
    return told("discard.losers", cards=cards) if (cards := _beatable(view, thrown)) else None


def _discards(view: View, better: Cards, worse: Cards) -> Pair:
    saved = tuple(card for card in worse if card not in better)
    left = tuple(card for card in better if card not in worse)
    kept = [card for card in view.hand if card not in better]
    trump = best_suit(kept)
    trumps = tuple(in_suit(saved, trump))
    if _has_trumps(view) and len(trumps) > len(in_suit(left, trump)):
        merit = told("discard.keeps-trumps", length=len(in_suit(kept, trump)), suit=trump)
        return merit, told("discard.throws-trumps", cards=trumps, suit=trump)
    tops = top_cards(view, None)
    lost = tuple(card for card in saved if card in tops)
    if len(lost) > sum(card in tops for card in left):
        return told("discard.keeps-tops", cards=lost), told("discard.throws-tops", cards=lost)
    if shortness := _shortness(view, better, worse):
        return shortness
    if losers := _beatable(view, left):
        return told("discard.losers", cards=losers), told("discard.keeps-losers", cards=losers)
    return None, None


def _shortness(view: View, better: Cards, worse: Cards) -> Pair | None:
    """For a discard that leaves a more uneven hand, which can trump sooner."""
    good, bad = (
        {suit: tuple(card for card in _held(view, suit) if card not in thrown) for suit in SUITS}
        for thrown in (better, worse)
    )
    if not _has_trumps(view) or sorted(map(len, good.values())) >= sorted(map(len, bad.values())):
        return None
    suit = min((s for s in SUITS if len(good[s]) < len(bad[s])), key=lambda s: len(good[s]))
    stuck = told("discard.no-void", cards=bad[suit], suit=suit)
    if not good[suit]:
        return told("discard.void", suit=suit), stuck
    if len(good[suit]) > _SHORT:
        return None
    return told("discard.shortens", cards=good[suit], suit=suit), stuck


def _trumps(view: View, better: Suit, worse: Suit) -> Pair:
    good, bad = _held(view, better), _held(view, worse)
    if len(good) > len(bad):
        merit = describe(view, Trump(better)) or told("contract.longer", suit=better, cards=good)
        return merit, told("contract.shorter", cards=bad) if bad else told("contract.none-held")
    if len(good) == len(bad) and sum(c.rank for c in good) > sum(c.rank for c in bad):
        weaker = told("contract.weaker", suit=worse, cards=bad)
        return told("contract.stronger", suit=better, cards=good), weaker
    alone = view.contract is not None and view.contract.terms.alone
    if len(good) > 1 and not alone and bad[0].rank == ACE > good[0].rank:
        anyway = told("contract.wins-anyway", card=bad[0])
        return told("contract.needs-to-be-trumps", cards=good), anyway
    return None, None

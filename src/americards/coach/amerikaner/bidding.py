"""Reasons for a call: what the hand holds, and how often the search makes each bid with it."""

from statistics import fmean

from americards.amerikaner import Bid, Pass, Redeal, Terms, View
from americards.amerikaner.bids import terms_of
from americards.amerikaner.moves import SOLO
from americards.bots.amerikaner.hands import best_suit, in_suit, wins_when_led
from americards.bots.amerikaner.last_deal import is_chasing, lead_of
from americards.bots.appraisal import Appraisal
from americards.coach.amerikaner.sight import Pair
from americards.coach.amerikaner.words import told
from americards.coach.reason import Reason, Value, percent
from americards.core.cards import ACE, KING, QUEEN, SUITS, Card, Suit
from americards.core.words import phrase, seat_label

_LIKELY, _SOUND, _HOPELESS = 0.6, 0.7, 0.02


def top_cards(view: View, trump: Suit | None) -> tuple[Card, ...]:
    """Aces, guarded kings, the king and queen of trumps, and cards that win when led."""

    def is_top(card: Card) -> bool:
        guarded = len(in_suit(view.hand, card.suit)) > 1
        least = QUEEN if card.suit is trump else KING if guarded else ACE
        return card.rank >= least or wins_when_led(card, view.rules)

    suits = sorted((*SUITS, None), key=lambda suit: suit is not trump)
    return tuple(card for suit in suits for card in in_suit(view.hand, suit) if is_top(card))


def describe(view: View, found: Appraisal, best: Appraisal) -> Reason:
    if isinstance(found.move, Redeal):
        return told("bidding.redeal")
    if isinstance(found.move, Pass):
        return _for_passing(view, found)
    assert view.seat is not None
    terms = _terms(view, found)
    bid, made = _title(terms), percent(found.chance)
    hopeless = found.chance < _HOPELESS
    if is_chasing(view, view.seat) and (found is best or not hopeless):
        return told("match.behind", gap=-lead_of(view, view.seat), bid=bid, percent=made)
    if found is best and (bidder := _about_to_win(view)) is not None:
        return told("match.outbid", player=seat_label(bidder), bid=bid, percent=made)
    if hopeless:
        return told("bidding.hopeless", hand=_hand(view), bid=bid)
    if found is best or found.chance >= _LIKELY:
        return told("bidding.worth", hand=_hand(view), bid=bid, percent=made)
    if not terms.is_number and (loser := _likeliest_loser(view)):
        return told("bidding.every-trick", bid=bid, card=loser, percent=made)
    return told("bidding.too-high", hand=_hand(view), bid=bid, percent=made)


def contrast(view: View, better: Appraisal, worse: Appraisal) -> Pair:
    return describe(view, better, better), _against(view, better, worse)


def objection(view: View, other: Appraisal, best: Appraisal) -> Reason | None:
    assert view.seat is not None
    if is_chasing(view, view.seat) or _about_to_win(view) is not None:
        return None
    if not isinstance(other.move, Bid) or other.chance >= _SOUND:
        return None
    if isinstance(best.move, Bid) and _terms(view, best).rank > _terms(view, other).rank:
        return None
    return told("figures.too-bold", bid=_title(_terms(view, other)))


def _about_to_win(view: View) -> int | None:
    """The bidder, if the bid that stands would take them to the target."""
    bidder, terms = view.auction.bidder, view.auction.terms
    if bidder is None or terms is None or view.deals_left:
        return None
    return bidder if view.totals[bidder] + terms.stakes[0] >= view.rules.target else None


def _for_passing(view: View, found: Appraisal) -> Reason:
    lowest, hand = _title(view.auction.higher[0]), _hand(view)
    if found.chance < _HOPELESS:
        return told("bidding.hopeless", hand=hand, bid=lowest)
    if found.chance < _SOUND:
        return told("bidding.too-weak", hand=hand, bid=lowest, percent=percent(found.chance))
    if _all_have_passed(view):
        return told("bidding.all-pass")
    return told("bidding.stay-out", hand=hand)


def _all_have_passed(view: View) -> bool:
    return view.auction.bidder is None and len(view.auction.passed) == view.seats - 1


def _against(view: View, better: Appraisal, worse: Appraisal) -> Reason:
    length = _length(view)
    if isinstance(worse.move, Redeal):
        return told("bidding.throws-it-in", **length)
    if isinstance(better.move, Redeal):
        return told("bidding.keeps-a-poor-hand")
    if isinstance(worse.move, Pass):
        return told("bidding.pass-is-final", **length)
    terms = _terms(view, worse)
    bid, stake = _title(terms), terms.stakes[0]
    if isinstance(better.move, Bid) and _terms(view, better).rank > terms.rank:
        return told("bidding.too-low", bid=bid, **length)
    if worse.chance < _LIKELY:
        return describe(view, worse, better)
    if isinstance(better.move, Bid) and _terms(view, better).stakes[0] < stake:
        return told("bidding.stretch", bid=bid, percent=percent(worse.chance), stake=stake)
    scores_more = fmean(better.points) >= fmean(worse.points)
    if isinstance(better.move, Pass) and scores_more and not _all_have_passed(view):
        return told("bidding.not-worth-calling", bid=bid, **length)
    return describe(view, worse, better)


def _terms(view: View, found: Appraisal) -> Terms:
    terms = terms_of(found.move, view.auction.higher)
    assert terms is not None
    return terms


def _title(terms: Terms) -> Value:
    if terms.is_number:
        return terms.tricks
    return phrase("Solo") if terms.bid.tricks == SOLO else phrase("Amerikaner")


def _length(view: View) -> dict[str, Value]:
    suit = best_suit(view.hand)
    return {"length": len(in_suit(view.hand, suit)), "suit": suit}


def _hand(view: View) -> Reason:
    tops, length = top_cards(view, best_suit(view.hand)), _length(view)
    voids = [suit for suit in SUITS if not in_suit(view.hand, suit)]
    if len(tops) < 2:
        return (
            told("hand.one-top", card=tops[0], **length) if tops else told("hand.no-tops", **length)
        )
    if voids:
        return told("hand.void", void=voids[0], cards=tops, **length)
    return told("hand.tops", cards=tops, **length)


def _likeliest_loser(view: View) -> Card | None:
    """The card with the most missing above it, outside the best suit if there is one."""
    trump = best_suit(view.hand)

    def missing(card: Card) -> int:
        return ACE - card.rank - sum(c.rank > card.rank for c in in_suit(view.hand, card.suit))

    losers = [card for card in view.hand if not wins_when_led(card, view.rules) and missing(card)]
    return max(losers, key=lambda card: (card.suit is not trump, missing(card)), default=None)

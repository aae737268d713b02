"""What beginners at Amerikaner do, by their rules of thumb."""

from americards.amerikaner import Discard, Phase, Play, Trump, View
from americards.bots.amerikaner.hands import best_suit, in_suit
from americards.coach.amerikaner.sight import Sight
from americards.core.cards import ACE, SUITS, TEN, Card, sort_cards

_SHORTER = 2  # cards


def moves(view: View) -> list[object]:
    """One for each rule that says anything here."""
    if view.phase is Phase.DISCARD:
        ways = empties_short_suits(view), _lowest_cards(view)
        return [Discard(sort_cards(cards)) for cards in ways if len(cards) == len(view.kitty)]
    if view.phase is Phase.TRUMP:
        return _most_honours(view)
    sight = Sight(view)
    cards = (_takes(sight), _leaves_it(sight)) if view.trick else (_cashes(sight),)
    return [Play(card) for card in cards if card]


def _side_suits(view: View) -> list[list[Card]]:
    suits = (in_suit(view.hand, suit) for suit in SUITS if suit is not best_suit(view.hand))
    return [cards for cards in suits if cards]


def empties_short_suits(view: View) -> list[Card]:
    """Make a void at the cost of any card but an ace."""
    aceless = sorted((cards for cards in _side_suits(view) if cards[0].rank < ACE), key=len)
    thrown = [card for cards in aceless for card in reversed(cards)][: len(view.kitty)]
    return thrown if aceless and len(aceless[0]) <= len(thrown) else []


def _lowest_cards(view: View) -> list[Card]:
    sides = (card for cards in _side_suits(view) for card in cards)
    return sorted(sides, key=_rank)[: len(view.kitty)]


def _most_honours(view: View) -> list[object]:
    """For trumps, a suit that is nearly the longest and has more in high cards than that."""
    held = {suit: in_suit(view.hand, suit) for suit in SUITS}
    honours = {suit: sum(max(card.rank - TEN, 0) for card in held[suit]) for suit in SUITS}
    suit, longest = max(SUITS, key=honours.__getitem__), best_suit(view.hand)
    tempts = honours[suit] > honours[longest] and len(held[longest]) - len(held[suit]) <= _SHORTER
    return [Trump(suit)] if tempts else []


def _cashes(sight: Sight) -> Card | None:
    """A high card in a side suit, before drawing trumps."""
    high = [card for card in sight.cards if sight.is_high(card) and not sight.is_trump(card)]
    return max(high, key=_rank, default=None)


def _takes(sight: Sight) -> Card | None:
    """Any trick that the partner is not sure of: with the lowest trump, or by playing high."""
    (seat, theirs), takers = sight.winner_with(), list(filter(sight.takes, sight.cards))
    partners = sight.declaring and seat in sight.friends
    if not takers or (partners and sight.stands(theirs, sight.later_rivals)):
        return None
    follows = takers[0].suit is sight.view.trick[0].suit
    return max(takers, key=_rank) if follows and sight.later else min(takers, key=_rank)


def _leaves_it(sight: Sight) -> Card | None:
    """The lowest card, on a trick that one's own side is winning."""
    if sight.winner_with()[0] not in sight.friends:
        return None
    spare = (card for card in sight.cards if not sight.takes(card) and not sight.wins_led(card))
    return min(spare, key=lambda card: (sight.is_trump(card), card.rank), default=None)


def _rank(card: Card) -> int:
    return card.rank

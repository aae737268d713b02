"""The moves worth trying. A caller's are tried together with the steps that would follow."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from math import exp, log

from americards.amerikaner import Bid, Discard, Move, Name, Phase, Play, Redeal, Trump, View
from americards.amerikaner.bids import terms_of
from americards.amerikaner.contract import Contract, nameable, trump_choices
from americards.bots.amerikaner.bidding import wants_redeal
from americards.bots.amerikaner.bitboards import (
    CARDS,
    JOKER_SUIT,
    NONE,
    NUMBERS,
    numbers_in,
    suit_number,
    to_bits,
)
from americards.bots.amerikaner.engine import REDEAL
from americards.bots.amerikaner.hands import wins_when_led
from americards.bots.amerikaner.policy.bot import Ratings, as_call, rate_calls, rate_cards
from americards.bots.amerikaner.policy.cards import distinct, equivalent
from americards.bots.amerikaner.policy.fitted import FITTED
from americards.bots.amerikaner.policy.from_view import deal_in_play
from americards.bots.amerikaner.policy.hand_strength import HandStrength, holding_of
from americards.bots.amerikaner.search.budget import Budget
from americards.bots.amerikaner.search.race import Option
from americards.bots.amerikaner.sides import plays_to_win, spoils
from americards.core.cards import KING, SUITS, Card, Suit, sort_cards

_GRAND_HANDICAP = 0.3  # only trumps are estimated, so no trumps is this far behind the best suit
# These are priors: for each trick that a contract is thought to give away, and for a move that the
# policy never makes.
_A_TRICK, _UNCONVENTIONAL = -12.0, -10.0
_LEAST_CHANCE = 0.001  # the policy is now and then sure and wrong


def options_for(
    view: View, budget: Budget, *, to_show: bool = False, also: Move | None = None
) -> list[Option]:
    """`to_show` adds what a player would want to see beside the best, and `also` is a move."""
    if view.seat is None or view.seat != view.turn:
        raise ValueError("this seat is not on turn")
    if view.phase is Phase.AUCTION:
        return _call_options(view, budget, [view.auction.higher[0].bid, also] if to_show else [])
    if view.contract and view.phase is not Phase.PLAY:
        options = _contract_options(view, view.contract, budget.contracts, to_show)
        if also and all(option.move != also for option in options):
            own = _contract_options(view, view.contract, budget.contracts, to_show, also)
            options += [option._replace(prior=option.prior + _UNCONVENTIONAL) for option in own]
        return options
    return _card_options(view, budget, also)


def _priors(ratings: Ratings) -> Ratings:
    """Best first."""
    best_first = sorted(ratings.items(), key=lambda each: -each[1])
    return {key: log(exp(odds - best_first[0][1]) + _LEAST_CHANCE) for key, odds in best_first}


def _call_options(view: View, budget: Budget, shown: list[Move | None]) -> list[Option]:
    priors = _priors(rate_calls(view, FITTED.style(budget.level, view.rules, view.seats)))
    options = [Option(as_call(view, call), (call,), prior) for call, prior in priors.items()]
    bids = (terms_of(move, view.auction.higher) for move in shown if isinstance(move, Bid))
    for rank in sorted({terms.rank for terms in bids if terms} - priors.keys()):
        options.append(Option(as_call(view, rank), (rank,), 0, only_shown=True))
    # Most hands that may demand a redeal would gain by it, and half of all six-player deals have
    # one. A good guest asks only with nothing.
    if wants_redeal(view):
        others = [option._replace(only_shown=True) for option in options if shown]
        return [Option(Redeal(), (REDEAL,), 0), *others]
    return options + [Option(Redeal(), (REDEAL,), 0, only_shown=True)] * (Redeal() in shown)


def _card_options(view: View, budget: Budget, also: Move | None) -> list[Option]:
    """One for each run of equal cards. Any other card of a run is tried as that one."""
    deal = deal_in_play(view)
    cards = int(distinct(deal))
    priors = _priors(rate_cards(deal, ducks=spoils(budget.level, view)))
    if plays_to_win(budget.level):
        priors |= {card: _UNCONVENTIONAL for card in numbers_in(cards) if card not in priors}
    runs: dict[int, Option] = {}
    for card, prior in priors.items():
        runs.setdefault(equivalent(cards, card), Option(Play(CARDS[card]), (card, 0, 0, 0), prior))
    options = list(runs.values())
    if isinstance(also, Play) and all(option.move != also for option in options):
        same = runs[equivalent(cards, NUMBERS[also.card])]
        options.append(same._replace(move=also, only_shown=True))
    return options


def _contract_options(
    view: View, contract: Contract, most: int, to_show: bool, only: Move | None = None
) -> list[Option]:
    """The `most` that look best, and the best at no trumps if that is allowed.

    With `only`, they are those that begin with that move.
    """
    strength = FITTED.strengths(view.rules, view.seats)[int(contract.terms.alone)]
    ways = []
    for discards in [sort_cards(only.cards)] if isinstance(only, Discard) else _discards(view):
        kept = tuple(card for card in view.hand if card not in discards)
        for trump in [only.suit] if isinstance(only, Trump) else _trumps(view, contract, kept):
            ways.append((_tricks(strength, to_bits(kept), trump), discards, kept, trump))
    ways.sort(key=lambda way: -way[0])
    grand = [way for way in ways[most:] if way[3] is None][:1]
    options = []
    for tricks, discards, kept, trump in ways[:most] + grand:
        cards = nameable(contract._replace(trump=trump), kept, discards, view.rules, view.seats)
        depth = 3 if to_show and view.phase is Phase.NAME else 1
        names = _names([only.card] if isinstance(only, Name) else cards, depth, strength, kept)
        for card, prior, is_lower in names or [(None, 0.0, False)]:
            code = NONE, to_bits(discards), suit_number(trump), 1 << NUMBERS[card] if card else 0
            prior += _A_TRICK * (ways[0][0] - tricks)
            prior += _UNCONVENTIONAL * max(_honours(discards) - _honours(ways[0][1]), 0)
            options.append(Option(_move(view, discards, trump, card), code, prior, is_lower))
    return options


def _honours(cards: tuple[Card, ...]) -> int:
    return sum(card.rank >= KING for card in cards)


def _discards(view: View) -> Iterator[tuple[Card, ...]]:
    """Every way to take them from the bottom of the suits."""
    if view.phase is not Phase.DISCARD:
        yield view.discards
        return
    spare_first = sorted(view.hand, key=lambda card: (wins_when_led(card, view.rules), card.rank))
    suits = {suit: [card for card in spare_first if card.suit is suit] for suit in SUITS}
    for shares in combinations_with_replacement(SUITS, len(view.kitty)):
        cards = [card for suit in SUITS for card in suits[suit][: shares.count(suit)]]
        if len(cards) == len(view.kitty):
            yield sort_cards(cards)


def _trumps(view: View, contract: Contract, kept: tuple[Card, ...]) -> list[Suit | None]:
    if view.phase is Phase.NAME or not contract.terms.has_trumps:
        return [contract.trump]
    return trump_choices(contract, kept, view.rules)


def _tricks(strength: HandStrength, hand: int, trump: Suit | None) -> float:
    holdings = [holding_of(hand, suit) for suit in range(JOKER_SUIT)]
    as_trumps = strength.trump[holdings]
    extra = as_trumps.max() - _GRAND_HANDICAP if trump is None else as_trumps[suit_number(trump)]
    return float(strength.side[holdings].sum() + extra)


def _names(
    cards: list[Card], depth: int, strength: HandStrength, kept: tuple[Card, ...]
) -> list[tuple[Card | None, float, bool]]:
    """The highest missing cards of each suit, with their priors and whether one is higher."""
    names: list[tuple[Card | None, float, bool]] = []
    tricks = {card.suit: _tricks(strength, to_bits(kept), card.suit) for card in cards}
    for suit, own in tricks.items():
        highest = [card for card in reversed(cards) if card.suit is suit][:depth]
        prior = _A_TRICK / 4 * (max(tricks.values()) - own)
        names += [(card, prior, place > 0) for place, card in enumerate(highest)]
    return names


def _move(view: View, discards: tuple[Card, ...], trump: Suit | None, card: Card | None) -> Move:
    if view.phase is Phase.DISCARD:
        return Discard(discards)
    return Name(card) if view.phase is Phase.NAME and card else Trump(trump)

"""Each hand's chances at a showdown, if all stay in to the last card.

Kernels check nothing, so all that is asked is checked here. Importing this loads Numba.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import comb, sqrt
from random import Random
from statistics import NormalDist
from typing import Generic, NamedTuple, Protocol

from typing_extensions import TypeVar

from americards.bots.prng import Prng, new_prng
from americards.core.cards import UNKNOWN, Card, as_cards, rank_word
from americards.core.errors import AmericardsError, DealError, RulesError, count, quote
from americards.core.game import Game
from americards.core.seats import check_size
from americards.stud import Rules
from americards.stud.dealing import HAND

R = TypeVar("R", bound=Rules, default=Rules)

EVERY_DEAL = 0  # as a number of samples
USUAL_SAMPLES, MOST_SAMPLES = 1_000_000, 1_000_000_000
_DEALS_A_CALL = 1_000_000  # Python hears Ctrl-C only between calls of a kernel
_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Chances:
    """One hand's known cards and its chances, from 0 to 1. `share` is its mean part of the pot.

    `error` is a 95% margin that is wide enough for each of the four, and 0 if they are exact.
    """

    cards: tuple[Card, ...]
    win: float
    split: float
    lose: float
    share: float
    error: float


@dataclass(frozen=True)
class Odds:
    """`deals` were counted: all that there are if it is `exact`, and otherwise a random sample."""

    hands: tuple[Chances, ...]
    dead: tuple[Card, ...]
    exact: bool
    deals: int
    shared: tuple[Card, ...] = ()


class Known(NamedTuple):
    """The cards that have been seen, without any `??`, and the rest of the table's deck."""

    seats: int
    hands: list[tuple[Card, ...]]
    shared: tuple[Card, ...]
    dead: tuple[Card, ...]
    unseen: list[Card]


class OddsOf(Protocol):
    """The `odds` of any game's `Showdowns`."""

    def __call__(
        self,
        hands: Iterable[Iterable[str]],
        rules: Rules,
        *,
        shared: Iterable[str],
        dead: Iterable[str],
        seats: int | None,
        samples: int | None,
        seed: int = 0,
    ) -> Odds: ...


@dataclass(frozen=True)
class Showdowns(Generic[R]):
    """A game's way to its odds."""

    game: Game[R]
    tally: Callable[[R, Known, list[int], Prng], list[list[int]]]
    """Each hand's wins and splits, over calls of a kernel with these numbers of samples."""
    most_exact: int

    def odds(
        self,
        hands: Iterable[Iterable[str]],
        rules: Rules | None = None,
        *,
        shared: Iterable[str] = (),
        dead: Iterable[str] = (),
        seats: int | None = None,
        samples: int | None = None,
        seed: int = 0,
    ) -> Odds:
        rules = checked_rules(self.game, rules)
        known = _checked_cards(self.game, rules, hands, shared, dead, seats)
        _check_sampling(samples, seed)
        possible = _possible_deals(known, rules)
        exact = possible <= (samples or self.most_exact)
        deals = possible if exact else samples or USUAL_SAMPLES
        calls = [EVERY_DEAL] if exact else _calls(deals)
        counts = self.tally(rules, known, calls, new_prng(Random(seed)))
        found = [
            _chances(cards, wins, splits, deals, exact)
            for cards, (wins, splits) in zip(known.hands, counts, strict=True)
        ]
        return Odds(tuple(found), known.dead, exact, deals, known.shared)


def _possible_deals(known: Known, rules: Rules) -> int:
    deals, left = 1, len(known.unseen)
    to_turn = rules.shared_cards - len(known.shared)
    for missing in (to_turn, *(HAND - len(hand) for hand in known.hands)):
        deals, left = deals * comb(left, missing), left - missing
    return deals


def _calls(samples: int) -> list[int]:
    return [min(_DEALS_A_CALL, samples - done) for done in range(0, samples, _DEALS_A_CALL)]


def _chances(cards: tuple[Card, ...], wins: int, splits: int, deals: int, exact: bool) -> Chances:
    win, split, lose = wins / deals, splits / deals, (deals - wins - splits) / deals
    # The share is the mean of winning and not losing, so it is no less sure than both.
    error = 0.0 if exact else max(_margin(rate, deals) for rate in (win, split, lose))
    return Chances(cards, win, split, lose, (wins + splits / 2) / deals, error)


def _margin(rate: float, samples: int) -> float:
    """To the farther end of Wilson's interval, which has a width at 0 and 1 too."""
    pull = _Z**2 / samples
    return (abs(0.5 - rate) * pull + sqrt(pull * rate * (1 - rate) + pull**2 / 4)) / (1 + pull)


def checked_rules(game: Game[R], rules: Rules | None) -> R:
    if rules is None:
        return game.rules()
    if not isinstance(rules, game.rules):
        raise RulesError("bad-rule", f"the house rules must be {game.title}'s, not {quote(rules)}")
    return rules


def _check_sampling(samples: int | None, seed: int) -> None:
    if samples is not None and not (type(samples) is int and 1 <= samples <= MOST_SAMPLES):
        why = f"samples must be a whole number from 1 to {MOST_SAMPLES:,}, not {quote(samples)}"
        raise AmericardsError("bad-samples", why)
    if type(seed) is not int:
        raise AmericardsError("bad-seed", f"seed must be a whole number, not {quote(seed)}")


def _checked_cards(
    game: Game,
    rules: Rules,
    hands: Iterable[Iterable[str]],
    shared: Iterable[str],
    dead: Iterable[str],
    seats: int | None,
) -> Known:
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise DealError("wrong-hands", f"give a list of hands, not {quote(hands)}")
    held, turned, out = [as_cards(hand) for hand in hands], as_cards(shared), as_cards(dead)
    if len(held) not in game.seats:
        why = f"odds take {game.seats[0]} to {game.seats[-1]} hands, not {len(held)}"
        raise DealError("wrong-hands", why)
    piles = {f"hand {number}": hand for number, hand in enumerate(held, 1)}
    for name, hand in piles.items():
        if len(hand) > HAND:
            raise DealError("bad-hand", f"{name} has {len(hand)} cards; a hand has at most {HAND}")
    seats = len(held) if seats is None else seats
    check_size(game.title, game.seats, seats)
    if seats < len(held):
        raise DealError("wrong-hands", f"{len(held)} hands do not fit a table of {seats} seats")
    if len(turned) > rules.shared_cards:
        most = count(rules.shared_cards, "shared card") if rules.shared_cards else "no shared card"
        raise DealError("bad-deal", f"this table has {most}, but got {' '.join(turned)}")
    deck, middle = rules.ranking(seats).deck, f"the {game.shared_name}"
    table = f" at a table of {seats} seats" if rules.deck_goes_by_seats else ""
    seen = _check_each_card(game, deck, table, piles | {middle: turned, "the dead cards": out})
    # An unknown dead card changes no chance, but nobody can be dealt it.
    taken = HAND * len(held) + rules.shared_cards
    if taken + len(out) > len(deck):
        takers = f"{len(held)} hands" + (f" and {middle}" if rules.shared_cards else "")
        why = (
            f"too few cards are left: {takers} take {taken} of the deck's {len(deck)}, "
            f"which leaves room for {count(len(deck) - taken, 'dead card')}, not {len(out)}"
        )
        raise DealError("too-few-cards", why)
    unseen = [card for card in deck if card not in seen]
    return Known(seats, [_seen(hand) for hand in held], _seen(turned), _seen(out), unseen)


def _seen(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(card for card in cards if card != UNKNOWN)


def _check_each_card(
    game: Game, deck: tuple[Card, ...], table: str, piles: dict[str, tuple[Card, ...]]
) -> set[Card]:
    found_in: dict[Card, str] = {}
    for name, pile in piles.items():
        for card in _seen(pile):
            if card not in deck:
                lowest = rank_word(min(each.rank for each in deck))
                what = "a joker" if card.is_joker else f"under {lowest}"
                why = f"{card} in {name} is {what}; {game.title}'s deck is {lowest} to ace{table}"
                raise DealError("not-in-deck", why)
            if first := found_in.get(card):
                where = f"twice in {name}" if first == name else f"in both {first} and {name}"
                raise DealError("dealt-twice", f"{card} is {where}")
            found_in[card] = name
    return set(found_in)

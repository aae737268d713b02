"""Amerikaner's puzzles. The coach shows three moves, so its search is run here on all of them."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from math import ceil, exp
from random import Random

import numpy as np

from americards.amerikaner import (
    GAME,
    Bid,
    Deal,
    Discard,
    Pass,
    Phase,
    Play,
    Redeal,
    Rules,
    Trump,
    View,
)
from americards.amerikaner.bids import terms_of
from americards.amerikaner.contract import nameable
from americards.bots.amerikaner.bitboards import CARDS, NONE, NUMBERS, suit_number, to_bits
from americards.bots.amerikaner.engine import PASS
from americards.bots.amerikaner.hands import in_suit
from americards.bots.amerikaner.kernels import utility
from americards.bots.amerikaner.policy.bot import as_call, rate_calls, rate_cards
from americards.bots.amerikaner.policy.fitted import FITTED
from americards.bots.amerikaner.policy.from_view import deal_in_play
from americards.bots.amerikaner.policy.hand_strength import best_trump
from americards.bots.amerikaner.search.bot import call_trial, trial_for
from americards.bots.amerikaner.search.budget import EXPERT
from americards.bots.amerikaner.search.endings import Ending
from americards.bots.amerikaner.search.race import UNSEEN_SWING, Trial
from americards.bots.amerikaner.search.sampling import WorldSampler
from americards.bots.amerikaner.sides import tricks_needed
from americards.bots.appraisal import BATCHES, Appraisal
from americards.bots.structs import Doubles
from americards.coach.amerikaner.sight import Sight
from americards.core.cards import SUITS, sort_cards
from americards.core.match import new_match
from americards.puzzles.amerikaner import BIDDING, CONTRACT, DISCARD, PUZZLES
from tools.puzzles import amerikaner_beginner
from tools.puzzles.maker import Maker

_KITTY = GAME.presets["norwegian"].rules
_TABLES = [(4, Rules())] * 6 + [(4, _KITTY)] * 2 + [(3, Rules()), (5, Rules()), (6, Rules())]
_WITH_KITTY = [(4, _KITTY)] * 5 + [(3, Rules())] * 2 + [(5, Rules()), (6, Rules())]
_BEFORE_PLAY = {BIDDING.key, DISCARD.key, CONTRACT.key}
_QUOTAS = {
    "bidding": {"bid": 215, "pass": 160},
    "discard": {"shortest suits": 50, "another void": 40, "no void": 20},
    "contract": {"as long": 45},  # never the longest, which is the first rule that anybody learns
    "drawing-trumps": {"side suit": 115, "trump": 85},
    "making": {"win": 150, "duck": 85, "side suit": 70, "trump": 15},
    "defence": {"win": 180, "duck": 130, "side suit": 105, "trump": 15},
    "trump-or-throw": {"win": 110, "duck": 85, "throw": 40},
    "last-tricks": {"win": 65, "duck": 55, "throw": 30, "side suit": 110, "trump": 15},
}
_SCARCE = {
    ("discard", "another void"),
    ("discard", "no void"),
    ("drawing-trumps", "trump"),
    ("making", "duck"),
    ("defence", "duck"),
    ("trump-or-throw", "win"),
}
_TEMPTING = 0.2  # a move that the policy makes this often is seldom a clear fault
_SAFE_BID = 0.73  # the coach's line is 70%, and a puzzle must not lie on it
_OPEN_WORLDS = 100
_CONTRACT_INSTINCT = 0.7  # the policy gives no odds for a discard or for trumps


class AmerikanerMaker(Maker[View]):
    quotas, scarce = _QUOTAS, _SCARCE
    vague = ("lead.shorter-suit", "lead.barren")
    sift, efforts = 0.015, (0.035, 0.1, 0.3)

    def deal(self, rng: Random, wanted: Collection[str]) -> Deal:
        seats, rules = rng.choice(_WITH_KITTY if _BEFORE_PLAY.issuperset(wanted) else _TABLES)
        assert isinstance(rules, Rules)
        return new_match(GAME, seats, rules, dealer=rng.randrange(seats)).deal(rng).current

    def goes_on(self, view: View, wanted: Collection[str]) -> bool:
        if view.phase is Phase.PLAY:
            return tricks_needed(view) > 0 and not _BEFORE_PLAY.issuperset(wanted)
        return True

    def played(self, view: View, rng: Random, *, casual: bool) -> object:
        if casual or not view.has_choice:
            return self.casual.choose(view, rng)
        return self.suspect(view, rng) or self.policy.choose(view, rng)

    def suspect(self, view: View, rng: Random) -> object:
        if view.phase is Phase.NAME or Redeal() in view.legal:
            return None
        odds = _odds(view)
        return max(odds, key=odds.__getitem__) if odds else self.policy.choose(view, rng)

    def tempting(self, view: View, suspect: object, rng: Random) -> object:
        return self._if_another(view, suspect, self.casual.choose(view, rng))

    def beginners_move(self, view: View, suspect: object) -> object:
        moves = amerikaner_beginner.moves(view)
        return next((move for move in moves if self._if_another(view, suspect, move)), None)

    def _if_another(self, view: View, suspect: object, move: object) -> object:
        if move == suspect or (view.phase is Phase.PLAY and _odds(view).get(move, 0) > _TEMPTING):
            return None
        answers = {PUZZLES.answer(view, each) for each in (suspect, move)}
        if view.phase is Phase.DISCARD:
            answers &= {PUZZLES.answer(view, each) for each in self.moves(view)}
        return move if len(answers) > 1 else None

    def sort(self, view: View, move: object) -> str:
        match move:
            case Play(card) if view.trick:
                sight = Sight(view)
                if sight.takes(card):
                    return "win"
                return "duck" if any(map(sight.takes, sight.cards)) else "throw"
            case Play(card):
                return "trump" if card.suit is view.trump else "side suit"
            case Discard(cards):
                kept = {card.suit for card in view.hand if card not in cards}
                if kept == {card.suit for card in view.hand}:
                    return "no void"
                usual = Discard(tuple(amerikaner_beginner.empties_short_suits(view)))
                return "shortest suits" if _shape(move) == _shape(usual) else "another void"
            case Trump(suit):
                others = (len(in_suit(view.hand, each)) for each in SUITS if each is not suit)
                more = len(in_suit(view.hand, suit)) - max(others)
                return "longest" if more > 0 else "shorter" if more else "as long"
        return type(move).__name__.lower()

    def moves(self, view: View) -> list[object]:
        if view.phase is Phase.DISCARD:
            return _lowest_discards(view)
        return list({PUZZLES.answer(view, move): move for move in reversed(view.legal)}.values())

    def variants(self, view: View, move: object) -> list[object]:
        """Discards from the same suits, with higher cards."""
        if not isinstance(move, Discard):
            return []
        cards = [card for card in view.hand if card.suit in {each.suit for each in move.cards}]
        ways = (Discard(way) for way in combinations(sort_cards(cards), len(move.cards)))
        alike = [way for way in ways if _shape(way) == _shape(move)]
        others = {PUZZLES.answer(view, way): way for way in reversed(alike)}
        return [way for key, way in others.items() if key != PUZZLES.answer(view, move)]

    def measure(
        self, view: View, moves: Sequence[object], effort: float, rng: Random
    ) -> list[Appraisal]:
        # An answer must hold whether or not anything is read into the bots' choice of cards.
        budget = EXPERT.times(effort / 2)._replace(solves=0, reads_play=effort >= self.efforts[-1])
        sampler = WorldSampler(view, rng, budget.reads_play)
        trial, worlds = trial_for(view, sampler, budget)
        size, codes = ceil(worlds / BATCHES), [_code(view, move) for move in moves]
        found = _batches(trial, codes, size)
        chances = found[:, :, utility.MADE].mean(axis=0)
        if view.phase is Phase.AUCTION and effort > self.sift:
            lowest = (view.auction.higher[0].rank,)
            bids = [lowest if code == (PASS,) else code for code in codes]
            standing = call_trial(view, sampler, budget, unopposed=True)
            chances = _batches(standing, bids, ceil(size / 2))[:, :, utility.MADE].mean(axis=0)
        return [
            Appraisal(
                move,
                tuple(found[:, at, utility.POINTS].tolist()),
                tuple(found[:, at, utility.GAIN].tolist()),
                tuple(found[:, at, utility.MATCH].tolist()),
                UNSEEN_SWING / (size * BATCHES),
                float(chances[at]),
                float(found[:, at, utility.TRICKS].mean()),
            )
            for at, move in enumerate(moves)
        ]

    def is_sound(self, view: View, best: Appraisal, obvious: Appraisal, rng: Random) -> bool:
        """An ending is solved with open hands, where nobody slips, and must come out the same."""
        if isinstance(best.move, Bid):
            return best.chance >= _SAFE_BID
        if not view.tricks or sum(view.hand_sizes) > EXPERT.solves:
            return True
        sampler = WorldSampler(view, rng)
        found = np.zeros((_OPEN_WORLDS, 2, len(utility.FINDINGS)))
        found[:, :, utility.SWING] = 1 if Sight(view).declaring else -1
        cards = [NUMBERS[each.move.card] for each in (best, obvious)]
        Ending(view, sampler.now).correct(sampler.worlds(_OPEN_WORLDS), cards, found)
        better, worse = found[:, :, utility.UTILITY].sum(axis=0)
        return bool(better > worse)

    def instinct(self, view: View, right: Sequence[object], rng: Random) -> float:
        if not (odds := _odds(view)):
            return _CONTRACT_INSTINCT
        answers = {PUZZLES.answer(view, move) for move in right}
        return sum(own for move, own in odds.items() if PUZZLES.answer(view, move) in answers)


@lru_cache(maxsize=128)  # a deal's positions are played, and then tried as puzzles
def _odds(view: View) -> dict[object, float]:
    """How often the policy makes each call or plays each card."""
    rated: dict[object, float] = {}
    if view.phase is Phase.AUCTION:
        calls = rate_calls(view, FITTED.style("expert", view.rules, view.seats))
        rated = {as_call(view, call): odds for call, odds in calls.items()}
    elif view.phase is Phase.PLAY:
        cards = rate_cards(deal_in_play(view), ducks=False)
        rated = {Play(CARDS[card]): odds for card, odds in cards.items()}
    top = max(rated.values(), default=0)
    total = sum(exp(each - top) for each in rated.values())
    return {move: exp(own - top) / total for move, own in rated.items()}


def _shape(discard: Discard) -> tuple[str, ...]:
    return tuple(sorted(str(card.suit) for card in discard.cards))


def _lowest_discards(view: View) -> list[object]:
    """Every way to take them from the bottom of the suits."""
    suits = {suit: in_suit(view.hand, suit)[::-1] for suit in SUITS}
    ways = (
        [card for suit in SUITS for card in suits[suit][: shares.count(suit)]]
        for shares in combinations_with_replacement(SUITS, len(view.kitty))
    )
    return [Discard(sort_cards(cards)) for cards in ways if len(cards) == len(view.kitty)]


def _code(view: View, move: object) -> tuple[int, ...]:
    """What the kernels are told. A discard or trumps goes on as the policy would."""
    if isinstance(move, Play):
        return NUMBERS[move.card], 0, 0, 0
    if isinstance(move, Pass | Bid):
        terms = terms_of(move, view.auction.higher) if isinstance(move, Bid) else None
        return (terms.rank if terms else PASS,)
    assert view.contract
    discards = move.cards if isinstance(move, Discard) else view.discards
    kept = tuple(card for card in view.hand if card not in discards)
    strength = FITTED.strengths(view.rules, view.seats)[int(view.contract.terms.alone)]
    trump = move.suit if isinstance(move, Trump) else SUITS[best_trump(strength, to_bits(kept))]
    names = nameable(view.contract._replace(trump=trump), kept, discards, view.rules, view.seats)
    return NONE, to_bits(discards), suit_number(trump), to_bits(names[-1:])


def _batches(trial: Trial, codes: Sequence[tuple[int, ...]], size: int) -> Doubles:
    found = np.zeros((BATCHES * size, len(codes), len(utility.FINDINGS)))
    trial(np.array(codes, np.int64), found)
    return np.asarray(found.reshape(BATCHES, size, *found.shape[1:]).mean(axis=1))


MAKER = AmerikanerMaker(GAME)

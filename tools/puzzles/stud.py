"""Puzzles for a stud game, whose answers are to fold, to check or call, and to bet or raise."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache, partial
from random import Random
from statistics import fmean

from americards.bots.appraisal import Appraisal
from americards.bots.levels import appraise
from americards.bots.stud.mixing import MixingBot
from americards.coach.stud.standing import Standing
from americards.core.game import Deal, Game
from americards.core.match import new_match
from americards.core.seats import with_seat
from americards.puzzles.stud import LAST_BET, LAST_CALL, OPENING, PUZZLES
from americards.stud import Bet, BetRange, Call, Check, Fold, View
from tools.puzzles.maker import Maker
from tools.puzzles.stud_beginner import RULES_OF_THUMB, by_counting

_SEATS = (4, 4, 4, 4, 4, 2, 3, 3, 5, 6)
_STACKS = range(100, 301, 5)
_BOLD = "bet", "raise"
_LIKELY = 0.1  # for a move of the policy's
_ASKED = 3  # times, since `casual` varies its play
_TRAP = 0.7  # of the showdowns; a check with more is a trap, which no reason explains
_TOKEN = 0.2  # of the pot; a smaller bet is much like a check
_POLICY_AGREES, _UNMIXED = 0.7, 0.95


class StudMaker(Maker[View]):
    sift, efforts = 0.03, (0.1, 0.35)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        assert isinstance(self.policy, MixingBot)
        # A deal's positions are played, and then tried as puzzles. The policy draws nothing.
        self._chances = lru_cache(maxsize=256)(partial(self.policy.chances, rng=Random(0)))

    def deal(self, rng: Random, wanted: Collection[str]) -> Deal:
        seats = rng.choice(_SEATS)
        start = rng.choices(_STACKS, k=seats)
        match = new_match(self.game, seats, start=start, dealer=rng.randrange(seats))
        return match.deal(rng).current

    def goes_on(self, view: View, wanted: Collection[str]) -> bool:
        if view.betting.round == view.rules.rounds:
            return LAST_BET.key in wanted or LAST_CALL.key in wanted
        return view.betting.round == 1 or any(theme != OPENING.key for theme in wanted)

    def played(self, view: View, rng: Random, *, casual: bool) -> object:
        """Few deals come to a last call, so a player whom no board beats is made to go on."""
        if casual:
            move = self.casual.choose(view, rng)
        else:
            chances = self._chances(view)
            (move,) = rng.choices(list(chances), list(chances.values()))
        betting, offer = view.betting, view.legal[-1]
        if move == Fold() and len(betting.live) == 2:
            return Call() if Standing(view).beaten_by is None else move
        checks_last = move == Check() and betting.round == view.rules.rounds
        if checks_last and isinstance(offer, BetRange) and Standing(view).beaten_by is None:
            return rng.choice([move, offer.to(betting.pot // 2), offer.to(betting.pot)])
        return move

    def positions(self, deal: Deal, rng: Random) -> Iterator[Deal]:
        """A last round is rare, so it is tried with each hole card that might have got there."""
        yield deal
        seat, hands = deal.turn, deal.dealt.hands
        view = deal.view(seat)
        assert seat is not None
        assert isinstance(view, View)
        if view.betting.round < view.rules.rounds:
            return
        held = set(deal.dealt.shared).union(*hands)
        spare = [card for card in view.rules.ranking(view.seats).deck if card not in held]
        rng.shuffle(spare)
        for hole in {
            card.rank: card for card in spare if card.rank != hands[seat][0].rank
        }.values():
            dealt = deal.dealt._replace(hands=with_seat(hands, seat, (hole, *hands[seat][1:])))
            other = deal._replace(dealt=dealt)
            if self._has_played_soundly(other, seat, rng):
                yield other

    def _has_played_soundly(self, deal: Deal, seat: int, rng: Random) -> bool:
        step = deal.rewind()
        for mover, move in deal.moves:
            view = step.view(seat) if mover == seat else None
            if isinstance(view, View) and self.instinct(view, [move], rng) < _LIKELY:
                return False
            step = step.apply(move)
        return True

    def suspect(self, view: View, rng: Random) -> object:
        # Until the bring-in is raised, too little is at stake.
        if len(view.legal) < 2 or (view.betting.round == 1 and view.betting.raises < 2):
            return None
        own, often = max(self._policy(view).items(), key=lambda each: each[1])
        return self._move_for(view, own) if often >= _POLICY_AGREES else None

    def tempting(self, view: View, suspect: object, rng: Random) -> object:
        own = PUZZLES.answer(view, suspect)
        obvious = self._casual(view, own, rng)
        # `casual` errs by caution, so without the count a bet would nearly always be the answer.
        if obvious == own and own not in _BOLD and view.betting.round > 1:
            obvious = by_counting(Standing(view))
        return self._move_for(view, obvious) if obvious != own else None

    def beginners_move(self, view: View, suspect: object) -> object:
        """Nobody is tempted where the cards on show settle it."""
        standing, own = Standing(view), PUZZLES.answer(view, suspect)
        other = next((each for rule in RULES_OF_THUMB if (each := rule(standing)) != own), None)
        if other is None or standing.cannot_lose() or standing.cannot_beat() is not None:
            return None
        return self._move_for(view, other)

    def _move_for(self, view: View, answer: str) -> object:
        return next((e for e in self.moves(view) if PUZZLES.answer(view, e) == answer), None)

    def _casual(self, view: View, own: str, rng: Random) -> str:
        """What it does here, or `own` if it varies."""
        first = PUZZLES.answer(view, self.casual.choose(view, rng))
        again = (PUZZLES.answer(view, self.casual.choose(view, rng)) for _ in range(_ASKED - 1))
        return first if first == own or all(each == first for each in again) else own

    def sort(self, view: View, move: object) -> str:
        return PUZZLES.answer(view, move)

    def moves(self, view: View) -> list[object]:
        return [each.to(each.least) if isinstance(each, BetRange) else each for each in view.legal]

    def measure(
        self, view: View, moves: Sequence[object], effort: float, rng: Random
    ) -> list[Appraisal]:
        """A bet is measured at its best size. Beside a check, a token bet does not count."""
        found = appraise(self.game, view, rng, effort, None, self.moves(view)[-1])
        found = [each._replace(chance=_showdowns(view, each.chance)) for each in found]
        found.sort(key=lambda each: fmean(each.gain))
        real = [each for each in found if not _is_token(view, each.move)]
        checks = len(real) > 1 and real[-1].move == Check()
        best = {PUZZLES.answer(view, each.move): each for each in (real if checks else found)}
        top = "check" if checks else PUZZLES.answer(view, found[-1].move)
        own = [each for each in found if PUZZLES.answer(view, each.move) == top]
        mixes = effort > self.sift and sum(each.often for each in own) < _UNMIXED
        wanted = [PUZZLES.answer(view, move) for move in moves]
        if mixes or not best.keys() >= set(wanted):
            return []
        sizes = [each for each in (found if checks else own) if each not in best.values()]
        return [*(best[answer] for answer in wanted), *sizes]

    def is_sound(self, view: View, best: Appraisal, obvious: Appraisal, rng: Random) -> bool:
        """The policy, which has learned from other opponents than the search's, must agree."""
        if best.move == Check() and best.chance > _TRAP:
            return False
        return self.instinct(view, [best.move], rng) >= _POLICY_AGREES

    def instinct(self, view: View, right: Sequence[object], rng: Random) -> float:
        chances = self._policy(view)
        return sum(chances[PUZZLES.answer(view, move)] for move in right)

    def _policy(self, view: View) -> dict[str, float]:
        chances = dict.fromkeys((PUZZLES.answer(view, move) for move in view.legal), 0.0)
        for move, chance in self._chances(view).items():
            chances[PUZZLES.answer(view, move)] += chance
        return chances


@lru_cache(maxsize=16)  # each move asks
def _showdowns(view: View, share: float) -> float:
    """Only the cards make it certain, whatever the search infers of the hole cards."""
    if (doubted := min(max(share, 0.01), 0.99)) == share:
        return share
    standing = Standing(view)
    return share if standing.cannot_lose() or standing.cannot_beat() is not None else doubted


def _is_token(view: View, move: object) -> bool:
    return isinstance(move, Bet) and move.to < _TOKEN * view.betting.pot

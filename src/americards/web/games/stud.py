"""What the stud games show: a deal as JSON, the memory aid and a replay's steps."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from typing_extensions import TypedDict

from americards.coach.stud.memory import sightings
from americards.core.cards import UNKNOWN, Card
from americards.core.words import Say
from americards.stud import Award, BetRange, Deal, Result, View
from americards.stud.ranking import Kind, Ranking
from americards.stud.reasons import describe, reason
from americards.stud.rules import UP_CARDS
from americards.web.games import Action, DealJson, ReplayStep, WebGame
from americards.web.wire import numbers, remember_last


class Pot(TypedDict):
    chips: int
    seats: list[int]


class PotWon(Pot):
    winners: list[int]
    shares: Sequence[int]
    reason: str | None


class Ending(TypedDict):
    order: list[int]
    shown: list[int]
    best_five: list[Sequence[str] | None]  # by seat, of a shown hand that had more to choose from
    refunds: Sequence[int]
    awards: list[PotWon]


class BetSize(TypedDict):
    fraction: str
    to: int


class _Public(DealJson):
    round: int
    ante: int
    bring_in: int
    brings_in: bool  # whether the first move is a forced bet
    start: Sequence[int]
    stacks: Sequence[int]
    bets: Sequence[int]
    live: list[int]
    boards: Sequence[Sequence[str]]
    shared: Sequence[str]  # those that have been turned
    shared_rounds: list[int]  # for each shared card, the round that it is turned for
    pots: list[Pot]
    actions: list[Action]
    to_call: int


class StudDeal(_Public):
    holes: Sequence[str | None]
    hands: list[str | None]
    shared_title: str
    sizes: list[BetSize]
    result: Ending | None


class Sightings(TypedDict):
    seen: list[Sequence[str]]
    unseen: list[Sequence[str]]


_FRACTIONS = {"⅓": (1, 3), "½": (1, 2), "¾": (3, 4), "1": (1, 1)}
_described = lru_cache(maxsize=8192)(describe)  # a hand stays the same for a round of betting


class StudWeb(WebGame[Deal, View]):
    family, styles = "stud", ("chips", "stud-felt", "stud", "shared-cards")
    shared_title = ""  # what the game calls its shared card

    def deal(self, view: View, say: Say) -> StudDeal:
        ranking = view.rules.ranking(view.seats)
        return {
            **_public(view._replace(seat=None, legal=(), holes=())),
            "holes": view.holes,
            "hands": [
                hole and _described(_hand(view, seat), ranking, say)
                for seat, hole in enumerate(view.holes)
            ],
            "shared_title": self.shared_title and say(self.shared_title),
            "sizes": _sizes(view) if view.legal else [],
            "result": _ending(view, view.result, say) if view.result else None,
        }

    def memory(self, view: View) -> Sightings:
        ranks = sightings(view)
        return {"seen": [rank.seen for rank in ranks], "unseen": [rank.unseen for rank in ranks]}

    def without_moves(self, view: View) -> View:
        return view._replace(legal=())

    def replay_step(self, deal: Deal, view: View, say: Say) -> ReplayStep:
        # The actions so far are the first of the replay's moves, so they are not sent each time.
        return super().replay_step(deal, view._replace(actions=()), say)

    def round_and_chips(self, before: Deal, after: Deal) -> tuple[int, int]:
        return after.actions[-1].round, after.actions[-1].chips

    def holes(self, deal: Deal) -> list[str | None]:
        return [hand[0] if hand and hand[0] is not UNKNOWN else None for hand in deal.dealt.hands]


@remember_last
def _public(view: View) -> _Public:
    betting, (ante, bring_in) = view.betting, view.stakes
    return {
        "number": view.number,
        "dealer": view.dealer + 1,
        "round": betting.round,
        "ante": ante,
        "bring_in": bring_in,
        "brings_in": view.rules.brings_in,
        "start": view.start,
        "stacks": betting.stacks,
        "bets": betting.bets,
        "live": numbers(betting.live),
        "boards": view.boards,
        "shared": view.shared,
        "shared_rounds": list(range(UP_CARDS + 1, view.rules.rounds + 1)),
        "pots": [{"chips": pot.chips, "seats": numbers(pot.seats)} for pot in view.pots],
        "actions": [
            {"round": round_, "seat": seat + 1, "move": str(move), "chips": chips}
            for round_, seat, move, chips in view.actions
        ],
        "to_call": 0 if view.turn is None else betting.to_call(view.turn),
    }


def _hand(view: View, seat: int) -> tuple[Card, ...]:
    """A hand that was folded before it had all its own cards has no use for the shared ones."""
    return view.cards_of(seat) + (view.shared if len(view.boards[seat]) == UP_CARDS else ())


def _sizes(view: View) -> list[BetSize]:
    """The bets on offer that are a round fraction of the pot as it would be after calling."""
    offer = view.legal[-1]
    if view.turn is None or not isinstance(offer, BetRange):
        return []
    betting = view.betting
    pot = betting.pot + betting.to_call(view.turn)
    amounts = {
        betting.current_bet + round(pot * part / whole): label
        for label, (part, whole) in _FRACTIONS.items()
    }
    return [
        {"fraction": label, "to": to}
        for to, label in amounts.items()
        if offer.least <= to <= offer.most
    ]


def _ending(view: View, result: Result, say: Say) -> Ending:
    ranking = view.rules.ranking(view.seats)
    compared = set(result.order).intersection(result.shown) if view.shared else ()
    return {
        "order": numbers(result.order),
        "shown": numbers(result.shown),
        "best_five": [
            _best_five(_hand(view, seat), ranking) if seat in compared else None
            for seat in range(view.seats)
        ],
        "refunds": result.refunds,
        "awards": [
            {
                "chips": award.pot.chips,
                "seats": numbers(award.pot.seats),
                "winners": numbers(award.winners),
                "shares": award.shares,
                "reason": _reason(view, award, say),
            }
            for award in result.awards
        ],
    }


def _best_five(hand: Sequence[Card], ranking: Ranking) -> list[Card]:
    """As a player would lay them out: groups first, and the ace of the lowest straight last."""
    five = ranking.best_five(hand)
    copies = Counter(card.rank for card in five)
    laid = sorted(five, key=lambda card: (-copies[card.rank], -card.rank))
    is_straight = ranking.strength(five).kind in (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH)
    ace_is_low = is_straight and laid[0].rank > laid[1].rank + 1
    return laid[1:] + laid[:1] if ace_is_low else laid


def _reason(view: View, award: Award, say: Say) -> str | None:
    # Only hands that this seat knows: a reason drawn from another's mucked hand would give it away.
    seats, ranking = award.pot.seats, view.rules.ranking(view.seats)
    hands = [_hand(view, seat) for seat in seats if view.holes[seat]]
    return reason(hands, len(seats), ranking, say) if len(hands) > 1 else None

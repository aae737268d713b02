"""Amerikaner in a browser: a deal as JSON, the memory aid and a replay's steps."""

from collections.abc import Sequence
from typing import NotRequired, cast

from typing_extensions import TypedDict

from americards.amerikaner import Deal, Phase, Rules, View, table_bids
from americards.amerikaner.scoring import side_tricks
from americards.bots.amerikaner import suggest_contract_move
from americards.bots.amerikaner.sides import spoiled
from americards.coach.amerikaner.memory import count
from americards.core.rules import HouseRules, Value
from americards.core.seats import clockwise
from americards.core.words import N_, Say
from americards.web.games import DealJson, LevelAt, ReplayStep, WebGame
from americards.web.wire import number, remember_last

LIKELY_BIDS = 5  # as many as fit in a row on the smallest phone


class SeatMove(TypedDict):
    seat: int
    move: str


class SeatCard(TypedDict):
    seat: int
    card: str


class FinishedTrick(TypedDict):
    cards: list[SeatCard]
    winner: int


class BidTerms(TypedDict):
    """What a page must know of a bid."""

    title: str
    is_number: bool
    alone: bool


class Contract(BidTerms):
    caller: int
    bid: int
    amerikaner: bool
    trump: str | None
    named: str | None
    partner: int | None
    taken: int
    lost: bool


class NamedBid(TypedDict):
    move: str
    alone: bool
    stake: int  # the caller's


class FixedLength(TypedDict):
    """Which of the match's deals this is. Those that were thrown in do not count."""

    deal: int
    of: int


class Spoiled(TypedDict):
    """A bot played against its contract, since making it would have given `ahead` the match.

    That is null if a defender might have won it instead.
    """

    seat: int
    ahead: int | None


class Variants(TypedDict):
    """Each is there only where it applies, as under the house rule that it serves."""

    open_kitty: NotRequired[bool]
    taken_out: NotRequired[Sequence[str]]
    likely_bids: NotRequired[list[str]]  # in the auction, for whoever is to speak
    named_bids: NotRequired[list[NamedBid]]
    length: NotRequired[FixedLength]
    next_dealer: NotRequired[int]
    spoiled: NotRequired[Spoiled]


class AmerikanerDeal(DealJson, Variants):
    phase: Phase
    target: int
    hand_size: int
    hand_sizes: Sequence[int]
    kitty_size: int
    kitty_trick: bool
    auction: list[SeatMove]
    contract: Contract | None
    kitty: Sequence[str]
    discards: Sequence[str]
    preselected: str | None
    trick: list[SeatCard]
    last_trick: FinishedTrick | None
    tricks_played: int
    won: Sequence[int]
    shown: Sequence[str]
    points: Sequence[int] | None
    made: bool | None


class CardCount(TypedDict):
    high_gone: Sequence[str]
    out: Sequence[str]
    aside: int  # how many of `out` lie face down
    voids: Sequence[Sequence[str]]
    with_caller: NotRequired[Sequence[str]]  # of `out`, held or discarded, where any are known


class AmerikanerWeb(WebGame[Deal, View]):
    styles = "hand", "auction", "amerikaner", "amerikaner-screens", "amerikaner-sheets"
    kind = N_("Tricks · 3 to 6 players")
    pitch = N_(
        "Bid for the contract and name a card. "
        "Whoever holds it is your partner, for this deal only."
    )
    showcase, lesson_cards = "Th Jh Qh Kh Ah", "As Qs Js Ts 8s"
    rule_groups = (
        (N_("The deal"), ("kitty", "jokers", "open_kitty", "kitty_trick", "redeal")),
        (N_("The auction"), ("min_bid", "first_bidder", "all_pass", "partnered")),
        (N_("The play"), ("named_card", "grand", "amerikaner_trump", "two_first")),
        (N_("The score"), ("target", "max_deals", "scoring", "amerikaner_points")),
    )
    preset_seats = (("twos-out", range(3, 6)),)

    def listed_rules(self, rules: HouseRules) -> dict[str, Value]:
        """In a match of so many deals, the target is only what an Amerikaner is worth."""
        listed = rules.changes()
        if "max_deals" in listed and (target := listed.pop("target", None)):
            listed.setdefault("amerikaner_points", target)
        return listed

    def deal(self, view: View, say: Say) -> AmerikanerDeal:
        # Without the hand most seats' views are equal, so they can share one result.
        return _present(view._replace(seat=None, legal=(), hand=()), _preselected(view))

    def explained(self, shown: DealJson, deal: Deal, level_at: LevelAt) -> DealJson:
        if not (found := spoiled(deal, level_at)):
            return shown
        fuller = cast(AmerikanerDeal, shown).copy()  # the original is shared between seats
        ahead = None if found.ahead is None else found.ahead + 1
        fuller["spoiled"] = {"seat": found.seat + 1, "ahead": ahead}
        return fuller

    def memory(self, view: View) -> CardCount:
        seen = count(view)
        memory = CardCount(
            high_gone=seen.high_gone, out=seen.out, aside=seen.face_down, voids=seen.voids
        )
        if seen.with_caller:
            memory["with_caller"] = seen.with_caller
        return memory

    def without_moves(self, view: View) -> View:
        return view._replace(legal=())

    def replay_step(self, deal: Deal, view: View, say: Say) -> ReplayStep:
        return {"deal": self.deal(view, say), "hands": deal.hands, "partner": number(deal.partner)}

    def round_and_chips(self, before: Deal, after: Deal) -> tuple[int, int]:
        """The round is the trick, and 0 before the first."""
        return len(before.tricks) + (before.phase is Phase.PLAY), 0


WEB: WebGame[Deal, View] = AmerikanerWeb()


@remember_last
def _present(view: View, preselected: str | None) -> AmerikanerDeal:
    last = view.tricks[-1] if view.tricks else None
    return {
        "number": view.number,
        "dealer": view.dealer + 1,
        "phase": view.phase,
        "target": view.rules.target,
        "hand_size": view.rules.hand_size(view.seats),
        "hand_sizes": view.hand_sizes,
        "kitty_size": view.rules.kitty_size(view.seats),
        "kitty_trick": view.rules.kitty_trick,
        "auction": [{"seat": seat + 1, "move": str(call)} for seat, call in view.auction.calls],
        "contract": _contract(view),
        "kitty": view.kitty,
        "discards": view.discards,
        "preselected": preselected,
        "trick": _played(view.leader or 0, view.trick, view.seats),
        "last_trick": None
        if last is None
        else {"cards": _played(last.leader, last.cards, view.seats), "winner": last.winner + 1},
        "tricks_played": len(view.tricks),
        "won": view.won,
        "shown": view.shown,
        "points": view.score.points if view.score else None,
        "made": view.score.made if view.score else None,
        **_variants(view),
    }


def _variants(view: View) -> Variants:
    rules, variants = view.rules, Variants()
    if rules.open_kitty and view.kitty:
        variants["open_kitty"] = True
    if out := rules.taken_out(view.seats):
        variants["taken_out"] = out
    if view.phase is Phase.AUCTION:
        variants["likely_bids"] = _likely_bids(view)
    if view.phase is Phase.AUCTION and (rules.partnered or rules.amerikaner_points):
        variants["named_bids"] = [
            {"move": str(terms.bid), "alone": terms.alone, "stake": terms.stakes[0]}
            for terms in table_bids(rules, view.seats)
            if not terms.is_number
        ]
    if rules.max_deals:
        variants["length"] = {"deal": view.played + 1, "of": rules.max_deals}
    if view.phase is Phase.THROWN_IN and rules.all_pass == "next-dealer" and not view.shown:
        variants["next_dealer"] = (view.dealer + 1) % view.seats + 1
    return variants


def _likely_bids(view: View) -> list[str]:
    """The next few numbers, or for an opening those around the table's usual contract.

    Everyone gets the same, so it says nothing of a hand.
    """
    numbers = [terms for terms in view.auction.higher if terms.is_number]
    if view.auction.bidder is None:
        least = _usual_contract(view.rules, view.seats) - 3
        numbers = [terms for terms in numbers if terms.tricks >= least]
    return [str(terms.bid) for terms in numbers[:LIKELY_BIDS]]


def _usual_contract(rules: Rules, seats: int) -> int:
    """Two players' share of the tricks, and what the bots find trumps and the kitty worth."""
    hand = rules.hand_size(seats)
    discards = rules.highest_bid(seats) - hand
    return round(2 * hand / seats + 2.2 + rules.kitty_size(seats) / 5) + discards


def _contract(view: View) -> Contract | None:
    contract = view.contract
    if contract is None:
        return None
    taken = side_tricks(contract, view.partner, view.won)
    left = view.rules.hand_size(view.seats) - len(view.tricks)
    return {
        "caller": contract.caller + 1,
        "bid": contract.bid,
        "amerikaner": contract.amerikaner,
        "title": contract.terms.title,
        "is_number": contract.terms.is_number,
        "alone": contract.terms.alone,
        "trump": contract.trump,
        "named": contract.named,
        "partner": number(view.partner),
        "taken": taken,
        "lost": bool(view.tricks) and taken + left < contract.bid,
    }


def _played(leader: int, cards: Sequence[str], seats: int) -> list[SeatCard]:
    order = zip(clockwise(leader, seats), cards, strict=False)
    return [{"seat": seat + 1, "card": card} for seat, card in order]


def _preselected(view: View) -> str | None:
    """The usual choice of trumps or named card, for a form to start from."""
    if view.legal and view.phase in (Phase.TRUMP, Phase.NAME):
        return str(suggest_contract_move(view))
    return None

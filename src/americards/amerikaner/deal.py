"""One deal of Amerikaner, from the auction to the score."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from americards.amerikaner.auction import Auction, Call, check_call, legal_calls
from americards.amerikaner.bids import table_bids
from americards.amerikaner.contract import (
    Contract,
    check_discard,
    check_name,
    check_trump,
    nameable,
    trump_choices,
)
from americards.amerikaner.dealing import check_dealt
from americards.amerikaner.moves import (
    Bid,
    Discard,
    DiscardAny,
    Legal,
    Move,
    Name,
    Pass,
    Play,
    Redeal,
    Trump,
    as_move,
)
from americards.amerikaner.rules import Rules
from americards.amerikaner.scoring import Score, score_contract, score_pass_round
from americards.amerikaner.tricks import Trick, check_play, playable, winning_place
from americards.amerikaner.view import Phase, View
from americards.core.cards import DECK, JOKERS, Card, Suit, sort_cards
from americards.core.dealt import Dealt
from americards.core.errors import IllegalMoveError
from americards.core.seats import check_seat, check_turn, leaders, with_seat
from americards.core.words import N_

_PLAYS = {card: Play(card) for card in DECK + JOKERS}
_IN_PLAY = Phase.PLAY  # asked at every card, and Python 3.11 is slow to look up an enum's member
_DUE = {
    Phase.AUCTION: N_("{player} must bid or pass"),
    Phase.DISCARD: N_("{player} must discard now"),
    Phase.TRUMP: N_("{player} must choose trumps now"),
    Phase.NAME: N_("{player} must name a card now"),
    Phase.PLAY: N_("{player} must play a card now"),
}


class Deal(NamedTuple):
    """The whole state, with every hand. Give players `view(seat)`, never this."""

    rules: Rules
    dealt: Dealt
    start: tuple[int, ...]
    dealer: int
    number: int
    phase: Phase
    auction: Auction
    contract: Contract | None
    discards: tuple[Card, ...]
    partner: int | None
    played: int  # how many deals of the match came before this one, and were not thrown in
    # The fields from here on change with every card.
    hands: tuple[tuple[Card, ...], ...]
    won: tuple[int, ...]
    tricks: tuple[Trick, ...]
    trick: tuple[Card, ...]
    turn: int | None
    moves: tuple[tuple[int, Move], ...]

    @property
    def seats(self) -> int:
        """How many seats the table has."""
        return len(self.start)

    @property
    def score(self) -> Score | None:
        """None until the deal is over."""
        if self.turn is not None:
            return None
        if self.phase is Phase.THROWN_IN:
            return Score((0,) * self.seats)
        if self.contract is None:
            return score_pass_round(self.won)
        return score_contract(self.contract, self.partner, self.won)

    @property
    def totals(self) -> tuple[int, ...]:
        score = self.score
        if score is None:
            return self.start
        return tuple(map(sum, zip(self.start, score.points, strict=True)))

    @property
    def winners(self) -> tuple[int, ...]:
        if self.turn is not None:
            return ()
        if self.rules.max_deals:
            ended = self.phase is Phase.SCORED and is_last(self)
        else:
            ended = max(self.totals) >= self.rules.target
        return leaders(self.totals) if ended else ()

    @property
    def uncovered(self) -> int:
        took_kitty = self.contract is not None and bool(self.dealt.kitty)
        return (took_kitty and not self.rules.open_kitty) + (self.turn is None)

    @property
    def shown_by_choice(self) -> tuple[int, ...]:
        return ()

    @property
    def next_dealer(self) -> int:
        stays = self.phase is Phase.THROWN_IN and (
            self.rules.all_pass != "next-dealer" or self._shown_hand()
        )
        return self.dealer if stays else (self.dealer + 1) % self.seats

    def legal_moves(self) -> tuple[Legal, ...]:
        seat, phase, contract = self.turn, self.phase, self.contract
        if seat is None:
            return ()
        hand = self.hands[seat]
        if phase is _IN_PLAY:
            opening = None if self.tricks else contract
            return tuple([_PLAYS[card] for card in playable(hand, self.trick, opening)])
        if contract is None:
            return tuple(legal_calls(self.auction, hand, self.rules, self.seats))
        if phase is Phase.DISCARD:
            return (DiscardAny(len(self.dealt.kitty)),)
        if phase is Phase.TRUMP:
            return tuple(map(Trump, trump_choices(contract, hand, self.rules)))
        return tuple(map(Name, nameable(contract, hand, self.discards, self.rules, self.seats)))

    def apply(self, move: Move | str) -> Deal:
        """The deal after a move by the seat on turn."""
        if type(move) is not Play:
            move = as_move(move)
        seat, phase, contract = self.turn, self.phase, self.contract
        if seat is None:
            raise IllegalMoveError("deal-over", None, "the deal is already over")
        if type(move) is Play and phase is _IN_PLAY:
            return self._play(seat, move)
        deal = self._replace(moves=(*self.moves, (seat, move)))
        match move:
            case Pass() | Bid() | Redeal() if phase is Phase.AUCTION:
                return deal._call(seat, move)
            case Discard(cards) if contract and phase is Phase.DISCARD:
                return deal._discard(contract, cards)
            case Trump(suit) if contract and phase is Phase.TRUMP:
                return deal._choose_trumps(contract, suit)
            case Name(card) if contract and phase is Phase.NAME:
                return deal._name(contract, card)
        raise IllegalMoveError("wrong-phase", seat, _DUE[phase])

    def apply_all(self, moves: Iterable[tuple[int, Move | str]]) -> Deal:
        deal = self
        for seat, move in moves:
            check_turn(seat, deal.turn)
            deal = deal.apply(move)
        return deal

    def rewind(self) -> Deal:
        deal = begin(self.rules, self.dealt, self.start, self.dealer, self.number)
        return deal._replace(played=self.played)

    def show(self, seat: int) -> Deal:
        """Always refused, since a finished deal is open to all."""
        template = "{player} cannot show: a finished deal is open to all"
        raise IllegalMoveError("cannot-show", seat, template)

    def view(self, seat: int | None) -> View:
        """What `seat` knows; with None, what a spectator knows."""
        contract, hands, kitty, turn = self.contract, self.hands, self.dealt.kitty, self.turn
        if seat is not None:
            check_seat(seat, len(hands))
        over = turn is None
        sees_kitty = kitty and contract and (over or seat == contract.caller)
        sees_partner = self.tricks or seat == self.partner or self._named_card_has_fallen()
        return View(
            seat,
            self.rules,
            self.number,
            self.dealer,
            self.totals if over else self.start,
            self.phase,
            turn,
            self.legal_moves() if seat == turn else (),
            () if seat is None else hands[seat],
            tuple(map(len, hands)),
            self.auction,
            contract,
            self.partner if sees_partner else None,
            sort_cards(kitty) if sees_kitty or (kitty and self.rules.open_kitty) else (),
            self.discards if sees_kitty else (),
            self.tricks,
            self.trick,
            self.won,
            self._shown_hand() if over else (),
            self.score if over else None,
            self.played,
        )

    def known_cards(self, seat: int | None) -> Dealt:
        """A finished deal is open to all."""
        return self.dealt

    def _named_card_has_fallen(self) -> bool:
        return self.contract is not None and self.contract.named in self.trick

    def _shown_hand(self) -> tuple[Card, ...]:
        seat, call = self.auction.calls[-1]
        return self.hands[seat] if isinstance(call, Redeal) else ()

    def _call(self, seat: int, call: Call) -> Deal:
        check_call(call, seat, self.auction, self.hands[seat], self.rules, self.seats)
        auction = self.auction.after(seat, call)
        if isinstance(call, Redeal):
            return self._replace(auction=auction, phase=Phase.THROWN_IN, turn=None)
        deal = self._replace(auction=auction, turn=auction.next_to_speak(self.seats))
        if deal.turn is not None:
            return deal
        if auction.bidder is not None and auction.terms is not None:
            return deal._take_kitty(Contract(auction.bidder, auction.terms))
        if self.rules.all_pass == "pass-round":
            return deal._replace(
                phase=Phase.PLAY, turn=self.rules.first_to_speak(self.dealer, self.seats)
            )
        return deal._replace(phase=Phase.THROWN_IN)

    def _take_kitty(self, contract: Contract) -> Deal:
        caller = contract.caller
        if not self.dealt.kitty:
            return self._on_to_trumps(contract)
        hands = with_seat(self.hands, caller, sort_cards(self.hands[caller] + self.dealt.kitty))
        return self._replace(contract=contract, hands=hands, phase=Phase.DISCARD, turn=caller)

    def _discard(self, contract: Contract, cards: tuple[Card, ...]) -> Deal:
        caller = contract.caller
        check_discard(cards, caller, self.hands[caller], len(self.dealt.kitty))
        kept = tuple(card for card in self.hands[caller] if card not in cards)
        return self._replace(
            discards=sort_cards(cards),
            hands=with_seat(self.hands, caller, kept),
            won=with_seat(self.won, caller, int(self.rules.kitty_trick)),
        )._on_to_trumps(contract)

    def _on_to_trumps(self, contract: Contract) -> Deal:
        phase = Phase.TRUMP if contract.terms.has_trumps else Phase.PLAY
        return self._replace(contract=contract, phase=phase, turn=contract.caller)

    def _choose_trumps(self, contract: Contract, trump: Suit | None) -> Deal:
        hand = self.hands[contract.caller]
        check_trump(trump, contract, hand, self.rules)
        contract = contract._replace(trump=trump)
        phase = (
            Phase.NAME
            if nameable(contract, hand, self.discards, self.rules, self.seats)
            else Phase.PLAY
        )
        return self._replace(contract=contract, phase=phase)

    def _name(self, contract: Contract, card: Card) -> Deal:
        check_name(
            card, contract, self.hands[contract.caller], self.discards, self.rules, self.seats
        )
        partner = next(seat for seat, hand in enumerate(self.hands) if card in hand)
        contract = contract._replace(named=card)
        return self._replace(contract=contract, partner=partner, phase=Phase.PLAY)

    def _play(self, seat: int, move: Play) -> Deal:
        # Most moves come here, so it builds the next state in one go instead of by `_replace`.
        hands, won, tricks, trick = self.hands, self.won, self.tricks, self.trick
        card, hand, seats = move.card, list(hands[seat]), len(hands)
        check_play(card, seat, hands[seat], trick, None if tricks else self.contract)
        hand.remove(card)
        hands = with_seat(hands, seat, tuple(hand))
        trick += (card,)
        turn = (seat + 1) % seats
        if len(trick) == seats:
            leader, trump = turn, self.contract.trump if self.contract else None
            turn = (leader + winning_place(trick, trump, self.rules)) % seats
            won = with_seat(won, turn, won[turn] + 1)
            tricks, trick = (*tricks, Trick(leader, trick, turn)), ()
        changed = (hands, won, tricks, trick, turn, (*self.moves, (seat, move)))
        deal = Deal._make(self[: -len(changed)] + changed)
        return deal if hands[turn] else deal._replace(phase=Phase.SCORED, turn=None)


def follow(before: Deal, deal: Deal) -> Deal:
    return deal._replace(played=before.played + (before.phase is Phase.SCORED))


def is_last(deal: Deal) -> bool:
    return deal.played + 1 == deal.rules.max_deals


def rules_from(deal: Deal) -> Rules:
    rules = deal.rules
    left = rules.max_deals and rules.max_deals - deal.played
    return rules._recorded({**rules.changes(), "max_deals": left})


def begin(rules: Rules, dealt: Dealt, start: tuple[int, ...], dealer: int, number: int) -> Deal:
    seats = len(start)
    check_dealt(dealt, rules, seats)
    return Deal(
        rules,
        dealt,
        start,
        dealer,
        number,
        Phase.AUCTION,
        Auction(table_bids(rules, seats)),
        contract=None,
        discards=(),
        partner=None,
        played=0,
        hands=tuple(map(sort_cards, dealt.hands)),
        won=(0,) * seats,
        tricks=(),
        trick=(),
        turn=rules.first_to_speak(dealer, seats),
        moves=(),
    )

"""An Amerikaner position with every hand open, worked out with none of the coach's code."""

from americards.amerikaner import Bid
from americards.amerikaner.tricks import winning_place
from americards.core.cards import JACK, KING, QUEEN, SUITS


class Facts:
    """`move` is the one that a reason is about."""

    def __init__(self, deal, move):
        self.deal, self.move, self.me, self.rules = deal, move, deal.turn, deal.rules
        self.view = view = deal.view(self.me)
        self.hand, self.trick, self.contract = deal.hands[self.me], view.trick, deal.contract
        self.trump, self.card, self.seats = view.trump, getattr(move, "card", None), view.seats
        self.others = [seat for seat in range(self.seats) if seat != self.me]
        self.later = [(self.me + n) % self.seats for n in range(1, self.seats - len(self.trick))]
        self.named = self.contract and self.contract.named
        holders = [s for s in self.others if self.named in deal.hands[s]]
        caller = self.contract and self.contract.caller
        self.side = {caller, deal.partner, *holders} - {None}
        self.declares = self.me in self.side
        self.rivals = [s for s in self.others if (s in self.side) != self.declares]
        played = {*self.trick, *(card for trick in view.tricks for card in trick.cards)}
        seen = {*played, *self.hand, *(view.discards if self.contract else view.kitty)}
        self.unseen = [card for card in self.rules.deck(self.seats) if card not in seen]

    def held(self, suit, seat=None):
        cards = self.hand if seat is None else self.deal.hands[seat]
        return sorted((card for card in cards if card.suit is suit), key=lambda card: -card.rank)

    def kept(self, suit):
        return [card for card in self.held(suit) if card not in self.move.cards]

    def over(self, card, cards=None):
        cards = self.unseen if cards is None else cards
        return [each for each in cards if each.suit is card.suit and each.rank > card.rank]

    def high(self, card, but=None):
        return not any(set(self.over(card, self.deal.hands[s])) - {but} for s in self.others)

    def beats(self, one, other):
        return one.suit is other.suit and one.rank > other.rank

    def place(self, *cards):
        return winning_place((*self.trick, *cards), self.trump, self.rules)

    @property
    def winner(self):
        return (self.me - len(self.trick) + self.place()) % self.seats

    @property
    def winning(self):
        return self.trick[self.place()]

    def takes(self, card):
        return self.place(card) == len(self.trick)

    def doomed(self, card):
        return self.named in self.unseen and self.beats(self.named, card)

    def stands(self, card, seats):
        """Whether it wins, whichever legal card each of these seats plays."""
        led = (self.trick or (card,))[0].suit
        replies = [c for s in seats for c in (led and self.held(led, s)) or self.deal.hands[s]]
        return all(self.place(card, *each) == len(self.trick) for each in [(), *zip(replies)])

    def side_wins(self, card):
        return self.stands(card, [seat for seat in self.later if seat in self.rivals])

    @property
    def needed(self):
        return self.contract.bid - sum(self.view.won[seat] for seat in self.side)

    def ruffs(self, suit):
        trumps = [card for card in self.held(self.trump) if card != self.card]
        return self.trump not in (None, suit) and trumps

    def led_wins(self, card):
        return card.is_joker or (self.rules.two_first and card.rank == 2)

    def tops(self, cards):
        return all(card.rank >= QUEEN or self.led_wins(card) for card in cards)

    def longest(self, v):
        """A suit with honours may be preferred to one that is a card longer."""
        return len(self.held(v.suit)) == v.length >= max(len(self.held(s)) for s in SUITS) - 1

    def bids(self, v):
        return self.move == Bid(v.bid if isinstance(v.bid, int) else v.bid.lower())

    def stake(self):
        return next(t.stakes[0] for t in self.view.auction.higher if t.bid == self.move)

    def no_faces(self):
        return not any(JACK <= card.rank <= KING for card in self.hand)

    def guards(self, card, honour):
        return self.beats(honour, card) and len(self.held(card.suit)) <= len(self.over(honour)) + 1

    def lacks(self, seat, suit):
        return self.trump not in (None, suit) and not self.held(suit, seat)

    def making_loses(self):
        stakes = self.contract.terms.stakes
        totals = {s: self.view.totals[s] + stakes[s != self.contract.caller] for s in self.side}
        ends = self.view.deals_left == 1 or max(totals.values()) >= self.rules.target
        return ends and totals[self.me] < max(totals.values())

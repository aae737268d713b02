"""What must be true of the whole deal for each kind of Amerikaner reason."""

from types import SimpleNamespace

from americards.amerikaner import Pass, Redeal
from americards.core.cards import ACE, SUITS, TEN
from tests.coach.facts import Facts


def _lowest_bid(f, v):
    return f.move == Pass() and str(v.bid) == f.view.auction.higher[0].title


def _may_still_be_called(f):
    """Whether there can be a contract after a pass."""
    return (after := f.deal.apply("pass")).phase == "auction" or after.contract


def _figure(f, v):
    return getattr(v, "percent", 1) > 0 and f.view.phase != "auction"


def _in_pass_round(check):
    return lambda f, v: f.contract is None and check(f, v)


CHECKS = {
    "hand.tops": lambda f, v: f.longest(v) and f.tops(v.cards),
    "hand.one-top": lambda f, v: f.longest(v) and f.tops([v.card]),
    "hand.void": lambda f, v: f.longest(v) and f.tops(v.cards) and not f.held(v.void),
    "hand.no-tops": lambda f, v: f.longest(v) and all(c.rank < ACE for c in f.hand),
    "bidding.worth": Facts.bids,
    "bidding.too-high": lambda f, v: f.bids(v) and v.percent <= 60,
    "bidding.hopeless": lambda f, v: f.bids(v) or _lowest_bid(f, v),
    "bidding.every-trick": lambda f, v: f.bids(v) and isinstance(v.bid, str) and f.over(v.card),
    "bidding.stretch": lambda f, v: f.bids(v) and v.stake == f.stake(),
    "bidding.too-low": lambda f, v: f.bids(v) and f.longest(v),
    "bidding.not-worth-calling": lambda f, v: (
        f.bids(v) and f.longest(v) and f.other == Pass() and _may_still_be_called(f)
    ),
    "bidding.pass-is-final": lambda f, v: f.move == Pass() and f.longest(v),
    "bidding.too-weak": _lowest_bid,
    "bidding.stay-out": lambda f, v: f.move == Pass() and _may_still_be_called(f),
    "bidding.all-pass": lambda f, v: (
        (after := f.deal.apply(f.move)).phase != "auction" and not after.contract
    ),
    "bidding.redeal": lambda f, v: f.move == Redeal() and f.no_faces(),
    "bidding.keeps-a-poor-hand": lambda f, v: f.move != Redeal() and f.no_faces(),
    "bidding.throws-it-in": lambda f, v: f.move == Redeal() and f.longest(v),
    "match.behind": lambda f, v: (
        f.view.deals_left == 1 and 0 < v.gap == max(f.view.totals) - f.view.totals[f.me]
    ),
    "match.outbid": lambda f, v: (
        v.player == f.view.auction.bidder
        and f.view.totals[v.player] + f.view.auction.terms.stakes[0] >= f.rules.target
    ),
    "match.plays-to-fail": lambda f, v: f.making_loses(),
    "match.helps-the-winner": lambda f, v: f.making_loses(),
    "discard.keeps-trumps": lambda f, v: len(f.kept(v.suit)) == v.length,
    "discard.throws-trumps": lambda f, v: all(
        c in f.move.cards and c.suit is v.suit for c in v.cards
    ),
    "discard.keeps-tops": lambda f, v: f.tops(v.cards) and not set(v.cards) & set(f.move.cards),
    "discard.throws-tops": lambda f, v: f.tops(v.cards) and set(v.cards) <= set(f.move.cards),
    "discard.void": lambda f, v: f.held(v.suit) and not f.kept(v.suit),
    "discard.shortens": lambda f, v: list(v.cards) == f.kept(v.suit) != f.held(v.suit),
    "discard.no-void": lambda f, v: v.cards and list(v.cards) == f.kept(v.suit),
    "discard.losers": lambda f, v: all(c in f.move.cards and f.over(c) for c in v.cards),
    "discard.keeps-losers": lambda f, v: all(c not in f.move.cards and f.over(c) for c in v.cards),
    "contract.longest": lambda f, v: (
        v.suit is f.move.suit and len(v.cards) == max(len(f.held(s)) for s in SUITS)
    ),
    "contract.longer": lambda f, v: (
        list(v.cards) == f.held(f.move.suit) and len(v.cards) > len(f.held(f.other.suit))
    ),
    "contract.shorter": lambda f, v: (
        list(v.cards) == f.held(f.move.suit) and len(v.cards) < len(f.held(f.other.suit))
    ),
    "contract.none-held": lambda f, v: not f.held(f.move.suit),
    "contract.stronger": lambda f, v: (
        sum(c.rank for c in f.held(v.suit)) > sum(c.rank for c in f.held(f.other.suit))
    ),
    "contract.weaker": lambda f, v: (
        sum(c.rank for c in f.held(v.suit)) < sum(c.rank for c in f.held(f.other.suit))
    ),
    "contract.needs-to-be-trumps": lambda f, v: (
        list(v.cards) == f.held(f.move.suit) and v.cards[0].rank < ACE
    ),
    "contract.wins-anyway": lambda f, v: v.card.rank == ACE and v.card.suit is f.move.suit,
    "contract.no-trumps": lambda f, v: f.move.suit is None and f.tops(v.cards),
    "contract.wastes-length": lambda f, v: f.move.suit is None and len(f.held(v.suit)) == v.length,
    "contract.name-highest": lambda f, v: f.high(v.card) and v.card.suit is v.suit,
    "contract.name-lower": lambda f, v: f.beats(v.higher, v.card),
    "opening.low": lambda f, v: (
        v.named == f.named and not f.view.tricks and (f.doomed(f.card) or not f.takes(f.card))
    ),
    "opening.wasted": lambda f, v: v.named == f.named and not f.view.tricks,
    "trumps.draw-high": lambda f, v: f.declares and v.card.suit is f.trump and f.high(v.card),
    "trumps.draw": lambda f, v: (
        f.declares and f.card.suit is f.trump and any(c.suit is f.trump for c in f.unseen)
    ),
    "trumps.not-drawn": lambda f, v: f.declares and v.card.suit is not f.trump,
    "trumps.keep": lambda f, v: (
        f.card.suit is v.suit is not f.trump and not any(f.held(f.trump, s) for s in f.rivals)
    ),
    "trumps.already-drawn": lambda f, v: (
        v.card.suit is f.trump and not any(f.held(f.trump, s) for s in f.rivals)
    ),
    "trumps.could-trump": lambda f, v: v.card.suit is f.trump and not f.held(v.suit),
    "trumps.ruff": lambda f, v: (
        f.takes(v.card) and v.suit is f.trick[0].suit and f.lacks(f.me, v.suit)
    ),
    "trumps.overruff": lambda f, v: (
        v.player == f.winner
        and f.beats(v.card, f.winning)
        and f.trick[0].suit is not f.trump is v.card.suit
    ),
    "trumps.save": lambda f, v: v.card.suit is not f.trump and f.held(f.trump),
    "trumps.spent": lambda f, v: v.card.suit is f.trump,
    "trumps.wasted": lambda f, v: v.card.suit is f.trump and not f.stands(v.card, f.later),
    "trumps.may-be-trumped": lambda f, v: (
        v.player in f.later and v.card.suit is v.suit and f.lacks(v.player, v.suit)
    ),
    "trumps.likely-void": lambda f, v: (
        v.card.suit is v.suit is not f.trump and any(c.suit is f.trump for c in f.unseen)
    ),
    "lead.wins-when-led": lambda f, v: f.stands(v.card, f.others) and f.led_wins(v.card),
    "lead.can-wait": lambda f, v: f.led_wins(v.card),
    "lead.sure": lambda f, v: f.stands(v.card, f.others),
    "lead.ace": lambda f, v: v.card.rank == ACE and v.card.suit is v.suit is not f.trump,
    "lead.now-high": lambda f, v: f.high(v.card) and v.card.suit is v.suit,
    "lead.sequence": lambda f, v: (
        f.beats(v.higher, v.next) and f.high(v.next, v.higher) and f.high(v.card, v.higher)
    ),
    "lead.singleton": lambda f, v: f.held(v.suit) == [v.card] and f.ruffs(v.suit),
    "lead.long-suit": lambda f, v: f.card.suit is v.suit and len(f.held(v.suit)) >= 4,
    "lead.develop": lambda f, v: (
        f.card.suit is v.suit
        and f.held(v.suit)[0] == v.top
        and len(f.over(v.top)) < len(f.held(v.suit))
    ),
    "lead.barren": lambda f, v: f.held(v.card.suit)[0] == v.top and f.over(v.top),
    "lead.longer-suit": lambda f, v: (
        f.card.suit is v.suit and len(f.held(v.suit)) > len(f.held(f.other.card.suit))
    ),
    "lead.shorter-suit": lambda f, v: len(f.held(v.card.suit)) < 3 <= len(f.held(v.suit)),
    "lead.exit": lambda f, v: f.over(v.card),
    "lead.safer": lambda f, v: (
        f.card.suit is v.suit
        and not any(
            t.cards[0].suit is v.suit is not t.cards[(s - t.leader) % f.seats].suit
            for t in f.view.tricks
            for s in f.rivals
            if f.declares
        )
    ),
    "lead.passive": lambda f, v: v.card.rank < TEN and f.over(v.card),
    "lead.top": lambda f, v: f.beats(v.card, v.between) and f.beats(v.between, f.other.card),
    "lead.wait": lambda f, v: f.card.suit is v.suit and f.over(f.held(v.other)[0]),
    "lead.underlead": lambda f, v: f.beats(v.top, v.card) and f.high(v.top) and f.over(v.card),
    "lead.away-from-honour": lambda f, v: f.beats(v.higher, v.honour) and f.beats(v.honour, v.card),
    "lead.beatable": lambda f, v: f.beats(v.higher, v.card),
    "lead.gives-up-control": lambda f, v: f.high(v.higher) and f.over(v.higher, f.hand) == [v.card],
    "lead.entry": lambda f, v: f.high(v.card),
    "partner.making-trick": lambda f, v: f.declares and f.needed == 1 and f.side_wins(v.card),
    "partner.winning": lambda f, v: {f.me, f.winner} == f.side,
    "partner.overtaken": lambda f, v: f.winner not in f.rivals and f.takes(v.card),
    "partner.protect": lambda f, v: {f.me, f.winner} == f.side and f.takes(v.card) and f.later,
    "partner.unprotected": lambda f, v: (
        {f.me, f.winner} == f.side and v.player in f.later and not f.takes(v.card)
    ),
    "partner.take-the-lead": lambda f, v: {f.me, f.winner} == f.side and f.stands(v.card, f.later),
    "partner.plays-later": lambda f, v: f.declares and f.side & set(f.later),
    "partner.unblock": lambda f, v: (
        f.declares and len(f.side) == 2 and f.beats(v.card, f.other.card)
    ),
    "partner.blocks": lambda f, v: (
        f.declares and any(f.beats(v.kept, c) and f.beats(c, v.card) for c in f.unseen)
    ),
    "partner.ruff": lambda f, v: (
        f.card.suit is v.suit and any(f.lacks(s, v.suit) for s in f.side - {f.me})
    ),
    "defence.setting-trick": lambda f, v: (
        not f.declares and f.needed == len(f.hand) and f.side_wins(v.card)
    ),
    "defence.try-to-set": lambda f, v: (
        not f.declares and f.needed == len(f.hand) and f.takes(v.card)
    ),
    "defence.winning": lambda f, v: v.player == f.winner and not f.side & {f.me, v.player},
    "defence.own-trick": lambda f, v: (
        v.player == f.winner and not f.side & {f.me, v.player} and f.takes(v.card)
    ),
    "defence.ruff": lambda f, v: (
        not f.side & {f.me, v.player} and f.card.suit is v.suit and f.lacks(v.player, v.suit)
    ),
    "defence.force": lambda f, v: (
        v.player in f.side and f.card.suit is v.suit and f.lacks(v.player, v.suit)
    ),
    "defence.leads-trumps": lambda f, v: not f.declares and v.card.suit is f.trump,
    "follow.sure": lambda f, v: f.stands(v.card, f.later),
    "follow.high": lambda f, v: f.takes(v.card) and f.high(v.card) and v.card.suit is v.suit,
    "follow.cover": lambda f, v: f.beats(v.card, v.theirs),
    "follow.cheaply": lambda f, v: f.stands(v.card, f.later) and f.beats(v.kept, v.card),
    "follow.finesse": lambda f, v: f.takes(v.card) and f.beats(v.kept, v.card),
    "follow.too-high": lambda f, v: f.takes(f.other.card) and f.beats(v.card, f.other.card),
    "follow.beatable": lambda f, v: v.player in f.later and f.beats(v.higher, v.card),
    "follow.gives-it-up": lambda f, v: (
        f.deal.apply(f.move).tricks[-1].winner == v.player and not f.later
    ),
    "follow.does-not-beat": lambda f, v: v.player == f.winner and not f.takes(v.card),
    "follow.lost": lambda f, v: not any(f.takes(move.card) for move in f.view.legal),
    "follow.hold-up": lambda f, v: not f.stands(v.card, f.later),
    "follow.too-early": lambda f, v: f.held(v.suit)[0] == v.card,
    "follow.wasted": lambda f, v: not f.takes(v.card) and f.beats(v.card, f.other.card),
    "follow.equals": lambda f, v: (
        v.card.suit is v.other.suit
        and all(
            f.over(v.card, f.deal.hands[s]) == f.over(v.other, f.deal.hands[s]) for s in f.others
        )
    ),
    "throw.keep-winner": lambda f, v: f.high(v.kept) and v.kept.suit is v.suit,
    "throw.winner": lambda f, v: f.high(v.card) and not f.takes(v.card),
    "throw.keep-lead": lambda f, v: f.led_wins(v.kept),
    "throw.sure-lead": lambda f, v: f.led_wins(v.card) and not f.takes(v.card),
    "throw.keep-guard": lambda f, v: f.guards(v.kept, v.honour),
    "throw.guard": lambda f, v: f.guards(v.card, v.honour) and f.beats(v.higher, v.honour),
    "throw.void": lambda f, v: f.held(v.suit) == [v.card] and f.ruffs(v.suit),
    "throw.shorten": lambda f, v: v.card.suit is v.suit and f.ruffs(v.suit),
    "throw.no-void": lambda f, v: v.kept.suit is v.suit is not v.card.suit and f.held(f.trump),
    "throw.loser": lambda f, v: f.beats(v.higher, v.second) and f.beats(v.second, v.card),
    "throw.prospect": lambda f, v: len(f.over(v.card)) <= len(f.over(v.kept)),
    "throw.keep-length": lambda f, v: len(f.held(v.suit)) > max(2, len(f.held(f.card.suit))),
    "throw.length": lambda f, v: v.card.suit is v.suit and len(f.held(v.suit)) > 2,
    "throw.dead-suit": lambda f, v: (
        v.card.suit is v.suit and not any(f.held(v.suit, s) for s in f.others)
    ),
    "throw.keep-stopper": lambda f, v: f.beats(v.kept, v.lower),
    "throw.stopper": lambda f, v: f.held(v.suit) == [v.card] and f.beats(v.card, v.lower),
    "pass-round.duck": _in_pass_round(lambda f, v: not f.takes(v.card)),
    "pass-round.takes": _in_pass_round(lambda f, v: f.beats(v.card, v.theirs)),
    "pass-round.shed": _in_pass_round(lambda f, v: not f.takes(v.card)),
    "pass-round.take-high": _in_pass_round(
        lambda f, v: f.takes(v.card) and len(f.over(v.kept)) >= len(f.over(v.card))
    ),
    "pass-round.keeps-danger": _in_pass_round(
        lambda f, v: any(f.beats(v.kept, c) for c in f.unseen)
    ),
    "pass-round.low": _in_pass_round(lambda f, v: f.later and f.over(v.card)),
    "pass-round.high": _in_pass_round(lambda f, v: len(f.over(v.card)) < len(f.over(f.other.card))),
    "pass-round.sure": _in_pass_round(lambda f, v: f.stands(v.card, f.later)),
    "pass-round.void": _in_pass_round(lambda f, v: v.card.suit is v.suit),
    "pass-round.spends-escape": _in_pass_round(lambda f, v: f.over(v.card)),
    "figures.makes": lambda f, v: f.declares and _figure(f, v),
    "figures.makes-less": lambda f, v: f.declares and 0 < v.percent < v.better,
    "figures.throws-it": lambda f, v: f.declares and v.better > 0,
    "figures.sets": lambda f, v: not f.declares and _figure(f, v),
    "figures.sets-less": lambda f, v: not f.declares and v.better > 0,
    "figures.tricks": _figure,
    "figures.other-tricks": _figure,
    "figures.too-bold": Facts.bids,
    "figures.loyal": lambda f, v: f.declares,
    "figures.loses-the-match": lambda f, v: f.making_loses(),
}


def holds(reason, deal, move, other):
    """Whether a reason for `move`, beside the `other`, is true of the deal."""
    f, values = Facts(deal, move), dict(reason.values)
    f.other = other
    if "hand" in values and not holds(values["hand"], deal, move, other):
        return False
    if "player" in values:
        values["player"] = values["player"].seat
    own = {"kept", "honour", "top", "next", "card"} - (
        {"card"} if f.view.phase == "name" else {*()}
    )
    in_place = [
        *(values[key] in f.hand for key in own & values.keys()),
        *(values[k] in f.unseen for k in {"higher", "second", "between", "lower"} & values.keys()),
        set(values.get("cards", ())) <= set(f.hand),
        f.card is None or values.get("card", f.card) == f.card != values.get("kept"),
        "theirs" not in values or values["theirs"] == f.winning,
    ]
    return all(in_place) and bool(CHECKS[reason.kind](f, SimpleNamespace(**values)))

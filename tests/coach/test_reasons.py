"""Amerikaner's reasons are true of the whole deal, and come from the view alone.

The search's findings are made up here, so that any move may be the better of two.
"""

from functools import cache
from random import Random

from americards import Dealt, amerikaner, make_bot, new_match
from americards.amerikaner import Bid, Discard, DiscardAny, Pass, Phase, Play, Rules
from americards.bots.appraisal import Appraisal
from americards.coach.amerikaner import COACH
from americards.coach.amerikaner.words import WORDS, told
from americards.core.cards import Card
from tests.bots.amerikaner.positions import OPENED, TABLE, WEAK, position
from tests.coach.checks import CHECKS, holds
from tests.conformance.test_secrecy import other_worlds

ODD = {"grand": True, "two_first": True, "all_pass": "pass-round"}
TABLES = [
    *((seats, Rules(), None) for seats in (3, 4, 5, 6)),
    (4, Rules(kitty=4, open_kitty=True, named_card="highest", partnered=True), None),
    (5, Rules(jokers=True, **ODD), None),
    (6, Rules(min_bid=9, **ODD), None),
    (4, Rules(), [48, 44, 47, 42]),
    (5, Rules(max_deals=1, kitty=0), [9, 3, 0, 5, 1]),
]
DEALS = 54


@cache
def positions():
    rng, found = Random(1), []
    casual, wild = (make_bot(amerikaner.GAME, level) for level in ("casual", "random"))
    for number in range(DEALS):
        seats, rules, start = TABLES[number % len(TABLES)]
        match = new_match(amerikaner.GAME, seats, rules, start=start).deal(rng)
        while match.turn is not None:
            view = match.current.view(match.turn)
            found += [match] * view.has_choice
            move = (wild if rng.random() < 0.1 else casual).choose(view, rng)
            alone = number % 10 == 9 and Bid("amerikaner") in view.legal
            match = match.apply(Bid("amerikaner") if alone else move)
    return found


def made_up(view, rng):
    """Two different moves."""
    if isinstance(any_cards := view.legal[0], DiscardAny):
        low = sorted(view.hand, key=lambda card: len([c for c in view.hand if c.suit is card.suit]))
        moves = [Discard(rng.sample(low[:most], any_cards.count)) for most in (6, 8)]
        rng.shuffle(moves)
    elif view.phase is Phase.AUCTION:
        moves = rng.sample(list(dict.fromkeys([*view.legal[:3], *view.legal[-2:]])), 2)
    else:
        moves = rng.sample(view.legal, 2)
    chances = (rng.choice([0, 0.3, 0.65, 0.9, 1]) for _ in moves)
    return [Appraisal(move, (0,), (0,), (0,), 0, next(chances), 2.5) for move in moves]


def said(view, rng):
    """Each reason, with its move and the other one."""
    better, worse = made_up(view, rng)
    merit, flaw = COACH.contrast(view, better, worse)
    for reason in (merit, COACH.reason(view, better, better)):
        yield reason, better.move, worse.move
    for reason in (flaw, COACH.reason(view, worse, better), COACH.objection(view, worse, better)):
        if reason:
            yield reason, worse.move, better.move


def tries(view):
    """More pairs of moves where the position is of a rarer sort."""
    if view.phase is Phase.AUCTION:
        return 20 if len(view.auction.passed) == view.seats - 1 else 2
    if view.phase is not Phase.PLAY or view.contract is None:
        return 5
    return 3 if len({move.card.suit for move in view.legal}) > 1 else 1


def test_every_kind_of_reason_is_true_of_the_whole_deal():
    rng, seen, false = Random(0), set(), {}
    for match in positions():
        deal = match.current
        view = deal.view(deal.turn)
        for _ in range(tries(view)):
            for reason, move, other in said(view, rng):
                seen.update([reason.kind, dict(reason.values).get("hand", reason).kind])
                if not holds(reason, deal, move, other):
                    false[reason.kind] = reason.text(), str(move), view.hand, view.trick, view.trump
    assert not false
    assert seen == set(WORDS) == set(CHECKS)


def test_the_check_catches_a_false_reason():
    match = new_match(amerikaner.GAME, 4).deal(Dealt.parse(TABLE))
    for move in ("bid 9", "pass", "pass", "pass", "trump s", "name Ks"):
        match = match.apply(move)
    for card, true in (("As", True), ("Js", False)):
        reason = told("trumps.draw-high", card=Card(card))
        assert holds(reason, match.current, Play(card), None) == true


def test_dealing_the_unseen_cards_differently_changes_no_reason():
    rng, tried = Random(0), 0
    for match in positions()[::23]:
        seat = match.turn
        reasons = list(said(match.current.view(seat), Random(1)))
        for other in other_worlds(match, seat, rng):
            tried += other.hands != match.current.hands
            assert list(said(other.view(seat), Random(1))) == reasons
    assert tried > 50


def told_apart(moves, better, worse, **house):
    view = position(TABLE, moves, **house)
    found = [Appraisal(Play(c), (0,), (0,), (0,), 0, p) for c, p in ((better, 0.1), (worse, 0.9))]
    return tuple(each.text(names="NESW") for each in COACH.contrast(view, *found))


def test_a_fault_is_set_beside_the_better_card():
    assert told_apart(f"{OPENED}, 5s Ts As 8s", "Qs", "Ah") == (
        "Draw trumps with Qs, the highest one left",
        "Ah leaves the defenders any trumps that they hold",
    )
    assert told_apart(f"{OPENED}, Ad 7d", "3d", "Kd") == (
        "Your partner is already winning this with Ad",
        "Kd cannot win this trick either, and is the better card to keep",
    )
    assert told_apart(f"{OPENED}, 2c 5c 4c Qc, 2h 4d 4h", "Ah", "3h") == (
        "Ah is sure to win the trick",
        "3h gives the trick to W",
    )


def test_a_hopeless_bid_that_is_recommended_says_what_it_is_for():
    def kinds(view):
        bid, passing = (Appraisal(move, (0,), (0,), (0,), 0, 0) for move in (Bid(10), Pass()))
        return [COACH.reason(view, bid, best).kind for best in (bid, passing)]

    outbids = position(TABLE, "bid 9", start=[45, 0, 0, 0])
    chases = position([WEAK], start=[0, 9, 0, 0], max_deals=1)
    assert kinds(outbids) == ["match.outbid", "bidding.hopeless"]
    assert kinds(chases) == ["match.behind", "bidding.hopeless"]


def test_a_partner_who_would_lose_the_match_by_the_contract_is_told_so():
    assert told_apart(OPENED, "2c", "Ac", start=[50, 0, 45, 0]) == (
        "Making the contract would lose you the match, so play 2c to let it fail",
        "Ac helps to make a contract that loses you the match",
    )


def test_a_pass_is_said_to_bring_more_only_when_its_points_are_higher():
    def flaw(points):
        passing = Appraisal(Pass(), (points,), (1,), (0.3,), 0, 0.8)
        bid = Appraisal(Bid(9), (5,), (0,), (0.25,), 0, 0.8)
        return COACH.contrast(position(TABLE), passing, bid)[1].kind

    assert (flaw(6), flaw(4)) == ("bidding.not-worth-calling", "bidding.worth")

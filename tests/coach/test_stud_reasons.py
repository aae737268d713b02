"""The stud games' reasons, read as a player reads them and checked against the whole deal."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from americards import Dealt, americana, coach, new_match, telesina
from americards.bots.appraisal import Appraisal
from americards.coach.stud import COACH
from americards.stud import Bet, BetRange, Call, Raise
from americards.stud.reasons import describe
from tests.conformance.matches import all_rules
from tests.tables import play, random_move

GAMES = americana.GAME, telesina.GAME
EACH = 12  # positions of a kind
KINDS = {
    *("showdown.cannot-lose", "showdown.cannot-win", "draw.card", "draw.vela", "outs.card"),
    *("outs.vela", "outs.none", "board.beats-you", "board.scary", "hand.leads", "hand.threatened"),
}


def moves_of(view):
    ranges = [each for each in view.legal if isinstance(each, BetRange)]
    sizes = {each.to(chips): None for each in ranges for chips in (each.least, each.most)}
    return [*(each for each in view.legal if each not in ranges), *sizes]


def reasons(view):
    """For each move, whichever is the best and however often the hand is thought to win."""
    for chance in 0.02, 0.9:
        found = [Appraisal(move, (0,), (0,), (), 0, chance) for move in moves_of(view)]
        for best in found:
            yield from ((each.move, COACH.reason(view, each, best)) for each in found)


def turns(game, rng):
    seats = rng.choice([2, 2, 3, 4, 6])
    rules = rng.choice(all_rules(game, seats))
    start = [rng.choice([12, 200, 200]) for _ in range(seats)]
    deal = new_match(game, seats, rules, start=start).deal(rng).current
    while deal.turn is not None:
        yield deal
        stays = [move for move in deal.legal_moves() if str(move) in ("check", "call")]
        deal = deal.apply(stays[0] if stays and rng.random() < 0.8 else random_move(deal, rng))


def position(game, hands, moves, vela="", start=None):
    match = new_match(game, len(hands), start=start).deal(Dealt.parse(hands, "", vela))
    return play(match, moves).current


@cache
def positions():
    """Some of every kind. The rare ones are set up."""
    checked = "bet 2, call" + ", check" * 4
    rng, kept = Random(14), {}
    deals = [
        position(americana.GAME, ["As Ah Ad 7c 8s", "7d 9h Th Jh Kh"], checked + ", check"),
        position(americana.GAME, ["Kh Ah Ad Ac 8s", "7d 9s Td Jh Qc"], checked),
        position(telesina.GAME, ["As Ah Ad Ac 8s", "7d 9s 9h Jh Qc"], checked, "7h"),
        position(
            americana.GAME,
            ["7s 8h 9d Jc Qs", "7c Ks Kh Kd 8c", "7d 8d 9c Ts Js"],
            "bet 2, call, call" + ", check" * 4,
            start=[200, 3, 200],
        ),
        *(deal for game in GAMES * 14 for deal in turns(game, rng)),
    ]
    for deal in deals:
        _, reason = next(reasons(deal.view(deal.turn)))
        kept.setdefault(reason.kind, []).append(deal)
    return {kind: rng.sample(each, min(EACH, len(each))) for kind, each in kept.items()}


class Table:
    """What the seat on turn can count, worked out from the deal and without the coach."""

    def __init__(self, deal):
        self.deal, self.me, self.ranking = deal, deal.turn, deal.rules.ranking(deal.seats)
        self.round = deal.betting.round
        self.vela = deal.dealt.shared if self.round == 5 else ()
        self.vela_next = self.round == 4 and deal.rules.rounds == 5
        given = [hand[:count] for hand, count in zip(deal.dealt.hands, deal.reached, strict=True)]
        self.own = given[self.me] + self.vela
        self.boards = [hand[1:] + self.vela for hand in given]
        self.dead = set().union(*self.boards) - set(self.own)
        self.unseen = set(self.ranking.deck) - self.dead - set(self.own)
        self.rivals = [seat for seat in deal.betting.live if seat != self.me]

    def name(self, cards):
        return describe(cards, self.ranking)

    def holes_ahead(self, seat):
        own = self.ranking.strength(self.own)
        return {c for c in self.unseen if self.ranking.strength((c, *self.boards[seat])) > own}

    def results(self, seat):
        """Who can win between the two, once every card is there."""
        assert self.round >= 4
        velas = [(card,) for card in self.unseen] if self.vela_next else [()]
        return {
            tuple(self.ranking.winners([self.own + vela, (hole, *self.boards[seat], *vela)], 2))
            for vela in velas
            for hole in self.unseen.difference(vela)
        }

    def makes(self, cards, made, among):
        lowest = self.ranking.deck[0].rank

        def shape(hand):
            if max(Counter(card.suit for card in hand).values()) >= 5:
                return "flush"
            ranks = {card.rank for card in hand} | {lowest - 1 for c in hand if c.rank == 14}
            runs = any(ranks.issuperset(range(low, low + 5)) for low in ranks)
            return "straight" if runs else "nothing"

        found = {card: shape((*cards, card)) for card in among}
        return {card for card, kind in found.items() if kind in made}

    def passing(self, seat, among):
        """For hands without a straight or a flush, groups and then their ranks decide."""

        def worth(cards):
            groups = sorted(((n, rank) for rank, n in Counter(c.rank for c in cards).items()))[::-1]
            second = groups[1] if len(groups) > 1 and groups[1][0] > 1 else (1, 0)
            return groups[0][0], second[0], groups[0][1], second[1]

        board = set(self.boards[seat])
        theirs = {card: board | {card} if self.vela_next else board for card in among}
        runs = ("flush", "straight")
        made = self.makes(self.own, runs, among)
        lost = self.makes(board, runs, set(among) - board) if self.vela_next else set()
        level = {c for c in among if worth((*self.own, c)) == worth(theirs[c])}
        unsure = made | lost | level  # which the ranking itself is left to judge
        plain = {c for c in among if c not in unsure and worth((*self.own, c)) > worth(theirs[c])}
        strength = self.ranking.strength
        return plain | {c for c in unsure if strength((*self.own, c)) > strength([*theirs[c]])}


BLANKS = {
    "OWN": r"(?P<own>.+?)",
    "THEIRS": r"(?P<theirs>.+?)",
    "NAME": r"p(?P<seat>\d)",
    "MADE": r"(?P<made>a flush or a straight|a flush|a straight)",
    "CARDS": r"(?P<outs>\d+) of the (?P<unseen>\d+) unseen cards(?: \((?P<dead>\d+) more dead\))?",
    "HOLES": r"(?:Only )?(?P<holes>\d+) of (?P<unseen>\d+) possible hole cards",
}


def behind(t, c):
    return t.holes_ahead(c["seat"]) == t.unseen


def counted(t, c, serving):
    return (c["outs"], c["dead"] or 0) == (len(serving(t.unseen)), len(serving(t.dead)))


def draws(t, c):
    live = t.makes(t.own, c["made"], t.unseen)
    return live and not t.makes(t.own[1:], c["made"], t.own[:1]) and t.round < t.deal.rules.rounds


def locked(t, c):
    return all(t.results(seat) == {(0,)} for seat in t.rivals)


def leads(t, c):
    return not any(map(t.holes_ahead, t.rivals))


def scary(t, c):
    return t.makes(t.boards[c["seat"]], c["made"], t.holes_ahead(c["seat"]))


def draw_is_counted(t, c):
    return draws(t, c) and counted(t, c, lambda among: t.makes(t.own, c["made"], among))


def outs_are_counted(t, c):
    return behind(t, c) and counted(t, c, lambda among: t.passing(c["seat"], among))


BEHIND = "(?:Your OWN is behind )?NAME’s open THEIRS(?P<same> is better than yours)?"
CLAIMS = {
    "Your OWN cannot lose, whatever the hole cards (and the vela )?are": locked,
    "You cannot lose": locked,
    "Your OWN cannot beat NAME, whatever the hole card (is|and the vela are)": (
        lambda t, c: t.results(c["seat"]) == {(1,)}
    ),
    "You cannot beat NAME": lambda t, c: t.results(c["seat"]) == {(1,)},
    "The vela gives you MADE with CARDS": lambda t, c: t.vela_next and draw_is_counted(t, c),
    "Your next card makes MADE with CARDS": lambda t, c: t.round < 4 and draw_is_counted(t, c),
    "You (are one card from|still need a card for) MADE": draws,
    "NAME’s open THEIRS is ahead": behind,
    "NAME’s board already beats you": behind,
    f"{BEHIND}, and no single card gets you past it": (
        lambda t, c: behind(t, c) and not t.passing(c["seat"], t.unseen)
    ),
    f"{BEHIND}. The vela gets you past it with CARDS": (
        lambda t, c: t.vela_next and outs_are_counted(t, c)
    ),
    f"{BEHIND}. You get past it with CARDS": lambda t, c: t.round < 4 and outs_are_counted(t, c),
    BEHIND: behind,
    "One card could get you past NAME’s board": lambda t, c: t.passing(c["seat"], t.unseen),
    "No hole card beats your OWN, but the vela is still to come": (
        lambda t, c: t.vela_next and leads(t, c)
    ),
    "No hole card beats your OWN so far": leads,
    "Nobody is ahead of your OWN": leads,
    "NAME needs MADE to beat your OWN, and has it with HOLES": (
        lambda t, c: scary(t, c) == t.holes_ahead(c["seat"]) and len(scary(t, c)) == c["holes"]
    ),
    "NAME may have MADE": scary,
    "HOLES would put NAME ahead of your OWN": lambda t, c: (
        len(t.holes_ahead(c["seat"])) == c["holes"]
    ),
    "NAME’s hole card may beat your OWN": lambda t, c: t.holes_ahead(c["seat"]),
    "No board beats your OWN": lambda t, c: all(t.holes_ahead(s) != t.unseen for s in t.rivals),
}


def check_cards(table, text):
    """Gives the claim that the text makes."""
    for claim, is_true in CLAIMS.items():
        if found := re.fullmatch(re.sub("|".join(BLANKS), lambda m: BLANKS[m[0]], claim), text):
            said = {k: int(v) if v and v.isdigit() else v for k, v in found.groupdict().items()}
            if "seat" in said:
                said["seat"] -= 1
                assert said["seat"] in table.rivals
            if "theirs" in said:
                assert said["theirs"] == table.name(table.boards[said["seat"]])
            assert not said.get("same") or said["theirs"] == table.name(table.own)
            assert said.get("own") in (None, table.name(table.own))
            assert said.get("unseen") in (None, len(table.unseen))
            assert is_true(table, said), (text, table.own, table.boards)
            return claim
    raise AssertionError(f"nothing checks {text!r}")


def check_move(table, move, text):
    deal, me = table.deal, table.me
    paid, put_in = deal.betting.paid, deal.apply(move).actions[-1].chips
    if "bluff" in text:
        assert isinstance(move, Bet | Raise)
        assert table.name(table.own).endswith(" high")
    if found := re.search("could be (.+)", text):
        assert table.makes(table.boards[me], found[1], table.unseen | {table.own[0]})
    if found := re.search(r"(?:This risks|Putting in) (\d+)", text):
        assert int(found[1]) == put_in
    if Call() in deal.legal_moves():
        call = deal.apply(Call()).actions[-1].chips
        pot = sum(min(each, paid[me] + call) for each in paid)
        numbers = r"saves the (\d+)", r"to save (\d+)", r"pot of (\d+)", r"need (\d+)%"
        for pattern, right in zip(
            numbers, (call, call, pot, 100 * call / (pot + call)), strict=True
        ):
            assert all(abs(int(each) - right) < 1 for each in re.findall(pattern, text))


def test_every_kind_of_reason_is_true_of_its_position():
    assert positions().keys() == KINDS
    made = set()
    for deal in (deal for deals in positions().values() for deal in deals):
        table = Table(deal)
        told = {(move, *r.text().rsplit(". ", 1)) for move, r in reasons(deal.view(deal.turn))}
        made |= {check_cards(table, cards) for cards in {cards for _, cards, _ in told}}
        for move, _, rest in told:
            check_move(table, move, rest)
    assert made == CLAIMS.keys()


def test_no_unseen_card_changes_a_reason():
    rng = Random(0)
    for deal in (deal for deals in positions().values() for deal in deals[:3]):
        hidden = sorted(Table(deal).unseen)
        rng.shuffle(hidden)
        swap = dict(zip(hidden, [*hidden[1:], hidden[0]], strict=True))
        *hands, shared = (
            tuple(swap.get(card, card) for card in cards)
            for cards in (*deal.dealt.hands, deal.dealt.shared)
        )
        other = deal._replace(dealt=Dealt(tuple(hands), shared=shared)).rewind()
        other = other.apply_all(deal.moves)
        assert other.dealt != deal.dealt
        assert list(reasons(other.view(deal.turn))) == list(reasons(deal.view(deal.turn)))


def test_a_pair_of_aces_is_no_bluff_even_against_a_board_that_beats_it():
    deal = position(
        americana.GAME, ["As Ah 7c 8d 9s", "7d Ks Kh Kd 8c"], "bet 2, call, check, check, check"
    )
    told = {reason.text() for move, reason in reasons(deal.view(0)) if isinstance(move, Bet)}
    assert not any("bluff" in each for each in told)
    assert (
        "Your pair of aces is behind p2’s open three kings. You get past it with 2 of the 25 "
        "unseen cards. They may fold now, and you win 2% of showdowns"
    ) in told


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_faults_of_a_careless_player_get_concrete_reasons(game):
    rng, faults = Random(3), []
    while len(faults) < 10:
        match = new_match(game, 3).deal(rng)
        while match.turn is not None:
            match = match.apply(random_move(match.current, rng))
        numbers = coach.decisions_in(match, match.current)
        reviewed = [coach.review_move(match, match.current, each, 0.1) for each in numbers]
        faults += [each for each in reviewed if not each.sound]
    assert all(each.own.reason.concrete and each.choices[0].reason.concrete for each in faults)


def test_a_better_kicker_is_an_out():
    """Three nines and three eights make two pair. Four aces and three queens are kickers."""
    hands = ["Ks Kh 9c 8d 7s", "7d Kd Kc Qs 8c"]
    deal = position(americana.GAME, hands, "bet 2, call, check, check, check")
    _, reason = next(reasons(deal.view(0)))
    assert reason.text().startswith(
        "p2’s open pair of kings is better than yours. "
        "You get past it with 13 of the 25 unseen cards (3 more dead)"
    )

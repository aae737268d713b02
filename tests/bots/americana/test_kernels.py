"""The compiled rules of Americana against the Python ones."""

from itertools import combinations, permutations
from random import Random

import numpy as np
import pytest

from americards.americana import DECK, BetRange, Rules, best_hands
from americards.bots.americana.bitboards import numbers, to_bits
from americards.bots.americana.kernels.blueprint import notice
from americards.bots.americana.kernels.certainty import may_lead
from americards.bots.americana.kernels.hands import ranking_of, rate, rate_all
from americards.bots.americana.kernels.payoffs import payoffs
from americards.bots.americana.search.from_view import layout_of
from americards.bots.compiled import kernel
from americards.bots.network import VALUES
from americards.bots.stud.engine import (
    NOBODY,
    act,
    as_amount,
    begin,
    blank_table,
    final_stack,
    raise_range,
)
from americards.core.cards import parse_cards
from tests.bots.americana.deals import any_table, position, turns

HOUSES = Rules(), Rules(suit_order="hdcs", high_card="ranks-first", lowest_beats_highest=False)


@kernel
def rating(cards, ranks_first):
    return rate(cards, ranks_first)


@kernel
def play(table, layout, ante, moves, stacks):
    rate_all(table, layout.cards, layout.ranks_first)
    begin(table, layout.cards, ante)
    for to in moves:
        act(table, layout.cards, to)
    if table.turn != NOBODY:
        return raise_range(table)
    for seat in range(table.seats):
        stacks[seat] = final_stack(table, layout.cards, seat)
    return 0.0, 0.0


@kernel
def features(table, layout):
    return notice(table, layout)


def mirror(deal, hands=None):
    """The kernels' table after the deal's moves, with every card laid out."""
    hands = hands or deal.dealt.hands
    holes, boards = [hand[0] if hand else None for hand in hands], [hand[1:] for hand in hands]
    layout = layout_of(deal.view(None)._replace(holes=holes, boards=boards))
    ante, bring_in = deal.rules.stakes(1)
    table, stacks = blank_table(deal.rules, deal.start, bring_in), np.zeros(deal.seats)
    moves = np.array([as_amount(move) for _, move in deal.moves], float)
    return table, layout, play(table, layout, float(ante), moves, stacks), stacks


def played_out(deal, rng):
    states = turns(deal, rng)
    try:
        while True:
            yield next(states)
    except StopIteration as end:
        yield end.value


@pytest.mark.parametrize("rules", HOUSES)
@pytest.mark.parametrize("size", [1, 2, 3, 4])
def test_boards_rank_as_in_the_rules(rules, size):
    first = ranking_of(rules).ranks_first
    pairs = {
        (rules.ranking().strength(board), rating(to_bits(board, rules), first))
        for board in combinations(DECK, size)
    }
    ratings = [each for _, each in sorted(pairs)]
    assert ratings == sorted(set(ratings))
    assert len(pairs) == len({strength for strength, _ in pairs})


def test_betting_and_pots_agree_with_the_rules():
    rng, side_pots = Random(1), 0
    for _ in range(1200):
        for deal in played_out(any_table(rng), rng):
            table, _, amounts, stacks = mirror(deal)
            assert table["turn"] == (NOBODY if deal.turn is None else deal.turn)
            assert tuple(table["stacks"][: deal.seats]) == deal.betting.stacks
            last = deal.legal_moves()[-1:]
            ranged = last and isinstance(last[0], BetRange)
            assert amounts == ((last[0].least, last[0].most) if ranged else (0, 0))
        splits = sum(len(award.winners) > 1 for award in deal.result.awards)
        assert np.abs(stacks - deal.result.stacks).max() <= 0.5 * splits
        side_pots += len(deal.result.awards) > 1
    assert side_pots > 100


@pytest.mark.parametrize("start", [(200, 200, 200), (200, 200, 1)])
@pytest.mark.parametrize("third", ["fold", "call"])
def test_the_lowest_beats_the_highest_pot_by_pot(start, third):
    deal = position(["As 7s 8s 9s Ts", "Th Ah Kh Qh Jh", "7c 8c 9d Jd Qd"], start=start)
    while deal.turn is not None:
        legal = [str(move) for move in deal.legal_moves()]
        facing = third if deal.turn == 2 else "call"
        deal = deal.apply("check" if "check" in legal else facing if "call" in legal else "bet 2")
    assert tuple(mirror(deal)[3]) == deal.result.stacks


def test_features_fit_their_rows_and_ignore_all_that_is_hidden():
    rng = Random(2)
    for _ in range(400):
        for deal in turns(any_table(rng), rng):
            found = features(*mirror(deal)[:2])
            assert all(0 <= feature < VALUES for feature in found)
            view = deal.view(deal.turn)
            stock = [
                card
                for card in DECK
                if all(card not in view.cards_of(s) for s in range(deal.seats))
            ]
            rng.shuffle(stock)
            hands = [
                (hole or stock.pop(), *board, *(stock.pop() for _ in range(4 - len(board))))
                if board
                else ()
                for hole, board in zip(view.holes, view.boards, strict=True)
            ]
            assert features(*mirror(deal, hands)[:2]) == found


BOARDS = [
    ("7s 8s 9s Ts", "Ah Kh Qh Jh", ""),
    ("Kh Qh Jh", "7s 8s 9s", "Ac Ad Kc Kd Qc Qd Jc Jd 7c 7d 8c 8d 9c 9d"),
    ("Ks Kd 9c", "Ac 9d 9h", "As 7s 7c 7d 8c 8d 8h Tc Td Th Jc Jd Qc Qd"),
]


def endings(first, second, unseen):
    """Every hole card and last card for both."""
    missing = 5 - len(first)
    for cards in permutations(unseen, 2 * missing):
        yield (*cards[:missing], *first), (*cards[missing:], *second)


@pytest.mark.parametrize("rules", HOUSES)
@pytest.mark.parametrize("texts", BOARDS)
def test_showdown_payoffs_are_exact_in_the_last_two_rounds(rules, texts):
    first, second, dead = map(parse_cards, texts)
    unseen = [card for card in DECK if card not in (*first, *second, *dead)]
    number, (met, won) = numbers(rules.suit_order), np.zeros((2, 32, 32))
    for hands in endings(first, second, unseen):
        winners, at = best_hands(hands, rules), (number[hands[0][0]], number[hands[1][0]])
        met[at] += 1
        won[at] += (0 in winners) - (1 in winners)
    boards = to_bits(first, rules), to_bits(second, rules)
    found = payoffs(boards, to_bits(unseen, rules), ranking_of(rules))
    assert (found.now[0] == (met > 0)).all()
    assert found.now[1] == pytest.approx(won / np.maximum(met, 1), abs=1e-6)


def test_certainty_agrees_with_trying_every_ending():
    rng, answers = Random(3), set()
    for _ in range(300):
        rules, size = rng.choice(HOUSES), rng.choice([3, 4])
        cards = rng.sample(DECK, 2 * size + 7)
        hand, board, unseen = cards[: size + 1], cards[size + 1 : -6], cards[-6:]
        results = {
            tuple(best_hands([(*hand, *rest[5 - size :]), (*board, *rest[: 5 - size])], rules))
            for rest in permutations(unseen, 9 - 2 * size)
        }
        own, theirs, pool = (to_bits(each, rules) for each in (hand, board, unseen))
        found = (
            may_lead(theirs, own, pool, 1, ranking_of(rules), True),
            may_lead(own, theirs, pool, 0, ranking_of(rules), True),
        )
        assert found == ((1,) in results, any(0 in winners for winners in results))
        answers.add(found)
    assert len(answers) >= 3

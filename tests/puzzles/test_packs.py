"""The puzzles that ship, held to the rules and to what is promised of them."""

import subprocess
import sys
from collections import Counter, defaultdict
from functools import partial
from importlib.resources import files
from random import Random

import pytest

from americards import amerikaner, make_bot
from americards.bots.amerikaner.hands import best_suit, in_suit
from americards.coach.game import COACHES
from americards.games import GAMES
from americards.puzzles.game import LAYER
from americards.puzzles.pack import pack_of
from americards.puzzles.puzzle import Shipped
from americards.puzzles.themes import themes_of
from tests.puzzles.solving import shipped
from tools.puzzles import amerikaner_beginner
from tools.puzzles.maker import maker_of, makers_of

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def test_there_are_enough_in_under_a_megabyte():
    counts = {name: len(pack_of(game)) for name, game in GAMES.items()}
    assert counts.pop("amerikaner") >= 2000
    assert min(counts.values()) >= 500
    packs = (files("americards.puzzles") / "packs").iterdir()
    assert sum(len(each.read_bytes()) for each in packs) < 1_000_000


def quotas_of(game):
    quotas = defaultdict(Counter)
    for maker in makers_of(game):
        for theme, own in maker.quotas.items():
            quotas[theme].update(own)
    return quotas


@every_game
def test_every_puzzle_follows_the_rules_and_has_one_clear_answer(game):
    rules, maker, deals, sorts = LAYER.of(game), maker_of(game), set(), defaultdict(Counter)
    for puzzle in shipped(game):
        view, (best, obvious, *_) = puzzle.view, puzzle.answers
        assert rules.theme(view).key == puzzle.entry.theme
        assert (best.right, best.loss, obvious.right) == (True, 0, False)
        half = COACHES.of(game).yardstick(view).mistake / 2
        for each in puzzle.answers:
            puzzle.match.apply(each.move)
            assert each.right or each.loss >= half - 0.05
        deals.add(tuple(puzzle.position.hands))
        sorts[puzzle.entry.theme][maker.sort(view, game.parse_move(best.move))] += 1
    assert len(deals) == len(pack_of(game))
    assert sorts == quotas_of(game)


@every_game
def test_every_theme_is_there_and_no_sort_of_answer_fills_one(game):
    quotas = quotas_of(game)
    for theme in themes_of(game):
        counts = quotas[theme.key].values()
        assert sum(counts) >= 45
        assert max(counts) <= 0.7 * sum(counts)
    seats = Counter(len(entry.position.start) for entry in pack_of(game).values())
    assert seats.most_common(1)[0][0] == 4


@every_game
def test_both_reasons_speak_of_the_cards(game):
    for puzzle in shipped(game)[::20]:
        played, best, _ = puzzle.judge(puzzle.answers[1].move)
        assert (played.right, played.reason.concrete, best.reason.concrete) == (False, True, True)
        assert "{" not in played.reason.text() + best.reason.text()


def test_amerikaners_obvious_move_is_casuals_or_a_beginners():
    casual = make_bot(amerikaner.GAME, "casual")
    for puzzle in shipped(amerikaner.GAME)[::20]:
        view, theme = puzzle.view, puzzle.entry.theme
        obvious = puzzle.game.parse_move(puzzle.answers[1].move)
        if theme != "bidding":  # it varies its bids
            tempting = [casual.choose(view, Random(0)), *amerikaner_beginner.moves(view)]
            answer = partial(LAYER.of(puzzle.game).answer, view)
            assert answer(obvious) in map(answer, tempting)


def test_the_best_trumps_are_never_the_longest_and_strongest_suit():
    shorter = 0
    for puzzle in (theme := shipped(amerikaner.GAME, theme="contract")):
        hand, best = puzzle.view.hand, puzzle.game.parse_move(puzzle.answers[0].move).suit
        obvious = best_suit(hand)
        assert not puzzle.judge(str(amerikaner.Trump(obvious))).played.right
        shorter += len(in_suit(hand, best)) < len(in_suit(hand, obvious))
    assert 0.3 <= shorter / len(theme) <= 0.7


def test_an_equal_card_is_right():
    def has_equal(puzzle):
        return len(puzzle.right_moves()) > sum(each.right for each in puzzle.answers)

    puzzle = next(filter(has_equal, shipped(amerikaner.GAME, theme="defence")))
    unlisted = puzzle.right_moves()[-1]
    assert unlisted not in [each.move for each in puzzle.answers]
    assert puzzle.judge(unlisted).played.right


def test_a_discard_is_right_in_any_order_and_with_other_small_cards():
    tried = 0
    for puzzle in shipped(amerikaner.GAME, theme="discard")[:30]:
        first, *rest = puzzle.game.parse_move(puzzle.answers[0].move).cards
        kept = [card for card in puzzle.view.hand if card.suit is first.suit and card not in rest]
        for other in (card for card in kept if card != first and card.rank < 9):
            if {9, 10, 11} - {card.rank for card in puzzle.view.hand if card.suit is first.suit}:
                assert puzzle.judge(f"discard {' '.join([*rest, other])}").played.right
                tried += 1
    assert tried


def test_a_bet_is_judged_as_the_nearest_size():
    seen = set()
    for puzzle in shipped(GAMES["americana"], theme="bet-or-check")[::4]:
        sizes = {int(e.move[4:]): e.right for e in puzzle.answers if e.move.startswith("bet")}
        for amount in range(puzzle.view.legal[-1].least, puzzle.view.legal[-1].most + 1, 7):
            gap = min(abs(size - amount) for size in sizes)
            nearest = {sizes[size] for size in (amount - gap, amount + gap) if size in sizes}
            assert puzzle.judge(f"bet {amount}").played.right in nearest
        seen.add(frozenset(sizes.values()))
    assert {frozenset([False]), frozenset([True, False])} <= seen


@pytest.mark.parametrize("name", ["americana", "telesina"])
def test_only_a_token_bet_passes_for_a_check(name):
    passed = 0
    for entry in pack_of(GAMES[name]).values():
        best, _, *sizes = entry.figures
        for size in (each for each in sizes if best.move == "check" and each.right):
            assert 5 * int(size.move[4:]) < Shipped(GAMES[name], entry).view.betting.pot
            passed += 1
    assert passed


def test_an_answer_needs_no_numba():
    script = (
        "import sys; from tests.puzzles.solving import GAMES, shipped\n"
        "for puzzle in (shipped(game)[0] for game in GAMES.values()):\n"
        "    puzzle.judge(puzzle.answers[1].move).best.reason.text()\n"
        "assert 'numba' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)

"""Reviews, in the library and as `americards review`."""

import json
import re
from dataclasses import replace
from random import Random

import pytest
from typer.testing import CliRunner

from americards import AmericardsError, Dealt, Record, americana, amerikaner, coach, new_match
from americards.bots import make_bot
from americards.bots.appraisal import Appraisal
from americards.cli import app
from americards.coach import advice
from americards.coach.amerikaner import open_hands
from americards.records import format_record
from tests.bots.amerikaner.positions import OPENED, TABLE
from tests.tables import refused

NAMES = "North", "East", "South", "West"
SURE = (
    "As Ks Qs Js Ts 9s 8s 2s Ah Kh Qh Ad Ac",
    "7s 6s Jh 9h 8h Qd 9d 5d 2d Qc 9c 6c 3c",
    "5s 4s 7h 3h 2h Jd 8d 6d Jc 8c 7c 4c 2c",
    "3s Th 6h 5h 4h Kd Td 7d 4d 3d Kc Tc 5c",
)
THROWN = "bid amerikaner, trump s, 2s"  # the one lead that loses a trick


def played(hands, moves, *, finish=True, seats=4, kitty="", **house):
    match = new_match(amerikaner.GAME, seats, amerikaner.Rules(**house))
    match = match.deal(Dealt.parse(hands, kitty) if hands else Random(1))
    for part in filter(None, moves.split(", ")):
        for move in [part] if part[0].islower() else [f"play {card}" for card in part.split()]:
            match = match.apply(move)
    return finished(match, "casual") if finish else match


def finished(match, level, effort=1):
    bot, rng = make_bot(match.game, level, effort), Random(0)
    while match.turn is not None:
        match = match.apply(bot.choose(match.current.view(match.turn), rng))
    return match


def review(match, seat=None, effort=0.1):
    deal = match.current
    numbers = coach.decisions_in(match, deal, seat)
    return coach.worst_first(coach.review_move(match, deal, each, effort) for each in numbers)


def run(tmp_path, match, *words, names=NAMES):
    path = tmp_path / "match.toml"
    path.write_text(format_record(Record(names[: match.seats], match)), "utf-8")
    return CliRunner().invoke(app, ["review", str(path), "--effort", "0.1", *words])


def test_the_blunder_comes_first_and_the_open_hands_agree():
    worst, *others = review(played(SURE, THROWN), seat=0)
    assert (worst.move, worst.verdict, worst.open_loss) == (3, "mistake", 1)
    assert worst.loss > 30
    assert all(each.sound for each in others)
    assert not worst.unlucky


def test_a_verdict_does_not_change_with_what_happened_later_or_with_the_unseen_cards():
    swapped = SURE[0], *reversed(SURE[1:])
    matches = played(SURE, THROWN), played(swapped, THROWN, finish=False)
    whole, begun = (coach.review_move(each, each.current, 3, 0.1) for each in matches)
    assert begun.open_loss is None
    assert whole._replace(open_loss=None) == begun


def test_equal_cards_are_no_mistake_and_forced_cards_no_decision():
    match = played(TABLE, OPENED + ", 5s Ts Qs 8s", finish=False)
    assert coach.decisions_in(match, match.current) == [1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 13]
    assert coach.review_move(match, match.current, 13, 0.3).sound


def test_a_sound_card_that_costs_a_trick_is_called_unlucky():
    found = [
        decision
        for seed in range(2)
        for decision in review(
            finished(new_match(amerikaner.GAME, 5).deal(Random(seed)), "strong"), effort=0.02
        )
    ]
    assert any(each.unlucky and each.open_loss > 0 for each in found)
    assert all(each.open_loss is None for each in found if "play" not in str(each.played))


def test_the_open_hand_losses_of_both_sides_add_up_to_the_result():
    match = finished(played(None, "bid 5, pass, pass, pass, pass", finish=False, seats=5), "random")
    deal, gained = match.current, 0
    for before, (seat, move) in zip(match.steps(deal), deal.moves, strict=False):
        if isinstance(move, amerikaner.Play):
            side = -1 if seat in (deal.contract.caller, deal.partner) else 1
            gained += side * open_hands.open_loss(before, move)
    result = coach.open_result(match, deal)
    assert gained != 0
    assert (result.bid, result.taken) == (5, result.possible + gained)


def test_a_deal_that_is_too_hard_to_solve_says_so(monkeypatch, tmp_path):
    monkeypatch.setattr(open_hands, "_NODES_A_DEAL", 1)
    match = played(TABLE, OPENED)
    assert coach.open_result(match, match.current).possible is None
    assert "too hard to solve" in run(tmp_path, match, "--seat", "2").output


def test_any_discard_trump_and_name_can_be_judged_in_any_order_of_cards():
    match = played(None, "bid 16, pass, pass", finish=False, seats=3)
    hand = sorted(match.current.hands[0], key=lambda card: -card.rank)
    match = match.apply(amerikaner.Discard(hand[: len(match.current.dealt.kitty)]))
    for _ in range(2):
        match = match.apply(match.legal_moves()[0])
    found = {each.move: each for each in review(match, seat=0)}
    assert not found[4].sound
    for number, (_, move) in enumerate(match.current.moves[3:], 4):
        assert move in [choice.move for choice in found[number].choices]


def test_a_hole_card_that_was_never_shown_is_not_reviewed():
    hands = ["As Kd 7c 7h 9s", "Qh Qs 8d Td Jc"]
    match = new_match(americana.GAME, 2).deal(Dealt.parse(hands)).apply("bet 2").apply("fold")
    (fold,) = review(match)
    assert (str(fold.played), fold.verdict) == ("fold", "mistake")
    known = Record(NAMES[:2], match).for_seat(0).match
    assert review(known) == []
    with pytest.raises(AmericardsError, match="unknown hole card"):
        coach.review_move(known, known.current, 2)
    with pytest.raises(AmericardsError, match="deal 1 has no move 3"):
        coach.review_move(known, known.current, 3)


def test_the_command_gives_the_worst_first_as_json_and_repeats(tmp_path):
    match = played(SURE, THROWN)
    first, again = (run(tmp_path, match, "--json", "--seat", "1").stdout for _ in range(2))
    assert first == again
    answer = json.loads(first)
    worst = answer["decisions"][0]
    fields = [worst[key] for key in ("deal", "move", "seat", "played", "verdict")]
    assert fields == [1, 3, 1, "play 2s", "mistake"]
    assert all(each["loss"] == 0 for each in answer["decisions"] if each["played"] == each["best"])
    assert [each["bid"] for each in answer["open_hands"]] == [13]


def test_the_command_tells_people_the_cost_and_keeps_names_as_text(tmp_path):
    names = ("[bold]North", *NAMES[1:])
    told = run(tmp_path, played(SURE, THROWN), "--seat", "1", names=names).output
    assert re.search(r"Deal 1, trick 1, \[bold]North: play 2[s♠]\n +better  play", told)
    assert re.search(r"played  play 2. +[+-][\d.]+ points +[\d.]+% to win the match", told)
    assert not re.search(r"move \d", told)
    assert told.index("Mistakes") < told.index("With open hands")


@pytest.mark.parametrize(
    ("words", "cause"),
    [(("--seat", "5"), "no seat 5: the record has 4"), (("--deal", "0"), "no deal 0")],
)
def test_the_command_names_a_seat_or_deal_that_is_not_there(tmp_path, words, cause):
    result = run(tmp_path, played(TABLE, "", finish=False), "--json", *words)
    assert result.exit_code == 1
    assert cause in json.loads(result.stdout)["error"]["message"]


def test_a_record_without_moves_has_nothing_to_review(tmp_path):
    result = run(tmp_path, new_match(americana.GAME, 2), "--json")
    assert json.loads(result.stdout)["decisions"] == []


def test_a_game_without_a_coach_has_nothing_to_review():
    match = played(TABLE, OPENED)._replace(game=replace(amerikaner.GAME, root="uncoached"))
    assert coach.decisions_in(match, match.current) == []
    assert coach.open_result(match, match.current) is None
    with refused("not-for-this-game"):
        coach.review_move(match, match.current, 1)


def test_where_nobody_plays_for_the_match_no_verdict_rests_on_it(monkeypatch):
    match = played(SURE, "bid 9", finish=False)
    found = [
        Appraisal(amerikaner.Bid(10), (5,), (3,), (0.4,), 0, 0.9),
        Appraisal(amerikaner.Bid(9), (5,), (3,), (0.3,), 0, 0.9),
    ]
    monkeypatch.setattr(advice, "appraise", lambda *_: found)
    assert coach.review_move(match, match.current, 1).verdict == "mistake"
    decision = coach.review_for_points(match, match.current, 1)
    assert (decision.verdict, decision.own.match) == ("close", None)

"""A player's own mistakes as puzzles."""

import time
from itertools import islice
from random import Random
from types import SimpleNamespace
from unittest.mock import Mock

import orjson
import pytest

from americards import americana, amerikaner, new_match
from americards.coach import Reason
from americards.core.errors import IllegalMoveError
from americards.games import GAMES
from americards.puzzles import mistakes, solving
from americards.puzzles.amerikaner import PUZZLES
from americards.puzzles.mistakes import DAY
from americards.puzzles.position import Position
from americards.puzzles.themes import theme_of, view_at
from americards.store import puzzles
from americards.web.http.language import COOKIE, translations
from americards.web.wire import speller
from tests.players.people import files_of
from tests.puzzles.solving import (
    answer,
    ask_next,
    make_mistake,
    mistakes_in,
    next_puzzle,
    reviewed,
    send,
    shipped,
    standing,
)
from tests.rooms import Person, refusal, sql


@pytest.fixture
def anna(room):
    standing(person := Person(room.url, "Anna"))
    return person


@pytest.fixture
def remember(room, anna):
    return lambda match, decision: mistakes.remember(
        room.room.database, anna.identity, match, match.current, decision
    )


def test_a_mistake_comes_back_less_often_as_it_is_got_right(room, anna, remember, monkeypatch):
    match, decision = make_mistake(room, anna, amerikaner.GAME)
    clock = SimpleNamespace(now=time.time())
    monkeypatch.setattr(solving, "time", SimpleNamespace(time=lambda: clock.now))
    waits = []
    for move in decision.best, decision.best, decision.played, decision.best:
        assert standing(anna)["due"] == 1
        puzzle = next_puzzle(anna, theme="mistakes")
        told = send(anna, puzzle["id"], str(move)).json()
        assert (told["right"], told["rating"]) == (move == decision.best, 1500)
        assert send(anna, puzzle["id"], str(move)).json() == told
        assert remember(match, decision)  # reviewing it again changes nothing
        assert refusal(ask_next(anna, theme="mistakes")) == (404, "none-due")
        waits.append(round((told["due"] - clock.now) / DAY))
        clock.now = told["due"]
    assert waits == [3, 9, 1, 3]


@pytest.mark.sqlite
def test_mistakes_take_turns_with_the_others_and_are_nobody_elses(room, anna, remember):
    for match, decision in islice(mistakes_in(amerikaner.GAME, theme="defence"), 2):
        assert remember(match, decision)
    assert not next_puzzle(anna, theme="bidding")["own"]
    first = next_puzzle(anna)
    assert first["own"]
    assert refusal(send(Person(room.url), first["id"], first["legal"][0])) == (404, "no-puzzle")
    send(anna, first["id"], first["legal"][0]).raise_for_status()
    answer(anna, next_puzzle(anna), right=True)
    second = next_puzzle(anna)
    assert second["own"]
    anna.http.post(f"/api/puzzles/{second['id']}/skip").raise_for_status()
    assert (standing(anna)["due"], standing(anna)["mistakes"]) == (0, 2)


DAMAGE = {
    "no JSON": "'[['",
    "no move": "replace(data, 'play ', 'fold ')",
    "another position": "replace(data, '[0,0,0', '[9,0,0')",
    "no answer": """replace(data, '"figures":[["play', '"figures":[["name')""",
}


@pytest.mark.sqlite
@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_mistake_stops_neither_the_others_nor_the_download(room, anna, remember, damage):
    assert all(remember(*each) for each in islice(mistakes_in(amerikaner.GAME, theme="defence"), 2))
    damaged = next_puzzle(anna)["id"]
    assert standing(anna)["due"] == 2
    sql(room.folder, f"UPDATE mistakes SET data = {damage} WHERE puzzle_id = ?", damaged)
    assert (standing(anna)["due"], standing(anna)["mistakes"]) == (1, 1)
    assert "1 mistake to try again" in anna.http.get("/").text
    other = next_puzzle(anna)
    assert other["own"]
    kept = orjson.loads(files_of(anna)["puzzles.json"])["mistakes"]
    assert {e["puzzle_id"]: "best" in e for e in kept} == {damaged: False, other["id"]: True}
    assert remember(*next(mistakes_in(amerikaner.GAME, theme="defence")))  # reviewed again
    assert standing(anna)["due"] == 2


@pytest.mark.sqlite
def test_a_due_mistake_is_read_once_to_be_shown(room, anna, monkeypatch):
    make_mistake(room, anna, amerikaner.GAME)
    monkeypatch.setattr(mistakes, "read", read := Mock(wraps=mistakes.read))
    assert (next_puzzle(anna)["own"], read.call_count) == (True, 1)


@pytest.mark.sqlite
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_mistake_has_the_reviews_reasons_in_todays_words(room, anna, remember, game):
    match, decision = next(mistakes_in(game))
    old = [each._replace(reason=Reason("Since reworded")) for each in decision.choices]
    assert remember(match, decision._replace(choices=tuple(old)))
    puzzle = next_puzzle(anna, game.name)
    anna.http.cookies.set(COOKIE, "it")
    say, names = translations("it").gettext, next_puzzle(anna, game.name)["names"]
    told = send(anna, puzzle["id"], str(decision.played)).json()
    reasons = decision.choices[0].reason._replace(asides=()), decision.own.reason
    expected = [each.text(say, names, speller(say)) for each in reasons]
    assert [told["reason"], told["played"]["reason"]] == expected


def test_a_stud_mistake_that_was_about_the_match_says_so(room, anna, remember):
    match, decision = next(mistakes_in(americana.GAME))
    choices = [each._replace(match=0.6 - at / 10) for at, each in enumerate(decision.choices)]
    assert remember(match, decision._replace(choices=tuple(choices)))
    told = send(anna, next_puzzle(anna, "americana")["id"], str(decision.best)).json()
    assert "you finish first about 60% of the time" in told["reason"]


@pytest.mark.sqlite
def test_a_hole_card_that_was_never_shown_is_not_stored(room, anna, remember):
    match, decision = next(mistakes_in(americana.GAME, theme="facing-a-bet"))
    assert remember(match, decision)
    puzzle, deal = next_puzzle(anna, "americana"), match.current
    [(stored,)] = sql(room.folder, "SELECT data FROM mistakes")
    holes = zip(deal.dealt.hands, deal.view(decision.seat).holes, strict=True)
    hidden = [hand[0] for hand, seen in holes if seen is None]
    assert hidden
    assert not any(card in "".join(orjson.loads(stored)["position"][3]) for card in hidden)
    anna.table = anna.http.post(f"/api/puzzles/{puzzle['id']}/practice").json()["id"]
    assert anna.view()["hand"] == puzzle["hand"]


@pytest.mark.parametrize("name", ["americana", "telesina"])
def test_a_move_is_judged_though_it_leads_to_cards_that_were_never_dealt(name):
    game = GAMES[name]
    match = new_match(game, 2)
    match = match.deal(game.shuffle(match.rules, match.totals, Random(0)))
    deal = match.apply("bet 2").apply("fold").current
    position = Position.of(game, deal._replace(dealt=deal.known_cards(deal.moves[1][0])), 1)
    figures = [("call", True, 0, 3, 0.5, 0), ("fold", False, 3, 0, 0.5, 0)]
    schedule = puzzles.Mistake("m1", name, "", 0, 0, None)
    puzzle = mistakes.Own(schedule, mistakes.Stored(position=position, figures=figures))
    assert puzzle.judge("call").played.right
    with pytest.raises(IllegalMoveError):
        puzzle.judge("check")


@pytest.mark.sqlite
def test_only_a_clear_mistake_is_kept(anna, remember):
    match, decision = next(mistakes_in(americana.GAME))
    best, own = decision.choices[0], decision.own
    assert not remember(match, decision._replace(verdict="slip"))
    sizes = best._replace(move=americana.Bet(4)), own._replace(move=americana.Bet(2))
    assert not remember(match, decision._replace(choices=sizes, played=sizes[1].move))
    sound = sizes[0]._replace(verdict="close")  # which would be wrong for being like their own
    choices = best._replace(move=americana.Check()), sound, sizes[1]
    assert not remember(match, decision._replace(choices=choices, played=sizes[1].move))
    assert standing(anna, "americana")["mistakes"] == 0


@pytest.mark.sqlite
def test_a_bid_that_the_review_left_out_is_judged_as_the_next_above(anna, remember):
    found = mistakes_in(amerikaner.GAME, theme="bidding")
    match, decision = next(each for each in found if str(each[1].played) == "pass")
    lowest = decision.best.tricks
    best = decision.choices[0]._replace(move=amerikaner.Bid(lowest + 1))
    assert remember(match, decision._replace(choices=(best, decision.own)))
    puzzle = next_puzzle(anna)
    told = [send(anna, puzzle["id"], f"bid {bid}").json() for bid in (lowest, "amerikaner")]
    assert [each["right"] for each in told] == [True, False]


@pytest.mark.sqlite
@pytest.mark.parametrize("third", ["close", "slip"])
def test_a_card_that_the_review_left_out_is_wrong_only_if_a_better_one_is(anna, remember, third):
    def each_answer(match, decision):
        view = view_at(match, match.current, decision)
        moves = decision.best, decision.played, *view.legal
        return list({PUZZLES.answer(view, move): move for move in moves}.values())

    found = mistakes_in(amerikaner.GAME, theme="trump-or-throw")
    match, decision = next(each for each in found if len(each_answer(*each)) >= 5)
    _, _, second, last, left_out, *_ = each_answer(match, decision)
    best = decision.choices[0]
    others = best._replace(move=second, verdict="close"), best._replace(move=last, verdict=third)
    assert remember(match, decision._replace(choices=(best, *others, decision.own)))
    puzzle = next_puzzle(anna)["id"]
    told = send(anna, puzzle, str(left_out))
    if third == "slip":
        assert told.json()["right"] is False
    else:
        assert (refusal(told), standing(anna)["due"]) == ((422, "not-measured"), 1)
        assert send(anna, puzzle, str(second)).json()["right"]


def test_the_oldest_go_when_there_are_too_many(anna, remember, monkeypatch):
    monkeypatch.setattr(mistakes, "MOST_KEPT", 2)
    made = list(islice(mistakes_in(amerikaner.GAME, theme="defence"), 3))
    assert all(remember(*each) for each in made)
    assert standing(anna)["mistakes"] == 2
    assert len(next_puzzle(anna)["moves"]) == made[1][1].move - 1


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_decision_has_its_theme(game):
    for puzzle in shipped(game)[::50]:
        match, decision = reviewed(puzzle)
        assert theme_of(match, match.current, decision).key == puzzle.entry.theme

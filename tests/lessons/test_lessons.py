"""The guided first deals, whatever the learner does."""

from dataclasses import replace
from random import Random

import pytest

from americards import AmericardsError, americana, amerikaner, coach, lessons, telesina
from americards.bots import make_bot
from americards.games import GAMES
from americards.room.table.apply_events import after, replay
from americards.room.table.events import Moved
from tests.rooms import Person, is_over, refusal


def take_lesson(game, choose):
    """The finished match, and all that the guide said."""
    table, said = replay("id", lessons.open_lesson(game, "me", str)), []
    while True:
        deal = table.match.current
        guide = lessons.guide(table, deal.view(0), str)
        said += [note.text for note in guide.notes]
        if deal.turn is None:
            assert guide.notes
            return table.match, " ".join(said)
        move = lessons.scripted_move(table, deal.turn)
        if deal.turn == 0:
            deal.apply(guide.move)
            said.append(guide.text)
            move = choose(deal.view(0), guide.move)
        table = after(table, Moved(deal.turn, str(move)))


def learn(game, choose):
    match, said = take_lesson(game, choose)
    return match.current, said


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_review_finds_no_fault_with_what_the_guide_said(game):
    match, _ = take_lesson(game, lambda view, advised: advised)
    deal = match.current
    reviewed = [coach.review_move(match, deal, n) for n in coach.decisions_in(match, deal, 0)]
    assert len(reviewed) >= 5
    assert [(each.move, each.played, each.best) for each in reviewed if not each.sound] == []


def test_a_learner_who_bids_too_little_is_outbid_and_told_what_the_hand_is_worth():
    def modest(view, advised):
        return advised if view.auction.calls else "bid 7"

    deal, said = learn(amerikaner.GAME, modest)
    assert (deal.contract.caller, deal.contract.bid) == (0, 9)
    assert "Fox outbid you" in said


def test_following_the_guide_makes_a_contract_with_a_partner():
    deal, said = learn(amerikaner.GAME, lambda view, advised: advised)
    caller, terms, trump, named = deal.contract
    assert (caller, terms.bid, trump, named, deal.partner) == (0, amerikaner.Bid(9), "s", "Ks", 2)
    assert deal.score.made
    for words in (
        "score what you bid",
        "That is a trick",
        "You and Otter",
        "follow suit",
        "lowest trump",
    ):
        assert words in said
    assert said.count("The bid is made") == 1


def test_a_learner_who_passes_is_named_as_the_partner():
    deal, said = learn(amerikaner.GAME, lambda view, move: "pass" if "bid" in move else move)
    assert (deal.contract.caller, deal.partner) == (1, 0)
    assert "Fox won the auction and made hearts trumps" in said


def test_following_the_guide_shows_a_flush_beating_a_full_house():
    deal, said = learn(americana.GAME, lambda view, advised: advised)
    assert (set(deal.result.shown), deal.result.awards[0].winners) == ({0, 1}, (0,))
    own = {str(move).split()[0] for seat, move in deal.moves if seat == 0}
    assert own == {"bet", "check", "call", "raise"}
    for words in "ante", "hole card", "bring-in", "fold", "two pair", "all in", "showdown":
        assert words in said


def test_following_the_guide_shows_the_vela_making_a_flush():
    deal, said = learn(telesina.GAME, lambda view, advised: advised)
    assert (set(deal.result.shown), deal.result.awards[0].winners) == ({0, 1}, (0,))
    ranking, own = deal.rules.ranking(3), deal.dealt.hands[0]
    assert ranking.strength(own).kind is telesina.Kind.HIGH_CARD
    assert ranking.strength(own + deal.dealt.shared).kind is telesina.Kind.FLUSH
    before, _, later = said.replace("\ufe0e", "").partition("The vela is 10♥.")
    assert "vela" in before
    assert "10♥" not in before
    assert "Your Q♠ does not play" in later


def test_a_learner_who_is_all_in_early_or_folds_still_hears_of_the_vela():
    def most(view, advised):
        return view.legal[-1].to(999) if isinstance(view.legal[-1], telesina.BetRange) else advised

    deal, said = learn(telesina.GAME, most)
    assert deal.actions[-1].round < 5
    assert "your four hearts and the vela, 10♥" in said
    deal, said = learn(telesina.GAME, lambda view, move: "fold" if move == "call" else move)
    assert "before the vela was turned" in said
    assert "10♥" not in said


@pytest.mark.parametrize(
    "game", [amerikaner.GAME, americana.GAME, telesina.GAME], ids=lambda game: game.name
)
def test_the_guide_copes_with_any_legal_move_and_stays_true(game):
    bot, rng = make_bot(game, "random"), Random(1)

    def wayward(view, advised):
        if rng.random() < 0.5:
            return advised
        return bot.choose(view, rng) if game.for_chips else rng.choice(view.legal)

    for _ in range(100):
        deal, said = learn(game, wayward)
        assert "None " not in said.replace("None of them", "")
        if not game.for_chips:
            assert 0 in (deal.contract.caller, deal.partner)
            assert deal.contract.amerikaner or ("You made the bid" in said) == deal.score.made
        elif "You folded" not in said:
            assert (set(deal.result.shown), deal.result.awards[0].winners) == ({0, 1}, (0,))


def test_only_a_post_opens_a_lesson_and_it_needs_no_kernels(room):
    north = Person(room.url)
    assert north.http.get("/learn/americana").status_code == 200
    assert north.http.get("/api/tables").json() == []
    assert refusal(north.http.post("/learn/bridge")) == (404, "not-found")
    north.table = north.http.post("/learn/americana").headers["location"].removeprefix("/t/")
    assert Person(room.url).watch(north).view()["guide"] is None
    while not is_over(view := north.sees(lambda view: view["legal"] or is_over(view))):
        north.move(view["guide"]["move"], view).raise_for_status()
    assert (view["stronger_bots"], view["totals"][0] > 200) == (None, True)
    north.table = north.do("rematch")["rematch"]
    assert north.view()["guide"]["move"] == "bet 2"


def test_a_game_without_a_module_here_has_no_lesson():
    game = replace(americana.GAME, name="bare")
    assert lessons.LESSONS.find(game) is None
    with pytest.raises(AmericardsError, match="not available for Bare"):
        lessons.open_lesson(game, "me", str)


def test_only_a_lesson_keeps_to_the_script():
    opened, *rest = lessons.open_lesson(americana.GAME, "me", str)
    assert lessons.scripted_move(replay("id", [opened, *rest]), 0) == "bet 2"
    assert lessons.scripted_move(replay("id", [replace(opened, practice=None), *rest]), 0) is None

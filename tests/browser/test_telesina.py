"""Telesina at the table: the vela, and the five cards that play."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.clipping import clipped
from tests.browser.deals import TELESINA, TO_THE_VELA, VELA, started
from tests.browser.visitor import DESKTOP, SMALLEST
from tests.rooms import play

TURNED = "Vela: queen of diamonds"
THE_VELA = re.compile(rf"\b{VELA}\b|queen of diamonds")
# Each scene in turn: the card in the middle, the prompt, and the near seat's cards and hand.
WATCH = """() => {
  window.scenes = [];
  const table = document.querySelector("#table");
  new MutationObserver(() => scenes.push([
    table.querySelector(".shared .card").dataset.card,
    table.querySelector(".prompt")?.textContent,
    table.querySelectorAll(".dock .card").length,
    table.querySelector(".holding").textContent,
  ])).observe(table, { childList: true, subtree: true, characterData: true });
}"""


@pytest.fixture
def telesina(room, rig):
    room.set_pace(next_deal=600, unattended_deal=600)

    def telesina(moves=(), hands=TELESINA, shared=VELA, **settings):
        rig(hands, shared=shared)
        return started(room, 3, "telesina", moves=moves, **settings)

    return telesina


def scenes(visitor):
    return list(dict.fromkeys(map(tuple, visitor.page.evaluate("scenes"))))


def test_the_vela_is_unknown_until_it_is_turned_and_a_showdown_marks_the_five(telesina, visit):
    people = telesina()
    visitor, frames = visit(None, DESKTOP), []

    def keep(frame):
        frames.append(frame)

    visitor.page.on("websocket", lambda socket: socket.on("framereceived", keep))
    visitor.sit_as(people[0])
    play(people, *TO_THE_VELA[:-1])
    visitor.shows(people[0].view())
    assert visitor.cards(".shared .card") == ["back"]
    parts = "#table", '.beside[aria-label="The deals"]', "#announcer"
    drawn = [visitor.find(part).inner_html() for part in parts]
    assert any('"round":4' in frame for frame in frames)
    assert not THE_VELA.search(" ".join([*drawn, *frames, visitor.api()]))

    visitor.page.evaluate(WATCH)
    play(people, TO_THE_VELA[-1], "bet 2", "call")
    visitor.press("Call 2")
    expect(visitor.find("#table .outcome li")).to_have_text("You win 15 flush beats full house")
    assert THE_VELA.search(" ".join(frames))
    assert next(scene for scene in scenes(visitor) if scene[0] == VELA) == (
        (VELA, TURNED, 5, "flush in diamonds")
    )
    heard = visitor.heard()
    assert heard.count(TURNED) == 1
    assert heard[heard.index(TURNED) + 1] == "You: flush in diamonds"
    # South's straight is mucked, so nothing may say which of its cards would have played.
    assert visitor.cards("#table .spare") == ["Qs", "Ks"]
    assert visitor.cards(".shared .wins") == [VELA]
    five = "king of diamonds, queen of diamonds, jack of diamonds, 9 of diamonds, 7 of diamonds"
    expect(visitor.find("#table .outcome .cards")).to_have_attribute("aria-label", five)


@pytest.mark.parametrize("size", [SMALLEST, DESKTOP], ids=["phone", "desktop"])
def test_three_pots_are_read_without_scrolling_and_show_each_winners_five(room, rig, seat, size):
    room.set_pace(next_deal=600, unattended_deal=600)
    others = ["8c 8d Ts Tc Kh", "7h 9h Js Kc 8s"]
    rig([*TELESINA, *others], shared=VELA, stacks=[10, 30, 20, 60, 60])
    moves = "bet 29", *["call"] * 4, *["check"] * 8
    people = started(room, 5, "telesina", moves=moves, rules={"limit": "no-limit"})
    visitor = seat(people[0], size=size)
    expect(visitor.button("Next deal")).to_be_visible()
    flush, full_house = visitor.find("#table .outcome .cards").all()
    expect(flush).to_have_accessible_name(re.compile("^king of diamonds, queen of diamonds"))
    expect(full_house).to_have_accessible_name(re.compile("^(ace of [a-z]+, ){3}queen"))
    expect(visitor.find("#table .outcome li")).to_have_count(3)
    assert visitor.find("#table .outcome").evaluate("box => box.scrollHeight <= box.clientHeight")
    assert clipped(visitor.page, names=".name") == []


def test_a_watcher_sees_the_near_hand_named_clear_of_its_cards(telesina, visit):
    people = telesina(["bet 199", "fold", "call"], rules={"limit": "no-limit"})
    watcher = visit(f"/t/{people[0].table}", SMALLEST)
    expect(watcher.button("Next deal")).to_be_visible()
    name, cards = (watcher.find(f".dock {each}").bounding_box() for each in (".tag", ".board"))
    assert name["x"] + name["width"] <= cards["x"]


def test_the_guide_says_to_bet_the_least_and_the_button_is_called_so(visit):
    learner = visit("/learn/telesina")
    learner.press("Start the guided deal")
    expect(learner.find(".sizing button")).to_have_text(["Min", "Pot"])


def test_a_replay_turns_the_vela_at_its_move(telesina, seat):
    people = telesina([*TO_THE_VELA, "bet 2", "fold", "fold"])
    visitor = seat(people[0]).go(f"/t/{people[0].table}/replay?deal=1&move={len(TO_THE_VELA)}")
    expect(visitor.find(".shared .card")).to_have_attribute("data-card", "back")
    visitor.page.keyboard.press("ArrowRight")
    expect(visitor.find("#announcer")).to_contain_text(TURNED)
    assert visitor.cards(".shared .card") == [VELA]


def test_in_a_run_out_the_vela_comes_last_and_by_itself(telesina, seat):
    people = telesina(["bet 199", "fold"], rules={"limit": "no-limit"})
    visitor = seat(people[0])
    visitor.page.evaluate(WATCH)
    visitor.press("Call all in")
    expect(visitor.find(".outcome li")).to_have_count(1)
    seen = scenes(visitor)
    at = seen.index((VELA, TURNED, 5, "flush in diamonds"))
    assert seen[at - 3 : at] == [("back", "Showdown", cards, "") for cards in (3, 4, 5)]
    assert visitor.heard().count(TURNED) == 1


def test_a_reload_at_the_vela_shows_it_and_offers_the_moves(telesina, seat):
    people = telesina(TO_THE_VELA)
    visitor = seat(people[1])
    visitor.page.reload()
    expect(visitor.find(".prompt")).to_have_text("Your turn: check or bet")
    assert (visitor.cards(".shared .card"), TURNED in visitor.heard()) == ([VELA], True)


def test_the_focus_comes_back_to_the_moves_after_the_vela(telesina, seat):
    people = telesina(TO_THE_VELA[:-3])
    visitor = seat(people[1])
    expect(visitor.find(".prompt.yours")).to_be_focused()
    visitor.page.keyboard.press("ArrowRight")
    visitor.page.keyboard.press("Enter")
    people[2].on_turn()
    play(people, "check", "check")
    visitor.shows(people[1].on_turn())
    assert visitor.cards(".shared .card") == [VELA]
    expect(visitor.button("Check")).to_be_focused()


def test_an_italian_table_without_the_vela_has_its_own_deck_and_no_bring_in(telesina, visit):
    hands = ["9d Kd Ks Jd 8d", "As Ah Qc Qs Ac", "8s 8h 9c Jh Th"]
    rules = {"vela": False, "knock": True, "deck": "by-players"}
    people = telesina(["bet 2"], hands, "", rules=rules, hints=True)
    visitor = visit(None, DESKTOP)
    visitor.page.add_init_script("localStorage['americards.aid'] = 'on'")
    visitor.sit_as(people[0])
    expect(visitor.find(".said .tag")).to_have_text(["Bet"])
    expect(visitor.find(".shared")).to_have_count(0)
    expect(visitor.find(".sightings tbody th")).to_have_text(["A", "K", "Q", "J", "10", "9", "8"])
    deck = "The deck has 28 cards, and the lowest straight is A-8-9-10-J."
    expect(visitor.find("#sidebar")).to_contain_text(deck)

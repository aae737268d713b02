"""A scorepad under double taps, second tabs, sleeping phones and deletion."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.late import late
from tests.browser.pads import (
    another_tab,
    double_tap,
    enter,
    give_local_links,
    link_in,
    shows,
    start_pad,
    stopped_clock,
    tap,
)

# `looked` resolves once the page has read a new version of the pad, and dealt with it.
NOTE_LOOK = """() => {
  const { json } = Response.prototype;
  window.looked = new Promise((done) => {
    Response.prototype.json = async function () {
      const pad = await json.call(this);
      if (pad) setTimeout(done);
      return pad;
    };
  });
}"""


def follower_of(keeper, visit):
    follower = visit(keeper.page.url.removeprefix(keeper.url))
    expect(follower.find(".totals")).to_be_focused()
    return follower


def win_and_play_again(keeper):
    enter(keeper, "North", 7, "South", "0 for the rest")
    keeper.press("Play again")
    expect(keeper.find("#entry-title")).to_have_text("Deal 1")


def test_a_double_tap_or_a_second_enter_answers_one_question(visit):
    keeper = start_pad(partial(visit, haste=False), 6)  # so the shield must lift by itself
    expect(keeper.find(".keys button").first).to_be_focused()
    tap(keeper, "North", 7, "South")
    for name, count in ("East", "0"), ("West", "1"):
        expect(keeper.find("#pad-question")).to_contain_text(name)
        double_tap(keeper, keeper.find(".keys").get_by_role("button", name=count, exact=True))
    expect(keeper.find("#pad-question")).to_contain_text("Fifth")
    keeper.pause_past_a_double_press()
    with stopped_clock(keeper):
        keeper.page.keyboard.press("Enter")
        keeper.page.keyboard.press("Enter")
    expect(keeper.find("#pad-question")).to_contain_text("Sixth")
    double_tap(keeper, keeper.button("Live link"))
    expect(keeper.find("#share")).to_be_visible()


def test_the_next_deals_keys_do_not_show_while_they_would_not_answer(visit):
    keeper = start_pad(visit, 4)
    tap(keeper, "North", 7, "South", 2, 3)
    with late(keeper, "/deals", only_answer=True) as is_held:
        keeper.page.evaluate(NOTE_LOOK)
        keeper.press("Save the deal")
        is_held()
        keeper.page.evaluate("looked")
        assert keeper.find(".save, .keys").all_inner_texts() == ["Saving…"]
    enter(keeper, "East", 8, "West", 1, 1)
    shows(keeper, 8, 10, 8, 11)


@pytest.mark.parametrize("reloads", [False, True], ids=["at once", "after a reload"])
def test_a_deal_that_failed_offline_is_no_correction_of_another_tabs(visit, reloads):
    keeper = start_pad(visit, 4)
    enter(keeper, "North", 7, "South", 2, 3)
    other = another_tab(keeper)
    keeper.page.route("**/api/pads/**", lambda route: route.abort())
    tap(keeper, "East", 8, "West", 1, 1)
    keeper.press("Save the deal")
    expect(keeper.find(".problem")).to_contain_text("does not answer")
    enter(other, "South", 9, "North", 0, 0)

    if reloads:
        keeper.page.reload()
    keeper.page.unroute_all(behavior="wait")
    shows(keeper, 16, 2, 16, 3)
    expect(keeper.find("#entry-title")).to_have_text("Deal 3")
    expect(keeper.find(".entry .late")).to_contain_text("saved elsewhere as deal 2")
    expect(keeper.find(".problem")).to_be_empty()
    enter(keeper)
    shows(other, 17, 10, 17, 11)
    expect(keeper.find(".entry .late")).to_have_count(0)


def test_what_two_tabs_change_is_neither_doubled_nor_lost_without_a_word(visit):
    keeper = start_pad(visit, 4)
    tap(keeper, "North", 7)
    other = another_tab(keeper)
    enter(other, "South", 2, 3)
    expect(keeper.find("#entry-title")).to_have_text("Deal 2")
    expect(keeper.find("#pad-question")).to_have_text("Who won the bidding?")

    keeper.press("Correct deal 1", "East 2")
    enter(other, "Thrown in")
    expect(keeper.find(".deals tbody tr")).to_have_count(2)
    expect(keeper.find("#entry-title")).to_have_text("Correct deal 1")
    other.press("Correct deal 1", "East 2")
    enter(other, 1)
    expect(keeper.find(".problem")).to_contain_text("Deal 1 was changed elsewhere")

    keeper.press("Players")
    enter(other, "North", 7, "South", 0, 0)
    expect(keeper.find("#entry-title")).to_have_text("Deal 4")
    keeper.page.get_by_label("Player 1").fill("Nord")
    keeper.press("Save the players")
    expect(keeper.find(".totals bdi").first).to_have_text("Nord")
    expect(keeper.find(".entry header p")).to_have_text("South deals")


@pytest.mark.parametrize("sleep", ["frozen", "unloaded"])
def test_a_follower_who_slept_through_two_matches_wakes_at_the_latest(visit, sleep):
    keeper = start_pad(visit, 4, target=7)
    follower, first = follower_of(keeper, visit), keeper.page.url
    phone = follower.page.context.new_cdp_session(follower.page)
    if sleep == "frozen":
        follower.page.context.set_offline(True)
        phone.send("Page.setWebLifecycleState", {"state": "frozen"})
    else:
        follower.page.goto("about:blank")
    win_and_play_again(keeper)
    win_and_play_again(keeper)
    enter(keeper, "East", 6, "West", 1, 1)
    if sleep == "frozen":
        follower.page.context.set_offline(False)
        phone.send("Page.setWebLifecycleState", {"state": "active"})
    else:
        follower.page.go_back()
    expect(follower.page).to_have_url(keeper.page.url)
    shows(follower, 1, 6, 1, 6)

    follower.page.goto(first)  # on purpose, so it stays
    follower.page.get_by_role("link", name="Go to the latest match").click()
    expect(follower.page).to_have_url(keeper.page.url)


def test_the_keeper_deletes_a_pad_and_its_followers_are_told(visit):
    keeper = start_pad(visit, 4, target=7)
    first = keeper.page.url
    win_and_play_again(keeper)
    follower = follower_of(keeper, visit)
    expect(follower.button("Delete this scorepad")).to_have_count(0)
    keeper.page.evaluate("() => { window.agree = confirm; window.confirm = () => false; }")
    keeper.press("Delete this scorepad")
    enter(keeper, "East", 6, "West", 1, 1)
    keeper.page.evaluate("() => { window.confirm = agree; }")
    keeper.press("Delete this scorepad")
    for visitor in keeper, follower:
        expect(visitor.find("h1")).to_have_text("This scorepad has been deleted by its keeper.")
    keeper.page.goto(first)
    expect(keeper.button("Play again")).to_be_focused()


def test_the_form_outlives_a_reload_and_a_local_link_has_a_warning(room, visit):
    keeper = start_pad(visit, 4)
    keeper.press("Live link")
    assert link_in(keeper, "#share").startswith("/pad/")
    expect(keeper.find(".warning")).to_have_count(0)

    give_local_links(room)
    page = keeper.go("/pad").page
    expect(keeper.find(".unfinished a")).to_be_focused()
    for seat, name in enumerate("ABCD", 1):
        page.get_by_label(f"Player {seat}", exact=True).fill(name)
    page.get_by_label("First dealer").select_option(label="C")
    page.reload()
    keeper.press("Start the scorepad")
    expect(keeper.find(".entry header p")).to_have_text("C deals")
    keeper.press("Live link")
    expect(keeper.find("#share .warning")).to_contain_text("Only this computer can open")
    keeper.press("Close", "Players", "Hand over the pen")
    expect(keeper.find("#pen-link .warning")).to_be_visible()

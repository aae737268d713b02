"""A phone freezes a page, or keeps it for the back button, and its socket dies meanwhile."""

import pytest

from tests.browser.deals import calls, home_game, started
from tests.browser.relay import Relay
from tests.browser.remote import ChromiumTab, start_chromium
from tests.rooms import play, play_until, until

# Left alone, a page notices a dead socket after a long quiet. Here only waking can tell it.
NEVER_QUIET = """{
  const wait = setTimeout;
  window.setTimeout = (act, ms) => wait(act, ms === 15000 ? 1e9 : ms);
  window.lived = [];
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      window.newest = super(address);
      newest.addEventListener("message", () => (window.hasHeard = true));
    }
  };
  for (const type of ["freeze", "resume"]) document.addEventListener(type, () => lived.push(type));
}"""
A_MOVE = ".controls :is([data-key=pass], [data-key=call], .primary)"


@pytest.fixture(scope="module")
def remote(chromium, tmp_path_factory):
    with start_chromium(chromium, tmp_path_factory.mktemp("chromium")) as remote:
        yield remote


@pytest.fixture
def relay(room):
    room.set_pace(presence=600)
    with Relay(room.port) as relay:
        yield relay


@pytest.fixture
def phone(remote, relay):
    tab = ChromiumTab(remote, relay.port)
    tab.before_each_page(NEVER_QUIET)
    yield tab
    faults = tab.faults
    tab.close()
    assert faults == ""


def sit(phone, person):
    for name, value in person.http.cookies.items():
        phone.send("Network.setCookie", name=name, value=value, url=phone.url)
    phone.go(f"/t/{person.table}").sees(".felt")
    phone.wait_for("() => window.hasHeard")  # the page shows its first view before that


def sleep(phone):
    phone.send("Page.setWebLifecycleState", state="frozen")


def wake(phone):
    phone.send("Page.setWebLifecycleState", state="active")
    phone.send("Emulation.setFocusEmulationEnabled", enabled=True)  # which brings it to the front
    phone.wait_for("() => !document.hidden && lived.length > 1")
    assert phone.run("() => lived") == ["freeze", "resume"]


def catches_up_and_moves(phone, person, view):
    phone.sees(f'#table[data-step="{view["step"]}"]')
    assert sorted(phone.cards(".dock [data-card]")) == sorted(view["hand"])
    phone.click(A_MOVE)
    person.sees(lambda later: later["step"] > view["step"])
    assert phone.run("() => [offline.hidden, toast.textContent]") == [True, ""]


def play_to_deal(people, number):
    """And on to the first player's turn."""
    play_until(people, lambda view: view["deal"]["number"] >= number)
    return play_until(people, lambda view: view["turn"] == view["seat"] == 1)


@pytest.mark.parametrize(("game", "deal"), [("amerikaner", 2), ("americana", 6)])
def test_a_page_that_slept_through_deals_catches_up_and_can_move(phone, room, relay, game, deal):
    if game == "amerikaner":
        people = started(room, 4, moves=["bid 7"])
    else:
        people = home_game(room, 3, rules={"limit": "fixed-limit"})
    sit(phone, people[0])
    sleep(phone)
    relay.go_silent()
    view = play_to_deal(people, deal)
    wake(phone)
    catches_up_and_moves(phone, people[0], view)


def test_a_page_that_comes_back_to_a_socket_that_never_opened_tries_again(phone, room, relay):
    north, east, *_ = started(room, 4)
    sit(phone, east)
    relay.has_signal = False
    relay.go_silent()
    phone.run("() => dispatchEvent(new Event('online'))")
    phone.wait_for("() => newest.readyState === WebSocket.CONNECTING")
    until(lambda: relay.swallowed)
    play([north], "bid 7")
    relay.has_signal = True
    # Not by freezing, since Chromium then closes the socket itself.
    phone.run("() => document.dispatchEvent(new Event('visibilitychange'))")
    catches_up_and_moves(phone, east, east.view())
    assert calls(north) == [(1, "bid 7"), (2, "pass")]


def test_a_page_that_was_kept_for_the_back_button_catches_up_and_can_move(phone, room):
    people = started(room, 4, moves=["bid 7"])
    sit(phone, people[0])
    phone.click(".bar .brand")
    phone.sees(".welcome")
    view = play_to_deal(people, 2)
    phone.run("() => void setTimeout(() => history.back())")
    phone.sees(".felt")
    assert phone.run("() => lived") == ["freeze", "resume"], "the page was loaded afresh"
    catches_up_and_moves(phone, people[0], view)


def test_back_to_a_kept_home_page_opens_a_new_table(phone):
    # A page that is still fetching may be dropped from the cache.
    phone.go("/").wait_for("() => localStorage['americards.fetched']")
    phone.press("Play Amerikaner")
    phone.sees(".hand")
    first = phone.view()["id"]
    phone.run("() => void setTimeout(() => history.back())")
    phone.sees("#your-tables a", "Deal 1")
    assert phone.run("() => lived") == ["freeze", "resume"], "the page was loaded afresh"
    phone.press("Play Amerikaner")
    phone.sees(".hand")
    assert phone.view()["id"] != first

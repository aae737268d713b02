"""The main flows in Firefox, with its own clicks and keys."""

import os
import shutil

import pytest

from tests.browser.deals import STUD, SUITS
from tests.browser.remote import FirefoxTab, start_firefox
from tests.browser.visitor import DESKTOP, PHONE, play_together
from tests.rooms import NAMES

FIREFOXES = (
    *("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"),
    r"C:\Program Files\Mozilla Firefox\firefox.exe",
)
COLOURS = """(selector) => {
  const { color, backgroundColor } = getComputedStyle(document.querySelector(selector));
  return [color, backgroundColor];
}"""


@pytest.fixture(scope="module")
def remote(tmp_path_factory):
    names = [os.environ["FIREFOX"]] if "FIREFOX" in os.environ else FIREFOXES
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        pytest.skip("install Firefox, or set FIREFOX to its path")
    with start_firefox(program, tmp_path_factory.mktemp("firefox")) as remote:
        yield remote


@pytest.fixture
def firefox(remote, room):
    tabs = []
    room.set_pace(presence=600, next_deal=600)

    def firefox(path, size=PHONE):
        tabs.append(FirefoxTab(remote, room.port, size))
        return tabs[-1].go(path)

    yield firefox
    faults = [tab.faults for tab in tabs]
    for tab in tabs:
        tab.close()
    assert not any(faults), faults


def sit_down(firefox, game, seats):
    """A host at a desk opens a table, and a friend comes by its code."""
    host = firefox(f"/new/{game}", DESKTOP)
    host.type("#name", "Kari")
    host.click(f'[name=seats][value="{seats}"]')
    host.press("Invite friends")
    friend = firefox("/")
    friend.type("#code", host.sees(".code"))
    friend.press("Join the table")
    friend.type(".lobby [name=name]", "Ola")
    friend.press("Take a seat")
    host.sees(".players", "Ola")
    host.press("Deal the cards")
    return host, friend


def test_two_friends_play_a_deal_of_amerikaner_and_replay_it(firefox, rig):
    rig(SUITS)
    host, friend = sit_down(firefox, "amerikaner", 4)
    host.press("More bids", "Amerikaner", "Bid Amerikaner")
    host.click('[data-key="trump s"]')
    host.press("Make spades trumps", "ace of spades")
    friend.click('.playable[data-card="2s"]')
    host.press("Claim the rest")
    play_together([host, friend], ".match-over")
    assert (host.sees(".match-over h2"), friend.sees(".match-over h2")) == ("You win!", "Kari wins")
    table = host.view()
    assert table["totals"] == [52, 0, 0, 0]

    friend.go(f"/t/{table['id']}/replay").press("End of the deal")
    friend.sees("#note h2", "Amerikaner made!")


def test_two_friends_play_a_deal_of_americana(firefox, rig):
    rig(STUD)
    host, friend = sit_down(firefox, "americana", 2)
    friend.sees(".prompt", "bring it in")
    assert friend.cards(".board .card") == ["back", "8c", "As", "Ah"]
    friend.click(".controls .primary")
    host.type(".sizing [type=number]", "5")
    host.press("Raise to 5")
    friend.sees('.seat[data-key="1"] .said', "5")
    play_together([host, friend], ".outcome")
    assert (host.sees(".outcome b"), friend.sees(".outcome b")) == ("You win 12", "Kari wins 12")


def test_a_scorepad_is_kept_and_followed(firefox):
    keeper = firefox("/pad")
    for seat, name in enumerate(NAMES[:4], 1):
        keeper.type(f"#name-{seat}", name)
    keeper.press("Start the scorepad")
    keeper.sees("#entry-title", "Deal 1")
    follower = firefox(keeper.run("() => location.pathname"))
    for key in ("North", "7", "South", "2", "1"):
        keeper.click(".keys button", key)
    keeper.press("Save the deal")
    for seat, total in enumerate("7271", 1):
        assert follower.sees(f'.totals [data-key="{seat}"] b', total) == total


def test_the_referee_in_another_language_and_theme(firefox):
    visitor = firefox("/showdown")
    for card in " ".join(STUD[:2]).split():
        visitor.click(f'.picker [data-key="{card}"]')
    assert visitor.sees(".verdict h2") == "Hand 1 wins"
    visitor.press("Settings")
    assert visitor.run(COLOURS, "#preferences") == ["rgb(29, 42, 36)", "rgb(255, 252, 244)"]
    visitor.type("[data-preference=theme]", "D")
    visitor.sees("[data-theme=dark]")
    assert visitor.run(COLOURS, "#preferences") == ["rgb(246, 241, 227)", "rgb(20, 56, 44)"]
    visitor.type("#language", "N")
    assert visitor.sees("[lang=nb] .verdict h2") == "Hånd 1 vinner"

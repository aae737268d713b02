"""The home page, the header, and the room as an installed app."""

import pytest
from playwright.sync_api import expect

from americards.games import GAMES
from americards.web.features.home import routes as home
from tests.browser.clipping import clipped, speak
from tests.browser.visitor import DESKTOP, SMALLEST, Visitor
from tests.clubs.clubs import Club
from tests.puzzles.solving import make_mistake
from tests.rooms import Person, until

pytestmark = pytest.mark.sqlite


def on_first_screen(visitor, *selectors):
    for selector in selectors:
        expect(visitor.find(selector).first).to_be_in_viewport(ratio=1)


def test_a_newcomer_plays_in_one_tap_and_gives_a_name_when_they_like(visit):
    visitor = visit(size=SMALLEST)
    on_first_screen(visitor, "#own-name", ".starts .primary")
    nickname = visitor.find("#own-name").get_attribute("placeholder")
    visitor.press("Play Amerikaner")
    expect(visitor.find(".hand .card")).to_have_count(13)
    assert visitor.view()["names"][0] == nickname
    visitor.page.go_back()
    expect(visitor.find("h1")).to_have_text("Welcome back")
    on_first_screen(visitor, "#carry-on", ".todays-deal", ".next-puzzle")
    visitor.page.get_by_label("You play as").fill("<i>Kari")
    visitor.press("Play Telesina")
    expect(visitor.find(".felt")).to_be_visible()
    assert visitor.view()["names"][0] == "<i>Kari"
    table = visitor.page.url
    until(lambda: visitor.page.evaluate("fetch('/api/me').then((me) => me.json())")["name"])
    expect(visitor.go("/").find("h1")).to_have_text("Welcome back, <i>Kari")
    expect(visitor.find(".todays-deal")).to_have_attribute("href", "/daily/telesina")
    visitor.find("#carry-on").click()
    expect(visitor.page).to_have_url(table)


def test_a_clubs_table_comes_first_and_the_longest_lines_fit(seat, room, monkeypatch):
    monkeypatch.setattr(home, "status_today", lambda *_: ("finished", 365))
    club = Club(room)
    north = club.device("Anna").open().start()
    make_mistake(room, north, GAMES["amerikaner"])
    club.evening()
    visitor = seat(north, size=SMALLEST)
    speak(visitor, "it")
    expect(visitor.go("/").find("#puzzle-state")).to_have_text("1 errore da riprovare")
    expect(visitor.find("#daily-state")).to_have_text("Giocata · 365 giorni di fila")
    expect(visitor.find("main a").first).to_contain_text("Il tuo tavolo è pronto")
    on_first_screen(visitor, ".ready", "#carry-on", ".todays-deal", ".next-puzzle")
    assert clipped(visitor.page) == []


def test_the_header_leads_to_playing_and_to_every_part(visit):
    visitor = visit(size=SMALLEST)
    links = visitor.find(".masthead li a:first-child:visible")
    parts = ["Daily deal", "Puzzles", "Progress", "Clubs", "History"]
    titles = [*(game.title for game in GAMES.values()), *parts]
    expect(links).to_have_count(0)
    visitor.press("Menu")
    expect(links).to_have_text(titles)
    visitor.page.keyboard.press("Escape")
    expect(visitor.button("Menu")).to_be_focused()
    expect(links).to_have_count(0)
    visitor.page.set_viewport_size(DESKTOP)
    expect(links).to_have_text(titles)
    links.first.click()
    expect(visitor.button("Play against bots")).to_be_visible()


def test_an_app_with_cookies_of_its_own_takes_a_pasted_device_link(seat, visit, room):
    browser, app = seat(Person(room.url, "Kari").open()), visit("/recover")
    speak(browser, "nb")
    browser.go("/").press("Innstillinger", "Flytt til en annen enhet")
    link = browser.find("#device-link input").input_value()
    assert "/device?lang=nb#" in link
    expect(app.button("Use this device")).to_be_enabled()
    app.find("#typed-key").fill(link)
    app.page.keyboard.press("Enter")
    expect(app.find("h1")).to_have_text("Welcome back, Kari")


def test_a_room_out_of_reach_has_a_page_which_gives_way_when_it_is_back(playwright, chromium, room):
    """Only loopback has service workers without HTTPS."""
    flags = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with playwright.chromium.launch(executable_path=chromium, args=flags) as browser:
        visitor = Visitor(browser, room.port, SMALLEST, host="127.0.0.1", locale="it")
        visitor.page.add_init_script("setInterval = () => {}")  # or it could reload at any moment
        page = visitor.go("/").page
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        room.stop()
        try:
            visitor.go("/history")
            expect(visitor.find("h1")).to_have_text("La sala non è raggiungibile")
            assert page.evaluate("caches.keys()") == []
        finally:
            room.start()
        page.evaluate("dispatchEvent(new Event('online'))")
        expect(visitor.find("h1")).to_have_text("Storico")
        assert visitor.faults == []

"""From `americards serve --lan` on a computer to a phone that has only seen its screen."""

import io
import sys

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser import home_network
from tests.browser.pads import enter, shows, start_pad
from tests.browser.visitor import DESKTOP, FLAGS, PHONE, Visitor, play_together
from tests.rooms import room_process

pytestmark = pytest.mark.skipif(
    not home_network.is_possible(), reason="it needs Linux's user namespaces, and iproute2"
)
MOVED = "192.168.78.9"  # the router gives the computer this address after the room has opened


@pytest.fixture(scope="module")
def network():
    with home_network.home_network() as pair:
        yield pair


@pytest.fixture(scope="module")
def devices(network, playwright, chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    serve = sys.executable, "-m", "americards", "serve", "--lan", "--port=0", "--data", folder
    with room_process(*network[0].enter, *serve) as (_, url):
        network[0].ip(f"address add {MOVED}/24 dev wlan0")
        browsers = [
            playwright.chromium.launch(executable_path=each.program(chromium, folder), args=FLAGS)
            for each in network
        ]
        yield int(url.rpartition(":")[2].strip("/")), *browsers
        for browser in browsers:
            browser.close()


@pytest.fixture
def visitors(devices):
    port, at_the_computer, on_the_phone = devices
    host = Visitor(at_the_computer, port, DESKTOP, host="127.0.0.1", color_scheme="dark")
    guest = Visitor(on_the_phone, port, PHONE, host=home_network.COMPUTER, has_touch=True)
    yield host, guest
    for visitor in (host, guest):
        visitor.page.context.close()
    assert host.faults == guest.faults == []


def scan(host, guest):
    """Point the phone's camera at the computer's screen, and open what it reads."""
    picture = host.find(".qr:visible")
    picture.evaluate("picture => picture.decode?.()")
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(host.page.screenshot())))
    expect(host.find(".warning:visible")).to_have_count(0)
    assert code.text.startswith(f"{guest.url}/")
    guest.page.goto(code.text)
    assert guest.page.evaluate("isSecureContext") is False


def test_from_the_code_in_the_lobby_to_a_seat_and_through_a_deal(visitors):
    host, guest = visitors
    host.go("/new/americana").unfold().page.get_by_label("Your name").fill("Kari")
    host.page.get_by_role("radio", name="2").check()
    host.page.fill("#rule-max_deals", "1")
    host.press("Invite friends")
    scan(host, guest)
    guest.page.get_by_label("Your name").fill("Ola")
    guest.button("Take a seat").tap()
    expect(host.find(".players")).to_contain_text("Ola")
    host.press("Deal the cards")
    assert guest.find(".hole").get_attribute("data-card") == guest.view()["hand"][0]
    play_together(visitors, ".match-over")
    assert (host.view()["seat"], guest.view()["seat"]) == (1, 2)
    assert host.view()["totals"] == guest.view()["totals"]


def test_from_the_code_of_a_scorepad_to_its_scores_as_they_come(visitors):
    host, guest = visitors
    start_pad(lambda path, *_: host.go(path), 4).press("Live link")
    scan(host, guest)
    host.press("Close")
    enter(host, "North", 7, "South", 2, 1)
    shows(guest, 7, 2, 7, 1)
    expect(guest.find(".entry")).to_have_count(0)


def test_the_host_is_the_same_player_at_the_invitations_address_and_the_phone_is_not(visitors):
    host, guest = visitors
    host.go("/").press("Play Amerikaner")
    expect(host.find(".hand .card")).to_have_count(13)
    cards, invitation = host.cards(), host.find("#table").get_attribute("data-invitation")
    assert home_network.COMPUTER in invitation
    for visitor in visitors:
        visitor.page.goto(f"{invitation}#kept")
        expect(visitor.page).to_have_url(f"{invitation}#kept")
    expect(host.find(".hand .card")).to_have_count(13)
    assert (host.cards(), guest.view()["seat"]) == (cards, None)
    host.page.goto(invitation.replace(home_network.COMPUTER, MOVED))
    assert host.view()["seat"] == 1
    # A form's answer may not lead to another address.
    host.page.goto(f"{guest.url}/learn/americana")
    host.find("#start-lesson").click()
    expect(host.find("#table")).to_be_visible()


def test_from_the_code_in_the_settings_to_the_same_seat_on_the_phone(visitors):
    host, guest = visitors
    host.go("/").press("Play Amerikaner")
    expect(host.find(".hand .card")).to_have_count(13)
    host.choose("Settings")
    host.press("Move to another device")
    scan(host, guest)
    guest.press("Use this device")
    guest.find("#your-tables a").click()
    expect(guest.find(".hand .card")).to_have_count(13)
    assert guest.cards() == host.cards()

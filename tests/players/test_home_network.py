"""The host's browser at two of the machine's addresses. Here `localhost` is the second."""

import httpx
import pytest

from americards.web.http.settings import Settings
from tests.players.people import get, key_of, post, sign_out
from tests.rooms import Person

pytestmark = pytest.mark.sqlite
PAGE = {"Accept": "text/html"}


class Loopback(httpx.HTTPTransport):
    """`localhost` could mean ::1."""

    def handle_request(self, request):
        address = request.url.copy_with(host="127.0.0.1")
        sent = httpx.Request(
            request.method, address, headers=request.headers, stream=request.stream
        )
        return super().handle_request(sent)


@pytest.fixture
def browser(room):
    """One browser's cookies, at loopback and at the other address."""
    room.settings = Settings(loopback_url=room.url)
    room.restart()

    def browser():
        own, other = Person(room.url), Person(room.url)
        url, jar = room.url.replace("127.0.0.1", "localhost"), own.http.cookies.jar
        other.http = httpx.Client(base_url=url, cookies=jar, transport=Loopback())
        return own, other

    return browser


def arrive(person, path="/", **headers):
    answer = person.http.get(path, headers=PAGE | headers, follow_redirects=True)
    assert (answer.status_code, answer.url) == (200, person.http.base_url.join(path))
    return answer


def test_the_host_has_their_seat_at_the_invitations_address(browser):
    own, other = browser()
    other.watch(own.open().start())
    arrive(other, f"/t/{own.table}?a=%20b")
    assert (other.view()["hand"], get(other)) == (own.view()["hand"], get(own))
    assert len(get(own, "/devices")) == 1
    _, guest = browser()
    arrive(guest.watch(own), f"/t/{own.table}")
    assert guest.view()["seat"] is None


def test_a_host_who_has_only_played_at_the_other_address_loses_nothing(browser):
    own, other = browser()
    post(own, name="Only a name"), own.watch(other.open())
    arrive(other)
    assert (own.view()["seat"], other.view()["seat"]) == (1, 1)


def test_two_players_who_both_have_tables_stay_two(browser):
    own, other = browser()
    own.open(), other.open(), arrive(other)
    assert (own.view()["seat"], other.view()["seat"], get(own) == get(other)) == (1, 1, False)


@pytest.mark.parametrize("where", [0, 1])
def test_a_recovery_or_a_sign_out_at_either_address_holds_at_both(room, browser, where):
    both, east = browser(), Person(room.url, "East").open()
    both[0].open(), arrive(both[1])
    post(both[where], "/recover", key=key_of(east)), arrive(both[1])
    assert get(both[0]) == get(both[1]) == get(east)
    sign_out(both[where], both[where]), arrive(both[1])
    assert get(both[0]) == get(both[1]) != get(east)


def test_only_a_browser_that_arrives_straight_from_this_machine_is_sent_round(browser):
    own, other = browser()
    own.open()
    for headers in [
        {"X-Forwarded-For": "127.0.0.1"},
        {"Forwarded": "for=192.168.1.7"},
        {"Host": "cards.example"},
        {"Host": "localhost:1"},
        {"Accept": "*/*"},
        {"Referer": f"{other.http.base_url}/new/americana"},
    ]:
        assert arrive(other, **headers).history == []
    assert get(other) != get(own)


def test_a_trips_keys_are_of_no_use_to_another_browser(browser):
    (own, other), (_, thief) = browser(), browser()
    own.open()
    out = thief.http.get("/", headers=PAGE).headers["location"]
    own.http.get(out)  # the host is lured there
    thief.http.get(f"/own-machine?{httpx.URL(out).query.decode()}")
    assert get(thief) != get(own)
    back = own.http.get(other.http.get("/", headers=PAGE).headers["location"]).headers["location"]
    thief.http.get(back)
    assert get(thief) != get(own)


def test_a_browser_without_cookies_is_not_sent_round_for_ever(browser):
    _, other = browser()
    other.http.event_hooks["request"] = [lambda request: request.headers.pop("cookie", None)]
    assert len(arrive(other).history) == 3

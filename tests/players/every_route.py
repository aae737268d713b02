"""Every route of a player's, used once with success."""

from tests.players.people import forget, get, post, second_device, sign_out
from tests.rooms import Person


def use_every_route(room):
    north = Person(room.url).open()
    post(north, name="North").raise_for_status()
    sign_out(north, second_device(north)).raise_for_status()
    post(north, "/devices/sign-out-others").raise_for_status()
    assert get(north, "/belongings")["has_key"]
    north.http.get("/api/me/export.zip").raise_for_status()
    forget(north).raise_for_status()

"""Players, with their devices at different processes."""

from tests.players.people import forget, get, post, same_cookie, second_device, sign_out
from tests.players.test_devices import closed_with
from tests.players.test_forgetting import LINE, NAME, traces, until_closed
from tests.rooms import Person, at_once, present


def test_a_recovery_and_a_sign_out_hold_at_the_other_process_at_once(two_rooms):
    first, second = two_rooms()
    north = Person(first.url).open().start()
    phone = second_device(north, second.url)
    post(north, name="Kari")
    assert (get(phone)["name"], same_cookie(phone, first.url).view()["seat"]) == ("Kari", 1)
    with present(phone) as socket:
        sign_out(north, phone).raise_for_status()
        assert phone.view()["seat"] is None
        assert closed_with(socket) == 4401


def test_a_forgotten_player_leaves_a_table_that_another_process_holds_and_moves_on(two_rooms):
    first, second = two_rooms(beat=0.05)
    gone = Person(first.url, NAME).open()
    east = Person(second.url, "East").join(gone)
    gone.start().do("chat", text=LINE)
    identity = gone.identity
    with present(east) as socket:
        answer, said = at_once(
            lambda: forget(gone), lambda: [east.post("chat", text=str(n)) for n in range(10)]
        )
        answer.raise_for_status()
        until_closed(socket)
    lines = [line["text"] for line in east.get("log").json() if line["text"]]
    assert lines == [str(n) for n, each in enumerate(said) if each.is_success]
    assert (east.view()["names"][0], traces(first, identity)) == ("Former player", ["devices"])


def test_a_table_that_was_theirs_alone_goes_from_every_process(two_rooms):
    first, second = two_rooms()
    gone = Person(first.url, NAME).open().start()
    watcher = Person(second.url).watch(gone)
    watcher.view()
    forget(gone).raise_for_status()
    assert watcher.get("log").status_code == 404

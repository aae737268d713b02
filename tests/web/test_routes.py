import json

import pytest

from americards import parse_record
from tests.rooms import Person, is_over, next_view, play_until, refusal, until


def test_the_first_call_sets_a_cookie_that_scripts_cannot_read(room):
    response = Person(room.url).http.get("/healthz")
    assert response.json() == {"status": "ok"}
    assert "HttpOnly" in response.headers["set-cookie"]


def test_the_schema_lists_the_routes(room):
    paths = Person(room.url).http.get("/openapi.json").json()["paths"]
    assert {"/api/tables", "/api/tables/{table_id}/moves", "/healthz"} <= set(paths)


def test_the_creator_is_host_and_others_take_the_next_seats(room):
    north = Person(room.url).open(seats=3)
    east = Person(room.url, "East").join(north).join(north)
    assert (north.view()["seat"], east.view()["seat"], east.view()["host"]) == (1, 2, 1)
    assert refusal(east.post("start")) == (403, "not-host")
    players = north.start().view()["players"]
    assert [player["bot"] for player in players] == [False, False, True]
    assert refusal(north.post("start")) == (409, "already-started")
    assert refusal(Person(room.url).watch(north).post("seats", name="West")) == (409, "table-full")


def test_only_the_seat_on_turn_has_legal_moves(room):
    north = Person(room.url).open()
    east = Person(room.url, "East").join(north)
    view = north.start().view()
    assert (view["turn"], len(view["hand"]), "bid 7" in view["legal"]) == (1, 13, True)
    assert east.view()["legal"] == []
    assert not set(east.view()["hand"]) & set(view["hand"])
    assert refusal(east.move("pass")) == (422, "out-of-turn")
    assert refusal(Person(room.url).watch(north).move("pass")) == (403, "not-seated")


def test_a_refused_move_changes_nothing(room):
    north = Person(room.url).open().start()
    view = north.view()
    assert refusal(north.move("bid 14")) == (422, "bid-too-high")
    assert refusal(north.move("dance")) == (422, "bad-move")
    assert refusal(north.move("pass", {"version": 1})) == (409, "stale-version")
    assert refusal(north.move("pass", {"version": 999})) == (409, "stale-version")
    assert north.view() == view


def test_a_move_sent_twice_is_made_once(room):
    north = Person(room.url).open().start()
    view = north.view()
    assert north.move("BID  1", view).status_code == 200
    assert refusal(north.move("bid 1", view)) == (409, "stale-version")


@pytest.mark.parametrize(
    ("change", "code", "words"),
    [
        ({"game": "amerikanner"}, "unknown-game", "did you mean"),
        ({"seats": 2}, "bad-seats", "3 to 6"),
        ({"seats": "4"}, "bad-request", "seats"),
        ({"name": " "}, "bad-name", "empty"),
        ({"name": "n" * 41}, "bad-name", "40"),
        ({"name": "a\x1b[2J"}, "bad-name", "control"),
        ({"name": "\ud800"}, None, "name"),
        ({"rules": {"joker": True}}, "unknown-rule", "jokers"),
        ({"rules": {"jokers": True}}, "bad-rule", "3, 5 or 6"),
        ({"rules": {"target": 10**15 + 1}}, "bad-rule", "at most"),
        ({"stack": 100}, "bad-stack", "points"),
        ({"game": "americana", "stack": 0}, "bad-stack", "from 1"),
        ({"bots": "wizard"}, "unknown-level", "casual"),
        ({"bots": ["casual"]}, "bad-bots", "3"),
        ({"seets": 4}, "bad-request", "seets"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(room, change, code, words):
    body = json.dumps({"game": "amerikaner", "seats": 4, "name": "North"} | change)
    headers = {"content-type": "application/json"}
    response = Person(room.url).http.post("/api/tables", content=body, headers=headers)
    assert response.status_code == 422
    assert code in (None, response.json()["code"])
    assert words in response.json()["message"]


def test_other_mistakes_are_json_too_and_a_page_for_a_browser(room):
    http = Person(room.url).http
    assert refusal(http.get("/api/tables/nowhere")) == (404, "no-table")
    assert refusal(http.get("/api/nothing")) == (404, "not-found")
    assert refusal(http.put("/api/tables")) == (405, "method-not-allowed")
    assert refusal(http.post("/api/tables", content=b"{")) == (422, "bad-request")
    page = http.get("/t/nowhere", headers={"accept": "text/html"})
    assert (page.status_code, "There is no such table" in page.text) == (404, True)


@pytest.mark.parametrize(
    "settings",
    [
        {"game": "amerikaner", "seats": 3, "rules": {"target": 20, "kitty": 1}},
        {"game": "americana", "seats": 4, "stack": 30, "rules": {"ante_doubles_every": 2}},
    ],
)
def test_a_whole_match_gives_a_record_that_replays_to_the_same_end(room, settings):
    north = Person(room.url, 'Nørth "<b>').open(**settings)
    east = Person(room.url, "East").join(north)
    view = play_until([north.start(), east], is_over)
    record = parse_record(north.get("record").text)
    assert record.players[0] == 'Nørth "<b>'
    assert list(record.match.totals) == view["totals"]
    assert [seat + 1 for seat in record.match.winners] == view["winners"]
    assert north.get("deals").json()[-1]["deal"] == view["deal"]


def test_the_socket_pushes_every_version_in_order(room):
    north = Person(room.url).open()
    with north.socket() as socket:
        views = [next_view(socket)]
        north.start().move("bid 1")
        last = north.on_turn()
        while views[-1]["version"] < last["version"]:
            views.append(next_view(socket))
    assert [view["version"] for view in views] == list(range(2, last["version"] + 1))
    assert views[-1] == last


def test_each_deal_is_shuffled_afresh_and_the_next_starts_by_itself(room):
    north = Person(room.url).open().start()
    first, elsewhere = north.view(), Person(room.url).open().start().view()
    second = play_until([north], lambda view: view["deal"]["number"] == 2)
    assert len({tuple(view["hand"]) for view in (first, elsewhere, second)}) == 3


def test_bots_do_not_deal_on_in_an_empty_room(room):
    room.restart(presence=0, idle=0.3)
    north = Person(room.url).open("americana", 2, stack=10**6).start()
    north.do("finish", on=True), north.sees(lambda view: view["turn"] is None)
    until(lambda: not room.room._tables)
    view = north.view()
    assert (view["status"], view["deal"]["number"], view["turn"]) == ("playing", 1, None)


def test_one_request_opens_a_table_and_deals_if_it_can(room):
    north = Person(room.url)
    assert len(north.open(deal=True).view()["hand"]) == 13
    alone = north.open("americana", seats=2, home_game=True, bots=[None], deal=True)
    assert alone.view()["status"] == "waiting"

"""The same deal for everyone, once, and every move the player's own."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from americards.daily import deals, opponents
from americards.daily.days import DAY
from americards.store import StoreError, daily
from tests.daily.playing import (
    GAME,
    begin,
    daily_of,
    day_of,
    finish,
    newcomer,
    own,
    results,
    turn_day,
)
from tests.rooms import Person, ThreadedRoom, at_once, refusal, sql, until, url_in


def moves_at(room, person):
    return [(deal.dealt, deal.moves) for deal in room.table_of(person).match.deals]


@pytest.mark.parametrize("game", ["amerikaner", "telesina"])
def test_a_day_from_new_to_finished(room, game):
    anna = Person(room.url)
    before = day_of(anna, game)
    assert (before["status"], before["streak"], before["results"]) == ("new", 0, [])
    table = begin(anna, game).table
    assert anna.view()["daily"] == {
        "day": before["day"],
        "practice": False,
        "deals": before["deals"],
    }
    assert anna.view()["stronger_bots"] is None
    assert day_of(anna, game) == before | {"status": "playing", "table": table}
    last = finish(anna).view()
    view = results(anna, game)
    assert (view["status"], view["streak"]) == ("finished", 1)
    assert own(view)["score"] == last["totals"][0] - last["start"][0] == sum(own(view)["gains"])
    assert {each["name"] for each in view["results"]} == {None, "casual", "strong", "expert"}
    assert begin(anna, game).table == table
    assert day_of(anna)["streak"] == 0
    assert anna.http.get("/api/history").json()["matches"] == []
    assert f'data-game="{game}"' in anna.http.get("/daily").text


def test_the_same_play_meets_the_same_cards_and_moves_after_a_restart(room, monkeypatch):
    anna = finish(newcomer(room))
    first = moves_at(room, anna)
    room.restart()
    sql(room.folder, "DELETE FROM daily_answers")
    monkeypatch.setattr(deals, "new_deals", None)  # as if a new release chose otherwise
    assert moves_at(room, finish(newcomer(room))) == first
    # As if another processor broke every tie the other way.
    monkeypatch.setattr(opponents, "move_by", lambda bot, deal, seed: str(deal.legal_moves()[0]))
    assert moves_at(room, finish(newcomer(room))) == first


def test_no_stand_in_moves_for_an_opponent_that_cannot_store_its_answer(room, monkeypatch):
    def refuse(*_):
        raise StoreError.of("damaged", "for the test")

    anna = newcomer(room)
    view = anna.on_turn()
    with monkeypatch.context() as broken:
        broken.setattr(daily, "answer", refuse)
        anna.move(view["legal"][0].partition("..")[0], view).raise_for_status()
        stuck = anna.sees(lambda view: view["held_up"] == "store")
    anna.sees(lambda view: view["step"] > stuck["step"])


def test_taps_at_once_give_one_table(room):
    other = ThreadedRoom(room.folder) if url_in(room.folder) else room
    if other is not room:
        other.start()
    anna = Person(room.url)
    day_of(anna)
    taps = [Person(each.url) for each in (room, other) * 3]
    for tap in taps:
        tap.http.cookies = anna.http.cookies
    at_once(*(lambda tap=tap: begin(tap) for tap in taps))
    assert len({tap.table for tap in taps}) == 1
    assert taps[0].on_turn()["hand"] == taps[1].on_turn()["hand"]
    assert len(anna.http.get("/api/tables").json()) == 1
    if other is not room:
        other.stop()


def test_nothing_plays_for_the_player_or_gives_a_second_try(room):
    room.set_pace(stand_in=0)
    anna = newcomer(room)
    view = anna.on_turn()
    version = {"version": view["version"]}
    asked = {
        "one-try": [
            *(("leave", {}), ("remove", {"seat": 1}), ("rematch", {})),
            *(("finish", {"on": True}), ("stand-in", {"seat": 1})),
        ],
        "same-terms": [("hints", {"on": True}), ("bots", {"seat": 2, "level": "random"})],
        "no-hints": [("hint", version)],
        "no-undo": [("undo", version)],
    }
    for code, requests in asked.items():
        for route, body in requests:
            assert anna.post(route, **body).json()["code"] == code, route
    assert anna.do("seats", name="Again", seat=2)["version"] == view["version"]
    assert (view["code"], view["memory"]) == (None, None)
    assert refusal(finish(anna).post("rematch")) == (403, "one-try")


def test_a_try_under_way_counts_through_the_next_day_and_can_be_finished_later(room):
    anna, dag = newcomer(room), newcomer(room)
    day, table = day_of(anna)["day"], anna.table
    turn_day(room)
    assert (day_of(anna)["status"], day_of(anna)["unfinished"]) == ("new", day)
    assert begin(anna, day=day).table == table
    assert day_of(finish(anna))["streak"] == 1
    assert day_of(finish(begin(anna)))["streak"] == 2
    turn_day(room)
    late = results(finish(dag), day=day)
    assert (late["late"], late["streak"], late["room"]["players"]) == (True, 0, 1)


@pytest.mark.sqlite
def test_midnight_in_the_middle_of_a_try_does_not_end_the_streak(room):
    anna = finish(newcomer(room))
    turn_day(room)
    begin(anna)
    turn_day(room)
    assert day_of(anna)["streak"] == 1
    assert "1 day in a row" in anna.http.get("/").text
    turn_day(room)
    assert day_of(anna)["streak"] == 0


def test_a_past_day_is_practice(room):
    anna = finish(newcomer(room))
    first, cards = results(anna), room.table_of(anna).match.deals[0].dealt
    day = first["day"]
    turn_day(room, 2)
    table = begin(anna, day=day).table
    assert begin(anna, day=day).table == table != first["table"]
    assert room.table_of(anna).match.deals[0].dealt == cards
    meanwhile = day_of(anna, day=day)
    assert meanwhile["status"] == "playing"
    assert (meanwhile["table"], meanwhile["results"]) == (first["table"], first["results"])
    view = results(finish(anna, seed=1), day=day)
    assert (view["streak"], view["room"], own(view)) == (0, first["room"], own(first))
    assert own(view, "practice")["score"] == anna.view()["totals"][0] - 200
    month = anna.http.get("/api/daily/month", params={"game": GAME, "day": day}).json()
    score = own(first)["score"]
    assert month["days"] == [{"day": day, "status": "finished", "counts": True, "score": score}]
    assert begin(anna, day=day).table != table


@pytest.mark.sqlite
def test_a_tap_at_midnight_is_not_taken_for_practice(room):
    calendar = daily_of(room).calendar
    today = calendar.today()
    before_midnight = [today - DAY]
    calendar.today = lambda: before_midnight.pop() if before_midnight else today
    assert not newcomer(room).view()["daily"]["practice"]


@pytest.mark.sqlite
def test_nobody_waits_for_the_cards_of_another_day_to_be_chosen(room, monkeypatch):
    today, choose, begun, go_on = daily_of(room).calendar.today(), deals.new_deals, Event(), Event()
    yesterday = str(today - DAY)
    newcomer(room, day=yesterday)

    def slowly(game, day, secret):
        if day < today:
            begun.set()
            go_on.wait(10)
            begun.clear()
        return choose(game, day, secret)

    monkeypatch.setattr(deals, "new_deals", slowly)
    with ThreadPoolExecutor(1) as pool:
        practice = pool.submit(newcomer, room, day=str(today - 9 * DAY))
        begun.wait(10)
        newcomer(room)
        newcomer(room, day=yesterday)
        assert begun.is_set()
        go_on.set()
        practice.result()


@pytest.mark.parametrize("day", ["9999-01-01", "0001-01-01", "yesterday", ""])
@pytest.mark.sqlite
def test_other_days_are_refused(room, day):
    answer = Person(room.url).http.post("/api/daily", json={"game": GAME, "day": day})
    assert refusal(answer) == (422, "bad-day")


def test_an_end_that_was_not_noted_is_found_and_outlives_its_table(room):
    room.room.journal.on_match_over.clear()  # as in a crash
    anna, dag = finish(newcomer(room)), newcomer(room)
    score, day = anna.view()["totals"][0] - 200, day_of(dag)["day"]
    unplayed = Person(room.url).open()
    room.keep_days = 1e-9
    room.restart()
    until(lambda: not sql(room.folder, "SELECT 1 FROM listings WHERE table_id = ?", unplayed.table))
    assert sql(room.folder, "SELECT score FROM daily_tries WHERE counts") == [(score,)]
    assert dag.view()["status"] == "playing"  # or he would have had a second try
    turn_day(room, 2)
    assert room.room.before_purge[0]() == set()
    for name in "events", "listings":
        sql(room.folder, f"DELETE FROM {name} WHERE table_id = ?", anna.table)
    view = results(anna, day=day)
    assert (view["table"], own(view)["score"]) == (None, score)
    assert view["partings"]

"""Nobody who has yet to finish sees the cards, or anyone's play."""

import json
import re
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from americards import Dealt, new_match
from americards.daily.copies import has_cards_of
from americards.daily.deals import deals_of
from americards.games import GAMES
from tests.clubs.clubs import ok
from tests.daily.playing import daily_of, day_of, finish, newcomer, results, turn_day
from tests.rooms import Person, play_until, refusal, sql


def readings(person):
    """The answer of every route and page that reads this person's table."""
    paths = person.http.get("/openapi.json").json()["paths"]
    routes = [path for path, methods in paths.items() if "{table_id}" in path and "get" in methods]
    routes += "/t/{table_id}", "/t/{table_id}/replay", "/t/{table_id}/qr.svg"
    filled = (re.sub(r"{\w+}", "1", path.replace("{table_id}", person.table)) for path in routes)
    return {path: person.http.get(path) for path in filled}


def refusals(person):
    return {refusal(answer) for answer in readings(person).values()}


def test_only_its_owner_reads_it_today_and_later_all_but_those_still_playing(room):
    anna, dag, stranger = finish(newcomer(room)), newcomer(room), Person(room.url)
    own = dag.table
    for other in stranger.watch(anna), dag.watch(anna):
        assert refusals(other) == {(403, "daily-private")}
        assert refusal(other.post("seats", name="Me", seat=2)) == (403, "daily-private")
        with other.socket() as socket, pytest.raises(ConnectionClosed, match="daily-private"):
            socket.recv(20)
    assert refusal(anna.post("share")) == (403, "daily-private")
    assert refusal(anna.get("share/record")) == (403, "daily-private")
    assert "share-button" not in anna.http.get(f"/t/{anna.table}/replay").raise_for_status().text

    turn_day(room)
    assert stranger.get("replay").status_code == 200
    assert refusals(dag) == {(403, "finish-first")}
    assert refusal(anna.post("share")) == (403, "daily-private")
    dag.table = own
    assert refusal(stranger.watch(dag).post("seats", name="Me", seat=2)) == (409, "table-full")
    assert finish(dag).watch(anna).get("replay").status_code == 200
    assert anna.post("share").status_code == 200


def test_half_way_there_is_no_replay_and_nothing_of_what_is_to_come(room):
    results(finish(newcomer(room)))
    anna = newcomer(room)
    play_until([anna], lambda view: view["deal"]["number"] > 1 and view["legal"])
    answers = readings(anna)
    for path, answer in answers.items():
        if re.search("replay|review|open-hands|share", path):
            assert refusal(answer) == (403, "finish-first")
    view = day_of(anna)
    assert not any(view[key] for key in ("results", "room", "clubs", "partings", "pending"))
    told = [each.text for each in answers.values()]
    told += (anna.http.get(path).text for path in ("/api/tables", "/daily", "/"))
    ((secret,),) = sql(room.folder, "SELECT secret FROM secrets")
    deals = json.loads(sql(room.folder, "SELECT data FROM daily_deals")[0][0])
    for hidden in secret, deals["seed"], *deals["cards"][1][0][1:]:
        assert not any(hidden in text for text in told)


@pytest.mark.sqlite
@pytest.mark.parametrize("game", ["amerikaner", "americana"])
def test_a_record_or_a_practice_table_with_the_days_cards_is_as_private(room, game):
    anna, dag, stranger = finish(newcomer(room, game)), newcomer(room, game), Person(room.url)
    text, headers = anna.get("record").text, {"content-type": "application/toml"}
    record = ok(anna.http.post("/api/records", content=text, headers=headers))["id"]
    again = {"record": text, "deal": 1, "move": 1, "seat": 1, "name": "Anna"}
    anna.table = ok(anna.http.post("/api/practice", json=again))["id"]
    copies = f"/r/{record}", f"/api/records/{record}/record", f"/api/tables/{anna.table}"

    def answers(person):
        return {each.is_success or refusal(each)[1] for each in map(person.http.get, copies)}

    assert answers(anna) == {True}
    assert answers(dag) == answers(stranger) == {"daily-private"}
    turn_day(room)
    assert (answers(dag), answers(stranger)) == ({"finish-first"}, {True})


@pytest.mark.sqlite
@pytest.mark.parametrize("game", ["americana", "telesina"])
def test_a_copy_is_known_by_its_opening_cards_alone(room, game):
    """So nobody learns a hidden card by guessing it."""
    game, database, today = GAMES[game], room.room.database, daily_of(room).calendar.today()
    cards, table = Dealt.parse(*deals_of(database, game, today).cards[1]), new_match(game, 4)
    seen = table.deal(cards).current.known_cards(0)
    guessed = game.complete(table.rules, seen, Random(1))
    assert guessed != cards
    assert has_cards_of(database, today, table.deal(guessed))
    assert not has_cards_of(database, today, table.deal(Random(1)))
    without_a_bot = cards._replace(hands=(*cards.hands[:3], ()))
    short = new_match(game, 4, start=[200, 200, 400, 0]).deal(without_a_bot)
    assert has_cards_of(database, today, short)

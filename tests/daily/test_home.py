"""What the home page says of a player's day."""

import re
from unittest.mock import Mock

from americards import americana
from americards.room import room as room_module
from americards.store import tables
from tests.daily.playing import begin, finish, turn_day
from tests.puzzles.solving import answer, make_mistake, next_puzzle, standing
from tests.rooms import Person


def lines(person):
    return re.findall(r'<small id="(?:daily|puzzle)-state">\s*(.*?)<', person.http.get("/").text)


def test_home_tells_of_the_daily_deal_and_the_puzzles_of_the_last_game(room):
    person = Person(room.url)
    assert lines(person) == ["The same cards for everyone", "Find the best move"]
    assert lines(begin(person))[0] == "Begun: play on"
    assert lines(finish(person))[0] == "Played · 1 day in a row"
    turn_day(room)
    answer(person, next_puzzle(person, "americana"), right=False)
    assert lines(person)[1] == "Find the best move"
    answer(person, next_puzzle(person, "americana"), right=True)
    rating = standing(person, "americana")["rating"]
    assert lines(person) == ["1 day in a row", f"Your rating is {rating}"]
    make_mistake(room, person, americana.GAME)
    assert lines(person)[1] == "1 mistake to try again"


def test_finished_daily_deals_crowd_no_match_off_the_home_page(room, monkeypatch):
    monkeypatch.setattr(room_module, "LISTED_TABLES", 1)
    person = Person(room.url, '"daily": "status": "over"')
    match, daily = person.open().table, finish(begin(person)).table
    page = person.http.get("/").text
    assert f'id="carry-on" href="/t/{match}"' in page
    assert daily not in page
    assert 'href="/daily/americana"' in page
    assert [table["id"] for table in person.http.get("/api/tables").json()] == [daily]


def test_the_home_page_lists_a_players_tables_once(room, monkeypatch):
    person = Person(room.url).open()
    monkeypatch.setattr(tables, "summaries_for", read := Mock(wraps=tables.summaries_for))
    assert person.table in person.http.get("/").text
    assert read.call_count == 1

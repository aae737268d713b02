"""Other sites, and text that wants to be more than text."""

import csv
import json
import re
from collections import defaultdict
from itertools import product

import pytest
from websockets.exceptions import InvalidStatus

from americards import parse_record
from americards.web.features.tables import caller
from tests.clubs.clubs import Club
from tests.daily.playing import shorten
from tests.rooms import Person, is_over, next_view, play_until, refusal, url_in


def test_only_the_rooms_own_pages_can_write_or_open_a_socket(room):
    north = Person(room.url).open()
    start = f"/api/tables/{north.table}/start"
    for origin in "https://cards.example", "null", "http://127.0.0.1:1", "http://[", "":
        assert refusal(north.http.post(start, headers={"Origin": origin})) == (403, "wrong-origin")
        with pytest.raises(InvalidStatus, match="403"), north.socket(origin=origin):
            pass
    with north.socket(origin=room.url) as socket:
        assert next_view(socket)["status"] == "waiting"
    assert north.http.post(start, headers={"Origin": room.url}).status_code == 200


def test_every_answer_carries_a_strict_content_security_policy(room):
    north = Person(room.url).open()
    for path in "/", f"/t/{north.table}", f"/t/{north.table}/qr.svg", "/t/nowhere", "/api/tables":
        policy = north.http.get(path).headers["content-security-policy"]
        assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(
            policy.split("; ")
        )
        assert "unsafe" not in policy


def test_names_and_chat_stay_text_in_pages_records_and_the_ledger(room):
    names = ['=1+1";@x', "<img src=x>", "]'''\\ # {n}", "-2,+3"]
    north = Person(room.url, names[0]).open("americana", 4, home_game=True)
    people = [north, *(Person(room.url, name).join(north) for name in names[1:])]
    north.start().do("close"), north.do("chat", text=names[1])
    play_until(people, is_over)
    assert list(parse_record(north.get("record").text).players) == names
    _, *rows = csv.reader(north.get("ledger.csv").text.splitlines())
    assert {row[0] for row in rows} == {"'=1+1\";'@x", names[1], names[2], "'-2,'+3"}
    assert north.get("log").json()[-1]["text"] == names[1]
    for path in "/", f"/t/{north.table}":
        assert names[1] not in north.http.get(path).text


def test_no_odd_value_in_any_field_breaks_a_route(room, monkeypatch):
    shorten(monkeypatch)
    north = Person(room.url).open("americana", 3, home_game=True).start()
    north.do("pause", on=True)
    pad = north.http.post("/api/pads", json={"names": list("NES")}).json()["id"]
    club = Club(room, organiser=north)
    anna, dag, evening = club.ids["Anna"], club.ids["Dag"], club.evening()["id"]
    ids = {"table_id": north.table, "pad_id": pad, "number": 1, "club_id": club.id}
    ids |= {"member_id": anna, "evening_id": evening, "match_id": club.add(Anna=1, Dag=2)}
    ids |= {"person_id": club.person_id(club.device("Bjørn"))}
    ids |= {"puzzle_id": north.http.get("/api/puzzles/next?game=amerikaner").json()["id"]}
    entries = [{"member": anna, "points": 1}, {"name": "Guest", "points": 2}]
    known = {"game": "americana", "players": entries, "members": [anna, dag], "key": club.key}
    schema = north.http.get("/openapi.json").json()
    usual = {"string": "North", "integer": 2, "boolean": True}
    odd = ["{0}\0", 10**30, ["\0"], [{"member": "\0", "points": 1}] * 2]
    if not url_in(room.folder):  # PostgreSQL has only those of its own to refuse
        odd = [
            "\ud800",
            "",
            -1,
            10**30,
            1e999,
            float("nan"),
            None,
            ["\ud800"],
            {"\ud800": "\ud800"},
        ]
    tried = 0
    for path, methods in schema["paths"].items():
        content = methods.get("post", {}).get("requestBody", {}).get("content", {})
        if "application/json" not in content:
            continue
        body = content["application/json"]["schema"]
        name = body.get("anyOf", [body])[0]["$ref"].rpartition("/")[2]
        model = schema["components"]["schemas"][name]
        fields = model["properties"]
        plain = {key: usual.get(fields[key].get("type")) for key in model.get("required", ())}
        plain |= {key: value for key, value in known.items() if key in plain}
        for change in *({key: value} for key in fields for value in odd), {"\ud800": "\ud800"}:
            response = north.http.post(
                path.format(**ids),
                content=json.dumps(plain | change),
                headers={"content-type": "application/json"},
            )
            assert response.status_code < 500, (path, change)
            tried += 1
    for path, methods in schema["paths"].items():
        for name, method in product(re.findall(r"{(\w+)}", path), methods):
            for value in "%00", "9" * 30:
                address = path.format_map(defaultdict(lambda: 1, ids | {name: value}))
                assert north.http.request(method, address, json={}).status_code < 500, address
    assert tried > 200


def test_a_fault_in_the_room_is_json_that_says_nothing_of_it(room, monkeypatch):
    north = Person(room.url).open()
    monkeypatch.setattr(caller, "table_view", lambda *_: {}["As"])
    response = north.http.get(f"/api/tables/{north.table}")
    assert (refusal(response), "As" in response.text) == ((500, "internal-error"), False)


def test_the_language_is_the_one_chosen_or_else_the_browsers_first(room):
    http = Person(room.url).http
    for wishes, chosen, language in [
        ("", None, "en"),
        ("nb-NO,nb;q=0.9,en;q=0.8", None, "nb"),
        ("nn", None, "nb"),
        ("de-CH, en;q=0.3, IT-ch;q=0.7", None, "it"),
        ("it;q=0, fr", None, "en"),
        (";;q=,*", None, "en"),
        ("nb", "it", "it"),
        ("nb", "../it", "nb"),
    ]:
        cookie = {"Cookie": f"americards-language={chosen}"} if chosen else {}
        page = http.get("/", headers={"Accept-Language": wishes, **cookie})
        assert f'<html lang="{language}"' in page.text, wishes

"""A player's data, as one download."""

import json

from americards import parse_record
from americards.web.features.players import export
from tests.history.stored import contract, keep_pad, known, played, store
from tests.players.people import files_of, get, post, second_device
from tests.rooms import sql


def test_it_has_all_that_is_theirs_and_nothing_that_is_not(room):
    north, east = known(room), known(room, "East")
    north.table = east.table = store(room, played([north, east], "americana", 6)).id
    north.do("pause", on=True), north.do("chat", text="mine"), east.do("chat", text="not mine")
    record, pad = (
        north.do("share")["id"],
        keep_pad(room, north, list("NESW"), [contract(0, 2, 7, 3)]),
    )
    store(room, played([east], "americana", 1)), post(north, name="Nørth")
    files, table = files_of(second_device(north)), f"tables/americana-{north.table}.toml"
    assert set(files) == {
        *("profile.json", "history.json", "chat.json", "daily.json", table),
        "progress.json",
        "puzzles.json",
        *(f"scorepads/{pad.id}.json", f"records/{record}.toml"),
    }
    assert files[table] == north.get("record").text != east.get("record").text
    assert len(parse_record(files[table]).match.deals) == 6
    profile = json.loads(files["profile.json"])
    assert (profile["id"], profile["name"]) == (get(north)["id"], "Nørth")
    assert (len(profile["devices"]), profile["has_key"]) == (2, True)
    assert [line["text"] for line in json.loads(files["chat.json"])] == ["mine"]
    matches = {match["kind"]: match for match in json.loads(files["history.json"])}
    assert [each["name"] for each in matches["table"]["players"] if each["you"]] == ["North"]
    assert [each["total"] for each in matches["pad"]["players"]] == [7, 3, 7, 0]
    assert not any(each.identity in text for each in (north, east) for text in files.values())


def test_what_is_damaged_or_past_the_limit_is_named(room, monkeypatch):
    monkeypatch.setattr(export, "MOST_FILES", 2)
    north = known(room)
    old, broken, new = (store(room, played([north], "americana", 1), at).id for at in (1, 2, 3))
    sql(room.folder, "UPDATE events SET data = '{' WHERE table_id = ? AND sequence = 4", broken)
    files = files_of(north)
    assert [name for name in files if "/" in name] == [f"tables/americana-{new}.toml"]
    assert json.loads(files["profile.json"])["left_out"]["tables"] == [old, broken]

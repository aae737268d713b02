"""One club through two processes."""

from copy import copy

from tests.clubs.clubs import SHORT, Club, sit
from tests.rooms import Person, at_once, is_over, play_until, refusal
from tests.store.postgres.splitting import through


def both_ways(rooms, members):
    club = Club(rooms[0], members)
    twin = copy(club)
    twin.url, twin.organiser = rooms[1].url, through(rooms[1], club.organiser)
    return club, twin


def test_changes_through_both_rooms_at_once_are_all_kept_and_both_show_one_ladder(two_rooms):
    ways = both_ways(two_rooms(), 4)
    calls = [lambda way=way: (way.add(Anna=52, Dag=1), way.ladder()) for way in ways * 4]
    calls += [lambda n=n: ways[n % 2].do("/members", names=[f"New {n}"]) for n in range(6)]
    at_once(*calls)
    assert ways[0].ladder() == ways[1].ladder()
    assert (ways[0].tally()["Anna"], len(ways[1].read()["members"])) == ((8, 8, 416), 10)


def test_a_duplicate_evening_is_drawn_at_one_room_and_played_and_guarded_at_both(two_rooms):
    rooms = two_rooms(beat=0.05)
    club, twin = both_ways(rooms, 2)
    club.do("/rules", game="amerikaner", rules=SHORT)
    evening = club.evening(duplicate=1)
    path, people = f"/evenings/{evening['id']}", []
    for way, table in zip((twin, club), evening["tables"], strict=True):
        people.append(way.device(club.names_at(table)[0]))
        sit(people[-1], table)
    assert people[0].view()["hand"] == people[1].view()["hand"]
    play_until(people[:1], is_over)
    strangers = [Person(room.url).watch(people[0]) for room in rooms]
    assert [refusal(each.get("record")) for each in strangers] == [(403, "not-yet-played")] * 2
    play_until(people[1:], is_over)
    assert [each.get("record").status_code for each in strangers] == [200, 200]
    assert club.read(path) == twin.read(path)
    assert [row[0] for row in twin.tally().values()] == [1, 1]
    taps = at_once(*(lambda way=way: way.post(f"{path}/rounds", after=1) for way in (club, twin)))
    assert sorted(each.status_code for each in taps) == [200, 409]

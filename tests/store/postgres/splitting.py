"""People at the same table through different rooms."""

from itertools import cycle, islice

from tests.rooms import NAMES, Person, next_view


def split(rooms, people, game="amerikaner", seats=None, **settings):
    """North and South at the first room, which drives the table, and the others at the second."""
    north = Person(rooms[0].url).open(game, seats or people, **settings)
    north.sees(lambda _: drivers(rooms, north) == rooms[:1])  # asking keeps it in memory
    places = zip(NAMES[1:people], islice(cycle(rooms), 1, None), strict=False)
    return [north, *(Person(room.url, name).join(north) for name, room in places)]


def through(room, person):
    """The same person, whose requests go to this room."""
    twin = Person(room.url, person.name).watch(person)
    twin.http.cookies = person.http.cookies
    return twin


def drivers(rooms, person):
    return [room for room in rooms if (t := room.room._tables.get(person.table)) and t.drives]


def pushed(socket, check):
    """The first view on this socket that passes. No request helps the room to catch up."""
    while not check(view := next_view(socket)):
        pass
    return view

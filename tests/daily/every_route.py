"""Each of the daily deal's routes succeeds once, and each of its tables gets a row."""

from tests.clubs.clubs import ok
from tests.daily.playing import GAME, finish, newcomer, results


def use_every_route(room):
    person = finish(newcomer(room))
    results(person)
    ok(person.http.get("/api/daily/month", params={"game": GAME}))
    return person

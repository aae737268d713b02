"""People who play the daily deal over HTTP, and a room whose days a test can turn."""

from dataclasses import replace
from datetime import date
from functools import cache

from americards.daily import deals
from americards.daily.days import DAY
from americards.daily.game import DAILIES
from americards.games import GAMES
from tests.clubs.clubs import ok
from tests.rooms import Person, is_over, play_until, until

GAME = "americana"  # the quickest to choose and to play
_chosen = cache(deals.new_deals)


def shorten(monkeypatch):
    """Every day has the same few deals, which are chosen once."""

    def same_cards(game, day, secret):
        return _chosen(game, date(2026, 5, 17), "secret").model_copy(update={"day": day})

    for game in GAMES.values():
        short = replace(DAILIES.of(game), deals=2 if game.for_chips else 1)
        monkeypatch.setitem(DAILIES._found, game, short)
    monkeypatch.setattr(deals, "new_deals", same_cards)


def begin(person, game=GAME, **more):
    person.table = ok(person.http.post("/api/daily", json={"game": game, **more}))["table"]
    return person


def newcomer(room, game=GAME, **more):
    return begin(Person(room.url), game, **more)


def finish(person, seed=0):
    play_until([person], is_over, seed)
    return person


def day_of(person, game=GAME, **query):
    return ok(person.http.get("/api/daily", params={"game": game, **query}))


def results(person, game=GAME, **query):
    """Once the field is complete."""
    return until(lambda: not (view := day_of(person, game, **query))["pending"] and view, 300)


def own(view, who="you"):
    (found,) = (each for each in view["results"] if each["who"] == who)
    return found


def daily_of(room):
    return room.server.config.app.state.daily


def set_day(room, day):
    """Until the room restarts."""
    daily_of(room).calendar.day_at = lambda at: date.fromisoformat(str(day))


def turn_day(room, times=1):
    set_day(room, daily_of(room).calendar.today() + times * DAY)

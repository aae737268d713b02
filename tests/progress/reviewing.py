"""Players whose tables are put straight into a room, and a coach that needs no kernels."""

from dataclasses import replace
from random import Random

from americards import amerikaner
from americards.bots import make_bot
from americards.coach import review
from americards.coach.game import COACHES
from americards.games import game_of
from americards.room.table.apply_events import after, replay
from americards.room.table.events import Moved, Seated
from americards.room.table.requests import dealing, opening
from americards.room.thinking.reviewer import Reviewer
from americards.room.thinking.warmup import Warmup
from tests.coaching import SHORT, made_up
from tests.history.stored import DAY, EVENING, store

LOSS = 2  # of every move but the one that `usual` gives


def usual(view):
    return make_bot(game_of(view.rules), "casual").choose(view, Random(0))


def careless(view):
    return make_bot(game_of(view.rules), "random").choose(view, Random(repr(view)))


def lend_reviewer(monkeypatch, behind=LOSS):
    """The deal and move of each question that the reviewer is asked, which is answered at once."""
    asked = []

    def advise(view, rng, effort, also, for_match):
        best, others = usual(view), [move for move in view.legal if move != also]
        knows_match = for_match and not game_of(view.rules).for_chips
        first = made_up(best, 0, SHORT, knows_match)._replace(value=5)
        if sorted(str(also).split()) == sorted(str(best).split()):
            return (first._replace(move=also),)
        own = made_up(also, behind, SHORT, knows_match)._replace(value=5 - behind)
        return (first, own) if others else (first._replace(move=also),)

    async def ask(self, client, question, match, deal, *args):
        asked.append((deal.number, *args))
        return question(match, deal, *args)

    unsolved = replace(COACHES.of(amerikaner.GAME), open_loss=lambda before, move: None)
    monkeypatch.setitem(COACHES._found, amerikaner.GAME, unsolved)
    monkeypatch.setattr(review, "advise", advise)
    monkeypatch.setattr(Reviewer, "ask", ask)
    monkeypatch.setattr(Warmup, "why_unavailable", lambda *_: None)
    return asked


def table_events(people, choose=careless, game="amerikaner", deals=1, seed=0, **settings):
    """The people play by `choose`, and the bots as usual."""
    host, *guests = people
    settings = {"seats": 4, "bots": "casual", **settings}
    events = opening.open_table(host.identity, name=host.name, game=game, **settings)
    events += [Seated(seat, each.name, each.identity) for seat, each in enumerate(guests, 1)]
    events += opening.start(replay("", events), host.identity, rng := Random(seed))
    table = replay("", events)
    while table.status != "over" and len(table.match.finished_deals) < deals:
        if (seat := table.match.turn) is None:
            events.append(dealing.shuffle(table, rng))
        elif seat < len(people):
            events.append(Moved(seat, str(choose(table.match.current.view(seat)))))
        else:
            events.append(Moved(seat, str(usual(table.match.current.view(seat))), "room"))
        table = after(table, events[-1])
    return events


def play_days(room, person, choosers, game="amerikaner", **settings):
    """A table a day, the last today."""
    return [
        store(room, table_events([person], choose, game, seed=at, **settings), EVENING + at * DAY)
        for at, choose in enumerate(choosers)
    ]


def progress_of(person, game="amerikaner"):
    return person.http.get("/api/progress", params={"game": game}).raise_for_status().json()


def review_some(person, game="amerikaner"):
    return person.http.post("/api/progress/reviews", json={"game": game})


def review_all(person, game="amerikaner"):
    for _ in range(200):
        view = review_some(person, game).raise_for_status().json()
        if not (view["backlog"]["waiting"] or view["backlog"]["unread"]):
            return view
    raise AssertionError("the reviews never end")

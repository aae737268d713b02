"""A long random run of every request, held against the table's own events afterwards."""

import json
import logging
import re
from itertools import accumulate
from random import Random

import pytest

from americards import parse_record
from americards.room.table.apply_events import after, replay
from americards.room.table.events import CardsDealt, Left, Seated, decode
from tests.rooms import (
    NAMES,
    Person,
    is_over,
    modest_move,
    next_view,
    play_until,
    present,
    sql,
    until,
)

CARD = re.compile(r"(?<![\w-])(?:[2-9TJQKA][shdc]|X[123])(?![\w-])")
STEPS = 250


@pytest.fixture
def _no_redeals():
    """Here any hand will do."""


def cards_in(value):
    return set(CARD.findall(value if isinstance(value, str) else json.dumps(value)))


def any_request(person, view, rng):
    seat, on = rng.randint(1, len(view["players"])), rng.random() < 0.3
    version, number = view["version"], view["deal"]["number"]
    requests = [
        (6, "seats", {"name": person.name, "seat": rng.choice([seat, None, "any"])}),
        (1, "leave", {}),
        (0.5, "remove", {"seat": seat}),
        (1, "host", {"seat": seat}),
        (1, "bots", {"seat": seat, "level": rng.choice(["random", "casual", None])}),
        (1, "stand-in", {"seat": seat}),
        (1, "finish", {"on": on}),
        (1, "sit-out", {"on": on}),
        (2, "top-up", {}),
        (1, "pause", {"on": on}),
        (1, "chat", {"text": "hello"}),
        (1, "claim", {"version": version}),
        (2, "undo", {"version": version}),
        (2, "undo/answer", {"version": version, "agree": not on}),
        (2, "show", {"deal": max(1, number - on - bool(view["turn"]))}),
        (1, "moves", {"version": version, "move": rng.choice(["play As", "fold", "name Kh"])}),
        (0.2, "start", {}),
        (0.2, "rematch", {}),
    ]
    if view["legal"]:
        requests.append((60, "moves", {"version": version, "move": modest_move(view, rng)}))
    if view["undo"] and view["undo"]["seat"] == view["seat"]:
        requests.append((8, "undo", {"version": version}))
    if view["paused"]:
        requests.append((60, "pause", {"on": False}))
    return rng.choices(requests, [weight for weight, *_ in requests])[0][1:]


def wander(room, people, rng):
    """Every view that each person got. A refusal names no card but their own."""
    views = []
    for _ in range(STEPS):
        turn = room.table_of(people[0]).match.turn
        on_turn = [p for p, view in dict(views).items() if view["seat"] == (turn or 0) + 1]
        person = rng.choice(on_turn if on_turn and rng.random() < 0.5 else people)
        views.append((person, view := person.view()))
        route, body = any_request(person, view, rng)
        response = person.post(route, **body)
        assert response.status_code < 500, route
        if response.status_code == 200:
            views.append((person, response.json()))
        else:
            assert cards_in(response.text) <= cards_in([body, view, person.view()])
    return views


class Past:
    """The table at each version, and who was dealt each hand, from the stored events."""

    def __init__(self, room, table_id):
        query = "SELECT kind, data FROM events WHERE table_id = ? ORDER BY sequence"
        events = [decode(*row) for row in sql(room.folder, query, table_id)]
        self.tables = [None, *accumulate(events[1:], after, initial=replay(table_id, events[:1]))]
        self.returned = sum(sum(getattr(event, "returned", ())) for event in events)
        self.owners, seats = [], {}
        for event in events:
            if isinstance(event, Seated | Left):
                seats[event.seat] = getattr(event, "person", None)
            elif isinstance(event, CardsDealt):
                self.owners.append({person: seat for seat, person in seats.items()})

    def own_seat(self, person, deal):
        return self.owners[deal.number - 1].get(person.identity)

    def known(self, person, deal):
        seat, hands = self.own_seat(person, deal), deal.dealt.hands
        if hasattr(deal, "reached"):
            holes = [seat, *(deal.result.shown if deal.result else ())]
            return {
                card
                for at, (hand, given) in enumerate(zip(hands, deal.reached, strict=True))
                for card in hand[0 if at in holes else 1 : given]
            }.union(deal.dealt.shared if deal.betting.round == 5 else ())
        if deal.turn is None:
            return {card for cards in (*hands, deal.dealt.kitty) for card in cards}
        moves = [str(move) for _, move in deal.moves]
        known = cards_in([move for move in moves if not move.startswith("discard")])
        if seat is not None:
            is_caller = deal.contract and deal.contract.caller == seat
            known |= {*hands[seat], *(deal.dealt.kitty if is_caller else ())}
        return known


def check_view(past, person, view):
    deal = past.tables[view["version"]].match.current
    told = view
    if view["deal"].get("phase") == "name":  # the caller may name any trump that they lack
        told = {**view, "legal": [], "deal": {**view["deal"], "preselected": None}}
    assert cards_in(told) <= past.known(person, deal)
    contract = view["deal"].get("contract")
    if not (contract and contract["named"] and view["turn"]):
        return
    is_out = f"play {contract['named']}" in [str(move) for _, move in deal.moves]
    if not is_out and past.own_seat(person, deal) != deal.partner:
        assert contract["partner"] is None
        assert contract["taken"] == view["deal"]["won"][contract["caller"] - 1]


def check_exports(past, person, empty_page):
    match, record = past.tables[-1].match, person.get("record").text
    written, listed = record.split("[[deals]]")[1:], person.get("deals").json()
    assert len(written) == len(match.finished_deals)
    for deal, text, entry in zip(match.finished_deals, written, listed, strict=False):
        assert cards_in(text) | cards_in(entry) <= past.known(person, deal)
    assert parse_record(record).match.totals == match.totals_after(match.finished_deals[-1])
    lines = [line for line in person.get("log").json() if line["kind"] != "shown"]
    page = person.http.get(f"/t/{person.table}").text
    assert cards_in(lines) == set()
    assert cards_in(page) <= cards_in(empty_page) | cards_in(person.view())


def check_ledger(past, person):
    ledger, match = person.get("ledger").json(), past.tables[-1].match
    assert sum(row["net"] for row in ledger) == 0
    cashed = sum(sum(changes.cash_out) for changes in match.changes)
    assert sum(row["bought"] for row in ledger) == sum(match.totals) + cashed - past.returned
    assert not cards_in(person.get("ledger.csv").text)


def check_it_can_go_on(room, people):
    """Whatever state the table is in, those at it get to the next deal."""
    newcomer = Person(room.url, "Newcomer").watch(people[0])
    for seat in range(1, len(newcomer.view()["players"]) + 1):
        newcomer.post("seats", name="Newcomer", seat=seat)
    people, number = [*people, newcomer], newcomer.view()["deal"]["number"]

    rng = Random(0)

    def went_on():
        for person in people:
            view = person.view()
            if view["paused"] or not view["turn"]:
                person.post("pause", on=False), person.post("sit-out", on=False)
                person.post("top-up")
            elif view["legal"]:
                person.move(modest_move(view, rng), view)  # a stand-in may get there first
        return is_over(view) or view["deal"]["number"] > number

    until(went_on, 90)


@pytest.mark.parametrize(
    "settings",
    [
        {"game": "amerikaner", "seats": 5, "rules": {"target": 500}},
        {"game": "americana", "seats": 4, "stack": 400},
        {"game": "americana", "seats": 4, "stack": 12, "home_game": True},
        {"game": "telesina", "seats": 4, "stack": 40, "home_game": True, "rules": {"knock": True}},
    ],
    ids=["amerikaner", "freeze-out", "home-game", "telesina"],
)
def test_no_run_of_requests_breaks_a_table_or_gives_a_card_away(room, settings, caplog):
    caplog.set_level(logging.INFO, "americards")
    north = Person(room.url).open(**settings)
    people = [north, *(Person(room.url, name).watch(north) for name in NAMES[1:])]
    empty_page = north.http.get(f"/t/{north.table}").text
    people[1].join(north), north.start()
    play_until(people[:2], lambda view: view["deal"]["number"] > 1 or is_over(view))
    room.restart(presence=0.03, stand_in=0.01, host=0.05, undo=0.05)
    with present(people[1]) as socket:
        views = wander(room, people, Random(settings["seats"]))
        last = people[1].view()["version"]
        while (frame := next_view(socket))["version"] < last:
            views.append((people[1], frame))

    room.stop()
    before, past = room.table_of(north), Past(room, north.table)
    room.start()
    room.set_pace(presence=20)
    spectator = Person(room.url).watch(north)
    spectator.view()
    assert room.table_of(spectator) == before == past.tables[-1]
    room.room._tables[north.table].close()  # so that no bot moves while it is looked at

    for person, view in views:
        check_view(past, person, view)
    for person in *people, spectator:
        check_view(past, person, person.view())
        check_exports(past, person, empty_page)
    if settings.get("home_game"):
        check_ledger(past, spectator)
    room.room._tables.clear()
    check_it_can_go_on(room, people)
    own = [record for record in caplog.records if record.name.startswith("americards")]
    assert {record.message for record in own} == {"table opened"}

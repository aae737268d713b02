"""When a seat plays against its own contract, and how the result says so."""

from itertools import product
from random import Random

import pytest

from americards.amerikaner import GAME, Phase
from americards.amerikaner.scoring import score_contract
from americards.bots.amerikaner.sides import plays_to_fail, spoiled
from americards.replays.source import of_table
from americards.room.runtime.live_table import Snapshot
from americards.room.table import events
from americards.room.table.apply_events import after, replay
from americards.web.features.replays.view import deal_view
from americards.web.features.tables.view import finished_deals, table_view
from tests.bots.amerikaner.positions import TABLE
from tests.tables import play_out, random_move, table

NAMED = "bid 12, pass, pass, pass, trump s, name Ks"
OPENED = f"{NAMED}, play 2s, play 6s, play Ks, play 3s"
NAMES = "North", "East", "South", "West"


def wanting(match):
    return [seat for seat in range(match.seats) if plays_to_fail(match.current.view(seat))]


@pytest.mark.parametrize(
    ("start", "house", "seats"),
    [
        ([40, 0, 29, 0], {}, [2]),
        ([40, 0, 28, 0], {}, []),  # failing would leave it a whole stake behind
        ([39, 0, 35, 0], {}, []),
        ([35, 0, 40, 0], {}, [0]),
        ([45, 0, 45, 0], {}, []),  # they would share the win
        ([40, 40, 39, 0], {}, []),  # or that far behind a defender
        ([40, 38, 39, 38], {}, [2]),
        ([50, 0, 0, 0], {"max_deals": 2}, []),
        ([41, 0, 40, 0], {"max_deals": 1}, []),  # behind the caller either way
        ([41, 0, 40, 0], {"max_deals": 1, "scoring": "caller-double"}, [2]),
        ([41, 29, 40, 0], {"max_deals": 1, "scoring": "caller-double"}, []),
    ],
)
def test_who_plays_to_fail(start, house, seats):
    assert wanting(table(GAME, TABLE, OPENED, start=start, **house)) == seats


def test_a_caller_does_not_until_it_knows_its_partner():
    assert wanting(table(GAME, TABLE, NAMED, start=[35, 0, 40, 0])) == []
    assert wanting(table(GAME, TABLE, NAMED, start=[40, 0, 35, 0])) == [2]


def losses(deal, seat):
    """Whether the seat loses the match at once, in the endings that make it and that do not."""
    left, found = 13 - len(deal.tricks), {True: set(), False: set()}
    for east, west in product(range(left + 1), repeat=2):
        if east + west <= left:
            won = map(sum, zip(deal.won, (left - east - west, east, 0, west), strict=True))
            points, made = score_contract(deal.contract, deal.partner, list(won))
            totals = list(map(sum, zip(deal.start, points, strict=True)))
            ends = deal.rules.max_deals or max(totals) >= deal.rules.target
            found[made].add(bool(ends) and totals[seat] < max(totals))
    return found


def test_it_agrees_with_counting_every_ending():
    rng, held = Random(1), 0
    for _ in range(400):
        house = {"max_deals": rng.choice([None, None, 1])}
        house["scoring"] = rng.choice(["equal", "caller-double", "partner-half"])
        start = [rng.choice([0, 30, 35, 40, 42, 45, 48, 50, 51]) for _ in NAMES]
        moves = OPENED.replace("12", str(rng.randint(6, 12)))
        deal = table(GAME, TABLE, moves, start=start, **house).current
        for _ in range(rng.randrange(44)):
            deal = deal.apply(random_move(deal, rng))
        for seat in 0, 2:
            found = losses(deal, seat)
            stakes = dict(zip((0, 2), deal.contract.terms.stakes, strict=True))
            failing = [
                start[s] - stakes[s] if s in stakes else start[s] + deal.won[s] for s in range(4)
            ]
            near = max(failing) - failing[seat] < stakes[seat]
            expected = near and found[True] == {True} and False in found[False]
            assert plays_to_fail(deal.view(seat)) == expected
            held += expected
    assert held > 10


@pytest.fixture
def failed():
    match = play_out(table(GAME, TABLE, OPENED, start=[40, 0, 35, 0]))
    assert (match.current.phase, match.current.score.made) == (Phase.SCORED, False)
    return match


def test_only_an_expert_with_a_choice_has_spoiled_a_contract(failed):
    assert spoiled(failed.current, lambda move, seat: "expert") == (2, 0)
    assert spoiled(failed.current, lambda move, seat: "strong") is None
    forced = 8  # the named card
    assert spoiled(failed.current, lambda move, seat: "expert" if move == forced else None) is None


@pytest.mark.parametrize(("east", "ahead"), [(40, 0), (41, None), (48, None)])
def test_the_winner_is_named_only_if_no_defender_could_have_caught_up(east, ahead):
    """A bid of 2 takes North to 52, and leaves the defenders up to 11 tricks."""
    start, opened = [50, east, 49, 0], OPENED.replace("12", "2")
    assert wanting(table(GAME, TABLE, opened, start=start)) == [2]
    deal = play_out(table(GAME, TABLE, opened, start=start)).current
    lost = deal._replace(won=(0, 13, 0, 0))  # these cards would make it however they are played
    assert spoiled(lost, lambda move, seat: "expert") == (2, ahead)


def stored(match, level):
    opened = events.Opened("amerikaner", {}, list(match.start), [level] * 4)
    seated = [events.Seated(at, name, None if at else "me") for at, name in enumerate(NAMES)]
    moves = [events.Moved(at, str(m), "room" if at else "person") for at, m in match.current.moves]
    return [opened, *seated, events.CardsDealt(list(TABLE), "")], moves


def told(log):
    """As the table, its list of deals and its replay each give it after a restart."""
    table = replay("id", [events.decode(*events.encode(each)) for each in log])
    source = of_table(table, "me")
    shown = (
        table_view(Snapshot(table, frozenset(), None, None, None), "me", str),
        *finished_deals(table, "me", 0, 1, str),
        deal_view(source, source.deal(1), 0, str)["frames"][-1],
    )
    return [each["deal"].get("spoiled") for each in shown]


def test_a_table_says_so_by_the_level_that_played_and_not_by_a_later_one(failed):
    said, silent = [{"seat": 3, "ahead": 1}] * 3, [None] * 3
    opening, moves = stored(failed, "expert")
    assert told([*opening, *moves, events.LevelSet(2, "casual")]) == said
    assert told([*opening, events.LevelSet(2, "casual"), *moves]) == silent
    opening, moves = stored(failed, "strong")
    assert told([*opening, *moves, events.LevelSet(2, "expert")]) == silent
    assert told([*opening, *moves[:9], events.LevelSet(2, "expert"), *moves[9:]]) == said


def test_a_move_that_is_taken_back_is_made_again_by_the_new_level(failed):
    opening, moves = stored(failed, "strong")
    table = replay("id", [*opening, *moves[:11], events.LevelSet(2, "expert")])
    assert table.level_at(1, 10, 2) == "strong"
    assert after(table, events.Undone()).level_at(1, 10, 2) == "expert"

"""Starting totals, adjustments, trumps, and players who come and go."""

from contextlib import suppress
from random import Random

import pytest

from americards.amerikaner import GAME, Rules
from americards.core.errors import AmericardsError
from americards.core.match import new_match
from americards.history.pads import of_pad
from americards.scorepad import DealEntry, StoredPad, new_pad
from americards.scorepad.pad import MOST_CHANGES
from tests.rooms import NAMES
from tests.scorepad.test_scoring import some_move, written_down

FOUR = new_pad(NAMES[:4])


def dealt(pad, caller=0, partner=1, bid=7, **more):
    """The others take one trick each."""
    tricks = tuple(int(seat in pad.table) for seat in range(len(pad.names)))
    tricks = tuple(None if seat in (caller, partner) else won for seat, won in enumerate(tricks))
    return pad.with_deal(DealEntry("contract", caller, partner, bid, tricks, **more))


def stored(pad):
    return StoredPad("id", 1, "", 0, 0, pad)


def by_the_engine(pad, table, rng):
    """A deal at this table, as the pad's entry and the engine's points by the pad's seats."""
    match = new_match(GAME, len(table), pad.rules).deal(rng)
    while match.turn is not None:
        match = match.apply(some_move(match.current, rng))
    entry = written_down(match.current, in_full=True)
    won = dict(zip(table, entry.tricks, strict=False))
    caller, partner = (None if at is None else table[at] for at in (entry.caller, entry.partner))
    tricks = tuple(map(won.get, range(len(pad.names))))
    points = dict(zip(table, match.current.score.points, strict=True))
    return entry._replace(caller=caller, partner=partner, tricks=tricks), points


def edited(pad, rng):
    seat, name = rng.choice(pad.table), rng.choice("ABCDEFGHI")
    points = [rng.randint(-9, 9) * (each == seat) for each in range(len(pad.names))]
    edits = [
        lambda: pad.joined(name, follows=seat, total=rng.choice([None, 5])),
        lambda: pad.joined(name, replaces=seat),
        lambda: pad.left(seat),
        lambda: pad.adjusted(points, "Why"),
        lambda: pad.readjusted(rng.randint(0, len(pad.changes)), points, "Why"),
        lambda: pad.without_change(rng.randint(0, len(pad.changes))),
        lambda: pad.without_change(len(pad.changes)),
        lambda: pad.without(rng.randint(0, len(pad.entries))),
        lambda: pad.dealt_by(seat),
    ]
    return rng.choice(edits)()


@pytest.mark.parametrize("rules", [{"target": 30}, {"kitty": 0, "all_pass": "pass-round"}])
def test_whatever_is_edited_each_deal_keeps_the_engines_points_for_its_own_table(rules):
    rng, sizes = Random(1), set()
    for size in [3, 4, 5, 6] * 2:
        pad, expected = new_pad("ABCDEF"[:size], rules, start=range(-2, size - 2)), {}
        for _ in range(50):
            with suppress(AmericardsError):
                if rng.random() < 0.7:
                    pad = edited(pad, rng)
            if rng.random() < 0.3 and not pad.winners:
                entry, points = by_the_engine(pad, pad.table, rng)
                pad = pad.with_deal(entry)
                expected[id(pad.entries[-1])] = pad.entries[-1], points
            for line in pad.lines:
                assert {s: line.points[s] for s in line.table} == expected[id(line.entry)][1]
                assert line.dealer in line.table
                assert pad.corrected(line.number, line.entry) == pad
                sizes.add(len(line.table))
            assert StoredPad.of(stored(pad).row()).pad == pad
            for player in of_pad(stored(pad)).players:
                seat = pad.seat_of(player.name)
                assert player.total == pad.totals[seat] == pad.start[seat] + player.net
    assert sizes == {3, 4, 5, 6}


def test_a_latecomer_and_a_leaver_in_the_history():
    pad = dealt(new_pad(NAMES[:4], start=[5, 0, 0, 0])).joined("Fifth", total=3)
    pad = dealt(pad, 4, 0).adjusted([0, -2, 0, 0, 0], "Revoke").left(1)
    pad = dealt(pad, 2, 4).joined("Sixth")
    match = of_pad(stored(pad), own=4)
    north, east, _, _, fifth = match.players
    assert (north.totals, north.net) == ([5, 12, 19, 20], 15)
    assert (east.gains, east.totals, east.adjusted) == ([7, 1, None], [0, 7, 6, None], -2)
    assert (fifth.key, fifth.gains, fifth.totals) == ("fifth", [None, 7, 7], [None, 3, 10, 17])
    assert [player.own for player in match.players] == [False] * 4 + [True]
    assert [(each.caller, each.partner) for each in match.contracts] == [(0, 1), (4, 0), (2, 4)]


def test_the_deal_goes_round_the_table_as_it_is():
    pad = dealt(FOUR)  # North has dealt
    assert (pad.joined("Fifth").dealer, pad.joined("Fifth", follows=0).dealer) == (1, 4)
    assert (pad.left(1).dealer, pad.left(0).dealer, pad.left(2).dealer) == (2, 1, 1)
    assert pad.joined("Fifth", replaces=1).dealer == 4
    assert FOUR.joined("Fifth").dealer == 0
    pad = dealt(dealt(pad.joined("Fifth", follows=1))).dealt_by(3)
    assert ([line.dealer for line in pad.lines], pad.dealer) == ([0, 4, 2], 3)
    again = pad.left(0).again()
    assert (again.names, again.dealer) == (("East", "Fifth", "South", "West"), 3)


def test_a_leaver_cannot_win_but_may_come_back_with_their_total():
    pad = dealt(new_pad(NAMES[:4], {"max_deals": 2}, start=[40, 0, 0, 0])).left(0)
    assert dealt(pad, 1, 2).winners == (1,)
    back = pad.joined("north ", follows=2)
    assert (back.names, back.table, dealt(back).winners) == (pad.names, (1, 2, 0, 3), (0,))


def test_an_adjustment_is_no_deal_and_can_make_or_undo_a_win():
    pad = dealt(new_pad(NAMES[:4], {"max_deals": 2})).adjusted([0, 0, 9, 0], " Carried \n over")
    assert (pad.deals_left, pad.dealer, pad.changes[0].note) == (1, 1, "Carried over")
    won = dealt(new_pad(NAMES[:4], {"target": 7}))
    undone = won.adjusted([-1, -1, 0, 0], "Revoke")
    assert (won.winners, undone.winners) == ((0, 1), ())
    assert undone.readjusted(1, [-1, -1, 6, 0], "Bonus").winners == (2,)
    late = dealt(undone.left(0), 2, 3).without_change(1)
    assert (late.winners, late.totals, late.sheet.all_counted) == ((0, 1), won.totals, False)
    assert undone.without(1).totals == (-1, -1, 0, 0)


def test_a_start_at_the_target_ends_the_match_when_the_engine_does():
    rng, start = Random(1), [60, 0, 0]
    pad, match = new_pad("ABC", start=start), new_match(GAME, 3, Rules(), start=start)
    assert pad.winners == match.winners == ()
    match = match.deal(rng)
    while match.turn is not None:
        match = match.apply("pass")
    assert pad.with_deal(DealEntry("thrown-in")).winners == match.winners == (0,)


def test_a_mistaken_newcomer_leaves_no_trace_and_trumps_change_no_score():
    pad = dealt(FOUR)
    assert pad.joined("Fifth", total=4).without_change(1) == pad
    assert dealt(FOUR, trump="h").totals == pad.totals
    assert dealt(FOUR, trump="h").lines[0].entry.trump == "h"


def filled(pad):
    for _ in range(MOST_CHANGES + 1):
        pad = pad.adjusted([1, 0, 0, 0], "Again")


def swapped(pad):
    for name in "ABCDE":
        pad = pad.joined(name, replaces=pad.table[0])


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (lambda: new_pad("ABC", start=[1, 2]), "2 totals for 3 players"),
        (lambda: new_pad("ABC", start=[10**16, 0, 0]), "a score may be at most"),
        (lambda: FOUR.left(0).left(1), "3 to 6 players"),
        (lambda: new_pad("ABCDEF").joined("G"), "3 to 6 players"),
        (lambda: new_pad("ABC", {"jokers": True}).joined("D"), "jokers.*four need none"),
        (lambda: new_pad("ABCD", {"kitty": 4}).joined("E"), "kitty.* must be 0 or 2 with 5"),
        (lambda: new_pad("ABCD", {"min_bid": 12}).joined("E"), "min_bid.*highest bid is 11"),
        (lambda: FOUR.joined("EAST"), "two players are called EAST"),
        (lambda: FOUR.joined("Fifth", total=52), "below the target of 52"),
        (lambda: FOUR.joined("Fifth", follows=0, replaces=1), "or takes their chair"),
        (lambda: FOUR.left(0).joined("North", total=3), "with the total that they had"),
        (lambda: FOUR.left(0).left(0), "North is not at the table"),
        (lambda: FOUR.left(0).dealt_by(0), "North is not at the table"),
        (lambda: dealt(FOUR.left(0)), "North is not at the table"),
        (lambda: FOUR.left(3).with_deal(dealt(FOUR).entries[0]), "West is not at the table"),
        (lambda: dealt(FOUR.joined("Fifth"), bid=12), "from 1 to 11"),
        (lambda: FOUR.left(0).adjusted([1, 0, 0, 0], "Why"), "North is not at the table"),
        (lambda: FOUR.adjusted([0] * 4, "Why"), "at least one player"),
        (lambda: FOUR.adjusted([1, 0, 0, 0], " "), "say why"),
        (lambda: FOUR.adjusted([1, 0, 0, 0], "x" * 81), "at most 80"),
        (lambda: FOUR.adjusted([1, 0, 0], "Why"), "4 players, not 3"),
        (lambda: FOUR.started_from([1] * 4).adjusted([10**15] * 4, "Why"), "may be at most"),
        (lambda: FOUR.left(0).readjusted(1, [0, 1, 0, 0], "Why"), "not an adjustment"),
        (lambda: dealt(FOUR.left(3)).without_change(1), "deal 1 was played after"),
        (lambda: FOUR.left(3).joined("West").without_change(1), "a later line rests"),
        (lambda: FOUR.joined("E").adjusted([0] * 4 + [1], "Why").without_change(1), "later line"),
        (lambda: dealt(new_pad("ABCD", {"target": 7})).left(0), "the match is won"),
        (lambda: FOUR.with_deal(DealEntry("thrown-in", trump="s")), "only a contract has trumps"),
        (lambda: filled(FOUR), "holds 100 adjustments"),
        (lambda: swapped(FOUR), "holds 8 names"),
    ],
)
def test_what_cannot_be_is_refused_with_the_reason(attempt, reason):
    with pytest.raises(AmericardsError, match=reason):
        attempt()

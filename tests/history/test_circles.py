"""Two circles are never one group, and one circle is never two."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from americards.history.groups import groups_in
from americards.history.matches import PastMatch, PastPlayer

quickly = settings(max_examples=120, deadline=None, derandomize=True)


def match(at, people, club=None):
    players = [PastPlayer(key, key, False, False, [0], [0, 0]) for key in people]
    return PastMatch(str(at), "pad", "amerikaner", False, True, at, 1, players, [], club=club)


def grouped(line_ups):
    """Each group's line-ups."""
    matches = [match(at, people) for at, people in enumerate(line_ups)][::-1]
    return sorted(sorted(line_ups[int(m.id)] for m in each.matches) for each in groups_in(matches))


@pytest.mark.parametrize(
    "groups",
    [
        ["ABCD ABCD", "ABCEF ABCEF"],
        ["ABCD ABCD ABCD", "ABCE ABCE"],
        ["ABC ABC ABC ABCD", "ABCEF ABCEF"],
        ["ABCD ABCD ABCD", "ABEF ABEF", "EFGH EFGH EFGH"],
        ["ABC ABC", "ABCD ABCD ABCD", "ABCE ABCE ABCE"],
        ["ABCD ABCD ABCDEF ABCDEF ABCDEF", "CDEF CDEF"],
        ["ABC ABCD ABD"],
        ["ABCD ABCD ABCDx ABCx"],
    ],
)
def test_these_line_ups_make_these_groups(groups):
    expected = [each.split() for each in groups]
    assert grouped([people for group in expected for people in group]) == expected


def test_a_clubs_matches_are_in_no_group():
    matches = [match(at, "ABCD", "club" if at % 2 else None) for at in (4, 3, 2, 1)]
    assert [[each.id for each in group.matches] for group in groups_in(matches)] == [["4", "2"]]


@st.composite
def evenings(draw, regulars, guests):
    """The regulars most often, and now and then one of them absent, or a guest."""
    variants = [regulars.replace(absent, "") for absent in regulars if len(regulars) > 3]
    variants += [regulars + guest for guest in guests if len(regulars) < 6]
    others = draw(st.lists(st.sampled_from(variants), max_size=6))
    most = max(map(others.count, others), default=1)
    return [regulars] * (most + draw(st.integers(1, 3))) + others


@quickly
@given(st.data(), st.integers(3, 6))
def test_one_circle_with_absentees_and_guests_is_one_group(data, size):
    line_ups = data.draw(evenings("ABCDEF"[:size], "xyz").flatmap(st.permutations))
    assert grouped(line_ups) == [sorted(line_ups)]


@quickly
@given(st.data(), st.integers(3, 6), st.integers(3, 6))
def test_two_circles_stay_two_whatever_names_they_share(data, size, other_size):
    shared = data.draw(st.integers(0, min(size, other_size) - 1))
    circles = "ABCDEF"[:size], "ABCDEF"[:shared] + "MNOPQR"[: other_size - shared]
    one, other = (data.draw(evenings(*each)) for each in zip(circles, ("uv", "xy"), strict=True))
    # Those who are in both, playing by themselves, could be either circle.
    one, other = ([each for each in own if each != "ABCDEF"[:shared]] for own in (one, other))
    found = grouped(data.draw(st.permutations(one + other)))
    assert found == sorted([sorted(one), sorted(other)])


@quickly
@given(st.lists(st.sets(st.sampled_from("ABCDEFG"), min_size=3, max_size=6), max_size=14))
def test_in_any_history_no_group_has_two_line_ups_that_are_far_apart(line_ups):
    for group in grouped(["".join(sorted(each)) for each in line_ups]):
        for one, other in ((set(a), set(b)) for a in group for b in group):
            if one - other and len(other - one) > 1:
                assert len(one & other) >= 4

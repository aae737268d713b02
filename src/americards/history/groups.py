"""Which matches were played by the same group.

The most frequent line-up of people is a group's regulars. A match belongs to the group if a few of
them were absent, or a few guests joined them. When in doubt it stays out, since two circles must
never share their standings. Bots make no difference, and a club's matches are the club's.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from americards.core.gil import yield_gil
from americards.core.text import told_apart
from americards.history.matches import PastMatch

MOST_GUESTS = 2  # or absentees

LineUp = frozenset[str]  # the keys of the people in a match


class Group(NamedTuple):
    regulars: LineUp
    matches: list[PastMatch]  # of one game, at tables or else on pads; the most recent first

    @property
    def id(self) -> str:
        """Any of its matches names a group, so a link outlives a change of regulars."""
        return self.matches[-1].id

    @property
    def names(self) -> list[str]:
        """What the regulars were last called."""
        names: dict[str, str] = {}
        for match in self.matches:
            for player in match.players:
                if player.key in self.regulars:
                    names.setdefault(player.key, player.name)
            if len(names) == len(self.regulars):
                break
        return sorted(told_apart(names.values()), key=str.casefold)


def groups_in(matches: Sequence[PastMatch]) -> list[Group]:
    """Those that have played more than once. Both lists have the most recent first."""
    alike = defaultdict(list)
    for match in matches:
        if match.club is None:
            alike[match.kind, match.game].append(match)
    groups = [group for some in alike.values() for group in _gathered(some)]
    for group in groups:
        group.matches.sort(key=lambda match: (-match.at, match.id))
    again = [group for group in groups if len(group.matches) > 1]
    return sorted(again, key=lambda group: -group.matches[0].at)


def _gathered(matches: Sequence[PastMatch]) -> list[Group]:
    played = defaultdict(list)
    for match in reversed(matches):  # of line-ups that are equal otherwise, the oldest comes first
        yield_gil()
        played[frozenset(each.key for each in match.players if not each.bot)].append(match)
    groups: list[tuple[Group, list[LineUp]]] = []
    for people in _ranked(played):
        yield_gil()
        fitting = [(group, known) for group, known in groups if _belongs(people, known)]
        fitting = [each for each in fitting if len(each[0].matches) > 1] or fitting
        if len(fitting) == 1:
            group, known = fitting[0]
            group.matches.extend(played[people])
            known.append(people)
        else:  # one that could be either of two circles counts for neither
            groups.append((Group(people, played[people]), [people]))
    return [group for group, _ in groups]


def _ranked(played: Mapping[LineUp, Sequence[PastMatch]]) -> list[LineUp]:
    """The most frequent first, and then those that most others differ from by one person."""
    neighbours = Counter[LineUp]()
    for people in played:
        for fewer in (people - {person} for person in people):
            if fewer in played:
                neighbours.update((people, fewer))
    return sorted(played, key=lambda people: (-len(played[people]), -neighbours[people]))


def _belongs(people: LineUp, known: Sequence[LineUp]) -> bool:
    """`known` has a group's line-ups so far, beginning with its regulars."""
    regulars = known[0]
    absent, guests = len(regulars - people), len(people - regulars)
    if not _are_few(max(absent, guests), people & regulars):
        return False
    # Otherwise this is just how another circle with some of the same names would look.
    if absent and guests and not any(people | regulars <= each for each in known):
        return False
    return not any(_are_two_circles(people, each) for each in known)


def _are_few(others: int, shared: LineUp) -> bool:
    return others <= min(MOST_GUESTS, len(shared) // 2)


def _are_two_circles(one: LineUp, other: LineUp) -> bool:
    fewer, more = sorted((len(one - other), len(other - one)))
    return fewer > 0 and more > 1 and not _are_few(more, one & other)

"""The history as JSON. Players are told apart by their place in a list, and never by their key."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil

from typing_extensions import TypedDict

from americards.core.gil import yield_gil
from americards.games import GAMES
from americards.history.archive import History
from americards.history.groups import Group
from americards.history.matches import Kind, PastMatch
from americards.history.standings import Standing, standings

PAGE = 10
MOST_LINES = 8


class Contender(TypedDict):
    name: str
    you: bool
    bot: bool
    won: bool
    total: int
    totals: list[int | None]


class _Played(TypedDict):
    id: str
    kind: Kind
    game: str
    for_chips: bool
    at: float


class MatchView(_Played):
    home_game: bool
    over: bool
    deals: int
    players: list[Contender]
    club: str | None
    by_place: bool  # the caller has only its result, through their place in that club


class GroupListed(_Played):
    names: list[str]
    matches: int


class HistoryView(TypedDict):
    page: int
    pages: int
    total: int
    matches: list[MatchView]
    groups: list[GroupListed]
    unreadable: int
    pending: int


class Contracts(TypedDict):
    contracts: int
    made: int
    points: int


class ByBid(Contracts):
    bid: int | str


class ByPartner(Contracts):
    partner: int | None


class Member(TypedDict):
    name: str
    you: bool
    bot: bool
    guest: bool
    matches: int
    wins: int
    deals: int
    net: int
    bids: list[ByBid]
    partners: list[ByPartner]
    totals: list[int] | None


class GroupView(GroupListed):
    dates: list[float]
    players: list[Member]


def history_view(past: History, groups: Sequence[Group], person: str, page: int) -> HistoryView:
    """A page past the end gives the last."""
    pages = max(1, ceil(len(past.matches) / PAGE))
    page = min(page, pages)
    return {
        "page": page,
        "pages": pages,
        "total": len(past.matches),
        "matches": [_match(each, person) for each in past.matches[(page - 1) * PAGE : page * PAGE]],
        "groups": list(map(_listed, groups)),
        "unreadable": past.unreadable,
        "pending": past.pending,
    }


def _played(match: PastMatch) -> _Played:
    for_chips = GAMES[match.game].for_chips
    return _Played(id=match.id, kind=match.kind, game=match.game, for_chips=for_chips, at=match.at)


def _match(match: PastMatch, person: str) -> MatchView:
    return {
        **_played(match),
        "home_game": match.home_game,
        "over": match.over,
        "deals": match.deals,
        "club": match.club,
        "by_place": match.by_place,
        "players": [
            {
                "name": player.name,
                "you": player.is_reader(person),
                "bot": player.bot,
                "won": player.won,
                "total": player.total,
                "totals": player.totals,
            }
            for player in match.players
        ],
    }


def _listed(group: Group) -> GroupListed:
    latest = _played(group.matches[0])
    return {**latest, "id": group.id, "names": group.names, "matches": len(group.matches)}


def by_bid(standing: Standing) -> list[ByBid]:
    return [
        ByBid(bid=bid, contracts=totals.contracts, made=totals.made, points=totals.points)
        for bid, totals in standing.by_bid
    ]


def group_view(group: Group, person: str) -> GroupView:
    everyone = standings(group.matches)
    numbers = {each.key: number for number, each in enumerate(everyone, 1)}
    usual = sorted(everyone, key=lambda each: (each.key not in group.regulars, -each.matches))
    own = {each.key for match in group.matches for each in match.players if each.is_reader(person)}
    charted = {each.key for each in usual[:MOST_LINES]}

    def member(each: Standing) -> Member:
        yield_gil()
        steps = (each.steps[index] for index in range(len(group.matches)))
        partners = sorted(each.partners.items(), key=lambda item: -item[1].points)
        return {
            "name": each.name,
            "you": each.key in own,
            "bot": each.bot,
            "guest": not each.bot and each.key not in group.regulars,
            "matches": each.matches,
            "wins": each.wins,
            "deals": each.deals,
            "net": each.net,
            "bids": by_bid(each),
            "partners": [
                ByPartner(
                    partner=None if key is None else numbers[key],
                    contracts=t.contracts,
                    made=t.made,
                    points=t.points,
                )
                for key, t in partners
            ],
            "totals": list(accumulate(steps, initial=0)) if each.key in charted else None,
        }

    dates = [match.at for match in reversed(group.matches)]
    return {**_listed(group), "dates": dates, "players": list(map(member, everyone))}

"""The history as rows for a spreadsheet, the oldest first."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, tzinfo

from americards.core.words import N_, Say
from americards.games import GAMES
from americards.history.matches import PastContract, PastMatch
from americards.history.standings import standings
from americards.web.http.spreadsheet import Cell

Rows = Iterator[Sequence[Cell]]

_PLAYER = (N_("Player"), N_("Bot"))
_KINDS = {"table": N_("Table"), "pad": N_("Scorepad"), "added": N_("Added result")}


def match_rows(matches: Sequence[PastMatch], zone: tzinfo, say: Say) -> Rows:
    """A row for each player in each match."""
    titles = (*_PLAYER, N_("Finished"), N_("Winner"), N_("Deals"), N_("Result"), N_("Total"))
    yield (*_match_titles(zone, say), *map(say, titles), say(N_("Address")))
    for number, match in enumerate(reversed(matches), 1):
        about = _about(match, number, zone, say)
        path = _address(match)
        for each in match.players:
            flags = map(int, (each.bot, match.over, each.won))
            yield (*about, each.name, *flags, each.deals, each.net, each.total, path)


def deal_rows(matches: Sequence[PastMatch], zone: tzinfo, say: Say) -> Rows:
    """A row for each player in each deal. The caller's and the partner's have the contract."""
    titles = (N_("Deal number"), *_PLAYER, N_("Result"), N_("Total"))
    of_contract = (N_("Role"), N_("Playing with"), N_("Bid"), N_("Tricks"), N_("Made"))
    yield (*_match_titles(zone, say), *map(say, (*titles, *of_contract)))
    for number, match in enumerate(reversed(matches), 1):
        about = _about(match, number, zone, say)
        contracts = {contract.deal: contract for contract in match.contracts}
        for deal in range(1, match.deals + 1):
            for place, each in enumerate(match.players):
                if (gain := each.gains[deal - 1]) is not None:
                    part = _part(match, contracts.get(deal), place, say)
                    yield (*about, deal, each.name, int(each.bot), gain, each.totals[deal], *part)


def player_rows(matches: Sequence[PastMatch], zone: tzinfo, say: Say) -> Rows:
    """A row for each player of each game, at tables and on pads."""
    titles = (N_("Game"), N_("Kind"), *_PLAYER, N_("Matches"), N_("Wins"), N_("Deals"))
    more = (N_("Result"), N_("Result per deal"), N_("Contracts"), N_("Made"), N_("Share made"))
    yield tuple(map(say, (*titles, *more)))
    for game, kind in sorted({(match.game, match.kind) for match in matches}):
        alike = [m for m in matches if (m.game, m.kind) == (game, kind)]
        about = GAMES[game].title, say(_KINDS[kind])
        for each in standings(alike):
            counts = each.matches, each.wins, each.deals, each.net, _ratio(each.net, each.deals)
            contracts = each.called, each.made, _ratio(each.made, each.called)
            yield (*about, each.name, int(each.bot), *counts, *contracts)


def shown_bid(bid: int | str) -> Cell:
    return bid.capitalize() if isinstance(bid, str) else bid


def _address(match: PastMatch) -> str:
    if match.by_place:
        return f"/clubs/{match.club}/matches/{match.id}"
    return f"/pad/{match.id}" if match.kind == "pad" else f"/t/{match.id}/replay"


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def _match_titles(zone: tzinfo, say: Say) -> Sequence[str]:
    date = say(N_("Date")) + " (UTC)" * (zone is UTC)
    return (date, *map(say, (N_("Match number"), N_("Game"), N_("Kind"))))


def _about(match: PastMatch, number: int, zone: tzinfo, say: Say) -> Sequence[Cell]:
    kind = say(N_("Home game") if match.home_game else _KINDS[match.kind])
    return datetime.fromtimestamp(match.at, zone), number, GAMES[match.game].title, kind


def _part(match: PastMatch, contract: PastContract | None, place: int, say: Say) -> Sequence[Cell]:
    if contract is None or place not in (contract.caller, contract.partner):
        return (None,) * 5
    calls = place == contract.caller
    other = contract.partner if calls else contract.caller
    return (
        say(N_("Caller") if calls else N_("Partner")),
        None if other is None else match.players[other].name,
        shown_bid(contract.bid),
        contract.taken,
        int(contract.made),
    )


SHEETS = {"matches": match_rows, "deals": deal_rows, "players": player_rows}

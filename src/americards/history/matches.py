"""What the history knows of a match, at a table or on a scorepad: results, and never cards."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from threading import Lock
from typing import Any, Generic, Literal, NamedTuple

import orjson
from cachetools import LRUCache, cached
from pydantic import TypeAdapter

from americards.core.game import D
from americards.core.gil import yield_gil
from americards.core.layers import Layer
from americards.core.seats import leaders
from americards.room.table.state import Player, Table
from americards.store.history import Digest

FORM = 4  # raise it when `PastMatch` or its meaning changes, and stored digests are made again

Kind = Literal["table", "pad", "added"]  # the last is a result that a club's organiser has entered


class PastPlayer(NamedTuple):
    key: str  # the same in every match of theirs; it holds a person's identity, so it stays here
    name: str
    bot: bool
    won: bool
    gains: list[int | None]  # in each deal; None when they were not dealt in
    totals: list[int | None]  # at the start and after each deal; None when they had no seat
    adjusted: int = 0  # points that belong to no deal; the totals include them
    own: bool = False  # on a pad: the one whom the reader of this history says they are
    seat: int = 0  # at a table, the last that they were dealt in at
    level: str | None = None  # a bot's, if it was the same in every deal

    def is_reader(self, person: str) -> bool:
        """Whether this is the person whose history it is."""
        return self.own or self.key == person

    @property
    def net(self) -> int:
        return sum(filter(None, self.gains)) + self.adjusted

    @property
    def deals(self) -> int:
        return len(self.gains) - self.gains.count(None)

    @property
    def total(self) -> int:
        return next((total for total in reversed(self.totals) if total is not None), 0)


class PastContract(NamedTuple):
    """`caller` and `partner` are places in the match's players."""

    deal: int
    caller: int
    partner: int | None
    bid: int | str  # a number of tricks, or the bid's name
    taken: int
    made: bool


class PastMatch(NamedTuple):
    """The finished deals. A home game's totals are net of what each player has bought."""

    id: str
    kind: Kind
    game: str
    home_game: bool
    over: bool
    at: float  # of its first deal, so that nothing done later moves it
    deals: int
    players: list[PastPlayer]
    contracts: list[PastContract]
    hints: bool = False
    club: str | None = None
    by_place: bool = False  # the reader has only its result, through their place in a club
    same_deals: bool = False  # other tables get them too


@dataclass(frozen=True)
class DealResults(Generic[D]):
    """What the history keeps of a game's finished deal beyond the totals. A game may have none."""

    contract: Callable[[D], PastContract | None]  # with seats for places


RESULTS = Layer[DealResults[Any]]("history", "RESULTS")
KeyOf = Callable[[Player, int], str]  # of whoever is dealt in at a seat
_DIGEST = TypeAdapter[PastMatch | None](PastMatch | None)


def to_json(match: PastMatch | None) -> str:
    """Clubs keep these for good, so a new field comes last and has a default."""
    return orjson.dumps(match, default=tuple).decode()


def from_json(data: str) -> PastMatch | None:
    return _DIGEST.validate_json(data)


def digest(table_id: str, version: int, match: PastMatch | None) -> Digest:
    return Digest(table_id, version, FORM, to_json(match))


def _size(match: PastMatch | None) -> int:
    """In units of about 80 bytes."""
    return 10 + ((match.deals + 5) * len(match.players) if match else 0)


# Every page of a history reads all of its digests.
@cached(LRUCache(400_000, _size), lock=Lock())
def of_digest(data: str) -> PastMatch | None:
    return from_json(data)


def of_table(table: Table, key_of: KeyOf | None = None) -> PastMatch | None:
    """None for practice, a daily deal, and until a deal is finished. A table knows no date."""
    match, deals = table.match, table.match.finished_deals
    if table.settings.practice or table.settings.daily or not deals:
        return None
    players: dict[str, PastPlayer] = {}
    contracts, names, results = [], table.known_as(), RESULTS.find(match.game)
    key_of = key_of or _keys_by_person(table)
    for index, (deal, holders) in enumerate(zip(deals, table.dealt_to, strict=False)):
        yield_gil()
        keys = [each and key_of(each, seat) for seat, each in enumerate(holders)]
        for seat, (key, holder) in enumerate(zip(keys, holders, strict=True)):
            if not (key and holder):
                continue
            start, end = deal.start[seat], deal.totals[seat]
            player = players.get(key) or _newcomer(key, not holder.person, len(deals))
            first, last = (table.level_at(index + 1, at, seat) for at in (0, len(deal.moves) - 1))
            is_steady = first == last and (key not in players or player.level == first)
            level = first if is_steady else None
            players[key] = player._replace(name=names[holder.key], seat=seat, level=level)
            player.gains[index] = None if match.game.for_chips and not start else end - start
            player.totals[index : index + 2] = start, end
        if results and (contract := results.contract(deal)):
            places = {seat: list(players).index(key) for seat, key in enumerate(keys) if key}
            partner = None if contract.partner is None else places[contract.partner]
            contracts.append(contract._replace(caller=places[contract.caller], partner=partner))
    everyone, over = [each for each in players.values() if each.deals], table.status == "over"
    if match.home_game:
        everyone = [player._replace(totals=_running_net(player)) for player in everyone]
        nets = tuple(player.net for player in everyone)
        winners = [everyone[place].key for place in leaders(nets) if over and nets[place] > 0]
    else:
        stopped = leaders(match.totals) if over else ()  # by a club's organiser
        winners = [keys[seat] or "" for seat in match.winners or stopped]
    everyone = [player._replace(won=player.key in winners) for player in everyone]
    about = match.game.name, match.home_game, over, 0, len(deals)
    terms = table.had_hints, table.settings.club, False, bool(table.settings.seed)
    return PastMatch(table.id, "table", *about, everyone, contracts, *terms)


def _keys_by_person(table: Table) -> KeyOf:
    # A bot's name depends on the host's language, so the first bot at each table is one player.
    holding = (each for holders in table.dealt_to for each in holders if each)
    bots = dict.fromkeys(each.key for each in holding if not each.person)
    bot_keys = {key: f"bot {number}" for number, key in enumerate(bots)}
    return lambda player, _: player.person or bot_keys[player.key]


def _newcomer(key: str, bot: bool, deals: int) -> PastPlayer:
    return PastPlayer(key, "", bot, False, [None] * deals, [None] * (deals + 1))


def _running_net(player: PastPlayer) -> list[int | None]:
    nets = accumulate((gain or 0 for gain in player.gains), initial=0)
    return [None if total is None else net for total, net in zip(player.totals, nets, strict=True)]

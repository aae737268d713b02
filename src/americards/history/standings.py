"""What matches add up to. Wins count finished matches; the rest, every finished deal."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from americards.core.gil import yield_gil
from americards.core.text import told_apart
from americards.games import GAMES
from americards.history.matches import PastMatch

Bid = int | str


@dataclass
class CallTotals:
    contracts: int = 0
    made: int = 0
    points: int = 0

    def add(self, made: bool, points: int) -> None:
        self.contracts += 1
        self.made += made
        self.points += points


@dataclass(kw_only=True)
class Totals:
    """What a ladder and a group both count for a player."""

    matches: int = 0
    wins: int = 0
    deals: int = 0
    net: int = 0
    called: int = 0
    made: int = 0

    def count(self, match: PastMatch, place: int) -> None:
        player = match.players[place]
        self.matches += 1
        self.wins += player.won
        self.deals += player.deals
        self.net += player.net
        for contract in match.contracts:
            if contract.caller == place:
                self.called += 1
                self.made += contract.made


@dataclass
class Standing(Totals):
    key: str
    name: str
    bot: bool
    # As caller, by bid; and as caller or partner, by the other's key, which is None when alone.
    bids: dict[Bid, CallTotals] = field(default_factory=lambda: defaultdict(CallTotals))
    partners: dict[str | None, CallTotals] = field(default_factory=lambda: defaultdict(CallTotals))
    steps: Counter[int] = field(default_factory=Counter)  # chips or wins in each match, from 0

    @property
    def by_bid(self) -> list[tuple[Bid, CallTotals]]:
        """The lowest first."""
        return sorted(self.bids.items(), key=lambda item: (isinstance(item[0], str), item[0]))


def standings(matches: Sequence[PastMatch]) -> list[Standing]:
    """For matches of one game, the most recent first. The best player comes first."""
    found: dict[str, Standing] = {}
    for_chips = any(GAMES[match.game].for_chips for match in matches)
    for index, match in enumerate(reversed(matches)):
        yield_gil()
        for place, player in enumerate(match.players):
            if player.key not in found:
                found[player.key] = Standing(player.key, player.name, player.bot)
            standing = found[player.key]
            standing.name = player.name
            standing.count(match, place)
            standing.steps[index] = player.net if for_chips else int(player.won)
        _count_contracts(match, found)
    names = told_apart(each.name for each in found.values())
    for standing, name in zip(found.values(), names, strict=True):
        standing.name = name
    return sorted(found.values(), key=lambda each: (-each.steps.total(), -each.net, -each.wins))


def _count_contracts(match: PastMatch, found: dict[str, Standing]) -> None:
    for deal, called_by, partnered_by, bid, _, made in match.contracts:
        caller = match.players[called_by]
        partner = None if partnered_by is None else match.players[partnered_by]
        found[caller.key].bids[bid].add(made, caller.gains[deal - 1] or 0)
        for one, other in ((caller, partner), (partner, caller)):
            if one:
                totals = found[one.key].partners[other.key if other else None]
                totals.add(made, one.gains[deal - 1] or 0)

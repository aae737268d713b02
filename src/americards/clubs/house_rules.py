"""How a club plays each game."""

from collections.abc import Mapping
from contextlib import suppress

from americards.clubs.club import Club, HouseRules
from americards.core.errors import RulesError
from americards.core.game import Game
from americards.core.match import new_match
from americards.room.table.requests.opening import even_start


def house_rules_of(club: Club, game: Game) -> HouseRules:
    """Until the club has chosen, those of the game's first preset, whose matches end."""
    if game.name in club.house_rules:
        return club.house_rules[game.name]
    for preset in game.presets.values():
        return HouseRules(rules=preset.rules.changes(), stack=preset.stack)
    return HouseRules(rules={})


def checked_rules(game: Game, rules: Mapping[str, object], stack: int | None) -> HouseRules:
    """They must suit a table of some size."""
    house = HouseRules(rules=game.rules.parse(rules).changes(), stack=stack)
    if not sizes_for(game, house):
        _check_size(game, house, game.seats[0])
    return house


def sizes_for(game: Game, house: HouseRules) -> list[int]:
    sizes = []
    for seats in game.seats:
        with suppress(RulesError):
            _check_size(game, house, seats)
            sizes.append(seats)
    return sizes


def _check_size(game: Game, house: HouseRules, seats: int) -> None:
    new_match(
        game, seats, game.rules.parse(house.rules), start=even_start(game, seats, house.stack)
    )

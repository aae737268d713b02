"""Seeded random matches at every table size, with the house rules in combination."""

from functools import cache
from itertools import product
from random import Random

from americards import RulesError, americana, amerikaner, new_match
from tests.tables import random_move

MOST_DEALS = 12
# Values for the rules that are numbers. Low targets and short stacks bring matches to an end.
NUMBERS = {
    "kitty": [None, 1, 4],
    "min_bid": [1, 6],
    "target": [9],
    "ante": [1, 4],
    "bring_in": [None, 1, 7],
    "ante_doubles_every": [None, 2],
    "max_deals": [None, 3],
}
TABLES = [(game, seats) for game in (amerikaner.GAME, americana.GAME) for seats in game.seats]


@cache
def all_rules(game, seats):
    """Every combination of house rules that this table allows."""
    values = {
        name: NUMBERS.get(name) or [*option.choices] or [False, True]
        for name, option in game.rules.options().items()
    }
    allowed = []
    for combination in product(*values.values()):
        try:
            rules = game.rules(**dict(zip(values, combination, strict=True)))
            rules.check_seats(seats)
        except RulesError:
            continue
        allowed.append(rules)
    return allowed


def random_start(game, seats, rules, rng):
    if game is amerikaner.GAME:
        start = [rng.randint(-5, 8) for _ in range(seats)]
    else:
        start = [
            rng.randint(0 if seat > 1 else 1, rng.choice([5, 40, 99])) for seat in range(seats)
        ]
        rng.shuffle(start)
    return new_match(game, seats, rules, start=start, dealer=rng.randrange(seats))


def play_deal(match, rng):
    """The match as it stands after the next cards are dealt, and after each move."""
    states = [match.deal(rng)]
    while states[-1].turn is not None:
        states.append(states[-1].apply(random_move(states[-1].current, rng)))
    return states


@cache
def matches(game, seats):
    """Whole matches, each as the list of its states."""
    rng, played = Random(f"{game.name} {seats}"), []
    for rules in rng.sample(all_rules(game, seats), 14 if game is amerikaner.GAME else 30):
        states = play_deal(random_start(game, seats, rules, rng), rng)
        while not states[-1].winners and len(states[-1].deals) < MOST_DEALS:
            states += play_deal(states[-1], rng)
        played.append(states)
    return played


def stage(deal):
    """A name for where a deal stands, so that a sample can take in the rare places too."""
    if isinstance(deal, amerikaner.Deal):
        return deal.phase, deal.contract is None, bool(deal.tricks), bool(deal.trick)
    return deal.betting.round, deal.turn is None, min(deal.betting.raises, 2)


def sample(game, seats, each):
    """Up to `each` states from every stage."""
    stages, rng = {}, Random(0)
    for states in matches(game, seats):
        for match in states:
            stages.setdefault(stage(match.current), []).append(match)
    return [m for group in stages.values() for m in rng.sample(group, min(each, len(group)))]

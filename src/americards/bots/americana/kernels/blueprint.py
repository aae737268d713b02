"""The blueprint: a small network, taught by self-play, that says how often to make each choice.

It reads the betting so far, and plays each choice out in deals sampled from what that suggests.
"""

from americards.bots.americana.bitboards import ALL_CARDS, CARDS
from americards.bots.americana.kernels.features import Layout, block_of, features
from americards.bots.americana.kernels.hands import rate, rate_all, rate_seat
from americards.bots.compiled import kernel, subroutine
from americards.bots.network import Network
from americards.bots.prng import Prng
from americards.bots.structs import Doubles
from americards.bots.stud import engine
from americards.bots.stud.engine import BettingState
from americards.bots.stud.kernels.choices import CHOICES, FOLD, SMALL, STAY, Menu, list_choices
from americards.bots.stud.kernels.dealing import deal_up_cards
from americards.bots.stud.kernels.networks import fill_chances, listing_ratings
from americards.bots.stud.kernels.playouts import guess_holes, trying_choices

_list_ratings = listing_ratings(rate)


@subroutine
def notice(table: BettingState, layout: Layout) -> tuple[int, ...]:
    _list_ratings(table, layout.cards, layout.ratings, ALL_CARDS, layout.ranks_first)
    return features(table, layout)


@subroutine
def consider(table: BettingState, layout: Layout, network: Network, menu: Menu) -> None:
    """Fill in the menu of the seat on turn."""
    list_choices(table, menu)
    fill_chances(menu, network, block_of(table), notice(table, layout))


try_choices = trying_choices(consider)


@subroutine
def _likelihood(menu: Menu, to: float) -> float:
    if to <= menu.to[STAY]:
        return menu.chances[FOLD if to < 0 else STAY]
    nearest, sizes, any_size = STAY, 0, 0.0
    for choice in range(SMALL, CHOICES):
        if menu.open >> choice & 1:
            sizes, any_size = sizes + 1, any_size + menu.chances[choice]
            if nearest == STAY or abs(menu.to[choice] - to) < abs(menu.to[nearest] - to):
                nearest = choice
    # People size their bets in their own ways, so the size is only half believed.
    return (menu.chances[nearest] + any_size / sizes) / 2 if sizes else 1.0


@kernel
def replay(
    table: BettingState,
    layout: Layout,
    ante: float,
    moves: Doubles,
    network: Network,
    menu: Menu,
    likelihoods: Doubles,
) -> None:
    """Bring a blank table up to now, and fill in the menu of the seat on turn.

    For each move and hole card, it gives how often the blueprint would have made that move.
    """
    rate_all(table, layout.cards, layout.ranks_first)
    engine.begin(table, layout.cards, ante)
    for at in range(len(moves)):
        hole = layout.cards.holes[table.turn]
        for card in range(CARDS):
            if not table.seen >> card & 1:
                layout.cards.holes[table.turn] = 1 << card
                consider(table, layout, network, menu)
                likelihoods[at, card] = _likelihood(menu, moves[at])
        layout.cards.holes[table.turn] = hole
        engine.act(table, layout.cards, moves[at])
    consider(table, layout, network, menu)


@subroutine
def _sample(now: BettingState, layout: Layout, ranges: Doubles, prng: Prng) -> float:
    """Guess the others' hole cards and the cards to come. Returns how much the guess counts."""
    stock, weight = guess_holes(now, layout.cards, ALL_CARDS, ranges, prng)
    for seat in range(now.seats):
        if now.live >> seat & 1:
            stock = deal_up_cards(layout.cards, seat, now.round + 1, stock, prng)
            rate_seat(layout.cards, seat, now.round + 1, layout.ranks_first)
    return weight


@kernel
def try_worlds(
    now: BettingState,
    menu: Menu,
    layout: Layout,
    ranges: Doubles,
    network: Network,
    prng: Prng,
    stacks: Doubles,
    weights: Doubles,
) -> None:
    for world in range(len(weights)):
        weights[world] = _sample(now, layout, ranges, prng)
        try_choices(now, menu, layout, network, prng, stacks[world])


@kernel
def showdown_share(
    now: BettingState, layout: Layout, ranges: Doubles, prng: Prng, worlds: int
) -> float:
    """How much of the pot the seat on turn would win, if nobody folded from here."""
    won = total = 0.0
    for _ in range(worlds):
        weight = _sample(now, layout, ranges, prng)
        won += weight * engine.share_of(now, layout.cards, now.turn, now.live)
        total += weight
    return won / total

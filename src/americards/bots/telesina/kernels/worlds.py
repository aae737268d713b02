"""Reading the betting by Bayes' rule, and playing each choice out in deals that fit it.

`beliefs` has a weight for each seat, style and hole card, and `ranges` their sums over the styles.
"""

from americards.bots.compiled import kernel, subroutine
from americards.bots.portable import lowest_bit
from americards.bots.prng import Prng, uniform
from americards.bots.structs import Doubles
from americards.bots.stud import engine
from americards.bots.stud.engine import BettingState
from americards.bots.stud.kernels.choices import FOLD, STAY, Menu
from americards.bots.stud.kernels.dealing import deal_shared, deal_up_cards
from americards.bots.stud.kernels.playouts import guess_holes, trying_choices
from americards.bots.telesina.bitboards import CARDS
from americards.bots.telesina.kernels.hands import rate_all, rate_seat
from americards.bots.telesina.kernels.layout import Layout
from americards.bots.telesina.kernels.players import TRAINED, Fitted, consider

_FLOOR = 0.03  # no move rules a card or a style out
_MOST_RAISES = 12  # a war of least raises says nothing new

_try_choices = trying_choices(consider)


@subroutine
def _overbet(table: BettingState, to: float) -> int:
    size = min(to, engine.most_matched(table)) - table.current
    pot = max(engine.price(table)[1], table.step)
    return int(size > 1.5 * pot) + int(size > 4 * pot) + int(size > 12 * pot)


@subroutine
def _read(
    table: BettingState, layout: Layout, to: float, fitted: Fitted, menu: Menu, beliefs: Doubles
) -> None:
    seat = table.turn
    hole, layout.overbet = layout.cards.holes[seat], _overbet(table, to)
    for card in range(CARDS):
        if (layout.deck & ~table.seen) >> card & 1:
            for style in range(TRAINED + 1):
                layout.cards.holes[seat], layout.styles[seat] = 1 << card, style
                consider(table, layout, fitted, menu)
                folds, stays = menu.chances[FOLD], menu.chances[STAY]
                made = folds if to < 0 else stays if to <= menu.to[STAY] else 1 - folds - stays
                beliefs[seat, style, card] *= made + _FLOOR
    layout.cards.holes[seat], layout.styles[seat], layout.overbet = hole, TRAINED, 0


@kernel
def replay(
    table: BettingState,
    layout: Layout,
    ante: float,
    moves: Doubles,
    fitted: Fitted,
    menu: Menu,
    beliefs: Doubles,
) -> None:
    """Bring a blank table and the beliefs up to now, and fill in the menu of the seat on turn."""
    rate_all(table, layout.cards, layout.low)
    engine.begin(table, layout.cards, ante)
    for at in range(len(moves)):
        if table.raises <= _MOST_RAISES:
            _read(table, layout, moves[at], fitted, menu, beliefs)
        engine.act(table, layout.cards, moves[at])
    consider(table, layout, fitted, menu)


@subroutine
def _sample(
    now: BettingState, layout: Layout, beliefs: Doubles, ranges: Doubles, prng: Prng
) -> float:
    """Guess the hole cards, the styles and the cards to come. Returns how much the guess counts."""
    cards = layout.cards
    stock, weight = guess_holes(now, cards, layout.deck, ranges, prng)
    for seat in range(now.seats):
        if now.live >> seat & 1:
            stock = deal_up_cards(cards, seat, now.round + 1, stock, prng)
            hole, style = lowest_bit(cards.holes[seat]), 0
            roll = uniform(prng) * ranges[seat, hole] - beliefs[seat, 0, hole]
            while roll >= 0 and style < TRAINED:
                style += 1
                roll -= beliefs[seat, style, hole]
            layout.styles[seat] = TRAINED if seat == now.turn else style
    deal_shared(now, cards, stock, prng)
    for seat in range(now.seats):
        if now.live >> seat & 1:
            rate_seat(cards, seat, now.round + 1, now.rounds, layout.low)
    return weight


@kernel
def try_worlds(
    now: BettingState,
    menu: Menu,
    layout: Layout,
    beliefs: Doubles,
    ranges: Doubles,
    fitted: Fitted,
    prng: Prng,
    stacks: Doubles,
    weights: Doubles,
) -> float:
    """Returns how much of the pot the seat on turn would win, if nobody folded from here."""
    won = total = 0.0
    for world in range(len(weights)):
        weights[world] = _sample(now, layout, beliefs, ranges, prng)
        _try_choices(now, menu, layout, fitted, prng, stacks[world])
        won += weights[world] * engine.share_of(now, layout.cards, now.turn, now.live)
        total += weights[world]
    return won / total

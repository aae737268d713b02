"""Tables for the rules tests: positions in the games' notation, and seeded random matches."""

from contextlib import contextmanager
from random import Random

import pytest

from americards import AmericardsError, Dealt, americana, amerikaner, new_match


def table(game, hands, moves="", *, kitty="", start=None, dealer=None, **rules):
    """A match in its first deal, after `moves`."""
    match = new_match(game, len(hands), game.rules(**rules), start=start, dealer=dealer)
    return play(match.deal(Dealt.parse(hands, kitty)), moves)


def play(match, moves):
    """Make moves written as "p1 bid 7, p2 pass". The seat is checked where it is given."""
    for move in filter(None, map(str.strip, moves.split(","))):
        seated = move[0] == "p" and move[1].isdigit()
        match = match.apply(move[2:], int(move[1]) - 1) if seated else match.apply(move)
    return match


def legal(match):
    return [str(move) for move in match.legal_moves()]


@contextmanager
def refused(code, message=None, kind=AmericardsError):
    """The block must raise an error with this code, and with this very message if one is given."""
    with pytest.raises(kind) as caught:
        yield
    assert caught.value.code == code
    assert message is None or str(caught.value) == message


def random_move(deal, rng):
    """A legal move, leaning to those that keep a deal going, as an even choice seldom does."""
    moves = deal.legal_moves()
    move = rng.choice(moves)
    if isinstance(move, americana.Fold | amerikaner.Redeal) and rng.random() < 0.6:
        move = rng.choice(moves)
    if isinstance(move, amerikaner.Bid) and rng.random() < 0.7:
        move = rng.choice([moves[0], moves[0], moves[1]])  # a pass, or the lowest bid
    if isinstance(move, amerikaner.DiscardAny):
        return amerikaner.Discard(rng.sample(deal.hands[deal.turn], move.count))
    if isinstance(move, americana.BetRange):
        between = rng.randint(move.least, move.most)
        return move.to(rng.choice([move.least, move.least, between, move.most]))
    return move


def play_out(match, seed=0):
    """Finish the deal with random moves."""
    rng = Random(seed)
    while match.turn is not None:
        match = match.apply(random_move(match.current, rng))
    return match

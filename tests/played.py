"""Records of seeded matches, for replays and reviews."""

from random import Random

from americards import Record, find_game, new_match
from americards.bots import make_bot
from tests.rooms import NAMES


def played(game, seats=4, deals=2, seed=1, **rules):
    """Casual bots, with a first seat that plays at random once the auction is over."""
    game, rng = find_game(game), Random(seed)
    match = new_match(game, seats, game.rules(**rules))
    casual, wild = make_bot(game, "casual"), make_bot(game, "random")
    while len(match.deals) < deals and not match.winners:
        match = match.deal(rng)
        while match.turn is not None:
            view = match.current.view(match.turn)
            careless = match.turn == 0 and getattr(view, "phase", "") != "auction"
            match = match.apply((wild if careless else casual).choose(view, rng))
    return Record(NAMES[:seats], match)

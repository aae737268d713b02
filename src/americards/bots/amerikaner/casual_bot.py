"""The `casual` level."""

from random import Random

from americards.amerikaner import Move, Phase, Play, View
from americards.bots.amerikaner.bidding import choose_call
from americards.bots.amerikaner.contract import suggest_contract_move
from americards.bots.amerikaner.ducking import duck
from americards.bots.amerikaner.following import follow
from americards.bots.amerikaner.leading import lead
from americards.bots.amerikaner.memory import Memory


class CasualBot:
    """An honest club player, who goes by rules of thumb."""

    def choose(self, view: View, rng: Random) -> Move:
        if view.phase is Phase.AUCTION:
            return choose_call(view, rng)
        if view.phase is not Phase.PLAY:
            return suggest_contract_move(view)
        cards = [move.card for move in view.legal if isinstance(move, Play)]
        if len(cards) == 1:
            return Play(cards[0])
        habit = duck if view.contract is None else follow if view.trick else lead
        return Play(habit(cards, Memory(view)))

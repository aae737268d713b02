"""An Americana bot: while it beats every board, it bets with a pair and calls a low price.

In this folder: americards arena americana --bots pairs:Pairs tight
"""

from random import Random

from americards.americana import BetRange, Call, Kind, Move, View, passive_move, strength


class Pairs:
    def choose(self, view: View, rng: Random) -> Move:
        """`view` is all that this seat knows. Take any luck from `rng`, so that a run repeats."""
        assert view.seat is not None  # only a spectator has no seat
        betting = view.betting
        price = betting.to_call(view.seat)
        mine = strength(view.hand, view.rules)
        rivals = [seat for seat in betting.live if seat != view.seat]
        ahead = all(mine > strength(view.boards[seat], view.rules) for seat in rivals)
        paired = mine.kind >= Kind.ONE_PAIR
        bluffing = betting.current_bet == 0 and rng.random() < 0.1

        if ahead and (paired or bluffing):
            for choice in view.legal:
                if isinstance(choice, BetRange):
                    return choice.to(betting.current_bet + betting.pot + price)  # a pot-sized bet

        if Call() in view.legal and ahead and (paired or price <= betting.pot / 2):
            return Call()
        return passive_move(view)  # check, bring it in for the least, or fold

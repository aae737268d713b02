"""Playing for the lead, as a match with `max_deals` ends."""

from math import inf

from americards.stud import Bet, Call, Move, Raise, View, passive_move

_LAST_DEALS = 3
_HOLD = 8  # how firm a lead is with one deal to come: 210 chips then beat 190 seven times in ten


def sharpness(view: View) -> float:
    """A seat's chance of finishing first is taken to go as its stack to this power.

    At 1 that is playing for chips, and at infinity only the largest stack counts. It is 0 until
    the end of the match is near or sure.
    """
    if view.rules.max_deals is None:
        return 0
    left = view.rules.max_deals - view.number
    if left >= _LAST_DEALS and sure_move(view) is None:
        return 0
    return 1 + _HOLD / left if left else inf


def sure_move(view: View) -> Move | None:
    """The passive move, if the seat wins the match by making no other from here on."""
    move = passive_move(view)
    return move if keeps_the_match(view, move) else None


def keeps_the_match(view: View, move: Move) -> bool:
    """Whether the seat can make this move, lose all that it has put in, and be sure to win."""
    seat, betting, last = view.seat, view.betting, view.rules.max_deals
    assert seat is not None
    if last is None:
        return False
    chips = betting.to_call(seat) if isinstance(move, Call) else 0
    if isinstance(move, Bet | Raise):
        chips = move.to - betting.bets[seat]
    own, everything = betting.stacks[seat] - chips, sum(view.start)
    if left := last - view.number:
        # One rival may gather all the other chips. No deal has higher stakes than the last.
        ante, bring_in = view.rules.stakes(last, everything)
        return 2 * (own - left * (ante + bring_in * view.rules.brings_in)) > everything
    rivals = [each for each in betting.live if each != seat]
    at_risk = [view.start[s] if s in rivals else paid for s, paid in enumerate(betting.paid)]
    at_risk[seat] += chips
    most = [sum(min(each, view.start[rival]) for each in at_risk) for rival in rivals]
    return own > max(*most, *betting.stacks[:seat], *betting.stacks[seat + 1 :])

"""What makes a `Game` of a stud game's rules."""

from collections.abc import Mapping
from typing import TypeVar

from americards.core.game import Game, Preset
from americards.core.limits import LARGEST_RECORDED
from americards.core.seats import out_of_turn
from americards.stud.deal import Deal
from americards.stud.dealing import check_stacks, complete, shuffle
from americards.stud.moves import BetRange, Check, Fold, Move, parse_move
from americards.stud.rules import SEATS, Rules
from americards.stud.view import View

R = TypeVar("R", bound=Rules)
D = TypeVar("D", bound=Deal)


def stud_game(
    name: str, rules: type[R], deal: type[D], presets: Mapping[str, Preset]
) -> Game[R, D, View]:
    return Game(
        name,
        seats=SEATS,
        rules=rules,
        presets=presets,
        for_chips=True,
        starting_total=200,
        shuffle=shuffle,
        begin=deal._begin,
        parse_move=parse_move,
        check_start=check_stacks,
        complete=complete,
        rules_from=_rules_from,
        is_last=lambda deal: deal.number == deal.rules.max_deals,
        chips_left=_chips_left,
        passive_move=passive_move,
        fold=Fold(),
        shared_name=rules._shared,
    )


def passive_move(view: View) -> Move:
    """Check if they can, bring it in for the least if they must, and otherwise fold."""
    if not view.legal:
        raise out_of_turn(view.seat)
    if Check() in view.legal:
        return Check()
    first = view.legal[0]
    return first.to(first.least) if isinstance(first, BetRange) else Fold()


def _rules_from(deal: Deal) -> Rules:
    rules, stakes = deal.rules, deal.rules.stakes(deal.number, sum(deal.start))
    ante, bring_in = (min(each, LARGEST_RECORDED) for each in stakes)
    later = {
        "ante": ante,
        "bring_in": rules.bring_in and bring_in,
        "ante_doubles_every": None,
        "max_deals": rules.max_deals and rules.max_deals - deal.number + 1,
    }
    return rules._recorded({**rules.changes(), **later})


def _chips_left(deal: Deal, seat: int) -> int:
    if deal.result:
        return deal.result.stacks[seat]
    ante = min(deal.rules.stakes(deal.number).ante, deal.start[seat])
    return deal.betting.stacks[seat] + (ante if seat in deal.betting.live else 0)  # not yet lost

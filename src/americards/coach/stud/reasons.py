"""A reason for a move: what the cards are, and then what the move does about it."""

from functools import lru_cache
from statistics import fmean

from americards.bots.appraisal import Appraisal
from americards.coach.reason import FIGURES, Reason, because, percent
from americards.coach.stud.facts import Fact, draw_name, main_fact
from americards.coach.stud.standing import Standing
from americards.core.words import N_, Wording, phrase
from americards.stud import Bet, Call, Fold, Move, Raise, View
from americards.stud.ranking import Kind

_WEAK = 0.8  # of an even share of the showdowns
_FOR_THE_MATCH = N_("For the match: you finish first about {percent}% of the time")


def reason(view: View, found: Appraisal, best: Appraisal) -> Reason:
    standing, fact = _read(view, isinstance(best.move, Fold))
    if found.match and (first := percent(fmean(found.match))) == 100:
        return because(FIGURES, _FOR_THE_MATCH, percent=first)  # whatever the cards are
    bolder = _chips(view, found.move) > _chips(view, best.move)
    cards = fact.full if found is best else fact.to_the_bold if bolder else fact.to_the_timid
    if found.match:
        move = phrase(_FOR_THE_MATCH, percent=first)
    elif isinstance(found.move, Bet | Raise):
        move = _betting(standing, fact, found, best)
    else:
        move = _passive(standing, found, best)
    return because(fact.kind, N_("{cards}. {move}"), cards=cards, move=move)


@lru_cache(maxsize=16)  # each move on offer asks
def _read(view: View, folds: bool) -> tuple[Standing, Fact]:
    standing = Standing(view)
    return standing, main_fact(standing, folds)


def _chips(view: View, move: Move) -> int:
    """What a move puts in."""
    assert view.seat is not None
    if isinstance(move, Bet | Raise):
        return move.to - view.betting.bets[view.seat]
    return view.betting.to_call(view.seat) if isinstance(move, Call) else 0


def _share(view: View, found: Appraisal) -> float:
    """Of the showdowns, where 1 is an even share."""
    return found.chance * len(view.betting.live)


def _betting(standing: Standing, fact: Fact, found: Appraisal, best: Appraisal) -> Wording:
    view, betting, have = standing.view, standing.view.betting, percent(found.chance)
    brings_in = view.rules.brings_in and betting.round == 1 and not betting.raises
    if brings_in and found.move.to <= betting.step:
        return phrase("This is the least that you may bring in")
    if found is not best:
        return _other_bet(view, fact, found, best)
    share = _share(view, found)
    if share >= 1:
        return phrase("Build the pot: you win {have}% of showdowns", have=have)
    if fact.kind.startswith("draw."):
        return phrase("They may fold now, and if not you may still hit")
    if share >= _WEAK or standing.kind > Kind.HIGH_CARD or not any(standing.threats.values()):
        return phrase("They may fold now, and you win {have}% of showdowns", have=have)
    hidden = (*standing.unseen, view.hand[0])  # from the others
    if scary := standing.draw(standing.open_board, hidden):
        return phrase("A bluff: to the others, your board could be {made}", made=draw_name(scary))
    return phrase("A bluff: you win {have}% of showdowns", have=have)


def _other_bet(view: View, fact: Fact, found: Appraisal, best: Appraisal) -> Wording:
    chips, have = _chips(view, found.move), percent(found.chance)
    if isinstance(best.move, Bet | Raise):
        if (more := chips - _chips(view, best.move)) > 0:
            return phrase("This larger bet risks {chips} more", chips=more)
        if _share(view, found) >= 1:
            return phrase("This smaller bet gets less from a worse hand")
        return phrase("This smaller bet is easier to call")
    if fact.kind in ("showdown.cannot-lose", "hand.leads"):
        return phrase("Putting in {chips} may scare off the hands that you beat", chips=chips)
    return phrase("This risks {chips}, and you win {have}% of showdowns", chips=chips, have=have)


def _passive(standing: Standing, found: Appraisal, best: Appraisal) -> Wording:
    view = standing.view
    assert view.seat is not None
    betting, have, call = view.betting, percent(found.chance), _chips(view, Call())
    reach = betting.paid[view.seat] + call
    pot = sum(min(paid, reach) for paid in betting.paid)  # without what a short stack cannot win
    if isinstance(found.move, Fold):
        if found is best:
            return phrase("A fold saves the {call} that a call costs", call=call)
        return phrase("A fold gives up a pot of {pot} to save {call}", pot=pot, call=call)
    if isinstance(best.move, Bet | Raise):
        if _share(view, found) < 1:
            return phrase("This gives them no reason to fold")
        if standing.to_come:
            return phrase("This may let them see the next card cheaply")
        return phrase("This asks nothing more of a worse hand")
    if not call:
        return phrase("A check costs nothing, and you win {have}% of showdowns", have=have)
    need, folds = percent(call / (call + pot)), isinstance(best.move, Fold)
    template = N_("You need {need}% to call and have {have}%")
    open_ended = call < betting.stacks[view.seat] and (standing.to_come or len(betting.live) > 2)
    if open_ended and folds and have > need:
        template = N_("You need {need}% to call and have {have}%, but more bets are to come")
    elif open_ended and not folds and have < need:
        template = N_("You need {need}% to call and have {have}%, but can win more later")
    return phrase(template, need=need, have=have)

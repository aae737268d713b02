"""A reason for any move: in the cards' terms where they give one, or else in the search's."""

from americards.amerikaner import Phase, Play, View
from americards.bots.amerikaner.sides import plays_to_fail
from americards.bots.appraisal import Appraisal
from americards.coach.amerikaner import bidding, contract, ducking, following, leading
from americards.coach.amerikaner.sight import Pair, Sight
from americards.coach.amerikaner.words import told
from americards.coach.reason import Reason, percent
from americards.core.cards import Card

_MATTERS = 0.02  # in the chance of making the contract


def reason(view: View, found: Appraisal, best: Appraisal) -> Reason:
    if view.phase is Phase.AUCTION:
        return bidding.describe(view, found, best)
    if not isinstance(found.move, Play):
        said = contract.describe(view, found.move)
        if said is None or (found is best and said.kind == "contract.name-lower"):
            return _figures(view, found)
        return said
    sight, card = Sight(view), found.move.card
    if found is not best and sight.are_equals(card, best.move.card):
        return told("follow.equals", card=card, other=best.move.card)
    if plays_to_fail(view):
        helps = found.chance > best.chance + _MATTERS
        return told("match.helps-the-winner" if helps else "match.plays-to-fail", card=card)
    said = _describe_card(sight, card)
    if said is None and found is not best:
        said = _contrast_cards(sight, best.move.card, card)[1]
    return said or _figures(view, found)


def contrast(view: View, better: Appraisal, worse: Appraisal) -> tuple[Reason, Reason]:
    if view.phase is Phase.AUCTION:
        merit, flaw = bidding.contrast(view, better, worse)
    elif view.phase is not Phase.PLAY:
        merit, flaw = contract.contrast(view, better.move, worse.move)
    elif plays_to_fail(view):
        helps = worse.chance > better.chance
        flaw = told("match.helps-the-winner", card=worse.move.card) if helps else None
        merit = reason(view, better, better)
    else:
        merit, flaw = _contrast_cards(Sight(view), better.move.card, worse.move.card)
    return merit or _figures(view, better), flaw or _figures_beside(view, better, worse)


def objection(view: View, other: Appraisal, best: Appraisal) -> Reason | None:
    if view.phase is Phase.AUCTION:
        return bidding.objection(view, other, best)
    if plays_to_fail(view):
        return told("figures.loses-the-match") if other.chance > best.chance else None
    risks = view.phase is Phase.PLAY and _declares(view) and other.chance < best.chance - _MATTERS
    return told("figures.loyal") if risks else None


def _describe_card(sight: Sight, card: Card) -> Reason | None:
    if sight.view.contract is None:
        return ducking.describe(sight, card)
    return (following.describe if sight.view.trick else leading.describe)(sight, card)


def _contrast_cards(sight: Sight, better: Card, worse: Card) -> Pair:
    if sight.view.contract is None:
        return ducking.contrast(sight, better, worse)
    return (following.contrast if sight.view.trick else leading.contrast)(sight, better, worse)


def _declares(view: View) -> bool:
    return view.contract is not None and view.seat in (view.contract.caller, view.partner)


def _figures(view: View, found: Appraisal) -> Reason:
    made = percent(found.chance)
    if view.contract is None or made in (0, 100):
        return told("figures.tricks", tricks=found.tricks)
    if _declares(view):
        return told("figures.makes", percent=made)
    return told("figures.sets", percent=100 - made, tricks=found.tricks)


def _figures_beside(view: View, better: Appraisal, worse: Appraisal) -> Reason:
    made, could = percent(worse.chance), percent(better.chance)
    if _declares(view) and made < could:
        if made:
            return told("figures.makes-less", percent=made, better=could)
        return told("figures.throws-it", better=could)
    if view.contract and not _declares(view) and made > could:
        return told("figures.sets-less", better=100 - could)
    return told("figures.other-tricks", tricks=worse.tricks, better=better.tricks)

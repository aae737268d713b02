"""One deal of a record, as a record of its own."""

from dataclasses import replace

from americards import americana
from americards.core.game import Deal
from americards.core.match import new_match
from americards.core.rules import LARGEST, HouseRules
from americards.records.record import Record


def excerpt(record: Record, deal: Deal) -> Record:
    """A match that begins with this deal, at its totals and stakes."""
    whole = record.match
    rules = _from_deal(whole.rules, deal.number)
    match = new_match(whole.game, whole.seats, rules, start=deal.start, dealer=deal.dealer)
    match = match.deal(deal.dealt)
    for _, move in deal.moves:
        match = match.apply(move)
    for seat in deal.shown_by_choice:
        match = match.show(seat, 1)
    return Record(record.players_in(deal.number), match)


def _from_deal(rules: HouseRules, number: int) -> HouseRules:
    if not isinstance(rules, americana.Rules):
        return rules
    # An ante above every stack puts everyone all in, however far above it is.
    ante, bring_in = (min(chips, LARGEST) for chips in rules.stakes(number))
    return replace(
        rules,
        ante=ante,
        bring_in=rules.bring_in and bring_in,
        max_deals=rules.max_deals and rules.max_deals - number + 1,
    )

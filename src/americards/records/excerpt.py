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
    rules = rules_from(whole.rules, deal.number)
    match = new_match(whole.game, whole.seats, rules, start=deal.start, dealer=deal.dealer)
    match = match.deal(deal.dealt)
    for _, move in deal.moves:
        match = match.apply(move)
    for seat in deal.shown_by_choice:
        match = match.show(seat, 1)
    return Record(record.players_in(deal.number), match)


def rules_from(rules: HouseRules, number: int, most: int = LARGEST) -> HouseRules:
    """Rules under which a first deal is played as the deal with this number was."""
    if not isinstance(rules, americana.Rules):
        return rules
    # An ante above every stack puts everyone all in, however far above it is.
    ante, bring_in = (min(chips, most) for chips in rules.stakes(number))
    return replace(
        rules,
        ante=ante,
        bring_in=rules.bring_in and bring_in,
        ante_doubles_every=None,
        max_deals=rules.max_deals and rules.max_deals - number + 1,
    )

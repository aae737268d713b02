"""Which cards to try first after the lead."""

from americards.bots.amerikaner.solver.moves import PROMISE
from americards.bots.amerikaner.solver.state import Ply, Search, suit_cards, weights_at
from americards.bots.compiled import part
from americards.bots.intrinsics import count_bits, highest_bit


@part
def _beating(search: Search, cards: int, rivals: int) -> int:
    """Those of `cards` that beat all the `rivals`. Both hold only trumps and the suit led."""
    if rivals & search.trumps:
        return cards & search.trumps & -2 << highest_bit(rivals & search.trumps)
    return cards & (search.trumps | -1 << highest_bit(rivals) + 1)


@part
def rate_replies(search: Search, ply: Ply) -> None:
    weights, seat = weights_at(search.weights, 0), ply.turn
    hand, ours, trumps = search.hands[seat], search.allies[seat], search.trumps
    to_come = 0  # the cards of later seats that could take the trick over
    for _ in range(search.seats - ply.place - 1):
        seat = search.after[seat]
        other = search.hands[seat]
        to_come |= (other & ply.led or other & trumps) & ply.beaters
    threats, help_ = to_come & ~ours, to_come & ours
    ahead = (search.side >> ply.winner ^ search.side >> ply.turn) & 1 == 0
    safe = (ahead and not threats) or _beating(search, help_, threats) != 0
    winners = _beating(search, hand & ply.beaters, threats)
    killers = ply.killers & hand

    suit = for_suit = 0
    for number in range(ply.waiting):
        move = ply.moves[number]
        card, lowest = move & 63, move >> 6
        bit, cards = 1 << card, suit_cards(card) & ply.live
        rank = count_bits(cards & (1 << lowest) - 1)
        is_lowest = not hand & cards & (1 << lowest) - 1 & ~search.sure_leads
        is_killer = killers & 2 * bit - (1 << lowest) != 0
        if bit & ply.led:
            promise = weights.follow_rank * rank + weights.follow_lowest * is_lowest
            promise += weights.follow_killer * is_killer
            promise += weights.follow_two * (bit & search.sure_leads != 0)
            if safe:
                promise += weights.follow_overtake * (bit & ply.beaters != 0)
            elif bit & winners:
                promise += weights.follow_win_early if help_ else weights.follow_win
            elif bit & ply.beaters and not help_:
                passed = count_bits(threats & cards & bit - 1)
                if passed or not ahead:
                    promise += weights.follow_force if ply.place > 1 else weights.follow_cover
                    promise += weights.follow_force_rank * passed
        elif bit & trumps:
            promise = weights.ruff_rank * rank + weights.ruff_killer * is_killer
            if not bit & ply.beaters:
                promise += weights.ruff_under
            elif safe:
                promise += weights.ruff_needless
            else:
                promise += weights.ruff_win if bit & winners else weights.ruff_force
        else:
            if cards != suit:
                suit, for_suit = cards, _rate_discards(search, ply, cards)
            promise = for_suit + weights.discard_rank * rank + weights.discard_lowest * is_lowest
            promise += weights.discard_winner * (not (cards & ~ours) >> card)
            promise += weights.discard_sure * (bit & search.sure_leads != 0)
            promise += weights.discard_killer * is_killer
        ply.moves[number] = promise << PROMISE | move


@part
def _rate_discards(search: Search, ply: Ply, suit: int) -> int:
    weights, hand = weights_at(search.weights, 0), search.hands[ply.turn]
    held, theirs = hand & suit, suit & ~search.allies[ply.turn]
    length, longest = count_bits(held), 0
    for seat in range(search.seats):
        longest = max(longest, count_bits(search.hands[seat] & theirs))
    over = count_bits(theirs >> highest_bit(held))
    promise = weights.discard_length * length
    promise += weights.discard_killer_suit * (ply.killers & held != 0)
    if over >= length:
        promise += weights.discard_idle
    elif over and over == length - 1:
        promise += weights.discard_guard
    if length == longest and length > over:
        promise += weights.discard_parity
    if hand & search.trumps and length <= 2:
        promise += weights.discard_for_ruff
    if suit ^ held ^ theirs > held | theirs:
        promise += weights.discard_partner_top
    return promise

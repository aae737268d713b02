"""Which cards to try first after the lead."""

from americards.bots.amerikaner.solver.moves import PROMISE
from americards.bots.amerikaner.solver.state import Ply, Search, suit_cards, weights_at
from americards.bots.compiled import inlined, part
from americards.bots.intrinsics import count_bits, highest_bit


@inlined
def _beating(search: Search, cards: int, rivals: int) -> int:
    """Those of `cards` that beat all the `rivals`. Both hold only trumps and the suit led."""
    if rivals & search.trumps:
        return cards & search.trumps & -2 << highest_bit(rivals & search.trumps)
    return cards & (search.trumps | -1 << highest_bit(rivals) + 1)


@part
def rate_replies(search: Search, ply: Ply) -> None:
    seat, hand, ours = ply.turn, search.hands[ply.turn], search.allies[ply.turn]
    to_come = 0  # the cards of later seats that could take the trick over
    for _ in range(search.seats - ply.place - 1):
        seat = search.after[seat]
        other = search.hands[seat]
        to_come |= (other & ply.led or other & search.trumps) & ply.beaters
    threats, helpers = to_come & ~ours, to_come & ours
    safe = (ply.best & ours != 0 and not threats) or _beating(search, helpers, threats) != 0
    winners = _beating(search, hand & ply.beaters, threats)
    if hand & ply.led:
        _rate_following(search, ply, safe, winners, threats, helpers)
    else:
        _rate_void(search, ply, safe, winners)


@inlined
def _rate_following(
    search: Search, ply: Ply, safe: bool, winners: int, threats: int, helpers: int
) -> None:
    weights, hand, suit = weights_at(search.weights, 0), search.hands[ply.turn], ply.led & ply.live
    behind = not ply.best & search.allies[ply.turn]
    win = weights.follow_win_last if ply.place + 1 == search.seats else weights.follow_win
    force = weights.follow_force if ply.place > 1 else weights.follow_cover
    for number in range(ply.waiting):
        move = ply.moves[number]
        bit, below = 1 << (move & 63), (1 << (move >> 6)) - 1
        promise = weights.follow_rank * count_bits(suit & below)
        promise += weights.follow_lowest * (not hand & suit & below & ~search.sure_leads)
        promise += weights.follow_two * (bit & search.sure_leads != 0)
        if safe:
            promise += weights.follow_overtake * (bit & ply.beaters != 0)
        elif bit & winners:
            promise += win + weights.follow_win_early * (helpers != 0)
            promise += weights.follow_win_top * (suit < 2 * bit)
        elif bit & ply.beaters and not helpers:
            passed = count_bits(threats & suit & bit - 1)
            promise += (force + weights.follow_force_rank * passed) * (passed > 0 or behind)
        ply.moves[number] = promise << PROMISE | move


@inlined
def _rate_void(search: Search, ply: Ply, safe: bool, winners: int) -> None:
    weights, hand = weights_at(search.weights, 0), search.hands[ply.turn]
    suit = for_suit = 0
    for number in range(ply.waiting):
        move = ply.moves[number]
        card, below = move & 63, (1 << (move >> 6)) - 1
        bit, cards = 1 << card, suit_cards(card) & ply.live
        promise, rank = search.discard_repute[card] >> 5, count_bits(cards & below)
        if bit & search.trumps:
            useful = weights.ruff_win if bit & winners else weights.ruff_force
            ruff = weights.ruff_needless if safe else useful
            promise += weights.ruff_rank * rank + (
                ruff if bit & ply.beaters else weights.ruff_under
            )
        else:
            if cards != suit:
                suit, for_suit = cards, _rate_discards(search, ply, cards)
            promise += for_suit + weights.discard_rank * rank
            promise += weights.discard_lowest * (not hand & cards & below & ~search.sure_leads)
            promise += weights.discard_winner * (cards & ~search.allies[ply.turn] < bit)
            promise += weights.discard_sure * (bit & search.sure_leads != 0)
            promise += weights.discard_killer * (ply.killers & hand & 2 * bit - 1 & ~below != 0)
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
    promise += weights.discard_dead * (held == suit)
    if over >= length:
        promise += weights.discard_idle
    elif over and over == length - 1:
        promise += weights.discard_guard
    if length == longest and length > over:
        promise += weights.discard_parity
    if hand & search.trumps:
        promise += weights.discard_for_ruff * (length < longest) + weights.discard_last * (
            length == 1
        )
    promise += weights.discard_surplus * (length > longest) + weights.discard_short * (
        length < longest
    )
    if suit ^ held ^ theirs > held | theirs:
        promise += weights.discard_partner_top
    return promise

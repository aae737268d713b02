"""Which leads to try first."""

from americards.bots.amerikaner.solver.moves import PROMISE
from americards.bots.amerikaner.solver.state import JOKERS, Ply, Search, suit_cards, weights_at
from americards.bots.compiled import part
from americards.bots.intrinsics import count_bits, highest_bit


@part
def rate_leads(search: Search, ply: Ply) -> None:
    weights, hand = weights_at(search.weights, 0), search.hands[ply.turn]
    theirs = ply.live & ~search.allies[ply.turn]
    suit = for_suit = ruffed = 0
    for number in range(ply.waiting):
        move = ply.moves[number]
        card, lowest = move & 63, move >> 6
        if not suit >> card & 1:
            suit = suit_cards(card) & ply.live
            for_suit, ruffed = _rate_suit(search, ply, suit)
        equals, above = (2 << card) - (1 << lowest), suit >> card >> 1
        promise = for_suit + weights.lead_rank * count_bits(suit & (1 << card) - 1)
        if search.sure_leads >> card & 1:
            promise = weights.lead_joker if suit & JOKERS else weights.lead_sure
        elif not above:
            promise += weights.lead_winner_ruffed if ruffed else weights.lead_winner
        elif not (suit & theirs) >> card:
            promise += weights.lead_crash + weights.lead_winner * (not ruffed)
        else:
            promise += weights.lead_lowest * (not hand & suit & (1 << lowest) - 1)
            if card != lowest and count_bits(above) <= 3:
                promise += weights.lead_sequence
            promise += weights.lead_forcing * (count_bits((suit & theirs) >> card) == 1)
        promise += weights.lead_hint * (ply.hint & equals != 0)
        promise += weights.lead_killer * (ply.killers & hand & equals != 0)
        ply.moves[number] = promise << PROMISE | move


@part
def _rate_suit(search: Search, ply: Ply, suit: int) -> tuple[int, int]:
    """The promise of leading a suit, and whether the other side would win it with a ruff."""
    weights, leader = weights_at(search.weights, 0), ply.turn
    hand, ours, trumps = search.hands[leader], search.allies[leader], search.trumps
    top = 1 << highest_bit(suit)
    second = 1 << highest_bit(suit ^ top) if suit != top else 0
    promise = our_ruff = their_ruff = 0
    top_has_played, seat = False, search.after[leader]
    while seat != leader:
        other = search.hands[seat]
        held, length = other & suit, count_bits(other & suit)
        ruff = 0 if held else other & trumps
        if other & ours:
            our_ruff = max(our_ruff, ruff)
            promise += weights.lead_partner_replies * length
            if length == 1 and other & trumps & ~suit:
                promise += weights.lead_partner_singleton
            if held & second and top_has_played:
                promise += weights.lead_through_top
        else:
            their_ruff = max(their_ruff, ruff)
            # The fewer answers they have, the smaller the proof.
            promise += weights.lead_replies * (count_bits(held & ~(held >> 1)) if held else 3)
            if held == top:
                promise += weights.lead_bare_top
            top_has_played |= held & top != 0
        if held & top & ours and second & ~ours and _plays_before(search, leader, second, seat):
            promise += weights.lead_finesse
        seat = search.after[seat]

    if their_ruff > our_ruff:
        promise += weights.lead_into_ruff
    elif our_ruff:
        promise += weights.lead_for_overruff if their_ruff else weights.lead_for_ruff
    promise += _rate_honours(search, hand, ours, top, second)
    promise += weights.lead_length * count_bits(hand & suit)
    if suit & trumps:
        balance = 2 * count_bits(suit & ours) - count_bits(suit)
        promise += weights.lead_trump + weights.lead_trump_longer * (balance > 0)
        promise += weights.lead_trump_alone * (not suit & ~ours)
    elif count_bits(hand & suit) == 1 and hand & trumps:
        promise += weights.lead_singleton
    promise += weights.lead_hint_suit * (ply.hint & suit != 0)
    promise += weights.lead_killer_suit * (ply.killers & hand & suit != 0)
    return promise, int(their_ruff > our_ruff)


@part
def _rate_honours(search: Search, hand: int, ours: int, top: int, second: int) -> int:
    weights = weights_at(search.weights, 0)
    if top & ours:
        promise = weights.lead_both_tops if second & ours else 0
        if top & hand:
            return promise + (0 if second & ours else weights.lead_from_tenace)
        return promise + weights.lead_to_top
    if second & hand:
        return weights.lead_from_second
    return weights.lead_to_second if second & ours else 0


@part
def _plays_before(search: Search, leader: int, card: int, seat: int) -> bool:
    holder = search.owners[highest_bit(card)]
    return holder + 8 * (holder < leader) < seat + 8 * (seat < leader)

"""Which cards to try first, as a lead and after it."""

from americards.bots.amerikaner.solver.moves import PROMISE
from americards.bots.amerikaner.solver.state import JOKERS, Ply, Search, suit_cards, weights_at
from americards.bots.compiled import inlined, subroutine
from americards.bots.intrinsics import pack
from americards.bots.portable import count_bits, highest_bit


@subroutine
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
            promise = weights.lead_sure + for_suit // 2
            if suit & JOKERS:  # everyone may answer it with any card
                promise = weights.lead_joker + weights.lead_joker_replies * count_bits(theirs)
        elif not above:
            promise += weights.lead_winner_ruffed if ruffed else weights.lead_winner
        elif not (suit & theirs) >> card:
            promise += weights.lead_crash + weights.lead_winner * (not ruffed)
        else:
            is_lowest = not hand & suit & (1 << lowest) - 1
            promise += weights.lead_lowest * is_lowest
            promise += weights.lead_under_top * (suit & hand > suit & ~hand)
            if suit & ~theirs & ~hand > suit & (theirs | hand):
                promise += weights.lead_lowest_to_top * is_lowest
            if card != lowest and count_bits(above) <= 3:
                promise += weights.lead_sequence
        promise += weights.lead_hint * (ply.hint & equals != 0)
        promise += weights.lead_echo * (ply.echo & equals != 0) + (search.lead_history[card] >> 5)
        promise += weights.lead_killer * (ply.killers & hand & equals != 0)
        ply.moves[number] = promise << PROMISE | move


@subroutine
def _rate_suit(search: Search, ply: Ply, suit: int) -> tuple[int, int]:
    """The promise of leading a suit, and whether the other side would win it with a ruff."""
    weights, leader = weights_at(search.weights, 0), ply.turn
    hand, ours, trumps = search.hands[leader], search.allies[leader], search.trumps
    top = 1 << highest_bit(suit)
    second = 1 << highest_bit(suit ^ top | 1) & suit & ~top
    length = count_bits(hand & suit)
    promise = our_ruff = their_ruff = their_longest = played = 0
    our_longest, seat = length, search.after[leader]
    while seat != leader:
        other = search.hands[seat]
        held, count = other & suit, count_bits(other & suit)
        ruff = 0 if held else other & trumps
        if other & ours:
            our_ruff, our_longest = max(our_ruff, ruff), max(our_longest, count)
            promise += weights.lead_partner_replies * count
            promise += weights.lead_partner_singleton * (count == 1 and other & trumps & ~suit != 0)
            promise += weights.lead_through_top * (held & second != 0 and played & top != 0)
            promise += weights.lead_finesse * (held & top != 0 and played & second != 0)
        else:
            their_ruff, their_longest = max(their_ruff, ruff), max(their_longest, count)
            # The fewer answers they have, the smaller the proof.
            runs = pack(other, ply.live)
            runs = count_bits(runs & ~(runs >> 1) & pack(suit if held else -1, ply.live))
            promise += (weights.lead_replies if held else weights.lead_discard_replies) * runs
            promise += weights.lead_into_discard * (held == 0)
            promise += weights.lead_their_singleton * (count == 1)
            promise += weights.lead_opens_ruff * (count == 1 and other & trumps & ~suit != 0)
            promise += weights.lead_bare_top * (held == top)
            promise += weights.lead_bare_second * (held == second and top & ours != 0)
            played |= held
        seat = search.after[seat]

    if their_ruff > our_ruff:
        promise += weights.lead_into_ruff
    elif our_ruff:
        promise += weights.lead_for_ruff_loser * (top & ours == 0)
        promise += weights.lead_for_overruff if their_ruff else weights.lead_for_ruff
    promise += _rate_honours(search, hand, ours, top, second) + weights.lead_length * length
    if suit & trumps:
        promise += weights.lead_trump + weights.lead_trump_longer * (our_longest > their_longest)
        promise += weights.lead_trump_shorter * (our_longest < their_longest)
        promise += weights.lead_trump_top * (top & ours != 0)
        promise += weights.lead_trump_alone * (their_longest == 0)
    else:
        promise += weights.lead_singleton * (length == 1 and hand & trumps != 0)
        promise += weights.lead_longer * (our_longest > their_longest)
    promise += weights.lead_hint_suit * (ply.hint & suit != 0)
    promise += weights.lead_echo_suit * (ply.echo & suit != 0)
    promise += weights.lead_killer_suit * (ply.killers & hand & suit != 0)
    return promise, int(their_ruff > our_ruff)


@inlined
def _rate_honours(search: Search, hand: int, ours: int, top: int, second: int) -> int:
    weights = weights_at(search.weights, 0)
    if top & hand:
        return weights.lead_both_tops if second & ours else weights.lead_from_tenace
    if top & ours:
        return weights.lead_to_both_tops if second & ours else weights.lead_to_top
    if second & hand:
        return weights.lead_from_second
    return weights.lead_to_second if second & ours else 0


@inlined
def _beating(search: Search, cards: int, rivals: int) -> int:
    """Those of `cards` that beat all the `rivals`. Both hold only trumps and the suit led."""
    if rivals & search.trumps:
        return cards & search.trumps & -2 << highest_bit(rivals & search.trumps)
    return cards & (search.trumps | -1 << highest_bit(rivals) + 1)


@subroutine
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
        promise, rank = search.discard_history[card] >> 5, count_bits(cards & below)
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


@subroutine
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

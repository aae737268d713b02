"""Which card to lead. The first piece of advice that fits is taken."""

from americards.bots.amerikaner.following import cheapest
from americards.bots.amerikaner.hands import in_suit, wins_when_led
from americards.bots.amerikaner.memory import Memory
from americards.core.cards import Card


def lead(cards: list[Card], memory: Memory) -> Card:
    for advice in (_to_the_named_card, _free_trick, _draw_trumps, _cash, _give_a_ruff):
        if card := advice(cards, memory):
            return card
    return _develop(cards, memory)


def _to_the_named_card(cards: list[Card], memory: Memory) -> Card | None:
    """The named card must fall, so go low when it wins."""
    view = memory.view
    named = view.contract.named if view.contract else None
    if view.tricks or named is None:
        return None
    if memory.above(named) and not memory.above(top := in_suit(cards, named.suit)[0]):
        return top
    return min(cards, key=lambda card: (wins_when_led(card, view.rules), card.rank))


def _free_trick(cards: list[Card], memory: Memory) -> Card | None:
    """Jokers and twos win only when led, and the lead may not come back."""
    return next((card for card in cards if wins_when_led(card, memory.view.rules)), None)


def _draw_trumps(cards: list[Card], memory: Memory) -> Card | None:
    """The caller's side leads trumps until the defenders have none."""
    view, trump = memory.view, memory.trump
    holders = [seat for seat in memory.rivals if memory.may_hold(seat, trump)]
    trumps = in_suit(cards, trump)
    if not (view.contract and memory.declaring and holders and trumps):
        return None
    out = len(memory.out(trump))
    if memory.seat != view.contract.caller:
        # The caller has the length, and the cards above the one they named.
        if not memory.above(trumps[0]):
            return trumps[0]
        return trumps[0] if out > 2 and memory.may_hold(view.contract.caller, trump) else None
    if not memory.above(trumps[0]):
        return trumps[0]
    # Giving up a trump trick pays only with length, and not for a last trump that wins anyway.
    if out == 1 or len(trumps) < 2 or len(trumps) <= out / (view.seats - 1):
        return None
    return trumps[0] if memory.above(trumps[1]) == 1 else trumps[-1]


def _cash(cards: list[Card], memory: Memory) -> Card | None:
    """Take a side winner unless it is very likely to be trumped."""

    def chance(card: Card) -> float:
        return memory.chance_to_stand(card, memory.rivals)

    winners = [card for card in cards if not memory.is_trump(card) and not memory.above(card)]
    best = max(winners, key=lambda card: (chance(card), card.rank), default=None)
    return best if best and chance(best) >= 0.3 else None


def _give_a_ruff(cards: list[Card], memory: Memory) -> Card | None:
    for card in sorted(cards, key=lambda card: card.rank):
        ruffs = any(memory.chance_to_ruff(seat, card.suit) > 0.6 for seat in memory.friends)
        if ruffs and all(memory.chance_to_ruff(seat, card.suit) < 0.4 for seat in memory.rivals):
            return card
    return None


def _develop(cards: list[Card], memory: Memory) -> Card:
    """Force out a higher card from a sequence, or lead low from a suit that risks little."""
    sides = [card for card in cards if not memory.is_trump(card)]
    if not sides:
        top = in_suit(cards, memory.trump)[0]
        return cheapest(cards, memory) if memory.above(top) else top

    def has_sequence(suit: list[Card]) -> bool:
        return len(suit) > 1 and memory.above(suit[0]) == memory.above(suit[1]) == 1

    def appeal(suit: list[Card]) -> float:
        ruffed = max(memory.chance_to_ruff(seat, suit[0].suit) for seat in memory.rivals)
        exposed = memory.above(suit[0]) == 1 and not has_sequence(suit)
        makes_void = len(suit) == 1 and len(sides) < len(cards)
        return 2 * has_sequence(suit) + makes_void + 0.2 * len(suit) - exposed - 2 * ruffed

    suit = max((in_suit(sides, card.suit) for card in sides), key=appeal)
    return suit[0] if has_sequence(suit) else suit[-1]

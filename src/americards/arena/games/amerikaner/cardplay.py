"""How the rivals lead and follow, in a contract with a partner."""

from americards.bots.amerikaner.hands import in_suit, wins_when_led
from americards.bots.amerikaner.memory import Memory
from americards.core.cards import Card


def obvious_lead(cards: list[Card], memory: Memory) -> Card | None:
    """Everybody opens low to the named card, and later takes a joker's or a two's free trick."""
    if not memory.view.tricks:
        return _lowest(cards, memory)
    return next((card for card in cards if wins_when_led(card, memory.view.rules)), None)


def lead_low(cards: list[Card], memory: Memory) -> Card:
    """A trump only when it is high, then a side winner, then low from the longest side suit."""
    if (trumps := _trumps_to_draw(cards, memory)) and not memory.above(trumps[0]):
        return trumps[0]
    return _side_winner(cards, memory) or max(_side_suits(cards, memory), key=len)[-1]


def lead_trumps(cards: list[Card], memory: Memory) -> Card:
    """Trumps from the top, whether or not they win, and then the top of the longest side suit."""
    if trumps := _trumps_to_draw(cards, memory):
        return trumps[0]
    return _side_winner(cards, memory) or max(_side_suits(cards, memory), key=len)[0]


def cash_from_the_top(cards: list[Card], memory: Memory) -> Card:
    """Every winner at once, side suits first, and then the card that is nearest to being one."""
    if winner := _side_winner(cards, memory):
        return winner
    if (trumps := _trumps_to_draw(cards, memory)) and not memory.above(trumps[0]):
        return trumps[0]
    return min((suit[0] for suit in _side_suits(cards, memory)), key=memory.above)


def lead_short(cards: list[Card], memory: Memory) -> Card:
    """A second round of trumps at most, and then the shortest side suit, in the hope of a ruff."""
    if len(memory.view.tricks) < 3 and (trumps := _trumps_to_draw(cards, memory)):
        return trumps[-1] if memory.above(trumps[0]) else trumps[0]
    suit = min(_side_suits(cards, memory), key=len)
    return suit[-1] if memory.above(suit[0]) else suit[0]


def save_honours(cards: list[Card], memory: Memory) -> Card:
    """Goes up only with a ruff, with a card that is high, or with no opponent still to play."""
    takers = _takers(cards, memory)
    if _has_rival_behind(memory):
        led = memory.view.trick[0].suit
        takers = [card for card in takers if card.suit is not led or not memory.above(card)]
    return _lowest(cards if _is_ours(memory) else takers or cards, memory)


def play_high(cards: list[Card], memory: Memory) -> Card:
    """Its highest card while an opponent is still to play, over a friend's doubtful card too."""
    takers, exposed = _takers(cards, memory), _has_rival_behind(memory)
    safe = not exposed or not memory.above(memory.winner_with()[1])
    if not takers or (_is_ours(memory) and safe):
        return _lowest(cards, memory)
    follows = takers[0].suit is memory.view.trick[0].suit
    return in_suit(takers, takers[0].suit)[0] if exposed and follows else _lowest(takers, memory)


def win_cheaply(cards: list[Card], memory: Memory) -> Card:
    """Beats an opponent with a card that is high, or else with the least that does it."""
    takers = [] if _is_ours(memory) else _takers(cards, memory)
    follows = takers and takers[0].suit is memory.view.trick[0].suit
    if follows and _has_rival_behind(memory):
        takers = [card for card in takers if not memory.above(card)] or takers
    return _lowest(takers or cards, memory)


def grab(cards: list[Card], memory: Memory) -> Card:
    """As a defender it plays for its own tricks, and takes them from the other defenders too."""
    if memory.declaring:
        return win_cheaply(cards, memory)
    takers = _takers(cards, memory)
    high = [card for card in takers if memory.to_play() and not memory.above(card)]
    follows = high and high[0].suit is memory.view.trick[0].suit
    return _lowest(high if follows else takers or cards, memory)


def _lowest(cards: list[Card], memory: Memory) -> Card:
    rules = memory.view.rules
    return min(cards, key=lambda c: (wins_when_led(c, rules), memory.is_trump(c), c.rank))


def _trumps_to_draw(cards: list[Card], memory: Memory) -> list[Card]:
    """Highest first, for the caller's side while a defender may have one."""
    wanted = memory.declaring and any(memory.may_hold(s, memory.trump) for s in memory.rivals)
    return in_suit(cards, memory.trump) if wanted else []


def _side_suits(cards: list[Card], memory: Memory) -> list[list[Card]]:
    """Each highest first; the trumps if there is nothing else."""
    sides = [card for card in cards if not memory.is_trump(card)] or cards
    return [in_suit(sides, suit) for suit in dict.fromkeys(card.suit for card in sides)]


def _side_winner(cards: list[Card], memory: Memory) -> Card | None:
    tops = (suit[0] for suit in _side_suits(cards, memory))
    return next((card for card in tops if not memory.above(card)), None)


def _takers(cards: list[Card], memory: Memory) -> list[Card]:
    """The cards that would head the trick, and that the named card is not about to beat."""
    view = memory.view
    named = view.contract.named if view.contract and not view.tricks else None
    takers = [card for card in cards if memory.winner_with(card)[0] == memory.seat]
    return [c for c in takers if not (named and c.suit is named.suit and c.rank < named.rank)]


def _is_ours(memory: Memory) -> bool:
    return memory.winner_with()[0] in memory.friends


def _has_rival_behind(memory: Memory) -> bool:
    return any(seat in memory.rivals for seat in memory.to_play())

"""The pass round, where every trick costs a point."""

from americards.bots.amerikaner.hands import in_suit, wins_when_led
from americards.bots.amerikaner.memory import Memory
from americards.core.cards import Card


def duck(cards: list[Card], memory: Memory) -> Card:
    view, behind = memory.view, list(memory.to_play())

    def danger(card: Card) -> float:
        """The share of its suit, among the cards still out, that would duck under it."""
        out = len(memory.out(card.suit))
        return 1 - memory.above(card) / out if out else 0

    def danger_as_lead(card: Card) -> tuple[float, int]:
        sure_to_win = wins_when_led(card, view.rules) or not memory.above(card)
        return 2 if sure_to_win else danger(card), len(in_suit(view.hand, card.suit))

    if not view.trick:
        return min(cards, key=danger_as_lead)
    if losers := [card for card in cards if memory.winner_with(card)[0] != memory.seat]:
        return max(losers, key=lambda card: (danger(card), card.rank))
    # A trick that cannot be avoided may as well rid the hand of a high card.
    lowest = min(cards, key=lambda card: card.rank)
    if memory.chance_to_stand(lowest, behind) > 0.9:
        return max(cards, key=lambda card: card.rank)
    return lowest

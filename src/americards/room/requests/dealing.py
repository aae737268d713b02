"""The next deal, and in a home game the chips that come and go before it."""

from random import SystemRandom

from americards.core.changes import Changes
from americards.room.events import CardsDealt
from americards.room.table import Table


def changes(table: Table) -> Changes:
    """Leavers cash out and newcomers buy in; a top-up, or a broke bot, fills the stack again."""
    cash_out, buy_in, sitting_out = [], [], []
    for seat, (player, stack) in enumerate(zip(table.players, table.match.totals, strict=True)):
        kept = stack if table.player_with_cards(seat) else 0
        is_new = not table.dealt_to or not table.player_with_cards(seat)
        fills = player and (is_new or player.topping_up or not (kept or player.person))
        cash_out.append(stack - kept)
        buy_in.append(max(0, table.settings.start[seat] - kept) if fills else 0)
        if player and (player.sitting_out or player.stand_in == "absent") and kept + buy_in[-1]:
            sitting_out.append(seat)
    return Changes(tuple(cash_out), tuple(buy_in), tuple(sitting_out))


def can_deal(table: Table) -> bool:
    match = table.match
    return not match.home_game or sum(map(bool, match.stacks_for(changes(table)))) > 1


def shuffle(table: Table) -> CardsDealt:
    """From the operating system's randomness, so there is no seed to leak."""
    match = table.match
    coming = changes(table) if match.home_game else Changes()
    dealt = match.game.shuffle(match.rules, match.stacks_for(coming), SystemRandom())
    hands = [" ".join(hand) for hand in dealt.hands]
    return CardsDealt(
        hands, " ".join(dealt.kitty), coming.cash_out, coming.buy_in, coming.sitting_out
    )

"""The next deal, and in a home game the chips that come and go before it."""

from collections.abc import Sequence
from random import Random, SystemRandom

from americards.core.changes import NO_CHANGES, Changes
from americards.core.dealt import Dealt
from americards.core.limits import MOST_CHIPS
from americards.room.table.events import CardsDealt
from americards.room.table.state import Table

SYSTEM = SystemRandom()  # which has no seed to leak


def changes(table: Table) -> Changes:
    """Leavers cash out and newcomers buy in; a top-up, or a broke bot, fills the stack again."""
    cash_out, buy_in, sitting_out = [], [], []
    spare = spare_chips(table)
    for seat, (player, stack) in enumerate(zip(table.players, table.match.totals, strict=True)):
        stays = bool(table.dealt_to and table.player_with_cards(seat))
        kept = stack if stays else 0
        own = table.chips_of(player) if player else 0
        fills = player and (player.topping_up or not (own or (stays and player.person)))
        new = max(0, min(table.settings.start[seat] - own, spare)) if fills else 0
        chips, spare = own + new, spare - new
        cash_out.append(stack - kept)
        buy_in.append(chips - kept)
        if player and chips and (player.sitting_out or player.stand_in == "absent"):
            sitting_out.append(seat)
    return Changes(tuple(cash_out), tuple(buy_in), tuple(sitting_out))


def spare_chips(table: Table) -> int:
    """How many more may be bought. Those who have left may bring theirs back, so they count."""
    return max(0, MOST_CHIPS - sum(table.bought.values()))


def can_deal(table: Table) -> bool:
    match = table.match
    return not match.home_game or sum(map(bool, match.stacks_for(changes(table)))) > 1


def shuffle(table: Table, rng: Random = SYSTEM) -> CardsDealt:
    match = table.match
    if daily := table.settings.daily:
        hands, kitty, shared = daily["cards"][len(table.dealt_to)]
        plays = [bool(total) or not match.game.for_chips for total in match.totals]
        held = [hand if is_in else "" for hand, is_in in zip(hands, plays, strict=True)]
        return CardsDealt(held, kitty, shared=shared)
    if seed := table.settings.seed:
        rng = Random(f"{seed} {len(table.dealt_to)}")
    coming = changes(table) if match.home_game else NO_CHANGES
    dealt = match.game.shuffle(match.rules, match.stacks_for(coming), rng)
    returned = [
        table.chips_of(player) if player and not table.player_with_cards(seat) else 0
        for seat, player in enumerate(table.players if match.home_game else ())
    ]
    return as_event(dealt, coming, returned)


def as_event(dealt: Dealt, chips: Changes = NO_CHANGES, returned: Sequence[int] = ()) -> CardsDealt:
    hands, kitty = [" ".join(hand) for hand in dealt.hands], " ".join(dealt.kitty)
    moved = chips.cash_out, chips.buy_in, chips.sitting_out, returned
    return CardsDealt(hands, kitty, *moved, " ".join(dealt.shared))

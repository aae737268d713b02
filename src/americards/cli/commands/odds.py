"""`americards odds`: the chances of stud hands, from the cards that are known."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import partial
from math import ceil
from shutil import get_terminal_size
from typing import TYPE_CHECKING, Annotated

import typer
from rich.text import Text

from americards.bots.levels import LAYER
from americards.bots.stud import StudBots
from americards.cli.arguments import AsOneJson, RuleChanges, new_table, option
from americards.cli.console.answers import json_errors, print_json
from americards.cli.console.screen import Line, Screen, joined, line
from americards.cli.console.streams import saying_if_compiling
from americards.cli.games import TELLERS
from americards.core.cards import UNKNOWN
from americards.core.errors import DealError, quote
from americards.core.game import Game
from americards.core.layers import unavailable
from americards.games import find_game
from americards.stud import Rules
from americards.stud.referee import rules_that_count

if TYPE_CHECKING:
    from americards.bots.stud.odds import Chances, Odds

_HANDS = 'The known cards of each hand, up to five: "As Kd" QhQs. An unknown one is "??".'
_SEATS = "The size of the table, where the deck goes by it."
_SAMPLES = "Count at most this many deals: all of them if they fit, or else random ones."
_HAND_WIDTH, _FIGURE_WIDTH = 14, 9


def odds(
    hands: Annotated[list[str], typer.Argument(metavar="HAND", help=_HANDS)],
    game: Annotated[str, option("NAME", "A stud game: americana or telesina.")] = "americana",
    vela: Annotated[str, option("CARD", "The shared card, if it has been turned.", False)] = "",
    dead: Annotated[list[str] | None, option("CARDS", "Cards that nobody can get.")] = None,
    against: Annotated[int, option("N", "Add so many unknown hands.")] = 0,
    seats: Annotated[int | None, option("N", _SEATS, "one for each hand")] = None,
    preset: Annotated[str | None, option("NAME", "A preset of the game's house rules.")] = None,
    rule: RuleChanges = None,
    samples: Annotated[int | None, option("N", _SAMPLES)] = None,
    seed: Annotated[int, option("N", "Fixes the random deals.")] = 0,
    as_json: AsOneJson = False,
) -> None:
    """Stud: each hand's chances to win, split and lose, if all stay to the showdown."""
    with json_errors(as_json):
        chosen = find_game(game)
        bots, rules = LAYER.of(chosen), new_table(chosen, preset, rule).rules
        if not (isinstance(bots, StudBots) and isinstance(rules, Rules)):
            raise unavailable(chosen)
        hands, out = _with_unknown(chosen, hands, against), " ".join(dead or [])
        work_out = partial(bots.load_odds(), hands, rules, shared=vela, dead=out, seats=seats)
        with saying_if_compiling():
            work_out(samples=1)  # only loads the kernels
        found = work_out(samples=samples, seed=seed)
    if as_json:
        fields = asdict(found)
        shared = " ".join(fields.pop("shared")) or None
        named = {chosen.shared_name: shared} if rules.shared_cards else {}
        print_json({"ok": True, **fields, **named})
    else:
        _show(chosen, found, rules, seats or len(hands))


def _with_unknown(game: Game, hands: list[str], against: int) -> list[str]:
    most = game.seats[-1] - 1
    if not 0 <= against <= most:
        raise DealError("wrong-hands", f"--against takes 0 to {most} hands, not {quote(against)}")
    if len(hands) + against == 1:
        raise DealError("wrong-hands", "one hand has nobody to beat; give another, or --against 1")
    return hands + [UNKNOWN] * against


def _show(game: Game, found: "Odds", rules: Rules, seats: int) -> None:
    screen = Screen()
    teller = TELLERS.of(game)((), screen.symbols)
    hands = [teller.cards((*hand.cards, *[UNKNOWN] * 5)[:5]) for hand in found.hands]
    figures = [_figures(hand) for hand in found.hands]
    width = _HAND_WIDTH + _FIGURE_WIDTH * len(figures[0])
    narrow = screen.is_terminal and get_terminal_size().columns < width
    screen.show(_stacked(hands, figures) if narrow else _columns(hands, figures))
    screen.say()
    if rules.shared_cards:
        title = game.shared_name.capitalize().ljust(7)
        screen.show([line(teller.cards(found.shared or [UNKNOWN]), head=(title, "dim"))])
    if rules.deck_goes_by_seats:
        deck = f"{len(rules.ranking(seats).deck)} cards, for {seats} seats"
        screen.show([line(deck, head=("Deck   ", "dim"))])
    if found.dead:
        screen.show([line(teller.cards(found.dead), head=("Dead   ", "dim"))])
    changes, that_count = rules.changes(), rules_that_count(type(rules))
    if changed := [f"{n}={str(changes[n]).lower()}" for n in that_count if n in changes]:
        screen.show([line(joined(changed), head=("Rules  ", "dim"))])
    screen.say(_basis(found))


def _figures(hand: "Chances") -> dict[str, str]:
    chances = {"Win": hand.win, "Split": hand.split, "Lose": hand.lose, "Share": hand.share}
    figures = {title: _percent(chance) for title, chance in chances.items()}
    if hand.error:  # rounded up, so that it never reads as none
        figures["Error"] = f"±{ceil(hand.error * 10_000) / 10_000:.2%}"
    return figures


def _percent(chance: float) -> str:
    """Rounding never makes a thing look impossible or certain."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    return "<0.01%" if chance < 0.0001 else ">99.99%" if chance > 0.9999 else f"{chance:.2%}"


def _columns(hands: Sequence[Text], figures: Sequence[dict[str, str]]) -> Iterator[Line]:
    titles = "".join(title.rjust(_FIGURE_WIDTH) for title in figures[0])
    yield line(("Hand".ljust(_HAND_WIDTH) + titles, "bold"))
    for hand, row in zip(hands, figures, strict=True):
        yield line(hand, *(figure.rjust(_FIGURE_WIDTH) for figure in row.values()))


def _stacked(hands: Sequence[Text], figures: Sequence[dict[str, str]]) -> Iterator[Line]:
    for hand, row in zip(hands, figures, strict=True):
        yield line(hand)
        yield line(joined(f"{title} {figure}" for title, figure in row.items()), head="  ")


def _basis(found: "Odds") -> str:
    if not found.exact:
        deals = f"{found.deals:,} random deal{'s' * (found.deals > 1)}"
        return f"Sampled from {deals}. The error is a 95% margin."
    if found.deals == 1:
        return "Exact: every card is known."
    return f"Exact, over all {found.deals:,} deals."

"""One deal, taken an action at a time."""

from __future__ import annotations

from itertools import chain
from random import Random
from typing import Any, NamedTuple

from americards.core.cards import UNKNOWN
from americards.core.dealt import Dealt
from americards.core.errors import DealError, IllegalMoveError
from americards.envs.encoding import Encoding, Picked


class Episode(NamedTuple):
    """The whole state, with every hand. It never changes."""

    encoding: Encoding[Any]
    deal: Any
    picked: Picked = ()  # only Amerikaner's caller picks any

    def __deepcopy__(self, memo: object) -> Episode:
        return self  # OpenSpiel clones a state by deep copies

    @property
    def rewards(self) -> list[float]:
        """Points or chips won, by seat. They are zero until the deal is over."""
        deal = self.deal
        return [float(end - start) for end, start in zip(deal.totals, deal.start, strict=True)]

    def seen_by(self, seat: int) -> tuple[Any, Picked]:
        own = self.picked and seat == self.deal.contract.caller
        return self.deal.view(seat), self.picked if own else ()

    def legal(self) -> list[int]:
        return self.encoding.legal(*self.seen_by(self.deal.turn))

    def after(self, action: Any) -> Episode:
        encoding, deal, _ = self
        if deal.turn is None:
            raise IllegalMoveError("deal-over", None, "the deal is already over")
        view, picked = self.seen_by(deal.turn)
        move, picked = encoding.step(view, picked, encoding.checked(view, picked, action))
        return Episode(encoding, deal if move is None else deal.apply(move), picked or self.picked)

    def __str__(self) -> str:
        deal = self.deal
        lines = [f"player {seat}: {' '.join(hand)}" for seat, hand in enumerate(deal.dealt.hands)]
        listed = {
            "kitty": " ".join(deal.dealt.kitty),
            "picked": " ".join(self.picked),
            "moves": ", ".join(f"{seat} {move}" for seat, move in deal.moves),
        }
        return "\n".join([*lines, *(f"{name}: {text}" for name, text in listed.items() if text)])


def begin(encoding: Encoding[Any], cards: Dealt | Random) -> Episode:
    deal = encoding.table.deal(cards).current
    # A record may leave out cards that were never reached, but here any of them can be.
    if len(set(chain(*deal.dealt.hands, deal.dealt.kitty)) - {UNKNOWN}) < encoding.dealt:
        raise DealError("bad-hand", "an environment needs every card of every hand")
    return Episode(encoding, deal)

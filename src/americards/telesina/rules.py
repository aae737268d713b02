"""Telesina's house rules."""

from dataclasses import dataclass, field
from typing import Literal

from americards.core.rules import described
from americards.core.words import N_
from americards.stud.rules import Rules as StudRules
from americards.telesina.ranking import Ranking, ranking_for


@dataclass(frozen=True, kw_only=True)
class Rules(StudRules):
    """Telesina's house rules, given by keyword. The guide has their defaults and effects."""

    _game = "Telesina"
    _shared = "vela"

    vela: bool = field(
        default=True,
        metadata=described(
            bool,
            N_("Vela"),
            N_("A last card is turned for everyone, and there is a fifth round of betting."),
        ),
    )
    deck: Literal["piquet", "by-players"] = field(
        default="piquet",
        metadata=described(
            str,
            N_("Deck"),
            N_(
                "Seven to ace, or a deck that grows with the table: "
                "nines up for two players, and fives up for six."
            ),
            choices={"piquet": N_("Seven to ace"), "by-players": N_("By the number of players")},
        ),
    )
    knock: bool = field(
        default=False,
        metadata=described(
            bool,
            N_("Knock"),
            N_("Nobody has to bring it in. The highest up-card speaks first, and may check."),
        ),
    )

    def ranking(self, seats: int) -> Ranking:
        lowest = 11 - seats if self.deck_goes_by_seats else 7
        return ranking_for(lowest, self.lowest_beats_highest)

    @property
    def deck_goes_by_seats(self) -> bool:
        return self.deck == "by-players"

    @property
    def shared_cards(self) -> int:
        return int(self.vela)

    @property
    def brings_in(self) -> bool:
        return not self.knock

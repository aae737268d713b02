"""The coach for the stud games."""

from americards.bots.appraisal import Appraisal
from americards.coach.game import Coach, Yardstick
from americards.coach.reason import Reason, because
from americards.coach.stud.reasons import reason
from americards.core.words import N_
from americards.stud import Deal, View


def _yardstick(view: View) -> Yardstick:
    ante, pot = view.stakes.ante, view.betting.pot
    return Yardstick(
        max(0.3 * ante, 0.04 * pot), max(2.0 * ante, 0.12 * pot), mixes=True, match_first=True
    )


def _one_of_each_kind(ranked: list[Appraisal]) -> list[Appraisal]:
    """Three sizes of one bet would tell less than a bet, a call and a fold."""
    return list({type(each.move): each for each in reversed(ranked)}.values())


def _where(view: View) -> Reason:
    return because("round", N_("Round {number}"), number=view.betting.round)


COACH: Coach[View, Deal] = Coach(_yardstick, reason, _where, worth_showing=_one_of_each_kind)

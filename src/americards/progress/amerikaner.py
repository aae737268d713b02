"""The parts of a deal of Amerikaner."""

from americards.amerikaner import Phase, View
from americards.core.words import N_
from americards.progress.game import Measure


def _part(view: View, move: object) -> str:
    if view.phase is not Phase.PLAY:
        return "auction" if view.phase is Phase.AUCTION else "contract"
    defends = view.contract and view.seat not in (view.contract.caller, view.partner)
    return "defence" if defends else "play"


MEASURE: Measure[View] = Measure(
    {
        "auction": N_("Auction"),
        "contract": N_("Contract"),
        "play": N_("Card play"),
        "defence": N_("Defence"),
    },
    _part,
    enough=10,
)

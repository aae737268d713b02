"""A coach that needs no kernels."""

from americards import americana, amerikaner, coach
from americards.core.cards import Card
from americards.core.words import seat_label

SHORT = coach.Reason("{bid} makes {percent}% of the time", (("bid", 9), ("percent", 78)))
# As long as they get: a reason, and why the best move shows a lower figure than another.
LONG = coach.Reason(
    "{name} has no hearts and can trump your {card}, so draw the three trumps that are out first, "
    "and your side suit is then safe. Another move does a little more for the match, "
    "but costs points",
    (("name", seat_label(1)), ("card", Card("Th"))),
)


def made_up(move, behind, reason, knows_match):
    """A choice that is so many points behind the best."""
    points, match = 5 - behind, max(0.3 - behind / 50, 0) if knows_match else None
    verdict = ("best", "unclear", "mistake")[min(behind, 2)]
    return coach.Choice(move, points, behind, 0, reason, behind < 2, points, match, verdict, behind)


def lend_coach(room, monkeypatch, reason=SHORT):
    """The views that it is given. It answers with the legal moves, the last one best."""
    views = []

    def advise(view, rng, effort, seconds):
        views.append(view)
        moves = [m.to(m.most) if isinstance(m, americana.BetRange) else m for m in view.legal]
        knows_match = isinstance(view, amerikaner.View)
        return tuple(
            made_up(move, at, reason, knows_match) for at, move in enumerate(reversed(moves))
        )

    monkeypatch.setattr(coach, "advise", advise)
    monkeypatch.setattr(room.room.bots.warmup, "why_unavailable", lambda game: None)
    return views

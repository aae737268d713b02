"""Americana's strong, expert and policy in the arena, as Markdown tables of antes won a deal."""

from americards.americana import GAME
from benchmarks.stud import StudBenchmark

_OTHER_RANKING = {"suit_order": "hdcs", "high_card": "ranks-first", "lowest_beats_highest": False}

BENCHMARK = StudBenchmark(
    game=GAME,
    tables=[(2, "pot-limit"), (2, "fixed-limit"), (2, "no-limit"), (6, "pot-limit")],
    rival_deals={
        "always-call": (600, 400, 600, 1200),
        "always-raise": (1000, 400, 1000, 3000),
        "tight": (3000, 1000, 6000, 18000),
        "pot-odds": (8000, 1000, 4000, 12000),
        "casual": (3000, 1500, 3000, 4800),
    },
    level_deals={("expert", "strong"): (5000, 1500, 3000, 3000), ("strong", "casual"): (6000,) * 4},
    houses=[
        ((200,) * 3, _OTHER_RANKING),
        ((200,) * 4, {"limit": "fixed-limit", "bring_in": 5}),
        ((8, 15, 30, 60, 200), {"limit": "no-limit"}),
    ],
    house_deals=9000,
    policy_deals={2: 10000, 6: 6000},
)

if __name__ == "__main__":
    BENCHMARK.run(__doc__)

"""Telesina's strong, expert and policy in the arena, as Markdown tables of antes won a deal."""

from americards.telesina import GAME
from benchmarks.stud import StudBenchmark

BENCHMARK = StudBenchmark(
    game=GAME,
    tables=[(2, "pot-limit"), (6, "pot-limit")],
    rival_deals={
        "casual": (2000, 3600),
        "pot-odds": (600, 900),
        "tight": (3000, 6000),
        "always-call": (400, 600),
        "always-raise": (800, 1800),
    },
    level_deals={
        ("expert", "strong"): (2000, 1800),
        ("strong", "policy"): (4000, 3000),
        ("strong", "casual"): (3000, 3000),
    },
    houses=[
        ((200,) * 2, {"deck": "by-players", "knock": True}),
        ((200,) * 6, {"deck": "by-players", "knock": True}),
        ((200,) * 4, {"vela": False, "limit": "fixed-limit"}),
        ((8, 15, 30, 60, 200), {"limit": "no-limit"}),
    ],
    house_deals=3000,
    policy_deals={2: 5000, 6: 4200},
)

if __name__ == "__main__":
    BENCHMARK.run(__doc__)

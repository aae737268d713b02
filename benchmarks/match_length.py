"""How long the one-click Americana match lasts, with a casual bot in the person's seat.

The time is a model: the table page's own pauses, and an allowance for each decision.
"""

import argparse
import statistics

from americards import americana, make_bot, new_match, stud
from americards.arena.playing import play_match
from americards.core.game import Deal

# Seconds. All but the first follow the pauses in web/static/js/stud/main.js.
DECISION = 3.5
BOT_MOVE = 0.8
ROUND = 0.65
SHARED_CARD = 1.5
SHOWN_HAND = 1.0
SHOWDOWN = 5.45
FOLDS = 2.65
AFTER_FOLDING = 0.55


def seconds(deal: Deal) -> float:
    assert isinstance(deal, stud.Deal)
    assert deal.result is not None
    total, speed = 0.0, 1.0
    for seat, move in deal.moves:
        total += DECISION if seat == 0 else BOT_MOVE * speed
        if seat == 0 and move == stud.Fold():
            speed = AFTER_FOLDING
    total += speed * (ROUND * deal.betting.round + SHOWN_HAND * len(deal.result.order))
    total += speed * SHARED_CARD * len(deal.view(None).shared)
    return total + (SHOWDOWN if deal.result.order else FOLDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--matches", type=int, default=100)
    arguments = parser.parse_args()
    bot = make_bot(americana.GAME, "casual")
    preset = americana.GAME.presets["quick"]
    assert isinstance(preset.rules, americana.Rules)
    assert preset.stack is not None
    minutes, deals = [], []
    start = [preset.stack] * preset.seats
    table = new_match(americana.GAME, preset.seats, preset.rules, start=start)
    for number in range(arguments.matches):
        match = play_match(table, [bot] * preset.seats, f"{arguments.seed} {number}")
        minutes.append(sum(map(seconds, match.deals)) / 60)
        deals.append(len(match.deals))
    low, *_, high = statistics.quantiles(minutes, n=10)
    print(f"median {statistics.median(deals):.0f} deals, {statistics.median(minutes):.0f} minutes;")
    print(f"four matches in five take {low:.0f} to {high:.0f} minutes")


if __name__ == "__main__":
    main()

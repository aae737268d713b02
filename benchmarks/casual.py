"""Measure the casual bots against simple players and among themselves, as Markdown tables."""

import argparse
from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, median, stdev
from typing import Any

from americards import americana, amerikaner
from americards.americana import BetRange, Call, Check, Fold, Kind, strength
from americards.bots import Bot, make_bot
from americards.core.game import Game
from americards.core.match import Match, new_match

Bots = Sequence[Bot[Any, Any]]
MOST_DEALS = 200  # a match is given up after this many


class NeverBids:
    """Always passes, and plays its cards as casual does."""

    def choose(self, view: amerikaner.View, rng: Random) -> Any:
        if view.phase is amerikaner.Phase.AUCTION:
            return amerikaner.Pass()
        return make_bot(amerikaner.GAME, "casual").choose(view, rng)


class AlwaysCalls:
    def choose(self, view: americana.View, rng: Random) -> americana.Move:
        for move in view.legal:
            if isinstance(move, Check | Call):
                return move
        bring_in = view.legal[0]
        assert isinstance(bring_in, BetRange)
        return bring_in.to(bring_in.least)


class AlwaysRaises:
    """Bets or raises the size of the pot, or as near as the limit allows."""

    def choose(self, view: americana.View, rng: Random) -> americana.Move:
        assert view.seat is not None
        amounts, betting = view.legal[-1], view.betting
        if isinstance(amounts, BetRange):
            return amounts.to(betting.current_bet + betting.pot + betting.to_call(view.seat))
        return AlwaysCalls().choose(view, rng)


class Tight:
    """Stays only while it beats every board, and bets with a pair of queens or better."""

    def choose(self, view: americana.View, rng: Random) -> americana.Move:
        own = strength(view.hand, view.rules)
        rivals = [seat for seat in view.betting.live if seat != view.seat]
        ahead = all(own[:2] > strength(view.boards[seat], view.rules)[:2] for seat in rivals)
        if ahead and own[:2] >= (Kind.ONE_PAIR, (12,)) and view.betting.raises < 2:
            return AlwaysRaises().choose(view, rng)
        playable = ahead and (own.kind > Kind.HIGH_CARD or view.betting.round == 1)
        return Fold() if Fold() in view.legal and not playable else AlwaysCalls().choose(view, rng)


def play_deal(match: Match[Any, Any], bots: Bots, cards: Random, rng: Random) -> Match[Any, Any]:
    match = match.deal(cards)
    while (seat := match.turn) is not None:
        match = match.apply(bots[seat].choose(match.current.view(seat), rng))
    return match


def play_match(game: Game[Any, Any], rules: Any, bots: Bots, rng: Random) -> Match[Any, Any]:
    match = new_match(game, len(bots), rules)
    while not match.winners and len(match.deals) < MOST_DEALS:
        match = play_deal(match, bots, rng, rng)
    return match


def lead_per_deal(
    game: Game[Any, Any], rules: Any, rival: Bot[Any, Any], seats: int, deals: int, rng: Random
) -> str:
    """One casual bot's gain less its rivals' mean gain, with each shuffle played from each seat."""
    casual, start, samples = make_bot(game, "casual"), new_match(game, seats, rules), []
    for _ in range(max(2, deals // seats)):
        shuffle, leads = rng.getrandbits(64), []
        for seat in range(seats):
            bots = [casual if each == seat else rival for each in range(seats)]
            totals = play_deal(start, bots, Random(shuffle), rng).totals
            gains = [total - game.starting_total for total in totals]
            own = gains.pop(seat)
            # Chips won are chips the others lost, so there the gain alone tells it all.
            leads.append(own if game is americana.GAME else own - fmean(gains))
        samples.append(fmean(leads))
    return f"{fmean(samples):+.1f} ± {1.96 * stdev(samples) / sqrt(len(samples)):.1f}"


def share(flags: Sequence[object]) -> str:
    return f"{fmean(map(bool, flags)):.0%}"


def amerikaner_rivals(scale: float, rng: Random) -> Iterator[Sequence[object]]:
    game = amerikaner.GAME
    yield "Players", "Against random", "Against never-bids"
    for seats in game.seats:
        rivals = make_bot(game, "random"), NeverBids()
        yield seats, *(lead_per_deal(game, None, r, seats, int(400 * scale), rng) for r in rivals)


def amerikaner_tables(scale: float, rng: Random) -> Iterator[Sequence[object]]:
    game = amerikaner.GAME
    yield "Table", "Deals", "Made", "Mean bid", "Redeals", "All pass", "Deals a match", "If random"
    tables = [(f"{seats} players", seats, None) for seats in game.seats]
    presets = [game.presets[name] for name in ("norwegian", "wild")]
    for title, seats, rules in [*tables, *((p.title, p.seats, p.rules) for p in presets)]:
        casual, random = (
            [
                play_match(game, rules, [make_bot(game, level)] * seats, rng)
                for _ in range(max(1, int(matches * scale)))
            ]
            for level, matches in (("casual", 50), ("random", 20))
        )
        deals = [deal for match in casual for deal in match.deals]
        played = [deal for deal in deals if deal.contract]
        yield (
            title,
            len(deals),
            share([deal.score.made for deal in played]),
            f"{fmean(deal.contract.bid for deal in played):.1f}",
            share([deal.moves[-1][1] == amerikaner.Redeal() for deal in deals]),
            share([len(deal.auction.passed) == seats and not deal.auction.bid for deal in deals]),
            _length(casual),
            _length(random),
        )


def _length(matches: Sequence[Match[Any, Any]]) -> str:
    lengths = [len(match.deals) for match in matches]
    most = max(lengths) if all(match.winners for match in matches) else f"over {MOST_DEALS}"
    return f"{median(lengths):.0f} ({most})"


def americana_rivals(scale: float, rng: Random) -> Iterator[Sequence[object]]:
    game = americana.GAME
    rivals = make_bot(game, "random"), AlwaysCalls(), AlwaysRaises(), Tight()
    yield "Table", "Random", "Always calls", "Always raises", "Tight"
    for seats, limit in ((2, "pot-limit"), (2, "fixed-limit"), (2, "no-limit"), (5, "pot-limit")):
        rules, deals = game.rules.parse({"limit": limit}), int(1000 * scale)
        leads = (lead_per_deal(game, rules, rival, seats, deals, rng) for rival in rivals)
        yield f"{seats}, {limit}", *leads


def americana_tables(scale: float, rng: Random) -> Iterator[Sequence[object]]:
    game = americana.GAME
    yield "Players", "Reach round 3", "Showdown", "Someone all in", "Median pot"
    for seats in (2, 4, 6):
        bots, start = [make_bot(game, "casual")] * seats, new_match(game, seats)
        deals = [play_deal(start, bots, rng, rng).current for _ in range(int(500 * scale))]
        yield (
            seats,
            share([deal.betting.round >= 3 for deal in deals]),
            share([deal.result.order for deal in deals]),
            share([0 in deal.betting.stacks for deal in deals]),
            f"{median(deal.betting.pot - sum(deal.result.refunds) for deal in deals):.0f}",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of deals")
    options = parser.parse_args()
    for table in (amerikaner_rivals, amerikaner_tables, americana_rivals, americana_tables):
        head, *rows = table(options.scale, Random(f"{options.seed} {table.__name__}"))
        print(f"\n{table.__name__.replace('_', ' ').capitalize()}\n")
        for row in (head, ["---"] * len(head), *rows):
            print("|", " | ".join(map(str, row)), "|", flush=True)


if __name__ == "__main__":
    main()

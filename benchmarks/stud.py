"""The parts of a stud game's benchmark. A cell is antes won a deal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from americards import new_match
from americards.core.game import Game
from americards.core.match import Match
from benchmarks.markdown import Rows, thinking
from benchmarks.runs import Runs, run_parts

Deals = tuple[int, ...]  # at each of the tables


@dataclass(frozen=True, kw_only=True)
class StudBenchmark:
    game: Game
    tables: Sequence[tuple[int, str]]  # seats and limit
    rival_deals: Mapping[str, Deals]  # wild rivals and small edges need the most
    level_deals: Mapping[tuple[str, str], Deals]
    houses: Sequence[tuple[tuple[int, ...], Mapping[str, object]]]  # stacks and house rules
    house_deals: int
    policy_deals: Mapping[int, int]  # by the number of seats

    def run(self, description: str | None) -> None:
        run_parts(description, self.rivals, self.levels, self.house_rules, self.speed, self.policy)

    def rivals(self, runs: Runs) -> Rows:
        yield self._heading("expert against")
        for rival, deals in self.rival_deals.items():
            yield from self._across(runs, rival, f"expert {rival}", deals)

    def levels(self, runs: Runs) -> Rows:
        yield self._heading("")
        for (level, rival), deals in self.level_deals.items():
            yield from self._across(runs, f"{level} against {rival}", f"{level} {rival}", deals)

    def house_rules(self, runs: Runs) -> Rows:
        yield "expert@0.25 among casual", "Stacks", "Less luck", "With luck"
        for stacks, house in self.houses:
            match = new_match(self.game, len(stacks), self.game.rules.parse(house), start=stacks)
            words = " ".join(f"{name}={str(value).lower()}" for name, value in house.items())
            report = runs.play(match, "expert@0.25 casual", self.house_deals, less_luck=True)
            expert = report.bots[0]
            won = f"{expert.less_luck:.2f}", f"{expert.points:.2f} ({report.deals:,})"
            yield f"`{words}`", ", ".join(map(str, stacks)), *won

    def speed(self, runs: Runs) -> Rows:
        yield "Players", "strong: mean, p95, longest, ms", "expert: mean, p95, longest, ms"
        for seats in self.game.seats:
            match = self._table(seats, "no-limit")
            reports = (runs.play(match, f"{level} casual", 240) for level in ("strong", "expert"))
            yield seats, *(thinking(report.bots[0]) for report in reports)

    def policy(self, runs: Runs) -> Rows:
        yield "policy among casual", "Less luck", "With luck", "A move, ms: mean, p95"
        for seats, deals in self.policy_deals.items():
            table = self._table(seats, "pot-limit")
            report = runs.play(table, "policy casual", deals, less_luck=True)
            policy = report.bots[0]
            assert policy.thinking is not None
            assert policy.thinking.cpu is not None
            times = policy.thinking.cpu.mean, policy.thinking.cpu.p95_unforced or 0
            won = f"{policy.less_luck:.2f}", f"{policy.points:.2f} ({report.deals:,})"
            yield f"{seats}, pot limit", *won, ", ".join(f"{1000 * each:.2f}" for each in times)

    def _table(self, seats: int, limit: str) -> Match:
        return new_match(self.game, seats, self.game.rules.parse({"limit": limit}))

    def _heading(self, title: str) -> list[str]:
        return [title, *(f"{seats}, {limit.replace('-', ' ')}" for seats, limit in self.tables)]

    def _across(self, runs: Runs, title: str, bots: str, deals: Deals) -> Rows:
        reports = [
            runs.play(self._table(*table), bots, count, less_luck=True)
            for table, count in zip(self.tables, deals, strict=True)
        ]
        yield f"**{title}**", *(f"**{each.bots[0].less_luck:.2f}**" for each in reports)
        yield "with luck", *(f"{each.bots[0].points:.2f} ({each.deals:,})" for each in reports)

"""`americards review`: each decision beside the expert's, the worst first."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, NamedTuple

from rich.console import Console
from rich.progress import track

from americards import coach
from americards.bots import warm_up
from americards.bots.levels import check_effort
from americards.cli.arguments import AsJson, Files, option
from americards.cli.console.answers import answer_each
from americards.cli.console.screen import Line, Screen, event, heading, line
from americards.cli.console.streams import is_watched, saying_if_compiling
from americards.cli.games import Teller, teller_for
from americards.coach import Choice, Decision, OpenResult
from americards.coach.as_json import present
from americards.coach.game import COACHES
from americards.core.cards import DECK, Card
from americards.core.errors import count
from americards.core.game import Deal
from americards.core.machine import cores
from americards.core.match import Match
from americards.records import Record, RecordError, read_record

_SOUND = {
    "best": "the expert's choice",
    "close": "about as good as {best}",
    "unclear": "the expert chose {best}, but cannot tell which is better",
    "playable": "playable, though the expert chose {best}",
}


class _Review(NamedTuple):
    record: Record
    decisions: list[Decision]  # the worst first
    results: dict[int, OpenResult]  # by deal


def review(
    files: Files,
    seat: Annotated[int | None, option("N", "Only this seat, from 1.")] = None,
    deal: Annotated[int | None, option("N", "Only this deal, from 1.")] = None,
    seed: Annotated[int, option("N", "The same seed gives the same review.")] = 0,
    effort: Annotated[float, option("X", "Scales the search.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Judge every decision by what that player knew, and give the mistakes first."""
    check_effort(effort)

    def judged(file: str) -> _Review:
        record = read_record(file)
        record.check_limit()
        match, whose = record.match, None if seat is None else seat - 1
        COACHES.of(match.game)  # refuses a game that has no coach
        deals = _chosen_deals(match, deal, seat)
        moves = [(each, move) for each in deals for move in coach.decisions_in(match, each, whose)]
        with saying_if_compiling():
            warm_up(match.game)
        decisions = _decisions(match, moves, effort, seed)
        results = ((each.number, coach.open_result(match, each)) for each in deals)
        return _Review(record, decisions, {number: each for number, each in results if each})

    answer_each(files, as_json, judged, _fields, _show)


def _chosen_deals(match: Match, deal: int | None, seat: int | None) -> tuple[Deal, ...]:
    if seat is not None and not 1 <= seat <= match.seats:
        raise RecordError("bad-seat", f"there is no seat {seat}: the record has {match.seats}")
    if deal is None:
        return match.deals
    if not 1 <= deal <= len(match.deals):
        held = count(len(match.deals), "deal")
        raise RecordError("no-deal", f"there is no deal {deal}: the record has {held}")
    return (match.deals[deal - 1],)


def _decisions(
    match: Match, moves: list[tuple[Deal, int]], effort: float, seed: int
) -> list[Decision]:
    threads = ThreadPoolExecutor(cores())
    try:
        done = threads.map(lambda at: coach.review_move(match, at[0], at[1], effort, seed), moves)
        bar, quiet = Console(stderr=True), not is_watched()
        return coach.worst_first(
            track(done, "Reviewing", len(moves), console=bar, transient=True, disable=quiet)
        )
    finally:
        threads.shutdown(cancel_futures=True)


def _fields(found: _Review) -> dict[str, object]:
    names = found.record.players_in
    return {
        "decisions": [present(each, str, names(each.deal)) for each in found.decisions],
        "open_hands": [
            {"deal": number, "bid": each.bid, "taken": each.taken, "possible": each.possible}
            for number, each in found.results.items()
        ],
    }


def _show(file: str, found: _Review) -> None:
    screen = Screen()
    screen.name_file(file)
    screen.show(_told(found, screen.symbols))


def _told(found: _Review, symbols: bool) -> Iterator[Line]:
    """The mistakes, the slips, and then each deal's sound decisions."""
    record, decisions, results = found
    mistakes = [each for each in decisions if each.verdict == "mistake"]
    slips = [each for each in decisions if each.verdict == "slip"]
    counts = count(len(mistakes), "mistake"), count(len(slips), "slip")
    yield line(f"{count(len(decisions), 'decision')}: {counts[0]} and {counts[1]}.")
    for title, faults in (("Mistakes", mistakes), ("Slips", slips)):
        if faults:
            yield from (line(), heading(title))
        for fault in faults:
            yield from _fault(record, fault, symbols)
    sound = [each for each in decisions if each.sound]
    for number in sorted({each.deal for each in sound} | set(results)):
        yield from (line(), heading(f"Deal {number}"))
        if number in results:
            yield event(_open_hands(results[number]))
        teller = teller_for(record, symbols, number)
        for each in (each for each in sound if each.deal == number):
            verdict = _SOUND[each.verdict].format(best=_move(teller, each.best))
            luck = f", but unlucky: {_given_away(each)}" if each.unlucky else ""
            words = f"{each.where.text():8}  {_move(teller, each.played):9}  "
            yield teller.seat_row(each.seat, words, (verdict + luck, "dim"))
    if mistakes or slips:
        yield from (line(), line((_key(record), "dim")))
    yield line()


def _fault(record: Record, fault: Decision, symbols: bool) -> Iterator[Line]:
    teller = teller_for(record, symbols, fault.deal)
    colour = "bold red" if fault.verdict == "mistake" else "bold yellow"
    where = f"Deal {fault.deal}, {fault.where.text().lower()}, "
    yield event(where, teller.name(fault.seat), ": ", (_move(teller, fault.played), colour))
    best, own = fault.choices[0], fault.own
    # The best move's reason speaks of any other that shows a higher figure.
    higher = [
        e for e in fault.choices if e.points > best.points or (e.match or 0) > (best.match or 0)
    ]
    shown = [("better", best), ("played", own), *(("other ", e) for e in higher if e is not own)]
    width = max(len(_move(teller, each.move)) for _, each in shown)
    for label, each in shown:
        move = f"{_move(teller, each.move):{width}}"
        yield line((move, "bold"), "  ", _figures(record, each), head=f"    {label}  ")
        why = each.reason.text(names=teller.names, spell=lambda card: teller.card(card).plain)
        yield line(f"{why}.", head=" " * 12)
        if each is own and fault.open_loss is not None:
            yield line((f"As the cards lay, {_given_away(fault)}.", "dim"), head=" " * 12)


def _move(teller: Teller, move: object) -> str:
    """In notation, but with its cards written as the reasons write them."""
    words = str(move).split()
    return " ".join(teller.card(Card(word)).plain if word in DECK else word for word in words)


def _figures(record: Record, choice: Choice) -> str:
    unit = "chips" if record.match.game.for_chips else "points"
    match = "" if choice.match is None else f"  {choice.match:5.1%} to win the match"
    return f"{round(choice.points, 1) + 0:+5.1f} {unit}{match}"


def _key(record: Record) -> str:
    if record.match.game.for_chips:
        return "Chips are what the player could expect to gain, against folding."
    return "Points are what the player could expect to score in that deal."


def _given_away(decision: Decision) -> str:
    return f"it cost {count(decision.open_loss, 'trick') if decision.open_loss else 'no trick'}"


def _open_hands(result: OpenResult) -> str:
    facts = f"The caller's side bid {result.bid} and took {result.taken}."
    if result.possible is None:
        return f"{facts} The open hands were too hard to solve."
    return f"{facts} With open hands and best play all round, it takes {result.possible}."

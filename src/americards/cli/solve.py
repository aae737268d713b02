"""`americards solve`: what each card is worth when all hands are open."""

from americards import amerikaner
from americards.bots.amerikaner import solver
from americards.cli.files import AsJson, Files, answer_each
from americards.cli.screen import Screen, line
from americards.cli.streams import printable
from americards.cli.telling import teller_for
from americards.cli.warming import saying_if_slow
from americards.core.cards import Card
from americards.core.errors import count
from americards.records import Record, RecordError


def solve(files: Files, as_json: AsJson = False) -> None:
    """Amerikaner with open hands: the tricks that the caller's side ends with after each card."""
    answer_each(files, as_json, lambda record: {"tricks": _tricks(_last_deal(record))}, _show)


def _last_deal(record: Record) -> amerikaner.Deal:
    match = record.match
    if match.game is not amerikaner.GAME:
        raise RecordError("wrong-game", "this is Americana; only Amerikaner can be solved")
    if not match.deals:
        raise RecordError("not-in-play", "nothing has been dealt, so there is nothing to solve")
    deal: amerikaner.Deal = match.current
    return deal


def _tricks(deal: amerikaner.Deal) -> dict[Card, int]:
    try:
        with saying_if_slow():
            # A search that may take no step only loads the kernels.
            solver.Solver(4).tricks(solver.position_of(deal), most_nodes=0)
        return solver.solve(deal)
    except solver.SolveError as error:
        raise RecordError(error.code, error.message, deal.number) from None


def _show(file: str, record: Record) -> None:
    deal = _last_deal(record)
    tricks, screen = _tricks(deal), Screen()
    teller, contract = teller_for(record, screen.symbols, deal.number), deal.contract
    assert contract is not None  # or it could not have been solved
    assert deal.turn is not None
    side = [contract.caller] if deal.partner is None else [contract.caller, deal.partner]
    verbs = ("needs", "ends") if deal.partner is None else ("need", "end")
    screen.write((printable(file), "bold underline"))
    screen.say(
        teller.name(deal.turn), " is to play. ", teller.group(side),
        f" {verbs[0]} {count(contract.bid, 'trick')}, and with best play {verbs[1]} with:",
    )  # fmt: skip
    for total in sorted(set(tricks.values()), reverse=deal.turn in side):
        cards = teller.cards(card for card in tricks if tricks[card] == total)
        verdict = "made" if total >= contract.bid else "set"
        screen.show([line(cards, head=f"  {total:2}  {verdict:4}  after ")])
    screen.say()

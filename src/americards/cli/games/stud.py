"""The stud games in words."""

import re
from collections.abc import Iterator

from rich.text import Text

from americards.cli.console.screen import Line, Part, event, joined, row
from americards.cli.games import Teller
from americards.core.cards import UNKNOWN, Card, rank_word
from americards.core.errors import seat_label
from americards.core.match import Match
from americards.core.rules import HouseRules
from americards.stud import Action, Award, Deal, Result, Rules, View
from americards.stud.dealing import HAND
from americards.stud.moves import Bet, BetRange, Call, Check, Raise
from americards.stud.reasons import describe, reason
from americards.stud.rules import UP_CARDS


class StudTeller(Teller[View, Deal]):
    shared_label = "shared"  # beside the cards
    shared_words = "the shared cards"  # in a sentence

    def deck(self, match: Match[HouseRules, Deal]) -> Iterator[Line]:
        rules = match.rules
        assert isinstance(rules, Rules)
        deck = rules.ranking(match.seats).deck
        if deck != type(rules)().ranking(match.seats).deck:
            yield row("Deck", f"{len(deck)} cards, {rank_word(deck[0].rank)} to ace")

    def title(self, view: View) -> Text:
        ante, bring_in = view.stakes
        last = f" of {view.rules.max_deals}" if view.rules.max_deals else ""
        least = "bring-in" if view.rules.brings_in else "least bet"
        about = f" · {self.names[view.dealer]} deals · ante {ante}, {least} {bring_in}"
        return Text.assemble((f"Deal {view.number}{last}", "bold"), about)

    def open_cards(self, deal: Deal) -> Iterator[Line]:
        hands = enumerate(deal.dealt.hands)
        yield row("Hole", self.pairs((seat, self.card(hand[0])) for seat, hand in hands if hand))

    def open_view(self, deal: Deal) -> View:
        holes = tuple(deal.view(seat).holes[seat] for seat in range(deal.seats))
        return deal.view(None)._replace(holes=holes)

    def steps(self, match: Match[HouseRules, Deal], deal: Deal) -> Iterator[Deal]:
        # Only the latest action is kept, or a long war of raises would cost its square.
        state = deal.rewind()
        for action in deal.actions:
            yield state
            state = state._replace(actions=()).apply(action.move)
        yield deal

    def opening(self, view: View) -> Iterator[Line]:
        ante = view.stakes.ante
        antes = [
            (seat, str(ante) if stack > ante else f"{stack} (all in)")
            for seat, stack in enumerate(view.start)
            if stack
        ]
        yield row("Antes", self.pairs(antes))
        yield from self._dealt_after(0, view)

    def step(self, before: View, after: View) -> Iterator[Line]:
        action = after.actions[-1]
        all_in = action.chips and not after.betting.stacks[action.seat]
        ending = (" and is all in", "yellow") if all_in else ""
        yield row("", self.name(action.seat), " ", _deed(action, after), ending)
        yield from self._dealt_after(before.betting.round, after)

    def position(self, view: View) -> Iterator[Line]:
        betting = view.betting
        digits = len(str(max(betting.stacks)))
        for seat, board in enumerate(view.boards):
            if seat not in betting.live:
                continue
            bet = f"  bet {betting.bets[seat]}" if betting.bets[seat] else ""
            all_in = "" if betting.stacks[seat] else "  all in"
            stack = f"  stack {betting.stacks[seat]:>{digits}}"
            hole = self.card(view.holes[seat] or UNKNOWN)
            cards = Text.assemble(("[", "dim"), hole, ("] ", "dim"), self.cards(board))
            is_own = seat == view.seat and view.knows_hand
            held = Text.assemble("  ", self._worth(view, seat), style="italic") if is_own else ""
            yield self.seat_row(seat, cards, stack, (bet + all_in, "yellow"), held)
        if view.rules.shared_cards:
            to_come = (UNKNOWN,) * (view.rules.shared_cards - len(view.shared))
            when = f"  turned after round {UP_CARDS + len(view.shared)}" if to_come else ""
            yield row(
                self.shared_label.capitalize(), self.cards(view.shared + to_come), (when, "dim")
            )
        if folded := [s for s, board in enumerate(view.boards) if board and s not in betting.live]:
            yield row("Folded", self.pairs((s, self.cards(view.boards[s])) for s in folded))
        sizes = [str(pot.chips) for pot in view.pots]
        parts = f"  main pot {sizes[0]}, side {', '.join(sizes[1:])}" if len(sizes) > 1 else ""
        yield row("Pot", (str(betting.pot), "bold"), parts)

    def choices(self, view: View) -> Text:
        assert view.turn is not None
        cost = Text.assemble("call", (f" ({view.betting.to_call(view.turn)})", "dim"))
        return joined((cost if isinstance(move, Call) else str(move) for move in view.legal), ", ")

    def short_forms(self, view: View) -> Iterator[tuple[str, str]]:
        yield "6", "bet 6, or raise to 6 in all for this round"
        yield "c", "check or call, whichever is open; f folds"
        yield "min, max", "the least or the most that you may bet or raise"
        yield "all in", "your whole stack, if the limit allows it"

    def notation(self, typed: str, view: View) -> str:
        assert view.turn is not None
        betting, seat, word = view.betting, view.turn, typed.lower()
        verb = "raise" if betting.current_bet else "bet"
        words = {"c": "call" if betting.current_bet else "check", "f": "fold"}
        words |= dict.fromkeys(("k", "knock"), "check")
        if isinstance(sizes := view.legal[-1], BetRange):
            words |= {"min": f"{verb} {sizes.least}", "max": f"{verb} {sizes.most}"}
            if sizes.least == sizes.most:
                words |= dict.fromkeys((verb, verb[0]), words["min"])
        if re.fullmatch(r"all[ -]?in", word):
            everything = betting.bets[seat] + betting.stacks[seat]
            return "call" if everything <= betting.current_bet else f"{verb} {everything}"
        if word == f"call {betting.to_call(seat)}":
            return "call"
        if found := re.fullmatch(r"[br]? ?([0-9]+)", word):
            return f"{verb} {found[1]}"
        return words.get(word, typed)

    @staticmethod
    def replay_fields(match: Match[HouseRules, Deal]) -> dict[str, object]:
        result = match.finished_deals[-1].result if match.finished_deals else None
        return {"shown": [seat + 1 for seat in result.shown] if result else []}

    @classmethod
    def missing_cards(cls, deal: Deal) -> str | None:
        for seat in deal.betting.live:
            if len(deal.dealt.hands[seat]) < HAND or UNKNOWN in deal.dealt.hands[seat]:
                return f"all five of {seat_label(seat)}'s cards"
        return cls.shared_words if len(deal.dealt.shared) < deal.rules.shared_cards else None

    def _dealt_after(self, told: int, view: View) -> Iterator[Line]:
        """The rounds after round `told`, several when nobody can bet, and then any result."""
        for number in range(told + 1, view.betting.round + 1):
            boards = [(seat, self.cards(view.boards[seat][:number])) for seat in view.betting.live]
            pot = "" if view.result else f"  pot {view.betting.pot}"
            dealt = self.pairs(boards)
            if number > UP_CARDS:
                turned = self.cards(view.shared[: number - UP_CARDS])
                dealt = Text.assemble(f"{self.shared_label} ", turned)
            yield row(f"Round {number}", dealt, (pot, "dim"))
        if view.result:
            yield from self._result(view, view.result)

    def _result(self, view: View, result: Result) -> Iterator[Line]:
        for seat, chips in enumerate(result.refunds):
            if chips:
                yield row("Refund", self.name(seat), f" takes back {chips} that nobody called")
        for place, seat in enumerate(result.order):
            mucked = seat not in result.shown or seat in result.by_choice
            deed: list[Part] = [" mucks"] if mucked else self._shows(view, seat)
            yield row("" if place else "Showdown", self.name(seat), *deed)
        for place, award in enumerate(result.awards):
            label = f"Side pot {place}" if len(result.awards) > 2 else "Side pot"
            label = label if place else "Main pot" if len(result.awards) > 1 else "Pot"
            yield row(label, *self._takes(award), f": {_why(view, result, award)}")
        for seat in result.by_choice:
            yield row("By choice", self.name(seat), *self._shows(view, seat))
        # Whoever sits out has chips that the deal knows nothing of.
        dealt_in = [seat for seat, stack in enumerate(view.start) if stack]
        yield row("Stacks", self.pairs((s, (str(result.stacks[s]), "bold")) for s in dealt_in))
        if broke := [s for s, stack in enumerate(result.stacks) if view.start[s] and not stack]:
            yield event(self.group(broke), " is" if len(broke) == 1 else " are", " out of chips")

    def _shows(self, view: View, seat: int) -> list[Part]:
        return [" shows ", self.cards(view.cards_of(seat)), ", ", self._worth(view, seat)]

    def _worth(self, view: View, seat: int) -> Text:
        """A hand by name, and with a shared card the five that play."""
        cards, ranking = _cards(view, seat), view.rules.ranking(view.seats)
        name = Text(describe(cards, ranking))
        if len(cards) <= HAND:
            return name
        return Text.assemble(name, ", playing ", self.cards(ranking.best_five(cards)))

    def _takes(self, award: Award) -> Iterator[Part]:
        yield self.group(award.winners)
        if len(award.winners) == 1:
            yield f" wins {award.pot.chips}", "bold green"
        else:
            shares = " and ".join(str(award.shares[seat]) for seat in award.winners)
            yield f" win {shares}", "bold green"


def _cards(view: View, seat: int) -> tuple[Card, ...]:
    """With the shared cards, unless the seat folded before it had all of its own."""
    own = view.cards_of(seat)
    return own + view.shared if len(own) == HAND else own


def _deed(action: Action, view: View) -> str:
    match action.move:
        case Bet(to):
            is_forced = action.round == 1 and view.rules.brings_in
            return f"brings it in for {to}" if is_forced else f"bets {to}"
        case Raise(to):
            return f"raises to {to}"
        case Call():
            return f"calls {action.chips}"
        case Check():
            return "checks"
    return "folds"


def _why(view: View, result: Result, award: Award) -> str:
    seats = award.pot.seats
    if len(seats) == 1:
        return "nobody else is left in it" if result.order else "everyone else folded"
    # A mucked hand is compared only where the view holds it, or the reason would betray it.
    known = [_cards(view, seat) for seat in seats if view.holes[seat]]
    ranking = view.rules.ranking(view.seats)
    return reason(known, len(seats), ranking) if len(known) > 1 else "the only hand shown"

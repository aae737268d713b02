"""Amerikaner in words."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from itertools import groupby

from rich.text import Text

from americards.amerikaner import Contract, Deal, Phase, Rules, Score, Terms, View, table_bids
from americards.amerikaner.moves import Bid, DiscardAny, Name, Pass, Play, Trump
from americards.amerikaner.scoring import side_tricks
from americards.bots.amerikaner.sides import spoiled
from americards.cli.console.screen import Line, Part, event, joined, row
from americards.cli.games import Teller
from americards.core.cards import Card, parse_cards, sort_cards
from americards.core.errors import NotationError, count
from americards.core.match import Match
from americards.core.rules import HouseRules
from americards.core.seats import clockwise

_VERBS = ("pass", "bid", "redeal", "discard", "trump", "name", "play")
_CARD_VERBS = {Phase.DISCARD: "discard", Phase.NAME: "name"}


class AmerikanerTeller(Teller[View, Deal]):
    about = "tricks, with a hidden partner"

    def deck(self, match: Match[HouseRules, Deal]) -> Iterator[Line]:
        assert isinstance(match.rules, Rules)
        return self._taken_out(match.rules, match.seats)

    def title(self, view: View) -> Text:
        return super().title(view) + (f" · {_goal(view)}" if view.deals_left else "")

    def opening(self, view: View) -> Iterator[Line]:
        if view.rules.open_kitty and view.kitty:
            yield row("Kitty", self._hand(view.kitty), ("  face up", "dim"))

    def open_cards(self, deal: Deal) -> Iterator[Line]:
        for seat, hand in enumerate(deal.dealt.hands):
            yield self.seat_row(seat, self._hand(hand))
        if deal.dealt.kitty and not deal.rules.open_kitty:
            yield row("Kitty", self._hand(deal.dealt.kitty))

    def open_view(self, deal: Deal) -> View:
        return deal.view(deal.contract.caller if deal.contract else None)

    def step(self, before: View, after: View) -> Iterator[Line]:
        assert before.turn is not None
        who, contract = self.name(before.turn), after.contract
        if before.phase is Phase.AUCTION:
            yield from self._call(who, after)
        elif before.phase is Phase.DISCARD:
            size = count(after.rules.kitty_size(after.seats), "card")
            cards = self._hand(after.discards) if after.discards else size
            yield event(who, " discards ", cards, " as a trick" if after.rules.kitty_trick else "")
        elif before.phase is Phase.TRUMP:
            yield event(who, " chooses ", self._trumps(after))
            if contract and not contract.terms.alone and after.phase is Phase.PLAY:
                yield event(who, " has no card to name, and plays alone")
        elif before.phase is Phase.NAME and contract and contract.named:
            yield event(who, " names ", self.card(contract.named))
        else:
            yield from self._play(after)
        if after.phase is Phase.SCORED and after.score:
            yield from self._score(after, after.score)

    def explanation(self, deal: Deal, level_at: Callable[[int, int], str | None]) -> Iterator[Line]:
        if found := spoiled(deal, level_at):
            why = " played against the contract, because making it would have given "
            winner = "someone else" if found.ahead is None else self.name(found.ahead)
            yield event(self.name(found.seat), why, winner, " the match")

    def position(self, view: View) -> Iterator[Line]:
        auction, contract = view.auction, view.contract
        if view.phase is Phase.AUCTION:
            yield row("Scores", self.by_seat(view.totals), (f"  ({_goal(view)})", "dim"))
            if auction.bidder is not None and auction.terms:
                yield row("High bid", self.pairs([(auction.bidder, _bid(auction.terms))]))
        elif contract:
            yield row("Contract", *self._contract(view, contract))
        else:
            yield row("Contract", "none: each trick costs its winner a point")
        if view.phase is Phase.DISCARD:
            yield row("Kitty", self._hand(view.kitty))
        elif view.rules.open_kitty and view.kitty:
            where = f"  taken by {self.names[contract.caller]}" if contract else "  face up"
            yield row("Kitty", self._hand(view.kitty), (where, "dim"))
        if view.discards and not view.tricks:
            yield row("Discards", self._hand(view.discards))
        yield from self._taken_out(view.rules, view.seats)
        if view.leader is not None:
            yield row("Tricks", self.by_seat(view.won))
            yield row("Table", self._trick(view.leader, view.trick) or ("empty", "dim"))
        playable = {move.card for move in view.legal if isinstance(move, Play)}
        yield row("Hand", self._hand(view.hand, playable))

    def choices(self, view: View) -> Text:
        legal = view.legal
        if isinstance(legal[0], DiscardAny):
            return Text(f"discard any {count(legal[0].count, 'card')}")
        if cards := [move.card for move in legal if isinstance(move, Play | Name)]:
            return Text.assemble(_CARD_VERBS.get(view.phase, "play"), " ", self._hand(cards))
        if suits := [move.suit for move in legal if isinstance(move, Trump)]:
            return Text("trump ") + joined((self.suit(s) if s else "none" for s in suits), ", ")
        numbers = [m for m in legal if isinstance(m, Bid) and isinstance(m.tricks, int)]
        words = [str(move) for move in legal if move not in numbers[1:]]
        if len(numbers) > 1:
            words[words.index(str(numbers[0]))] += f"..{numbers[-1].tricks}"
        return Text(", ".join(words))

    def short_forms(self, view: View) -> Iterator[tuple[str, str]]:
        named = "".join(f"{title[0].lower()} bids {title}, " for title in _named_bids(view))
        yield "7", f"bid 7 tricks; {named}and p passes"
        yield "2c 3c", "discard these cards"
        yield "h", "choose hearts as trumps; also s, d, c, or the suit's name"
        yield "Ks", "play or name the king of spades; ten is T or 10, and a joker X1"

    def notation(self, typed: str, view: View) -> str:
        word = typed.lower()
        if word.partition(" ")[0] in _VERBS:
            return typed
        if view.phase is Phase.TRUMP:
            return "trump none" if word in ("grand", "no trumps", "nt") else f"trump {typed}"
        names = map(str.lower, _named_bids(view))
        calls = {"p": "pass"} | {key: f"bid {name}" for name in names for key in (name[0], name)}
        if view.phase is Phase.AUCTION and (word.isdigit() or word in calls):
            return calls.get(word, f"bid {word}")
        as_cards = f"{_CARD_VERBS.get(view.phase, 'play')} {typed}"
        with suppress(NotationError):
            parse_cards(typed)
            return as_cards
        # A mistyped card should hear how cards are written, and a mistyped verb its nearest.
        looks_like_cards = view.phase is not Phase.AUCTION and not re.match(r"[a-z]{4}|pla", word)
        return as_cards if looks_like_cards else typed

    def forced_move(self, view: View) -> str | None:
        first, *others = view.legal
        by_rule = isinstance(first, Name) and view.rules.named_card == "highest"
        return str(first) if (by_rule or isinstance(first, Play)) and not others else None

    @staticmethod
    def why_stalled(match: Match[HouseRules, Deal], deals: int) -> str | None:
        if match.current.rules.max_deals:
            stalled = all(deal.phase is Phase.THROWN_IN for deal in match.deals[-deals:])
            why = f"The last {deals} deals were thrown in"
        else:
            leads = [max(match.start), *(max(deal.totals) for deal in match.deals)]
            stalled = max(leads[-deals:]) <= max(leads[:-deals])
            why = f"Nobody has come nearer the target in {deals} deals"
        # Every deal is then thrown in, or fails and takes the scores down.
        cause = "They may never finish a match with a high min_bid."
        return f"{why}, so the bots stop here. {cause}" if stalled else None

    def _taken_out(self, rules: Rules, seats: int) -> Iterator[Line]:
        if out := rules.taken_out(seats):
            yield row("Taken out", self.cards(out))

    def _call(self, who: Text, after: View) -> Iterator[Line]:
        _, call = after.auction.calls[-1]
        if isinstance(call, Bid) and after.auction.terms:
            yield event(who, " bids ", _bid(after.auction.terms))
        elif isinstance(call, Pass):
            yield event(who, " passes")
        else:
            yield event(who, " demands a redeal, and shows ", self._hand(after.shown))
        if after.phase is Phase.THROWN_IN:
            yield event("The deal is thrown in")
        elif after.contract:
            kitty = " and takes the kitty" if after.phase is Phase.DISCARD else ""
            caller = self.name(after.contract.caller)
            yield event(caller, " is the caller at ", _bid(after.contract.terms), kitty)
        elif after.phase is Phase.PLAY:
            yield event("A pass round: no trumps, and each trick costs its winner a point")

    def _play(self, after: View) -> Iterator[Line]:
        # A trick is told whole; one that is still open belongs to the position.
        cards, contract = after.trick or after.tricks[-1].cards, after.contract
        if contract and cards[-1] == contract.named and after.partner is not None:
            partner = self.name(after.partner)
            yield event(partner, " plays ", self.card(cards[-1]), " and is the partner")
        if not after.trick:
            trick = after.tricks[-1]
            winner = Text.assemble(("→ ", "dim"), self.name(trick.winner))
            played = self._trick(trick.leader, trick.cards)
            yield row(f"Trick {len(after.tricks)}", played, "  ", winner)

    def _score(self, view: View, score: Score) -> Iterator[Line]:
        if contract := view.contract:
            side = [seat for seat in (contract.caller, view.partner) if seat is not None]
            taken = count(side_tricks(contract, view.partner, view.won), "trick")
            verdict = ("made", "bold green") if score.made else ("lost", "bold red")
            bid = f"the bid of {contract.bid}" if contract.terms.is_number else contract.terms.title
            yield event(self.group(side), f" took {taken}: {bid} is ", verdict)
        yield row("Tricks", self.by_seat(view.won))
        yield row("Points", self.pairs(enumerate(map(_points, score.points))))
        yield row("Scores", self.by_seat(view.totals))

    def _contract(self, view: View, contract: Contract) -> Iterator[Part]:
        yield self.names[contract.caller]
        if view.partner is not None:
            yield f" and {self.names[view.partner]}"
        elif contract.named:
            yield from (" and the holder of ", self.card(contract.named))
        elif view.phase is Phase.PLAY:
            yield " alone"
        yield f", {contract.bid} to make"
        if view.rules.partnered and not contract.terms.is_number:
            yield f" for {contract.terms.title}"  # two bids take every trick, at different stakes
        if view.phase in (Phase.NAME, Phase.PLAY):
            yield from (", ", self._trumps(view))

    def _trumps(self, view: View) -> Text:
        return self.suit(view.trump) + " as trumps" if view.trump else Text("no trumps")

    def _trick(self, leader: int, cards: Iterable[Card]) -> Text:
        return self.pairs(
            zip(clockwise(leader, len(self.names)), map(self.card, cards), strict=False)
        )

    def _hand(self, cards: Iterable[Card], playable: Collection[Card] = ()) -> Text:
        """Suit by suit from the top down, with the cards that cannot be played dimmed."""

        def face(card: Card) -> Text:
            text = self.card(card)
            if playable and card not in playable:
                text.stylize("dim not bold")
            return text

        suits = groupby(sort_cards(cards), key=lambda card: card.suit)
        return joined(joined(map(face, reversed(list(suit))), " ") for _, suit in suits)


def _goal(view: View) -> str:
    if view.deals_left is None:
        return f"to {view.rules.target}"
    return "last deal" if view.deals_left == 1 else f"{view.deals_left} deals left"


def _named_bids(view: View) -> list[str]:
    return [terms.title for terms in table_bids(view.rules, view.seats) if not terms.is_number]


def _bid(terms: Terms) -> Part:
    return terms.title, "bold"


def _points(points: int) -> Part:
    return (f"{points:+}", "green" if points > 0 else "red") if points else "0"


TELLER: type[Teller[View, Deal]] = AmerikanerTeller

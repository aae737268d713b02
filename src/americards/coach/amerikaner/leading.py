"""Reasons for a lead, in a contract."""

from collections.abc import Iterator

from americards.coach.amerikaner.sight import Pair, Sight, suit_of
from americards.coach.amerikaner.words import told
from americards.coach.reason import Reason
from americards.core.cards import ACE, SUITS, TEN, Card
from americards.core.words import seat_label

_SHORT, _LONG = 2, 4
_LIKELY_RUFF = 0.35


def describe(sight: Sight, card: Card) -> Reason | None:
    if (named := sight.named_to_come) and not sight.takes(card):
        lowest = sight.are_equals(card, low := _lowest(sight, card)) or card == low
        return told("opening.low", named=named) if lowest else None
    return next(_merits(sight, card), None)


def contrast(sight: Sight, better: Card, worse: Card) -> Pair:
    """The first merit and the first flaw that the two cards do not share."""
    named = sight.named_to_come
    if named and not sight.takes(better) and (sight.takes(worse) or better.rank < worse.rank):
        return told("opening.low", named=named), told("opening.wasted", card=worse, named=named)
    merit = _first_unshared(_merits(sight, better), _merits(sight, worse))
    flaw = _first_unshared(_flaws(sight, worse), _flaws(sight, better))
    if sight.is_trump(better) and not sight.is_trump(worse) and _may_draw(sight):
        ruffed = flaw if flaw and flaw.theme == "trumps" else None
        flaw = ruffed or told("trumps.not-drawn", card=worse)
    merit = merit or _instead(sight, better, worse) or describe(sight, better)
    return merit, flaw or _beside(sight, better, worse)


def _first_unshared(own: Iterator[Reason], other: Iterator[Reason]) -> Reason | None:
    shared = {each.kind for each in other}
    return next((each for each in own if each.kind not in shared), None)


def _lowest(sight: Sight, card: Card) -> Card:
    return min(sight.held(card.suit), key=lambda each: (sight.wins_led(each), each.rank))


def _may_draw(sight: Sight) -> bool:
    return sight.declaring and any(sight.may_hold(seat, sight.trump) for seat in sight.rivals)


def _merits(sight: Sight, card: Card) -> Iterator[Reason]:
    """The weightiest first."""
    if sight.takes(card) and sight.stands(card, sight.rivals):
        if sight.sets:
            yield told("defence.setting-trick", card=card)
        if sight.makes:
            yield told("partner.making-trick", card=card)
    if sight.wins_led(card):
        yield told("lead.wins-when-led", card=card)
        return
    if sight.is_trump(card) and _may_draw(sight):
        if sight.is_high(card):
            yield told("trumps.draw-high", card=card)
        yield told("trumps.draw")
    elif sight.stands(card, sight.later):
        yield told("lead.sure", card=card)
    if sight.trump and not sight.is_trump(card):
        yield from _ruffs(sight, card)
    yield from _in_its_suit(sight, card)


def _ruffs(sight: Sight, card: Card) -> Iterator[Reason]:
    suit, rival = suit_of(card), sight.ruffer(card, sight.rivals)
    friend = sight.ruffer(card, sight.friends)
    if friend is not None and not sight.is_high(card):
        if sight.declaring:
            yield told("partner.ruff", suit=suit)
        else:
            yield told("defence.ruff", player=seat_label(friend), suit=suit)
    if rival is not None and sight.friends and not sight.declaring:
        yield told("defence.force", player=seat_label(rival), suit=suit)


def _in_its_suit(sight: Sight, card: Card) -> Iterator[Reason]:
    suit, held, higher = suit_of(card), sight.held(card.suit), sight.higher(card)
    if not higher and sight.ruffer(card, sight.rivals) is None:
        if card.rank < ACE:
            yield told("lead.now-high", card=card, suit=suit)
        elif not sight.is_trump(card) and not _likely_trumped(sight, card):
            yield told("lead.ace", card=card, suit=suit)
    equals = [each for each in held if each != card and sight.are_equals(each, card)]
    if len(higher) == 1 and equals:
        yield told("lead.sequence", card=card, higher=higher[0], next=equals[0])
    if held == [card] and sight.can_ruff(suit):
        yield told("lead.singleton", card=card, suit=suit)
    longest = max(len(sight.held(each)) for each in SUITS if each is not sight.trump)
    if not sight.is_trump(card) and len(held) == longest >= _LONG and sight.out(suit):
        yield told("lead.long-suit", suit=suit)


def _likely_trumped(sight: Sight, card: Card) -> bool:
    return sum(sight.chance_to_ruff(seat, card.suit) for seat in sight.rivals) > _LIKELY_RUFF


def _flaws(sight: Sight, card: Card) -> Iterator[Reason]:
    """The weightiest first."""
    if sight.wins_led(card):
        yield told("lead.can-wait", card=card)
        return
    suit, higher, top = suit_of(card), sight.higher(card), sight.held(card.suit)[0]
    if (seat := sight.ruffer(card, sight.rivals)) is not None:
        yield told("trumps.may-be-trumped", player=seat_label(seat), suit=suit, card=card)
    if higher and sight.is_high(top):
        yield told("lead.underlead", card=card, top=top)
    if sight.is_trump(card):
        yield from _flaws_of_a_trump(sight, card)
    elif _likely_trumped(sight, card):
        yield told("trumps.likely-void", card=card, suit=suit)
    if _has_tenace(sight, card) and not sight.are_equals(card, top):
        yield told("lead.away-from-honour", card=card, honour=top, higher=higher[-1])
    if higher and card.rank >= TEN:
        yield told("lead.beatable", card=card, higher=higher[-1])


def _flaws_of_a_trump(sight: Sight, card: Card) -> Iterator[Reason]:
    if sight.declaring and not _may_draw(sight):
        yield told("trumps.already-drawn", card=card)
    if not sight.declaring and sight.above(card):
        yield told("defence.leads-trumps", card=card)
    for void in SUITS:
        if not sight.held(void) and sight.out(void):
            yield told("trumps.could-trump", card=card, suit=void)


def _has_tenace(sight: Sight, card: Card) -> bool:
    """Whether its suit is headed by an honour that is best played after the others' cards."""
    top = sight.held(card.suit)[0]
    return top.rank > TEN and 1 <= sight.above(top) <= 2


def _is_shorter(sight: Sight, card: Card, other: Card) -> bool:
    return len(sight.held(card.suit)) < len(sight.held(other.suit))


def _seeks_a_ruff(sight: Sight, better: Card, worse: Card) -> bool:
    short = len(sight.held(better.suit)) < _LONG and _is_shorter(sight, better, worse)
    return short and sight.can_ruff(better.suit)


def _has_length(sight: Sight, better: Card, worse: Card) -> bool:
    if better.is_joker or sight.is_trump(better) or not sight.out(better.suit):
        return False
    return len(sight.held(worse.suit)) <= _SHORT < len(sight.held(better.suit))


def _develops(sight: Sight, better: Card, worse: Card) -> bool:
    """Whether the better lead's suit has a card that can outlast those above it, and sooner."""
    if better.is_joker or worse.is_joker:
        return False
    held = sight.held(better.suit)
    return 0 < sight.above(held[0]) < min(len(held), sight.above(sight.held(worse.suit)[0]))


def _instead(sight: Sight, better: Card, worse: Card) -> Reason | None:
    """For a lead whose only merit is what it avoids."""
    if better.is_joker:
        return None
    suit = suit_of(better)
    if better.suit is worse.suit and better.rank > worse.rank:
        between = [card for card in sight.higher(worse) if card.rank < better.rank]
        return told("lead.top", card=better, between=between[-1]) if between else None
    if (
        sight.is_trump(worse)
        and suit is not sight.trump
        and sight.declaring
        and not _may_draw(sight)
    ):
        return told("trumps.keep", suit=suit)
    ruffed = sight.ruffer(worse, sight.rivals) is not None
    if ruffed and all(sight.may_hold(seat, suit) for seat in sight.rivals):
        return told("lead.safer", suit=suit)
    prized = sight.wins_led(worse) or sight.is_trump(worse) or sight.above(worse) <= 1
    if prized and sight.above(better):
        return told("lead.exit", card=better, kept=worse)
    if sight.is_high(better) and not sight.is_high(worse) and better.rank < ACE:
        return told("lead.now-high", card=better, suit=suit)
    return _by_suits(sight, better, worse)


def _by_suits(sight: Sight, better: Card, worse: Card) -> Reason | None:
    suit = suit_of(better)
    if suit is not worse.suit and _has_tenace(sight, worse):
        return told("lead.wait", suit=suit, other=suit_of(worse))
    if _seeks_a_ruff(sight, better, worse):
        return told("throw.shorten", card=better, suit=suit)
    if _develops(sight, better, worse):
        return told("lead.develop", suit=suit, top=sight.held(suit)[0])
    if _has_length(sight, better, worse):
        return told("lead.longer-suit", suit=suit)
    if better.rank < TEN and sight.above(better) > 1:
        return told("lead.passive", card=better)
    return None


def _beside(sight: Sight, better: Card, worse: Card) -> Reason | None:
    """Against a lead that is at fault only beside the better one."""
    if sight.wins_led(worse):
        return None
    suit, higher, out = suit_of(worse), sight.higher(worse), sight.out(worse.suit)
    exposed = worse.rank >= TEN and len(higher) < sight.above(better)
    if higher and (
        exposed or sight.wins_led(better) or sight.is_high(better) or suit is better.suit
    ):
        between = [card for card in higher if suit is better.suit and card.rank < better.rank]
        return told("lead.beatable", card=worse, higher=(between or higher)[-1])
    if not higher and out and sum(map(sight.is_high, sight.held(suit))) == 1:
        return told("lead.gives-up-control", card=worse, higher=out[-1], suit=suit)
    if not higher and (sight.above(better) or _is_shorter(sight, worse, better)):
        return told("lead.entry", card=worse)
    if sight.is_trump(worse) and not sight.is_trump(better):
        return told("trumps.spent", card=worse)
    if _seeks_a_ruff(sight, better, worse):
        return told("throw.no-void", card=worse, kept=better, suit=suit_of(better))
    if _develops(sight, better, worse):
        return told("lead.barren", card=worse, top=sight.held(suit)[0], suit=suit)
    if _has_length(sight, better, worse):
        return told("lead.shorter-suit", card=worse, suit=suit_of(better))
    return None

"""The one thing about the cards that matters most to a decision, in words."""

from typing import NamedTuple

from americards.coach.stud.standing import Draw, Outs, Standing
from americards.core.words import Wording, phrase, seat_label
from americards.stud.ranking import Kind
from americards.stud.reasons import hand_name

_FEW = 1 / 3  # of the unseen cards


class Fact(NamedTuple):
    """The best move is told it in `full`. Another hears in brief what speaks against it."""

    kind: str
    full: Wording
    to_the_timid: Wording
    to_the_bold: Wording


def main_fact(standing: Standing, folds: bool) -> Fact:
    """`folds` is whether the best move does, so that a danger is not made light of."""
    own = hand_name(standing.own, standing.ranking)
    return (
        _settled(standing, own)
        or _drawing(standing)
        or _behind(standing, own)
        or _leading(standing, own)
        or _threatened(standing, own, folds)
    )


def draw_name(draw: Draw) -> Wording:
    if draw.flush and draw.straight:
        return phrase("a flush or a straight")
    return phrase("a flush") if draw.flush else phrase("a straight")


def _plain(kind: str, full: Wording, brief: Wording) -> Fact:
    return Fact(kind, full, brief, brief)


def _count(standing: Standing, outs: Outs) -> Wording:
    numbers = {"outs": outs.live, "unseen": len(standing.unseen)}
    if not outs.dead:
        return phrase("{outs} of the {unseen} unseen cards", **numbers)
    return phrase(
        "{outs} of the {unseen} unseen cards ({dead} more dead)", dead=outs.dead, **numbers
    )


def _settled(standing: Standing, own: Wording) -> Fact | None:
    if standing.cannot_lose():
        full = (
            phrase("Your {own} cannot lose, whatever the hole cards and the vela are", own=own)
            if standing.to_come
            else phrase("Your {own} cannot lose, whatever the hole cards are", own=own)
        )
        return _plain("showdown.cannot-lose", full, phrase("You cannot lose"))
    if (seat := standing.cannot_beat()) is None:
        return None
    words = {"own": own, "name": seat_label(seat)}
    full = (
        phrase("Your {own} cannot beat {name}, whatever the hole card and the vela are", **words)
        if standing.to_come
        else phrase("Your {own} cannot beat {name}, whatever the hole card is", **words)
    )
    return _plain("showdown.cannot-win", full, phrase("You cannot beat {name}", name=words["name"]))


def _drawing(standing: Standing) -> Fact | None:
    if not standing.to_come or standing.kind > Kind.ONE_PAIR:
        return None
    if not (draw := standing.draw(standing.own, standing.unseen)):
        return None
    dead = standing.draw(standing.own, standing.dead)
    gone = len(dead.flush) * bool(draw.flush) + len(dead.straight) * bool(draw.straight)
    cards, made = _count(standing, Outs(len(draw.flush | draw.straight), gone)), draw_name(draw)
    full = (
        phrase("The vela gives you {made} with {cards}", made=made, cards=cards)
        if standing.shared_next
        else phrase("Your next card makes {made} with {cards}", made=made, cards=cards)
    )
    near = phrase("You are one card from {made}", made=made)
    if (seat := standing.beaten_by) is None:
        short = phrase("You still need a card for {made}", made=made)
    else:
        theirs = hand_name(standing.boards[seat], standing.ranking)
        short = phrase("{name}’s open {theirs} is ahead", name=seat_label(seat), theirs=theirs)
    return Fact("draw.vela" if standing.shared_next else "draw.card", full, near, short)


def _behind(standing: Standing, own: Wording) -> Fact | None:
    if (seat := standing.beaten_by) is None:
        return None
    name, theirs = seat_label(seat), hand_name(standing.boards[seat], standing.ranking)
    behind = phrase(
        "Your {own} is behind {name}’s open {theirs}", own=own, name=name, theirs=theirs
    )
    if theirs == own:  # a kicker or a suit decides
        behind = phrase("{name}’s open {theirs} is better than yours", name=name, theirs=theirs)
    brief = phrase("{name}’s board already beats you", name=name)
    if not standing.to_come:
        return _plain("board.beats-you", behind, brief)
    outs = standing.outs_against(seat)
    if not outs.live:
        full = phrase("{behind}, and no single card gets you past it", behind=behind)
        return _plain("outs.none", full, brief)
    words = {"behind": behind, "cards": _count(standing, outs)}
    hope = phrase("One card could get you past {name}’s board", name=name)
    if standing.shared_next:
        full = phrase("{behind}. The vela gets you past it with {cards}", **words)
        return Fact("outs.vela", full, hope, brief)
    return Fact("outs.card", phrase("{behind}. You get past it with {cards}", **words), hope, brief)


def _leading(standing: Standing, own: Wording) -> Fact | None:
    if any(standing.threats.values()):
        return None
    full = (
        phrase("No hole card beats your {own}, but the vela is still to come", own=own)
        if standing.shared_next
        else phrase("No hole card beats your {own} so far", own=own)
    )
    return _plain("hand.leads", full, phrase("Nobody is ahead of your {own}", own=own))


def _threatened(standing: Standing, own: Wording, folds: bool) -> Fact:
    threats, bettor = standing.threats, standing.view.betting.aggressor
    seat = max(threats, key=lambda s: (bool(threats[s]) and s == bettor, len(threats[s])))
    name, holes, unseen = seat_label(seat), threats[seat], len(standing.unseen)
    words = {"own": own, "name": name, "holes": len(holes), "unseen": unseen}
    bold = phrase("{name}’s hole card may beat your {own}", name=name, own=own)
    surely_behind = any(len(each) == unseen for each in threats.values())
    timid = bold if surely_behind else phrase("No board beats your {own}", own=own)
    scary = standing.draw(standing.boards[seat], holes)
    if scary:
        bold = phrase("{name} may have {made}", name=name, made=draw_name(scary))
    if len(scary.flush | scary.straight) == len(holes):
        full = phrase(
            "{name} needs {made} to beat your {own}, "
            "and has it with {holes} of {unseen} possible hole cards",
            made=draw_name(scary),
            **words,
        )
        return Fact("board.scary", full, timid, bold)
    full = (
        phrase(
            "Only {holes} of {unseen} possible hole cards would put {name} ahead of your {own}",
            **words,
        )
        if len(holes) <= _FEW * unseen and not folds
        else phrase(
            "{holes} of {unseen} possible hole cards would put {name} ahead of your {own}", **words
        )
    )
    return Fact("hand.threatened", full, timid, bold)

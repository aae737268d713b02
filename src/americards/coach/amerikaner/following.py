"""Reasons for a card played to another's lead, in a contract."""

from americards.coach.amerikaner import throwing
from americards.coach.amerikaner.sight import Pair, Sight, suit_of
from americards.coach.amerikaner.words import told
from americards.coach.reason import Reason
from americards.core.cards import Card
from americards.core.words import seat_label

_BLOCKS = 9  # a lower card is seldom in anyone's way


def describe(sight: Sight, card: Card) -> Reason | None:
    if sight.takes(card):
        dearer = [c for c in sight.cards if sight.takes(c) and sight.above(c) < sight.above(card)]
        if dearer and sight.stands(card, sight.later) and not _decisive(sight, card):
            return told("follow.cheaply", card=card, kept=max(dearer, key=lambda c: c.rank))
        return _for_winning(sight, card)
    if card.suit is not sight.view.trick[0].suit and (spare := throwing.describe(sight, card)):
        return _side_is_winning(sight) or spare
    lowest = sight.held(card.suit)[-1]
    if card != lowest and not sight.are_equals(card, lowest):
        return None
    takers = [each for each in sight.cards if sight.takes(each)]
    return _for_ducking(sight, card, max(takers, key=lambda c: c.rank, default=None))


def contrast(sight: Sight, better: Card, worse: Card) -> Pair:
    match sight.takes(better), sight.takes(worse):
        case True, False:
            return _for_winning(sight, better), _against_ducking(sight, worse)
        case False, True:
            return _for_ducking(sight, better, worse), _against_winning(sight, worse)
        case True, True:
            return _two_winners(sight, better, worse)
    if better.suit is not worse.suit:
        return throwing.contrast(sight, better, worse)
    if better.rank >= worse.rank:
        return _unblocking(sight, better, worse)
    if named := sight.named_to_come:
        return _for_ducking(sight, better, worse), told("opening.wasted", card=worse, named=named)
    return _for_ducking(sight, better, worse), told("follow.wasted", card=worse)


def _unblocking(sight: Sight, better: Card, worse: Card) -> Pair:
    """The higher card could beat one that the partner may hold, and the lower could not."""
    partner = any(sight.may_hold(seat, better.suit) for seat in sight.friends)
    if not (sight.declaring and partner) or sight.above(better) == sight.above(worse):
        return None, None
    if better.rank < _BLOCKS:
        return None, None
    suit = suit_of(better)
    blocks = told("partner.blocks", card=worse, kept=better, suit=suit)
    return told("partner.unblock", card=better, suit=suit), blocks


def _decisive(sight: Sight, card: Card) -> Reason | None:
    seat, theirs = sight.winner_with()
    if seat in sight.friends and sight.stands(theirs, sight.later_rivals):
        return None
    sure = sight.stands(card, sight.later_rivals)
    if sight.sets:
        return told("defence.setting-trick" if sure else "defence.try-to-set", card=card)
    return told("partner.making-trick", card=card) if sight.makes and sure else None


def _for_winning(sight: Sight, card: Card) -> Reason:
    (seat, theirs), led = sight.winner_with(), sight.view.trick[0]
    if decisive := _decisive(sight, card):
        return decisive
    if seat in sight.friends and not all(map(sight.takes, sight.cards)):
        if not sight.declaring:
            return told("defence.own-trick", card=card, player=seat_label(seat))
        if sight.stands(theirs, sight.later):
            return told("partner.take-the-lead", card=card)
        return told("partner.protect", card=card, theirs=theirs)
    if card.suit is not led.suit:
        if sight.is_trump(theirs):
            return told("trumps.overruff", card=card, player=seat_label(seat))
        return told("trumps.ruff", card=card, suit=suit_of(led))
    if sight.stands(card, sight.later):
        return told("follow.sure", card=card)
    if sight.is_high(card):
        return told("follow.high", card=card, suit=suit_of(card))
    return told("follow.cover", card=card, theirs=theirs)


def _against_ducking(sight: Sight, card: Card) -> Reason:
    seat, theirs = sight.winner_with()
    if sight.named_to_come and sight.winner_with(card)[0] == sight.seat:
        return told("lead.beatable", card=card, higher=sight.named_to_come)
    if not sight.later:
        return told("follow.gives-it-up", card=card, player=seat_label(seat))
    dangers = [each for each in sight.later if not sight.stands(theirs, [each])]
    if sight.declaring and seat in sight.friends and dangers:
        return told("partner.unprotected", card=card, theirs=theirs, player=seat_label(dangers[0]))
    return told("follow.does-not-beat", card=card, player=seat_label(seat), theirs=theirs)


def _side_is_winning(sight: Sight) -> Reason | None:
    seat, theirs = sight.winner_with()
    if seat not in sight.friends or sight.threat(theirs, sight.later_rivals):
        return None
    if sight.declaring:
        return told("partner.winning", theirs=theirs)
    return told("defence.winning", player=seat_label(seat), theirs=theirs)


def _for_ducking(sight: Sight, card: Card, kept: Card | None) -> Reason:
    if sight.named_to_come:
        return told("opening.low", named=sight.named_to_come)
    if winning := _side_is_winning(sight):
        return winning
    if kept is None or not any(map(sight.takes, sight.cards)):
        return told("follow.lost")
    if sight.declaring and len(sight.later_rivals) < len(sight.later) and sight.takes(kept):
        partner = sight.friends
        if not sight.stands(sight.winner_with()[1], partner):
            return told("partner.plays-later", kept=kept)
    if sight.is_trump(kept) and not sight.is_trump(card):
        return told("trumps.save", card=card)
    return told("follow.hold-up", card=card, kept=kept)


def _against_winning(sight: Sight, card: Card) -> Reason | None:
    follows = card.suit is sight.view.trick[0].suit
    if _side_is_winning(sight):
        return told("partner.overtaken", card=card)
    if (seat := sight.ruffer(card, sight.later_rivals)) is not None:
        return told("trumps.may-be-trumped", player=seat_label(seat), suit=suit_of(card), card=card)
    if follows and (threat := sight.threat(card, sight.later_rivals)):
        return told(
            "follow.beatable", player=seat_label(threat[0]), card=card, higher=threat[1][-1]
        )
    if follows and card == sight.held(card.suit)[0]:
        return told("follow.too-early", card=card, suit=suit_of(card))
    if sight.is_trump(card):
        return told("trumps.spent", card=card)
    return told("lead.entry", card=card) if sight.is_high(card) else None


def _two_winners(sight: Sight, better: Card, worse: Card) -> Pair:
    theirs = sight.winner_with()[1]
    if better.rank < worse.rank:
        too_high = told("follow.too-high", card=worse, theirs=theirs)
        if sight.stands(better, sight.later):
            return told("follow.cheaply", card=better, kept=worse), too_high
        return told("follow.finesse", card=better, theirs=theirs, kept=worse), too_high
    seat, cards = sight.threat(worse, [*sight.later_rivals, *sight.later]) or (0, [])
    between = [card for card in cards if card.rank < better.rank]
    if not between:
        return None, None
    against = told("follow.beatable", player=seat_label(seat), card=worse, higher=between[-1])
    if sight.stands(better, sight.later):
        return _decisive(sight, better) or told("follow.sure", card=better), against
    if sight.is_high(better):
        return told("follow.high", card=better, suit=suit_of(better)), against
    return told("lead.top", card=better, between=between[-1]), against

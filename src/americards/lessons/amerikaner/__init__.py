"""A first deal of Amerikaner. The learner has long spades, and bids what they are worth."""

from collections.abc import Iterator

from americards.amerikaner import Bid, Contract, Move, Name, Pass, Phase, Play, Trump, View
from americards.amerikaner.scoring import side_tricks
from americards.bots.amerikaner import suggest_contract_move
from americards.core.words import N_
from americards.lessons.amerikaner.card_play import choose_card
from americards.lessons.lesson import Guide, Lesson, Note, Voice

HANDS = (
    "As Qs Js Ts 8s 5s Ah 4h Kd Qd 6d 7c 3c",
    "3s 2s Kh Qh Jh Th 8h 6h 9d 3d Ac Jc 5c",
    "Ks 7s 4s 7h 3h 2h Ad 8d 5d Kc 9c 6c 2c",
    "9s 6s 9h 5h Jd Td 7d 4d 2d Qc Tc 8c 4c",
)
_LEARNER, _RIVAL = 0, 1
_WORTH, _RIVALS_BID = 9, 8  # the rival outbids a learner who is too modest


def move(view: View) -> Move:
    if view.phase is Phase.PLAY:
        return Play(choose_card(view)[0])
    if view.phase is not Phase.AUCTION:
        return suggest_contract_move(view)
    if view.seat == _LEARNER:
        return Bid(_WORTH)
    competes = view.seat == _RIVAL and view.auction.lowest_bid(view.rules) <= _RIVALS_BID
    return Bid(_RIVALS_BID) if competes else Pass()


def guide(view: View, voice: Voice) -> Guide:
    notes = list(_notes(view, voice))
    if not view.legal:
        return Guide(notes)
    chosen = move(view)
    return Guide(notes, _instruction(view, chosen, voice), str(chosen))


def _instruction(view: View, chosen: Move, voice: Voice) -> str:
    match chosen:
        case Bid(bid) if view.auction.bidder is not None:
            text = N_(
                "{name} outbid you. Bid higher, or pass and leave the auction. "
                "Your hand is worth {bid}: pick it, then confirm."
            )
            return voice(text, name=voice.names[view.auction.bidder], bid=bid)
        case Bid(bid):
            text = N_(
                "You score what you bid, if you make it. Six spades and two aces are worth "
                "{bid} with a partner: pick it, then confirm."
            )
            return voice(text, bid=bid)
        case Trump(suit):
            text = N_(
                "You won the auction, so you choose trumps: the suit that beats all others. "
                "Take your longest, {suit}."
            )
            return voice(text, suit=suit)
        case Name(card):
            text = N_(
                "Now name a trump that you lack. Whoever holds it is your partner. "
                "Ask for the best one, {card}."
            )
            return voice(text, card=card)
    card, why = choose_card(view)
    return voice(why, card=card, suit=view.trick[0].suit if view.trick else None)


def _notes(view: View, voice: Voice) -> Iterator[Note]:
    contract = view.contract
    if not view.auction.calls:
        text = N_(
            "These 13 cards are yours. Everyone plays one card at a time, and the best of "
            "the four wins a trick. Aces are high."
        )
        yield Note(voice(text), "hand")
        text = N_(
            "First comes the auction: you bid how many of the 13 tricks you can win with "
            "a partner, whom you find afterwards."
        )
        yield Note(voice(text))
    elif contract and view.score:
        yield from _scoring(view, contract, view.score.points[_LEARNER], voice)
    elif contract and view.phase is Phase.PLAY and not view.trick:
        yield from (_after_trick if view.tricks else _before_play)(view, contract, voice)


def _before_play(view: View, contract: Contract, voice: Voice) -> Iterator[Note]:
    if contract.terms.alone:
        text = N_("You bid Amerikaner: you must win all 13 tricks, with no partner.")
        yield Note(voice(text), "contract")
    elif contract.caller != _LEARNER:
        text = N_(
            "{name} won the auction and made {suit} trumps, the suit that beats all others. "
            "Whoever holds the named card, {card}, is the partner."
        )
        name = voice.names[contract.caller]
        yield Note(voice(text, name=name, suit=contract.trump, card=contract.named), "contract")


def _after_trick(view: View, contract: Contract, voice: Voice) -> Iterator[Note]:
    last = view.tricks[-1]
    best = last.cards[(last.winner - last.leader) % view.seats]
    trumped = [
        trick
        for trick in view.tricks
        if trick.cards[0].suit is not view.trump and view.trump in {c.suit for c in trick.cards}
    ]
    if len(view.tricks) == 1:
        text = N_(
            "That is a trick. The highest trump wins it, or else the highest card of the suit "
            "that was led: here {card}. The winner leads next."
        )
        yield Note(voice(text, card=best), "trick")
        yield from _partnership(view, contract, voice)
    elif trumped == [last]:
        text = N_("{card} wins: even the lowest trump beats every card of the other suits.")
        yield Note(voice(text, card=best), "trick")
    on_side = last.winner in (contract.caller, view.partner)
    if on_side and side_tricks(contract, view.partner, view.won) == contract.bid:
        text = N_(
            "The bid is made. More tricks give the caller’s side nothing, but each one that "
            "another player takes is a point for that player."
        )
        yield Note(voice(text), "contract")


def _partnership(view: View, contract: Contract, voice: Voice) -> Iterator[Note]:
    if view.partner is None:
        return
    other = view.partner if contract.caller == _LEARNER else contract.caller
    text = N_(
        "The named card, {card}, has shown who the partner is. You and {name} now count "
        "your tricks together, and need {bid}."
    )
    words = voice(text, card=contract.named, name=voice.names[other], bid=contract.bid)
    yield Note(words, "contract")


def _scoring(view: View, contract: Contract, points: int, voice: Voice) -> Iterator[Note]:
    if contract.terms.alone:
        text = N_(
            "Amerikaner wins 52 points if you take every trick, and loses 52 if you miss one."
        )
    elif points > 0:
        text = N_("You made the bid, so you and your partner each score it: {points} points.")
    else:
        text = N_("You missed the bid, so you and your partner each lose it: {points} points.")
    rest = N_("The others get a point a trick. A match goes on until someone has 52.")
    yield Note(f"{voice(text, points=abs(points))} {voice(rest)}")


LESSON: Lesson[View] = Lesson(HANDS, move, guide)

"""A first deal of any stud game. The learner draws to a flush, and meets a full house."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from americards.core.words import N_
from americards.lessons.lesson import Guide, Note, Voice
from americards.stud import Bet, BetRange, Call, Check, Fold, Move, Raise, View

_LEARNER, _RIVAL = 0, 1

ANTE = Note(
    N_(
        "Everyone has paid one chip, the ante, into the pot. You win the pot with the best "
        "five cards, or when all the others give up."
    ),
    "pot",
)
HOLE = Note(
    N_(
        "Your first card is your hole card, which only you can see. The rest come face up, "
        "one a round, and make your board."
    ),
    "hole",
)
NEW_ROUND = Note(
    N_(
        "The others paid as much as you, which ends the round. Everyone gets a new card, "
        "and from now on the best board speaks first."
    ),
    "boards",
)
KINDS = Note(
    N_(
        "{name} shows a pair of kings. From low to high, hands go: high card, pair, "
        "two pair, three of a kind, straight, full house, flush, four of a kind, "
        "straight flush."
    ),
    "boards",
)
_FOLDED = N_(
    "You folded, so you lose only what you had put in. The last player left takes "
    "the pot without showing. Try again and stay in, to see a showdown."
)


@dataclass(frozen=True)
class Script:
    """How a game's lesson is played, and what its guide says, as templates.

    Those may have blanks for the rival's `name`, the `chips` to call, and once there is a `shared`
    card, for that and for the learner's `spare` card, which does not play.
    """

    notes: Mapping[int, Sequence[Note]]  # as each round begins
    calls: Mapping[int, str]  # why to call, in the rounds between the first and the last
    showdown: Sequence[Note]
    price: float  # the rival's bets before the last round, in pots, which the draw must be worth
    missed: Sequence[Note] = ()  # after a fold before the last round
    # Why to bet the most, by round. In the others the learner checks, or brings in for the least.
    bets: Mapping[int, str] = field(default_factory=dict)

    def move(self, view: View) -> Move:
        betting, offer = view.betting, view.legal[-1]
        last = betting.round == view.rules.rounds
        stays = view.seat in (_LEARNER, _RIVAL) or betting.round == 1
        if not isinstance(offer, BetRange) or (betting.raises and not last):
            return Call() if stays else Fold()
        if betting.raises:
            # The rival has the last raise, and so must show first and cannot muck the full house.
            return offer.to(offer.least if view.seat == _RIVAL else offer.most)
        if view.seat == _LEARNER and betting.round in self.bets:
            return offer.to(offer.most)
        if betting.round == 1:
            return offer.to(offer.least)
        share = 0.5 if last else self.price
        return offer.to(int(share * betting.pot)) if view.seat == _RIVAL else Check()

    def guide(self, view: View, voice: Voice) -> Guide:
        blanks = _blanks(view, voice)
        notes = [Note(voice(text, **blanks), about) for text, about in self._notes(view)]
        if view.result and _LEARNER not in view.betting.live:
            return Guide(notes, voice(N_("You folded early. Start again to see the rest.")))
        if not view.legal:
            return Guide(notes)
        chosen = self.move(view)
        to = chosen.to if isinstance(chosen, Bet | Raise) else None
        return Guide(notes, voice(self._instruction(view, chosen), to=to, **blanks), str(chosen))

    def _notes(self, view: View) -> Iterator[Note]:
        round_, stays = view.betting.round, _LEARNER in view.betting.live
        if view.result and stays:
            yield from self.showdown
        elif view.result:
            yield Note(_FOLDED)
            yield from self.missed if round_ < view.rules.rounds else ()
        elif stays and not any(each.round == round_ for each in view.actions):
            yield from self.notes[round_]

    def _instruction(self, view: View, chosen: Move) -> str:
        betting = view.betting
        match chosen:
            case Bet() if betting.round in self.bets:
                return self.bets[betting.round]
            case Bet():
                return N_(
                    "The highest open card must start the betting: that is the bring-in. "
                    "It is your ace, so bet the least, {to}."
                )
            case Check():
                return N_(
                    "Nobody has bet in this round. You may bet, or check: stay in for nothing. "
                    "You have no pair yet, so check."
                )
            case Raise(amount) if amount == betting.stacks[_LEARNER] + betting.bets[_LEARNER]:
                return N_("Your flush cannot be beaten, so put in all your chips. That is all in.")
            case Raise():
                return N_(
                    "You have the better hand, so raise: put in more than {name} did, who must "
                    "then match it or fold. The most allowed is {to}."
                )
        if betting.round == view.rules.rounds:
            return N_("{name} has put in more than you. Call, and the cards are shown.")
        return self.calls[betting.round]


def _blanks(view: View, voice: Voice) -> dict[str, object]:
    blanks: dict[str, object] = {
        "name": voice.names[_RIVAL],
        "chips": view.betting.to_call(_LEARNER),
    }
    if view.shared:
        cards = view.cards_of(_LEARNER) + view.shared
        playing = view.rules.ranking(view.seats).best_five(cards)
        spare = next((card for card in cards if card not in playing), None)
        blanks |= {"shared": view.shared[-1], "spare": spare}
    return blanks

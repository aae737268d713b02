"""A showdown's cards and stakes as people type them, with errors that say whose are wrong."""

from collections.abc import Sequence

from americards.core.cards import UNKNOWN, Card, parse_cards, rank_word
from americards.core.errors import DealError, NotationError, count_cards, quote
from americards.core.limits import MOST_CHIPS, MOST_CHIPS_TEXT
from americards.core.words import phrase
from americards.stud.dealing import HAND
from americards.stud.rules import SEATS, Rules

_FOLDED = ("fold", "folded")
_Hands = Sequence[tuple[Card, ...]]  # a folded hand is empty


def table_size(hands: int, seats: int | None) -> int:
    least, most = SEATS[0], SEATS[-1]
    if hands not in SEATS:
        why = "a showdown takes {least} to {most} hands, not {count}"
        raise DealError("wrong-hands", why, least=least, most=most, count=hands)
    if seats is not None and not hands <= seats <= most:
        why = "with {hands} hands the table has {hands} to {most} seats, not {value}"
        raise DealError("bad-seats", why, hands=hands, most=most, value=quote(seats))
    return hands if seats is None else seats


class CardReader:
    """Reads the cards of one showdown, each of which can lie in only one place."""

    def __init__(self, rules: Rules, seats: int) -> None:
        self._rules, self._seats, self._deck = rules, seats, rules.ranking(seats).deck
        self._found_in: dict[Card, str] = {}

    def hands(self, typed: Sequence[str | None], owners: Sequence[str]) -> _Hands:
        places = [_hand_of(seat, owners) for seat in range(len(typed))]
        hands = list(map(self._hand, typed, places))
        for hand, place in zip(hands, places, strict=True):
            self._lay(hand, place)
        if sum(map(bool, hands)) < 2:
            raise DealError("wrong-hands", "a showdown takes two hands that have not folded")
        return hands

    def shared(self, typed: str, name: str) -> tuple[Card, ...]:
        wanted, place = self._rules.shared_cards, phrase("the {shared}", shared=name)
        if typed.strip() and not wanted:
            why = "{game} has no shared card under these house rules"
            raise DealError("bad-deal", why, game=self._rules._game)
        cards = self._cards(typed, place)
        if wanted and not cards:
            raise DealError("missing-card", "say which card the {shared} is", shared=name)
        if len(cards) != wanted:
            why = "the {shared} is {cards}, not {count}"
            raise DealError(
                "bad-deal", why, shared=name, cards=count_cards(wanted), count=len(cards)
            )
        self._check_deck(cards, place)
        self._lay(cards, place)
        return cards

    def _hand(self, text: str | None, place: str) -> tuple[Card, ...]:
        if text is None or text.strip().lower() in _FOLDED:
            return ()
        hand = self._cards(text, place)
        if UNKNOWN in hand:
            why = "{hand} has an unknown card; a showdown needs all five"
            raise DealError("bad-hand", why, hand=place)
        self._check_deck(hand, place)
        if len(hand) != HAND:
            why = "{hand} needs five cards, and has {count}"
            raise DealError("bad-hand", why, hand=place, count=len(hand))
        return hand

    def _cards(self, text: str, place: str) -> tuple[Card, ...]:
        words = text.replace(",", " ").split()
        return tuple(card for word in words for card in self._word(word, place))

    def _word(self, word: str, place: str) -> tuple[Card, ...]:
        try:
            return parse_cards(word)
        except NotationError:
            why = (
                "{word} in {hand} is not a card; "
                "write a rank ({ranks}) and a suit (s, h, d, c), like As or 10d"
            )
            ranks = ", ".join(dict.fromkeys(card[0] for card in self._deck)).replace("T", "10")
            raise NotationError(
                "bad-card", why, word=quote(word), hand=place, ranks=ranks
            ) from None

    def _check_deck(self, cards: Sequence[Card], place: str) -> None:
        for card in cards:
            if card not in self._deck:
                why = (
                    "{card} in {hand} is not one of {game}’s {count} cards, {lowest} to ace, "
                    "at a table of {seats} seats"
                    if self._rules.deck_goes_by_seats
                    else "{card} in {hand} is not one of {game}’s {count} cards, {lowest} to ace"
                )
                raise DealError(
                    "not-in-deck",
                    why,
                    seats=self._seats,
                    card=card,
                    hand=place,
                    game=self._rules._game,
                    count=len(self._deck),
                    lowest=phrase(rank_word(self._deck[0].rank)),
                )

    def _lay(self, cards: Sequence[Card], place: str) -> None:
        for at, card in enumerate(cards):
            if card in self._found_in:
                why = (
                    "{card} is twice in {hand}"
                    if card in cards[:at]
                    else "{card} is in both {first} and {hand}"
                )
                first = self._found_in[card]
                raise DealError("dealt-twice", why, card=card, first=first, hand=place)
            self._found_in[card] = place


def _hand_of(seat: int, owners: Sequence[str]) -> str:
    if owners[seat]:
        return phrase("{player}'s hand", player=owners[seat])
    return phrase("hand {number}", number=seat + 1)


def _player(seat: int, owners: Sequence[str]) -> str:
    return owners[seat] or _hand_of(seat, owners)


def read_stakes(typed: Sequence[int | str], held: _Hands, owners: Sequence[str]) -> list[int]:
    if len(typed) != len(held):
        why = "{hands} hands need {hands} stakes, not {count}"
        raise DealError("bad-stakes", why, hands=len(held), count=len(typed))
    paid = [
        _read_chips(typed[seat], _player(seat, owners), int(bool(hand)))
        for seat, hand in enumerate(held)
    ]
    if sum(paid) > MOST_CHIPS:
        why = "a table may hold at most {most} chips in all"
        raise DealError("bad-stakes", why, most=MOST_CHIPS_TEXT)
    if max(paid) > max(chips for chips, hand in zip(paid, held, strict=True) if hand):
        why = "{player} folded, and so cannot have put in more than all who stayed"
        raise DealError("bad-stakes", why, player=_player(paid.index(max(paid)), owners))
    return paid


def _read_chips(typed: int | str, player: str, least: int) -> int:
    chips: object = typed
    if isinstance(typed, str):
        digits = "".join(typed.split())  # Norwegians write 1 000
        if not digits:
            raise DealError("bad-stakes", "say what {player} put in", player=player)
        chips = int(digits) if digits.isdecimal() and len(digits) < 30 else typed
    if type(chips) is not int or chips < least:
        why = "{player} must put in a whole number, {least} or more, not {value}"
        raise DealError("bad-stakes", why, player=player, least=least, value=quote(chips))
    return chips

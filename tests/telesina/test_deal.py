"""What a deal of Telesina has that one of Americana has not."""

import pytest

from americards import Dealt, Record, RecordError, format_record, new_match, parse_record
from americards.telesina import GAME, Rules
from tests.tables import legal, play, refused

HANDS = "7c Ks Kc 8d 7d", "9d Kh Qd Jc Ts"
FOUR_ROUNDS = "bet 2, call" + ", check" * 6


def after(moves="", vela="As", **rules):
    return play(new_match(GAME, 2, Rules(**rules)).deal(Dealt.parse(HANDS, shared=vela)), moves)


def written(match):
    return format_record(Record(("North", "South"), match))


def test_hearts_bring_it_in_unless_the_table_knocks():
    assert (after().turn, legal(after())) == (1, ["bet 2..2"])
    assert (after(knock=True).turn, legal(after(knock=True))) == (1, ["check", "bet 2..2"])
    assert after("check, check", knock=True).current.betting.round == 2
    with refused("nothing-to-call"):
        after("call", knock=True)


def test_a_board_with_the_vela_can_be_a_straight_and_opens_the_fifth_round():
    assert (after(FOUR_ROUNDS).turn, after(FOUR_ROUNDS, vela="8s").turn) == (1, 0)
    assert legal(after("bet 2, call" + ", check" * 6, limit="fixed-limit")) == ["check", "bet 4..4"]


def test_the_fifth_round_decides_who_shows_first():
    earlier_bet = "bet 2, call" + ", check" * 4 + ", p1 bet 2, call"
    assert after(f"{earlier_bet}, check, check").current.result.order == (1, 0)
    assert after(f"{FOUR_ROUNDS}, check, p1 bet 2, call").current.result.order == (0, 1)


def test_without_the_vela_there_are_four_rounds():
    match = play(new_match(GAME, 2, Rules(vela=False)).deal(Dealt.parse(HANDS)), FOUR_ROUNDS)
    assert (match.turn, match.totals) == (None, (197, 203))


def test_a_record_has_the_vela_only_if_it_was_turned():
    for moves, known in ((f"{FOUR_ROUNDS}, bet 2, fold", True), ("bet 2, fold", False)):
        whole = parse_record(written(after(moves)))
        assert whole.match == after(moves)
        text = format_record(whole.for_seat(0))
        assert ('vela = "As"' in text, parse_record(text).match.totals) == (
            known,
            whole.match.totals,
        )


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "reaches the vela, which is not given"),
        ('vela = "??"', "the vela cannot be .*leave it out"),
        ("vela = 9", "vela must be cards in quotes"),
        ('vela = "Ks"', "Ks is dealt twice"),
        ('vella = "As"', "did you mean 'vela'"),
    ],
)
def test_a_record_with_a_wrong_vela_says_so(line, words):
    with pytest.raises(RecordError, match=words):
        parse_record(written(after(FOUR_ROUNDS)).replace('vela = "As"', line))

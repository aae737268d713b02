"""Which cards a day has, how its table ends, and where two players of it parted."""

from dataclasses import replace
from datetime import date
from random import Random

import pytest

from americards import Dealt, americana
from americards.daily import choosing
from americards.daily.deals import dealt_on, new_deals
from americards.daily.game import DAILIES
from americards.daily.moves import move_by, without_search
from americards.daily.parting import partings
from americards.daily.stored import Run
from americards.games import GAMES
from americards.room.table.apply_events import after
from americards.room.table.events import Moved

DAY = date(2026, 5, 17)


@pytest.fixture(scope="module")
def deals():
    return new_deals(americana.GAME, DAY, "secret")


def played(deals, choose):
    table = deals.imagined()
    while (seat := table.match.turn) is not None:
        table = dealt_on(after(table, Moved(seat, str(choose(table.match.current)))))
    return table


def by_level(deals, level):
    bots = [without_search(americana.GAME, each) for each in (level, *["strong"] * 3)]
    return played(deals, lambda deal: move_by(bots[deal.turn], deal, deals.seed))


def test_every_game_has_one():
    assert all(map(DAILIES.find, GAMES.values()))


def test_the_cards_follow_from_the_secret_and_the_day(deals, monkeypatch):
    first_deal = replace(DAILIES.of(americana.GAME), deals=1)
    monkeypatch.setitem(DAILIES._found, americana.GAME, first_deal)
    again = new_deals(americana.GAME, DAY, "secret")
    assert again == deals.model_copy(update={"cards": deals.cards[:1]})
    assert new_deals(americana.GAME, DAY, "another").cards[0] != deals.cards[0]
    assert new_deals(americana.GAME, date(2026, 5, 18), "secret").cards[0] != deals.cards[0]


def test_decisions_matter_in_far_more_of_the_chosen_deals_than_of_shuffled_ones(deals):
    game, start = americana.GAME, tuple(deals.start)
    rules = game.rules()

    def worthy(cards):
        begun = (game.begin(rules, each, start, (n - 2) % 4, n) for n, each in enumerate(cards, 1))
        return sum(choosing.merit(game, deal, deals.seed) == 1 for deal in begun)

    assert worthy(Dealt.parse(*each) for each in deals.cards) >= 8
    assert worthy(game.shuffle(rules, start, Random(seed)) for seed in range(12)) <= 5


def test_it_ends_with_the_players_chips_and_goes_on_without_a_bots(deals):
    def all_in(deal):
        legal = list(map(str, deal.legal_moves()))
        if deal.turn in (2, 3):
            return next((each for each in legal if each in ("check", "fold")), "bet 2")
        verb, _, sizes = legal[-1].partition(" ")
        return f"{verb} {sizes.rpartition('.')[2]}".strip()

    hands = ["Ah As Ad Ac Kh", "7h 8s 9d Jc Qh", "7s 8d 9c Jh Qs", "7d 8c 9h Js Qd"]
    winning = played(deals.model_copy(update={"cards": [(hands, "", "")] * 3}), all_in)
    assert [bool(deal.dealt.hands[1]) for deal in winning.match.deals] == [True, False, False]
    swapped = [hands[1], hands[0], *hands[2:]]
    losing = played(deals.model_copy(update={"cards": [(swapped, "", "")] * 3}), all_in)
    assert (winning.status, losing.status, Run.at(losing).gains) == ("over", "over", [-200])


def test_a_parting_is_the_first_of_the_players_moves_that_differs(deals):
    own, other = (Run.at(by_level(deals, level)) for level in ("casual", "strong"))
    found = list(partings(deals.imagined(), own, other))
    assert found
    for before, move, instead, cost in found:
        index, made = before.number - 1, len(before.moves)
        assert before.turn == 0
        assert own.moves[index][:made] == other.moves[index][:made]
        assert own.moves[index][made] == move != instead == other.moves[index][made]
        assert cost == other.gains[index] - own.gains[index]
    assert list(partings(deals.imagined(), own, own)) == []

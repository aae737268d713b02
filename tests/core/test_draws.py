"""The tests' seeds reach the room's cards and ids, and nothing else is needed to repeat them."""

from americards.cli.play.saving import Seating
from americards.room.keys import new_id
from americards.room.table.apply_events import replay
from americards.room.table.requests import dealing, opening
from tests.draws import seeded


def drawn(seed, ids_before=0):
    with seeded(seed):
        ids = [new_id() for _ in range(1 + ids_before)]
        table = replay("", opening.open_table("a", name="A", game="amerikaner", seats=4))
        return ids[0], dealing.shuffle(table), dealing.shuffle(table)


def test_a_seed_gives_the_same_cards_whatever_else_is_drawn_and_no_deal_twice():
    assert drawn("one") == drawn("one", ids_before=3)
    assert len({repr(each) for seed in ("one", "other") for each in drawn(seed)}) == 6


def test_so_do_the_choices_of_a_generator_without_a_seed():
    def choice(seed):
        with seeded(seed):
            return Seating((0,), "casual").chooser(1, 0).random()

    assert choice("one") == choice("one") != choice("other")

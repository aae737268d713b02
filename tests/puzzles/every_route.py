"""Every route of the puzzles, once. It leaves a row in each of their tables."""

from americards.amerikaner import GAME
from tests.puzzles.solving import answer, make_mistake, next_puzzle, standing
from tests.rooms import Person


def use_every_route(room):
    person = Person(room.url)
    puzzle = next_puzzle(person, "americana")
    address = f"/api/puzzles/{puzzle['id']}"
    person.http.get(address).raise_for_status()
    answer(person, puzzle, right=True)
    person.http.post(f"{address}/practice").raise_for_status()
    skipped = next_puzzle(person, theme="defence")
    person.http.post(f"/api/puzzles/{skipped['id']}/skip").raise_for_status()
    make_mistake(room, person, GAME)
    next_puzzle(person, theme="mistakes")
    standing(person)

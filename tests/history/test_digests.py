"""A match's results as they are stored, and the part of them that its game gives."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from americards.history.matches import PastContract, digest, of_digest, of_table
from americards.room.table.apply_events import replay
from tests.history.stored import played

STORED = (
    '["id","table","amerikaner",false,true,0,1,[["a","Åse",false,true,[52],[0,52]],'
    '["bot 0","Fox",true,false,[null],[null,null]]],[[1,0,null,"amerikaner",13,true],'
    "[2,1,0,7,6,false]]]"
)


def test_a_digest_without_the_later_fields_is_read_and_gains_them_at_its_ends():
    match = of_digest(STORED)
    assert (match.players[0].name, match.players[1].deals) == ("Åse", 0)
    assert match.contracts[0] == PastContract(1, 0, None, "amerikaner", 13, True)
    assert digest("id", 1, match._replace(at=0)).data == (
        '["id","table","amerikaner",false,true,0,1,'
        '[["a","Åse",false,true,[52],[0,52],0,false,0,null],'
        '["bot 0","Fox",true,false,[null],[null,null],0,false,0,null]],'
        '[[1,0,null,"amerikaner",13,true],[2,1,0,7,6,false]],false,null,false,false]'
    )
    assert of_digest(digest("id", 1, None).data) is None


@pytest.mark.parametrize("damaged", ["", "[1]", STORED.replace("[52]", '["many"]')])
def test_a_damaged_digest_is_refused(damaged):
    with pytest.raises(ValueError, match="validation error"):
        of_digest(damaged)


def test_a_game_without_a_module_here_has_totals_and_no_contracts():
    table = replay("id", played([SimpleNamespace(identity="me", name="Me")], deals=5))
    bare = table.match._replace(game=replace(table.match.game, name="bare"))
    full = of_table(table)
    assert full.contracts
    assert of_table(table._replace(match=bare)) == full._replace(game="bare", contracts=[])

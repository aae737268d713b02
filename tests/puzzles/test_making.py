"""The command that makes the packs."""

from americards.telesina import GAME
from tools.puzzles.maker import maker_of
from tools.puzzles.making import Making


def test_a_making_that_is_stopped_goes_on_to_the_same_puzzles(tmp_path):
    def making(name):
        made = Making(maker_of(GAME), 7, 1, tmp_path / name)
        made.quotas = {("bet-or-check", "bet"): 2, ("bet-or-check", "check"): 1}
        return made

    whole, stopped = making("whole"), making("stopped")
    list(whole.run())
    next(deal for deal in stopped.run() if stopped.made)
    with stopped.work.open("ab") as file:
        file.write(b'[99,"bet"]\t[[{},')
    resumed = making("stopped")
    assert len(resumed.made) == 1
    list(resumed.run())
    assert sorted(e.figures[0].move.split()[0] for e in whole.entries()) == ["bet", "bet", "check"]
    assert resumed.entries() == whole.entries()
    assert resumed.work.read_bytes() == whole.work.read_bytes()

"""A searching bot that tests control. It takes the place of a game's real one."""

from dataclasses import replace
from threading import Semaphore
from types import SimpleNamespace

from americards.bots import levels, make_bot
from americards.games import GAMES
from tests.rooms import until


class Searcher:
    """Plays as the casual bot does, unless `answer` is set. After `hold`, it waits for `let_go`.

    So does its policy, unless `guess` is set. `stood_in` has the level for each of its choices.
    """

    def __init__(self, monkeypatch, game):
        self.game, self.asked, self.answer, self.warmed = game, [], None, 0
        self.guess, self.stood_in = None, []
        self._held, self._gate = False, Semaphore(0)
        for each in GAMES.values():
            load, policy = (lambda: self, self._policy) if each is game else (None, None)
            bots = replace(levels.LAYER.of(each), load_search=load, policy=policy)
            monkeypatch.setitem(levels.LAYER._found, each, bots)

    def warm_up(self):
        self.warmed += 1

    def make(self, level, effort, seconds):
        def choose(view, rng):
            held = self._held
            question = SimpleNamespace(level=level, effort=effort, seconds=seconds, view=view)
            self.asked.append(question)
            if held:
                assert self._gate.acquire(timeout=60)
            if self.answer:
                return self.answer(view)
            return make_bot(self.game, "casual").choose(view, rng)

        return SimpleNamespace(choose=choose)

    def _policy(self, level):
        def choose(view, rng):
            self.stood_in.append(level)
            if self.guess:
                return self.guess(view)
            return make_bot(self.game, "casual").choose(view, rng)

        return SimpleNamespace(choose=choose)

    def hold(self):
        self._held = True

    def let_go(self):
        self._held = False
        self._gate.release(100)

    def is_asked(self, times):
        until(lambda: len(self.asked) >= times)
        return self.asked[times - 1]

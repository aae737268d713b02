"""Who plays: from what people type to a description that any process can make the bot from."""

import os
import re
import shlex
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal

from americards.arena.games import arena_game
from americards.bots import Bot, bot_levels, make_bot
from americards.bots.levels import MOST_EFFORT, has_policy, make_policy
from americards.core.errors import AmericardsError, nearest, quote
from americards.core.game import Game

_ISMCTS = "ismcts"  # OpenSpiel's search
_POLICY = "policy"  # what stands in for the default level when the room cannot search
_PROGRAM = re.compile(r"(?:^|[\s,])exec:")
_CLASS = re.compile(r"\w+(\.\w+)*(?<!\.py):\w+(\.\w+)*")
_OUTSIDE = 'an outside bot is module:Class, without .py or a folder, or "exec:COMMAND"'


@dataclass(frozen=True)
class Entrant:
    """Two that play alike are equal, however they were typed."""

    name: str = field(compare=False)
    kind: Literal["level", "rival", "class", "program"]
    words: tuple[str, ...]  # the bot's name, or a program's command line
    effort: float = 1

    @property
    def is_outside(self) -> bool:
        return self.kind in ("class", "program")

    def make(self, game: Game) -> Bot:
        """A level or a rival."""
        name = self.words[0]
        if self.kind == "level":
            return make_bot(game, name, self.effort)
        if name == _POLICY:
            return make_policy(game)
        return _load_ismcts()(self.effort) if name == _ISMCTS else arena_game(game).rivals[name]()


def split_names(texts: Iterable[str]) -> list[str]:
    """Spaces and commas part the bots, but a program's command runs to the end of its text."""
    names = []
    for text in texts:
        if not isinstance(text, str):
            raise AmericardsError("bad-bot", f"a bot is given by name, not as {quote(text)}")
        listed, *command = _PROGRAM.split(text, maxsplit=1)
        names += [*listed.replace(",", " ").split(), *(f"exec:{each}" for each in command)]
    return names


def find_entrant(game: Game, name: str, effort: float) -> Entrant:
    """`effort` is for a level that gives none of its own."""
    if name.startswith("exec:"):
        return Entrant(name, "program", _command(name.removeprefix("exec:")))
    bot, at, own_effort = name.partition("@")
    level, levels = bot.lower(), bot_levels(game)
    rivals = [_POLICY] * has_policy(game) + [*arena_game(game).rivals]
    if level in levels:
        effort = checked_effort(own_effort) if at else effort
        return Entrant(name.lower(), "level", (level,), effort)
    if level == _ISMCTS:
        effort = checked_effort(own_effort) if at else 1.0
        _load_ismcts()
        return Entrant(name.lower(), "rival", (level,), effort)
    if level in rivals:
        entrant = Entrant(level, "rival", (level,))
    elif _CLASS.fullmatch(bot):
        entrant = Entrant(bot, "class", (bot,))
    else:
        known = [*levels, *rivals, _ISMCTS]
        hint = _OUTSIDE if re.search(r"[:./\\]", bot) else nearest(bot, known)
        raise AmericardsError("unknown-bot", f"{quote(bot)} is not a bot for {game.title}; {hint}")
    if at:
        why = f"only a level or {_ISMCTS} takes an effort, not {quote(bot)}"
        raise AmericardsError("bad-effort", why)
    return entrant


def checked_effort(given: float | str) -> float:
    try:
        if 0 < (effort := float(given)) <= MOST_EFFORT:
            return effort
    except (TypeError, ValueError):
        pass
    why = f"effort must be a number above 0 and at most {MOST_EFFORT}, not {quote(given)}"
    raise AmericardsError("bad-effort", why)


def _load_ismcts() -> Callable[[float], Bot]:
    """Only when it is asked for, since it needs an extra."""
    try:
        from americards.envs.openspiel.ismcts import Ismcts
    except ModuleNotFoundError as error:
        raise AmericardsError("missing-extra", f"{_ISMCTS} cannot play: {error}") from None
    return Ismcts


def _command(text: str) -> tuple[str, ...]:
    try:
        # On Windows a backslash belongs to a path.
        words = shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
    except ValueError as error:
        why = f"the command {quote(text)} cannot be read: {str(error).lower()}"
        raise AmericardsError("bad-bot", why) from None
    if not words:
        raise AmericardsError("bad-bot", 'exec: needs a command, as in "exec:python3 bot.py"')
    return tuple(words)

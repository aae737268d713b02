"""A session at the terminal: turns go round until the match ends or somebody stops."""

import signal
import sys
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from americards.bots import make_bot, searches, warm_up
from americards.bots.titles import titles
from americards.cli.console.screen import Line, row
from americards.cli.console.streams import printable, saying_if_compiling
from americards.cli.games import TELLERS, teller_for
from americards.cli.play.prompt import Keyboard, QuitError, ask_move
from americards.cli.play.saving import SaveFile, Seating
from americards.core.match import Match
from americards.hosting.process import handling
from americards.records import Record

MOST_DEALS = 2000  # for bots alone, in one session
STALLED_DEALS = 100
_WATCHED_SAVE_SECONDS = 1.0


class Session:
    def __init__(
        self, record: Record, seating: Seating, keyboard: Keyboard, pause: float, earlier: Seating
    ) -> None:
        """`earlier` is who made the moves that the record already has."""
        self._earlier = earlier
        self._record, self._match, self._seating = record, record.match, seating
        self._screen, self._keyboard, self._pause = keyboard.screen, keyboard, pause
        self._bot = make_bot(record.match.game, seating.bot)
        self._teller = teller_for(record, self._screen.symbols)
        self._shared = len(seating.people) > 1
        # Where several people look on, the story is told as to a spectator.
        self._listener = seating.people[0] if len(seating.people) == 1 else None
        self._story: list[Line] = []  # of this deal
        self._uncovered: int | None = None  # whose hand is on a shared screen
        self._watching = not seating.people
        self._watched_from = len(record.match.deals)
        self._saved, self._saved_at = record.match, 0.0
        self._save_failed = False

    def warm_up(self) -> None:
        """Before the first deal, so that no bot's move has to wait for the compiler."""
        match, seating = self._match, self._seating
        if searches(match.game, seating.bot) and len(seating.people) < match.seats:
            with saying_if_compiling():
                warm_up(match.game)

    def run(self, file: SaveFile) -> None:
        self._file = file
        file.remember()
        try:
            # A plain kill becomes an exit, which still covers the hand and says how to resume.
            with handling([signal.SIGTERM], lambda number, _: sys.exit(128 + number)):
                self._welcome()
                while not self._match.winners:
                    if self._match.turn is None:
                        self._next_deal()
                    else:
                        self._take_turn()
                self._screen.show(self._teller.victory(self._match))
        except QuitError:
            pass
        finally:
            self._farewell()

    def _welcome(self) -> None:
        match, people, teller = self._match, self._seating.people, self._teller
        self._screen.show(teller.introduction(match._replace(start=match.totals)))
        if people:
            self._screen.show([row("People" if self._shared else "You", teller.group(people))])
        if len(people) < match.seats:
            level = self._seating.bot
            self._screen.show([row("Bots", level, (f"  {titles(match.game)[level].help}", "dim"))])
        self._screen.say(
            ("Type help or quit. Every move is saved, for americards play --resume:", "dim")
        )
        self._screen.write("  ", (printable(str(self._file.path)), "dim"))
        self._save()
        if match.turn is not None:
            self._tell_deal()

    def _next_deal(self) -> None:
        if why := self._why_stop():
            self._screen.say()
            self._screen.say((why, "yellow"))
            raise QuitError
        broke = not any(self._match.totals[seat] for seat in self._seating.people)
        if self._match.game.for_chips and broke and not self._watching:
            self._offer_to_watch()
        elif self._story and self._keyboard.is_terminal and not self._watching:
            self._screen.say()
            self._keyboard.ask("Press Enter for the next deal ")
        elif self._story:
            time.sleep(3 * self._pause)
        self._advance(self._match.deal(self._seating.shuffler(len(self._match.deals) + 1)))
        self._story.clear()
        self._tell_deal()

    def _why_stop(self) -> str | None:
        if self._file.is_full:
            return "The record is as long as a record may be, so the match cannot go on."
        return _stalemate(self._match, self._watched_from) if self._watching else None

    def _offer_to_watch(self) -> None:
        self._screen.say()
        prompt = "Only bots have chips now. Watch them finish, or stop? (watch/stop) "
        while (answer := self._keyboard.ask(prompt).lower()) not in ("watch", "w", "yes", "y"):
            if answer in ("s", "no", "n"):
                raise QuitError
        self._watching, self._watched_from = True, len(self._match.deals)

    def _take_turn(self) -> None:
        deal, seat = self._match.current, self._match.current.turn
        assert seat is not None
        began = time.monotonic()
        if seat in self._seating.people:
            self._hand_over(seat)
            match = ask_move(self._match, self._story, self._teller, self._keyboard)
        else:
            rng = self._seating.chooser(deal.number, len(deal.moves))
            match = self._match.apply(self._bot.choose(deal.view(seat), rng))
        self._advance(match)
        if self._uncovered not in (None, match.turn):
            self._cover()
            self._screen.show(self._story)
        views = deal.view(self._listener), match.current.view(self._listener)
        lines = list(self._teller.step(*views))
        if match.turn is None:
            lines += self._teller.explanation(match.current, self._level_at)
        if lines and seat not in self._seating.people:
            time.sleep(max(0, began + self._pause - time.monotonic()))  # thinking counts as pause
        self._tell(lines)

    def _level_at(self, move: int, seat: int) -> str | None:
        """Of the bot that made a move of the latest deal."""
        resumed = self._record.match.latest
        same = resumed and resumed.number == self._match.current.number
        seating = self._earlier if resumed and same and move < len(resumed.moves) else self._seating
        return None if seat in seating.people else seating.bot

    def _hand_over(self, seat: int) -> None:
        if self._shared and self._uncovered != seat:
            self._screen.say()
            self._keyboard.forget_typing()
            name = self._teller.names[seat]
            self._keyboard.ask(f"Pass the keyboard to {name}, who presses Enter to look ")
            self._uncovered = seat

    def _cover(self) -> None:
        self._screen.clear()
        self._uncovered = None

    def _tell_deal(self) -> None:
        steps = self._teller.steps(self._match, self._match.current)
        self._tell(self._teller.story(deal.view(self._listener) for deal in steps))

    def _tell(self, lines: Iterable[Line]) -> None:
        told = len(self._story)
        self._story += lines
        self._screen.show(self._story[told:])

    def _advance(self, match: Match) -> None:
        self._match = match
        # A save writes the whole match, which bots alone can make long in no time.
        if not self._watching or time.monotonic() > self._saved_at + _WATCHED_SAVE_SECONDS:
            self._save()

    def _save(self) -> None:
        file, path = self._file, self._file.path
        try:
            file.save(replace(self._record, match=self._match), self._seating)
        except OSError as error:
            # A full disk should not end the match, and the next move tries again.
            if not self._save_failed:
                self._warn(f"Cannot save in {file.path}: {error.strerror}. Each move tries again.")
            self._save_failed = True
            return
        self._saved, self._saved_at, self._save_failed = self._match, time.monotonic(), False
        if file.path != path:
            file.remember()
            self._warn(f"Something else changed {path}, so this match moves to {file.path}")

    def _warn(self, message: str) -> None:
        # As part of the story, it comes back after a shared screen is cleared.
        self._tell([row("Warning", (printable(message), "yellow"))])

    def _save_at_last(self) -> None:
        if self._saved is not self._match:
            self._save()
        if self._saved is not self._match:  # its drive may be gone, and the data folder's not
            with suppress(OSError):
                self._file.move(replace(self._record, match=self._match), self._seating)
                self._file.remember()
                self._saved = self._match

    def _farewell(self) -> None:
        if self._uncovered is not None:
            self._cover()
        self._save_at_last()
        self._screen.say()
        if unsaved := self._saved is not self._match:
            self._screen.say(("The latest moves could not be saved.", "yellow"))
        if (self._match.winners or self._file.is_full) and not unsaved:
            self._screen.write("The record is in\n  ", printable(str(self._file.path)))
        else:
            self._screen.say("To go on with this match:")
            self._screen.write("  ", (printable(self._file.resume_command), "bold"))


def _stalemate(match: Match, since: int) -> str | None:
    """Why bots should not go on, between deals. They have been alone after deal number `since`."""
    played = match.current.number - since if match.latest else 0
    if played >= MOST_DEALS:
        return f"The bots have played {MOST_DEALS} deals without a winner, and stop here."
    if not played or played % STALLED_DEALS:
        return None
    return TELLERS.of(match.game).why_stalled(match, STALLED_DEALS)

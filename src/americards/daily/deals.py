"""A day's cards and terms, and the table that they make."""

import hmac
import secrets
from collections.abc import Sequence
from datetime import date

from pydantic import BaseModel

from americards.bots import default_level
from americards.core.game import Game
from americards.core.rules import Value
from americards.core.text import told_apart
from americards.core.words import N_, Say
from americards.daily.choosing import choose_cards
from americards.daily.days import DAY
from americards.daily.game import DAILIES, SEAT
from americards.daily.stored import parsed
from americards.room.table.apply_events import after, replay
from americards.room.table.events import Daily, Event, Opened, Seated
from americards.room.table.names import bot_names
from americards.room.table.requests import dealing
from americards.room.table.state import Table
from americards.store import Database, daily

_ANSWERS_KEPT = 7 * DAY


class Deals(BaseModel):
    """All of it is stored, so that a release that shuffles or chooses otherwise changes no day."""

    game: str
    day: date
    seed: str
    rules: dict[str, Value]
    start: list[int]
    level: str
    cards: list[tuple[list[str], str, str]]

    def opening(
        self, person: str, name: str, say: Say = N_, *, practice: bool = False
    ) -> Sequence[Event]:
        seats = len(self.start)
        terms = Daily(day=str(self.day), practice=practice, cards=self.cards)
        levels: list[str | None] = [self.level] * seats
        opened = Opened(self.game, self.rules, self.start, levels, seed=self.seed, daily=terms)
        name, *others = told_apart([name, *bot_names(say)])
        seated = [Seated(SEAT, name, person), *map(Seated, range(1, seats), others)]
        events: list[Event] = [opened, *seated]
        return [*events, dealing.shuffle(replay("", events))]

    def imagined(self, say: Say = N_) -> Table:
        """A table that is never stored."""
        return replay("", self.opening("nobody", say(N_("You")), say))


def dealt_on(table: Table) -> Table:
    """With the next deal, if one is due."""
    is_due = table.status == "playing" and table.match.turn is None
    return after(table, dealing.shuffle(table)) if is_due else table


def deals_of(database: Database, game: Game, day: date) -> Deals:
    """It blocks, the first time for as long as it takes to choose them."""

    def make() -> str:
        secret = daily.secret(database, lambda: secrets.token_hex(32))
        daily.forget_answers_before(database, str(day - _ANSWERS_KEPT))
        return new_deals(game, day, secret).model_dump_json()

    return parsed(Deals, daily.deals(database, game.name, str(day), make))


def new_deals(game: Game, day: date, secret: str) -> Deals:
    seed = hmac.new(secret.encode(), f"{game.name} {day}".encode(), "sha256").hexdigest()
    rules = game.rules.parse(game.without_redeals)
    start = [game.starting_total] * DAILIES.of(game).seats
    dealt = map(dealing.as_event, choose_cards(game, rules, start, seed))
    return Deals(
        game=game.name,
        day=day,
        seed=seed,
        rules=rules.changes(),
        start=start,
        level=default_level(game),
        cards=[(each.hands, each.kitty, each.shared) for each in dealt],
    )

"""Who is called what at a table. Records, the ledger and the chat tell players apart by name."""

from collections.abc import Sequence

from americards.core.text import distinct_name, name_key
from americards.core.words import N_, Say
from americards.room.table.events import Seated
from americards.room.table.state import EMPTY_SEAT, Table

_BOT_NAMES = (
    *(N_("Fox"), N_("Otter"), N_("Lynx"), N_("Puffin"), N_("Moose"), N_("Raven"), N_("Badger")),
    *(N_("Heron"), N_("Seal"), N_("Wolf"), N_("Eagle"), N_("Crane"), N_("Tern")),
)


def bot_names(say: Say = N_) -> list[str]:
    return [say(name) for name in _BOT_NAMES]


def name_for(table: Table, person: str, name: str, member: str | None = None) -> str:
    """The name, made to differ from that of everyone else who sits or has played here.

    The earlier devices of a club's `member` are nobody else.
    """
    dealt = (each for seats in table.dealt_to for each in seats if each)
    own = {person, *(each.key for each in dealt if member and each.member == member)}
    others = [known for key, known in table.known_as().items() if key not in own]
    seated = [player.name for player in table.players if player]
    return distinct_name(name, [*others, *seated, EMPTY_SEAT])


def seat_bot(table: Table, seat: int) -> Seated:
    """A bot that a newcomer put out of this deal's seat comes back as itself."""
    holder = table.holders[seat]
    if table.dealt_to and holder and not holder.person:
        return Seated(seat, holder.name)
    # A bot that has left may lend its name, and is then the same bot. A person never does.
    people = {each.name for seats in table.dealt_to for each in seats if each and each.person}
    taken = [*people, *(each.name for each in (*table.players, *table.holders) if each)]
    return Seated(seat, _first_free(table.settings.bot_names or _BOT_NAMES, taken))


def _first_free(names: Sequence[str], taken: Sequence[str]) -> str:
    keys = set(map(name_key, taken))
    free = (name for name in names if name_key(name) not in keys)
    return next(free, None) or distinct_name(names[0], taken)

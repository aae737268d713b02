"""A member's results in their own history, whoever kept the pad and whatever became of it."""

from americards.clubs.founding import brought_id
from americards.clubs.results import results_in
from americards.clubs.secrecy import closed_to
from americards.clubs.settling import settle_unless_deleted
from americards.clubs.stored import clubs_of
from americards.history.matches import PastMatch
from americards.store import Database, club_matches
from americards.store.club_matches import Selection

_AT_ONCE = 500  # ids in a query


def with_club_results(database: Database, person: str, own: list[PastMatch]) -> list[PastMatch]:
    """A club's result takes the place of their own copy, since it may have been corrected."""
    closed = closed_to(database, person) if any(match.same_deals for match in own) else ()
    matches = {match.id: match for match in own if match.id not in closed}
    clubs = [club for club in clubs_of(database, person) if club.has_had(person)]
    originals = {brought_id(match.id): match.id for match in matches.values()} if clubs else {}
    for club in clubs:
        settle_unless_deleted(database, club.id)
        for brought in _among(database, club.id, list(originals)):
            matches[originals[brought]] = matches[originals[brought]]._replace(club=club.id)
        member = club.people[person].member
        chosen = Selection(club.id, players=club.ids_of(member), left_out=None)
        for result in results_in(database, club, chosen) if member else ():
            players = [p._replace(key=person) if p.key == member else p for p in result.players]
            result = result._replace(players=players, by_place=True)
            if copy := matches.get(originals.get(result.id, result.id)):
                result = result._replace(id=copy.id, kind=copy.kind, by_place=copy.by_place)
            matches[result.id] = result
    return list(matches.values())


def _among(database: Database, club_id: str, ids: list[str]) -> list[str]:
    with database.transaction() as connection:
        parts = (ids[at : at + _AT_ONCE] for at in range(0, len(ids), _AT_ONCE))
        return [found for part in parts for found in club_matches.find(connection, club_id, part)]

"""Joining and leaving a club, and keeping its roster."""

from pydantic import Field
from starlette.responses import Response
from typing_extensions import TypedDict

from americards.clubs import joining, leaving, roster
from americards.clubs.stored import Change
from americards.room.keys import new_id
from americards.web.features.clubs.caller import TheMember, TheOrganiser, TheVisitor
from americards.web.features.clubs.view import ClubView, club_response
from americards.web.features.tables.caller import Switch
from americards.web.http.invitations import Link, address_for_others, private_link
from americards.web.http.routing import Body, Key, WithId, api_router, json_response

router = api_router("/api/clubs/{club_id}")


class Joining(Key):
    name: str
    member: str | None = Field(
        None, description="A place to ask for. Without it they get a new one."
    )


class Claim(Body):
    member: str | None = Field(None, description="The place to ask for; null stops asking.")
    name: str | None = Field(None, description="Instead, the name of a new place.")


class ClaimAnswer(Body):
    member: str
    agree: bool


class OfferAnswer(Body):
    accept: bool


class NewMembers(Body):
    names: list[str]


class MemberChange(Body):
    name: str | None = None
    active: bool | None = None


class Merge(Body):
    into: str


class InvitedPlace(TypedDict):
    id: str
    name: str
    has_device: bool


class Invitation(TypedDict):
    """`joined` says that the caller is in the club, and `returning` that their place waits."""

    name: str
    members: list[InvitedPlace]
    joined: bool
    returning: str | None


class OfferedPlace(TypedDict):
    club: str
    name: str


@router.post("/link", response_model=ClubView)
async def set_link(body: Switch, caller: TheOrganiser) -> Response:
    """Withdraw the invitation, and with `on` make a new one."""
    await caller.organise(lambda club: setattr(club, "link", new_id() if body.on else None))
    return club_response(caller)


@router.post("/invitation", response_model=Invitation)
async def read_invitation(body: Key, caller: TheVisitor) -> Response:
    """What somebody with the invitation's key needs in order to join. It changes nothing."""
    club, own = caller.club, caller.club.people.get(caller.person)
    joining.check_invitation(club, caller.person, body.key)
    held = {each.member for each in club.people.values() if each.is_in}
    invitation: Invitation = {
        "name": club.name,
        "members": [
            {"id": key, "name": member.name, "has_device": key in held}
            for key, member in club.roster.items()
            if member.active
        ],
        "joined": club.has(caller.person),
        "returning": club.members[own.member].name if own and own.member else None,
    }
    return json_response(invitation)


@router.post("/join", response_model=ClubView)
async def join_club(body: Joining, caller: TheVisitor) -> Response:
    """Come in by the invitation. A place that is on the roster needs an organiser's consent."""
    joining.check_invitation(caller.club, caller.person, body.key)
    asked = caller.person, body.key, body.name, body.member
    await caller.change(lambda change: joining.join(change, *asked))
    return club_response(caller)


@router.post("/offer", response_model=WithId)
async def answer_offer(body: OfferAnswer, caller: TheVisitor) -> Response:
    """For a regular of the group that the club was made of: take their place, or decline it."""
    asked = caller.person, body.accept
    joining.answer_offer(caller.club, *asked)  # on this copy, so that a stranger locks nothing
    await caller.change(lambda change: joining.answer_offer(change.club, *asked))
    return json_response(WithId(id=caller.club.id))


@router.post("/claim", response_model=ClubView)
async def claim_place(body: Claim, caller: TheMember) -> Response:
    """For somebody in the club who has no place. An organiser gets theirs at once."""

    def claim(change: Change) -> None:
        if body.name is None:
            joining.claim(change, caller.person, body.member)
        else:
            joining.add_self(change.club, caller.person, body.name)

    await caller.change(claim)
    return club_response(caller)


@router.post("/leave", response_model=WithId)
async def leave_club(caller: TheMember) -> Response:
    """Their results stay, and so does their place, as a former member's."""
    await caller.change(lambda change: leaving.leave(change.club, caller.person))
    return json_response(WithId(id=caller.club.id))


@router.post("/people/{person_id}/claim", response_model=ClubView)
async def answer_claim(person_id: str, body: ClaimAnswer, caller: TheOrganiser) -> Response:
    """Consent or refuse. Whoever held the place before is then out of the club."""
    answer = caller.person, person_id, body.member, body.agree
    await caller.change(lambda change: joining.answer_claim(change, *answer))
    return club_response(caller)


@router.post("/people/{person_id}/organiser", response_model=ClubView)
async def set_organiser(person_id: str, body: Switch, caller: TheOrganiser) -> Response:
    await caller.organise(lambda club: leaving.set_organiser(club, person_id, body.on))
    return club_response(caller)


@router.post("/people/{person_id}/remove", response_model=ClubView)
async def remove_person(person_id: str, caller: TheOrganiser) -> Response:
    """Shut somebody else out. The invitation is replaced, since they know it."""
    await caller.organise(lambda club: leaving.remove(club, caller.person, person_id))
    return club_response(caller)


@router.post("/members", response_model=ClubView)
async def add_members(body: NewMembers, caller: TheOrganiser) -> Response:
    await caller.organise(lambda club: roster.add_members(club, body.names))
    return club_response(caller)


@router.post("/members/{member_id}", response_model=ClubView)
async def change_member(member_id: str, body: MemberChange, caller: TheMember) -> Response:
    """Rename a member, or make them a former one or not. A member may rename themselves."""

    def change_it(change: Change) -> None:
        club = change.club
        if body.active is not None or club.access(caller.person).member != member_id:
            club.organiser(caller.person)
        club.member(member_id)
        if body.name is not None:
            roster.rename(club, member_id, body.name)
        if body.active is not None:
            leaving.set_active(club, caller.person, member_id, body.active)

    await caller.change(change_it)
    return club_response(caller)


@router.post("/members/{member_id}/merge", response_model=ClubView)
async def merge_members(member_id: str, body: Merge, caller: TheOrganiser) -> Response:
    """Give all this member's results to another place, which then stands for both."""
    await caller.settle()
    await caller.change(lambda change: roster.merge(change, caller.person, member_id, body.into))
    return club_response(caller)


@router.post("/members/{member_id}/link", response_model=Link)
async def offer_place(member_id: str, caller: TheOrganiser) -> Response:
    """A private link that gives this place to one device."""
    key = await caller.organise(lambda club: joining.offer_place(club, caller.person, member_id))
    url = f"{address_for_others(caller.request)}/clubs/{caller.club.id}/place#{key}"
    return json_response(private_link(url, joining.PLACE_LINK_SECONDS))


@router.post("/place", response_model=OfferedPlace)
async def read_offered_place(body: Key, caller: TheVisitor) -> Response:
    """Whose place a link gives. It changes nothing."""
    club = caller.club
    name = club.member(joining.offered_place(club, body.key)).name
    return json_response(OfferedPlace(club=club.name, name=name))


@router.post("/place/take", response_model=ClubView)
async def take_place(body: Key, caller: TheVisitor) -> Response:
    joining.offered_place(caller.club, body.key)
    await caller.change(lambda change: joining.take_place(change, caller.person, body.key))
    return club_response(caller)

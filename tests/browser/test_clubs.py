"""A club's pages, as its organiser and its members use them."""

import re
import time
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.clipping import NARROW, clipped, speak
from tests.browser.test_axe import AXE, Audit
from tests.clubs.clubs import NAMES, Club, Pad, ok
from tests.clubs.test_groups import Group
from tests.rooms import Person

PASTED = {
    "Anna\n\n Bjørn Dahl \r\nChiara\n": ["Anna", "Bjørn Dahl", "Chiara"],
    "Anna, Bjørn; Chiara,": ["Anna", "Bjørn", "Chiara"],
    "Anna, Bjørn og Chiara": ["Anna", "Bjørn", "Chiara"],
    "Anna\tBjørn\tChiara\n": ["Anna", "Bjørn", "Chiara"],
    "Players:\n1. Anna\n2) Bjørn\n- Chiara 2\n• Dag": ["Anna", "Bjørn", "Chiara 2", "Dag"],
    "Navn\tTlf\n1\tAnna\tBerg\t912 34 567\n2\tDag\t\tdag@example.org": ["Anna Berg", "Dag"],
    '"Anna" <anna@example.org>, Dag\nElin, Ida, Jon': ["Anna", "Dag", "Elin", "Ida", "Jon"],
}


def follow(visitor, name):
    visitor.page.get_by_role("link", name=name).first.click()


def answer(visitor, name):
    visitor.find("#ask").get_by_role("button", name=name, exact=True).click()


def test_from_a_pasted_list_to_a_member_with_a_place(visit):
    organiser = visit("/clubs")
    read = "async (all) => { const { namesIn } = await import('/static/js/club/pasted.js');"
    read += "return all.map((text) => namesIn(text).names) }"
    assert organiser.page.evaluate(read, list(PASTED)) == list(PASTED.values())
    search = "async () => (await import('/static/js/lib/names.js')).isFound('Åse Bjørk', 'ase bjo')"
    assert organiser.page.evaluate(search)
    organiser.find("#new-name").fill("<b>Fredag</b>")
    organiser.find("#pasted").fill("1. Anna\n2. Bjørn\n3. Chiara\n4. anna")
    expect(organiser.find("#names [role=status]")).to_contain_text("3 names. Already listed: anna")
    organiser.button("Open the club").dblclick()
    organiser.press("Invite")
    link = organiser.find("#ask .link input").input_value()

    member = visit(link.removeprefix(organiser.url))
    expect(member.find("h1")).to_have_text("<b>Fredag</b>")
    member.page.get_by_label("Bjørn").check()
    member.press("Join as Bjørn")
    expect(member.find(".notice")).to_contain_text("confirm that you are Bjørn")

    answer(organiser, "Withdraw")
    answer(organiser, "Withdraw")
    expect(organiser.find("#ask")).to_contain_text("nobody can join")
    organiser.go("/")
    expect(organiser.find(".club-list li")).to_have_text([re.compile("1 person asks for a place")])
    follow(organiser, "Fredag")
    organiser.press("Consent")
    expect(organiser.find("#claim-count")).to_be_empty()
    follow(member, "Members")
    expect(member.find(".roster li").filter(has_text="you")).to_contain_text("Bjørn")
    member.go(link.removeprefix(organiser.url))
    expect(member.find("main [role=alert]")).to_contain_text("withdrawn")


def test_claims_are_answered_by_keyboard_and_whoever_is_refused_is_told(room, phone):
    club, dag, other = Club(room), Person(room.url), Person(room.url)
    for person, name in (other, "Anna"), (dag, "Dag"):
        club.do("/join", person, key=club.key, name=name, member=club.ids[name])
    asking, organiser = (phone(each, f"/clubs/{club.id}") for each in (dag, club.organiser))
    expect(asking.find(".notice")).to_contain_text("confirm that you are Dag")
    organiser.button("Consent").first.press("Enter")
    expect(organiser.find(".notice:focus")).to_contain_text("joined as Dag")
    organiser.page.keyboard.press("Tab")
    organiser.page.keyboard.press("Enter")
    answer(organiser, "Refuse")
    expect(organiser.find("h1")).to_be_focused()
    asking.page.reload()
    expect(asking.find(".notice")).to_contain_text("has not given you the place of Dag")
    asking.page.context.clear_cookies()
    follow(asking.go(f"/clubs/{club.id}"), "I have a recovery key")
    expect(asking.find("#typed-key")).to_be_visible()


def test_a_result_is_added_corrected_and_left_out(room, phone):
    club = Club(room)
    organiser = phone(club.organiser, f"/clubs/{club.id}/matches")
    label = partial(organiser.page.get_by_label, exact=True)
    organiser.press("Add a past match")
    label("Date").fill("2024-03-01")
    for seat, (name, points) in enumerate([("Anna", 52), ("Dag", -7), ("A guest…", 9)], 1):
        label(f"Player {seat}").select_option(label=name)
        label(f"Player {seat}: Result").fill(str(points))
    organiser.find(".entry [placeholder]:visible").fill("Ola")
    organiser.button("Add the match").dblclick()
    follow(organiser, "See the match")
    expect(organiser.find(".result")).to_contain_text("Mar 1, 2024")
    assert club.tally() == {"Anna": (1, 1, 52), "Dag": (1, 0, -7)}

    organiser.press("Correct the result")
    label("Player 2: Result").fill("60")
    organiser.page.get_by_label("Note").fill("Misread")
    answer(organiser, "Save")
    expect(organiser.find(".log li").first).to_contain_text(re.compile("Misread.*Dag.−7.*Dag.60"))
    assert club.tally() == {"Anna": (1, 0, 52), "Dag": (1, 1, 60)}
    organiser.press("Leave out")
    answer(organiser, "Leave out")
    expect(organiser.find(".result .about .tag")).to_have_text(["Left out", "Corrected", "Added"])
    assert club.tally() == {}
    organiser.press("Put back")
    answer(organiser, "Put back")
    expect(organiser.button("Leave out")).to_be_focused()
    assert club.tally()["Dag"] == (1, 1, 60)


def test_a_place_moves_to_a_new_device_once(room, phone, visit):
    club = Club(room)
    lost = club.device("Anna")
    club.evening(kind="pad")
    organiser = phone(club.organiser, f"/clubs/{club.id}/members")
    organiser.press("Manage Anna", "Give the place to a device")
    expect(organiser.find("#ask")).to_contain_text("is shut out")
    organiser.press("Make a link")
    path = organiser.find("#ask .link input").input_value().removeprefix(organiser.url)
    anna = visit(path)
    anna.press("Join as Anna")
    expect(anna.find("#notices .ready")).to_contain_text("Your table is ready")
    assert club.get(by=lost).status_code == 403
    expect(organiser.go(path).find("main [role=alert]")).to_contain_text("has been used")


def test_the_roster_is_kept_until_the_club_is_deleted(room, phone):
    club = Club(room)
    anna = club.device("Anna")
    organiser = phone(club.organiser, f"/clubs/{club.id}/members")
    organiser.press("Choose my place")
    organiser.page.get_by_label("Type your name").fill("Elin")
    organiser.press("This is me", "Manage Dag", "Merge into another member")
    organiser.find("#ask select").select_option(label="Chiara")
    organiser.press("Merge", "Manage Bjørn", "Rename")
    organiser.find("#ask input").fill("chiara")
    organiser.press("Save")
    expect(organiser.find("#ask .asking [role=alert]")).to_contain_text("has a member called")
    organiser.press("Cancel", "Manage Anna", "Remove from the club", "Remove from the club")
    expect(organiser.find(".roster b")).to_have_text(["Bjørn", "Chiara", "Elin", "Anna"])
    assert club.get(by=anna).status_code == 403
    follow(organiser, "Settings")
    organiser.press("Delete the club")
    organiser.find("#ask input").check()
    answer(organiser, "Delete the club")
    expect(organiser.find("h1")).to_have_text("Clubs")
    assert club.get().status_code == 404


def test_house_rules_and_a_season_are_set(room, phone):
    club = Club(room)
    club.do("/rules", game="amerikaner", rules={"target": 31})
    club.add(Anna=31, Dag=5)
    at_noon = f"Etc/GMT{time.gmtime().tm_hour - 12:+}"  # so that the match stays today's
    organiser = phone(club.organiser, f"/clubs/{club.id}/rules/amerikaner", timezone_id=at_noon)
    expect(organiser.find("[aria-pressed=true] b")).to_have_text("The club’s rules")
    expect(organiser.find("#rule-target")).to_have_value("31")
    organiser.page.get_by_role("button", name="Short match").click()
    organiser.press("Save the house rules", "Start a new season")
    organiser.find("#ask input").first.fill("Spring")
    answer(organiser, "Start the season")
    expect(organiser.find("#seasons li").first).to_contain_text("Spring")
    assert (len(club.ladder(season=1)), club.ladder(season=2)) == (2, {})
    assert club.read()["games"][0]["rules"] == {"max_deals": 4}
    organiser.page.get_by_label("Season", exact=True).select_option("Spring")
    link = organiser.find("#downloads a").first
    expect(link).to_have_attribute("href", re.compile(r"ladder\.csv\?season=2&zone=\w"))


def test_a_group_becomes_a_club(room, phone):
    keeper, body = Person(room.url), {"names": list(NAMES[:4]), "rules": {"max_deals": 1}}
    for _ in range(2):
        pad = Pad(keeper, ok(keeper.http.post("/api/pads", json=body))["id"])
        ok(pad.contract())
    visitor = phone(keeper, f"/history/groups/{pad.id}")
    visitor.press("Make this a club")
    expect(visitor.find(".ladder a")).to_have_count(4)
    expect(visitor.find("h1")).to_have_text("Anna, Bjørn, Chiara, and Dag")
    follow(visitor.go("/history"), "See it in the club")
    expect(visitor.find(".result h2")).to_contain_text("share the win")


def test_a_regular_joins_or_declines_the_club_that_their_group_has_become(room, phone):
    club = Group(room)
    for person, answer in (club.bjorn, "Join as Bjørn"), (club.chiara, "No thanks"):
        visitor = phone(person, "/")
        follow(visitor, "You are invited")
        expect(visitor.find("#entrance")).to_contain_text("Anna is its organiser")
        assert clipped(visitor.page) == []
        visitor.press(answer)
        expect(visitor.find(".ladder" if person is club.bjorn else "#home")).to_be_visible()
    expect(visitor.find("#your-clubs")).to_have_count(0)
    assert {each["name"] for each in club.read()["people"]} == {"Anna", "Bjørn"}


@pytest.mark.skipif(not AXE.exists(), reason="axe-core is missing: run `npm ci`")
def test_the_pages_can_be_read_on_the_smallest_phone_and_by_a_screen_reader(room, phone):
    club, audit = Club(room, 6), Audit()
    club.do(f"/members/{club.ids['Anna']}", name="Anne-Margrethe Kristoffersen Bjørnstadmo")
    pad = Pad.open(club, NAMES[1:5], rules={"max_deals": 1})
    ok(pad.contract())
    club.do(f"/matches/{pad.id}/leave-out", on=True, note="A trial")
    added = club.add(**{"Anne-Margrethe Kristoffersen Bjørnstadmo": 52, "Dag": -12})
    club.evening(kind="pad")
    club.do("/join", Person(room.url), key=club.key, name="Dag", member=club.ids["Dag"])
    visitor = phone(club.organiser, "/api/me", size=NARROW)
    speak(visitor, "it")
    for path, shown in {
        "": ".ladder",
        f"/matches/{pad.id}": ".log",
        "/members": ".roster",
        f"/members/{club.ids['Anna']}": ".match",
        "/settings": "#seasons li",
    }.items():
        audit(visitor.go(f"/clubs/{club.id}{path}"), shown)
        assert clipped(visitor.page) == [], path
    visitor.go(f"/clubs/{club.id}/matches/{added}").find(".organising button").first.click()
    long, short = (each.bounding_box() for each in visitor.find(".entry select").all())
    assert long["height"] > short["height"]  # the name takes more lines, and is not cut
    audit.passes()

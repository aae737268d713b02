"""A club's evening, on its members' phones and on a TV."""

import re

from playwright.sync_api import expect

from tests.browser.clipping import clipped
from tests.browser.test_axe import AXE, Audit
from tests.clubs.clubs import NAMES, Club, Pad, ok, sit
from tests.rooms import is_over, play_until

TV = {"width": 1280, "height": 720}
OFF_THE_SCREEN = """() => [...document.querySelectorAll(".board-table, .board-table li")]
  .map((each) => each.getBoundingClientRect())
  .filter((box) => box.top < 0 || box.bottom > innerHeight || box.right > innerWidth).length"""


def tick(visitor, *names):
    for name in names:
        visitor.page.get_by_role("checkbox", name=name, exact=True).click()


def look_again(visitor):
    visitor.page.evaluate("dispatchEvent(new Event('online'))")


def page_of(club, evening):
    return f"/clubs/{club.id}/evenings/{evening['id']}"


def test_an_organiser_draws_once_seats_a_latecomer_and_draws_the_next_round(room, phone):
    club = Club(room, 7)
    organiser = phone(club.organiser, f"/clubs/{club.id}/evenings/new")
    organiser.press("Everyone")
    tick(organiser, "Guro")
    organiser.page.get_by_label("A newcomer’s name").fill("<b>Ola</b>")
    organiser.page.keyboard.press("Enter")
    expect(organiser.page.get_by_role("checkbox", name="<b>Ola</b>")).to_be_checked()
    organiser.page.reload()
    expect(organiser.find("#plan")).to_contain_text("7 players: 1 table of 4 and 1 table of 3")
    organiser.find("[value=table]").check()
    expect(organiser.find("#no-device")).to_contain_text("Elin, and 2 others have no device")
    organiser.find("[value=pad]").check()
    organiser.button("Draw the tables").dblclick()
    expect(organiser.find(".table-card")).to_have_count(2)
    (listed,) = club.read("/evenings")
    expect(organiser.find("#round")).to_contain_text("<b>Ola</b>")

    organiser.press("Latecomers")
    tick(organiser, "Guro")
    organiser.press("Find them a seat")
    expect(organiser.find(".news")).to_have_text("Table 2 has room for Guro.")
    organiser.press("Next round")
    tick(organiser, "Anna")
    organiser.press("Draw the tables")
    expect(organiser.find("#round h2")).to_have_text("Round 2")
    present = club.read(f"/evenings/{listed['id']}")["present"]
    assert {each["name"] for each in present} == {*NAMES[1:7], "<b>Ola</b>"}
    organiser.press("Take the draw back")
    expect(organiser.find("#round h2")).to_have_text("Round 1")


def test_a_member_sits_with_a_tap_a_new_phone_takes_over_and_the_end_leads_back(room, phone):
    club = Club(room, 4)
    anna, evening = club.device("Anna"), club.evening()
    table = evening["tables"][0]["id"]
    lost = phone(anna, page_of(club, evening))
    lost.press("Take your seat")
    expect(lost.find(".players li:has-text('not here yet')")).to_have_count(3)
    expect(lost.find(".lobby :is(select, input, .invite)")).to_have_count(0)

    found = phone(club.device("Anna"), f"/t/{table}")
    expect(found.find(".players li:has-text('Anna')")).to_contain_text("you")
    expect(lost.find(".lobby .warning")).to_contain_text("kept for those who were drawn")
    found.press("Start without them")
    expect(found.find(".felt")).to_be_visible()
    club.do(f"/matches/{table}/stop")
    found.play_until(".match-over")
    expect(found.find(".match-over")).to_contain_text("An organiser has ended it")
    found.find(".match-over .primary").click()
    expect(found.find(".own-line")).to_contain_text("Your match is over")
    expect(found.find(".leaders .you")).to_contain_text("Anna")


def test_a_duplicate_tables_page_seats_its_member_and_lets_go_of_a_lost_phone(room, phone):
    club = Club(room, 2)
    evening = club.evening(duplicate=2)
    table = evening["tables"][0]
    (name,) = club.names_at(table)
    lost = phone(club.device(name), f"/t/{table['id']}")
    expect(lost.find(".felt")).to_be_visible()
    found = phone(club.device(name), f"/t/{table['id']}")
    expect(found.find(".felt")).to_be_visible()
    expect(lost.find("h1")).to_contain_text("This club is private")
    found.go(f"/clubs/{club.id}/evenings/{evening['id']}").find(".evening-rest .fine a").click()
    expect(found.find(".log li").first).to_contain_text(f"{name} sat down at a duplicate table")


def test_a_duplicate_is_closed_until_all_have_played_and_then_compares_each_seat(room, phone):
    club = Club(room, 2)
    people = {name: club.device(name) for name in NAMES[:2]}
    evening = club.evening(duplicate=2)
    fast, slow = (people[club.names_at(table)[0]] for table in evening["tables"])
    sit(fast, evening["tables"][0]), sit(slow, evening["tables"][1])
    play_until([fast], is_over)
    assert "share-button" not in fast.http.get(f"/t/{fast.table}/replay").text
    member = phone(slow, f"/t/{fast.table}")
    expect(member.find("h1")).to_have_text("This table is closed for now")
    member.find("main .primary").click()
    expect(member.find(".table-card a")).to_have_text(["Go to the table"])

    play_until([slow], is_over, seed=1)
    assert "share-button" in fast.http.get(f"/t/{fast.table}/replay").text
    look_again(member)
    member.find(".deals button:has-text('Deal 2')").click()
    own, other = (room.table_of(each).match.deals[1] for each in (slow, fast))
    mine, theirs = (deal.totals[0] - deal.start[0] for deal in (own, other))
    cells = member.find(".comparison .you td").all_inner_texts()
    shown = [int(cell.replace("−", "-").lstrip("±")) for cell in cells]
    assert shown == [mine, theirs, mine - theirs]
    assert clipped(member.page) == []
    if AXE.exists():
        audit = Audit()
        audit(member, ".comparison")
        audit.passes()


def test_a_screen_turns_its_own_pages_and_stops_when_its_link_is_withdrawn(room, visit):
    club = Club(room, 0)
    members = club.do("/members", names=[f"Member {n}" for n in range(96)])["members"]
    club.ids = {each["name"]: each["id"] for each in members}
    path = f"/evenings/{club.evening(kind='pad')['id']}"
    link = club.do(f"{path}/board", on=True)["board"]
    tv = visit(None, TV)
    tv.page.clock.install()
    tv.go(link.removeprefix(room.url))
    expect(tv.find(".board-table h2")).to_have_text([f"Table {n}" for n in range(1, 13)])
    assert tv.page.evaluate(OFF_THE_SCREEN) == 0
    tv.page.clock.fast_forward(10_000)
    expect(tv.find(".board-table h2").first).to_have_text("Table 13")

    tv.page.context.set_offline(True)
    look_again(tv)
    expect(tv.find("#link-state")).to_contain_text("out of reach")
    club.do(f"{path}/board", on=False)
    tv.page.context.set_offline(False)
    expect(tv.find("h1")).to_contain_text("This link has been withdrawn")


def test_the_forms_take_a_clubs_rules_and_roster_and_an_organiser_takes_the_pen(room, phone):
    club = Club(room, 5)
    club.do("/rules", game="amerikaner", rules={"target": 30})
    anna = club.device("Anna")
    member = phone(anna, f"/new/amerikaner?club={club.id}")
    member.find("#start-totals summary").click()
    member.page.get_by_label("Seat 3 starts from").fill("-5")
    member.press("Invite friends")
    expect(member.find(".lobby")).to_contain_text("This match counts for Fredagsklubben.")
    view = member.view()
    assert (view["rules"], view["start"]) == ({"target": 30}, [0, 0, -5, 0])
    assert (view["club"]["id"], view["names"][0]) == (club.id, "Anna")

    member.go(f"/pad?club={club.id}").press("Dag", "Anna", "Elin")
    member.find("#name-4").fill("Zed")
    member.press("Start the scorepad")
    expect(member.find("#pad-club")).to_contain_text("Guest: Zed")
    pad = Pad(anna, re.search(r"/pad/([\w-]+)", member.page.url)[1])
    assert (pad.view()["names"], pad.view()["target"]) == (["Dag", "Anna", "Elin", "Zed"], 30)
    ok(pad.contract())
    organiser = phone(club.organiser, f"/pad/{pad.id}")
    organiser.press("Take the pen", "A player joins", "Bjørn", "Save")
    expect(organiser.find(".totals li")).to_have_count(5)
    assert (pad.view()["keeper"], pad.view()["club"]["members"][4]) == (False, club.ids["Bjørn"])
    club.do(f"/matches/{pad.id}/stop")
    organiser.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(organiser.find(".won")).to_contain_text("An organiser has ended it")
    expect(organiser.find(".entry, [data-key=join]")).to_have_count(0)

"""Talking, taking a move back, and what the host can do."""

from playwright.sync_api import expect

from tests.browser.deals import STUD, calls, started
from tests.browser.late import late
from tests.browser.visitor import DESKTOP
from tests.rooms import play, until

NOTE_LEAVING = """() => {
  window.leftFor = [];
  navigation.addEventListener("navigate", ({ destination }) => leftFor.push(destination.url));
}"""


def test_chat_stays_text(seat, room):
    line = "<img src=x onerror=alert(1)> <b>{name}</b> &amp;"
    north, east = started(room, 2, seats=4)
    writer, reader = seat(north, size=DESKTOP), seat(east)
    field = writer.page.get_by_label("Say something")
    field.fill(line)
    field.press("Enter")
    expect(field).to_have_value("")
    expect(reader.find("#sheet-buttons b")).to_have_text("1")
    assert f"North: {line}" in reader.heard()
    reader.find('[data-key="Chat"]').click()
    for visitor in (writer, reader):
        expect(visitor.find(".chat li").last).to_have_text(f"North {line}")
        assert visitor.find(":is(.chat, #notices, #announcer) :is(img, b)").count() == 0
    expect(reader.find("#sheet-buttons b")).to_be_hidden()


def test_a_line_that_is_said_while_the_older_ones_are_fetched_is_news(visit, room):
    north, east = started(room, 2, seats=4)
    north.do("chat", text="Old")
    reader = visit(None)
    with late(reader, "/log"):
        reader.sit_as(east)
        north.do("chat", text="New")
    expect(reader.find("#sheet-buttons b")).to_have_text("1")
    assert [line for line in reader.heard() if line.startswith("North: ")] == ["North: New"]


def test_a_half_written_line_outlives_a_move(seat, room):
    north, east, *_ = started(room, 4)
    visitor = seat(east, size=DESKTOP)
    field = visitor.page.get_by_label("Say something")
    field.press_sequentially("Good lu")
    play([north], "pass")
    expect(visitor.find(".prompt")).to_have_text("Your turn to bid")
    visitor.page.keyboard.type("ck")
    expect(field).to_have_value("Good luck")


def test_a_move_is_taken_back_only_when_the_others_allow_it(seat, room):
    north, east = started(room, 2, seats=4, moves=["bid 7"])
    asker, other = seat(north, size=DESKTOP), seat(east)
    asker.choose("Undo my move")
    expect(asker.find(".banner span")).to_have_text("Undo: waiting for East.")
    expect(other.find(".banner span")).to_have_text("North asks to take back a move.")
    other.press("Allow")
    expect(asker.find(".prompt")).to_have_text("Your turn to bid")
    expect(other.find(".prompt")).to_have_text("North to bid")
    assert calls(north) == []

    asker.press("8", "Bid 8")
    expect(asker.find(".prompt")).to_have_text("East to bid")
    asker.choose("Undo my move")
    other.press("Refuse")
    expect(asker.find(".chat li").last).to_have_text("East refused the undo.")
    assert (calls(north), asker.text("#banners")) == ([(1, "bid 8")], "")


def test_a_paused_table_offers_no_move_until_the_host_resumes(seat, room):
    north, east, *_ = started(room, 4, moves=["pass"])
    host, guest = seat(north), seat(east)
    host.choose("Pause")
    expect(guest.find(".banner")).to_have_text("The host has paused the table.")
    expect(guest.button("Pass")).to_be_hidden()
    host.find(".banner").get_by_role("button", name="Resume").click()
    guest.press("Pass")
    expect(host.find(".prompt")).to_have_text("South to bid")


def test_a_removed_player_loses_sight_of_the_hand_and_cannot_sit_again(seat, room):
    north, east = started(room, 2, seats=4)
    host, guest = seat(north), seat(east)
    expect(guest.find(".hand .card")).to_have_count(13)
    host.press("Menu")
    host.page.get_by_text("Players", exact=True).click()
    host.press("Remove")
    expect(guest.find(".hand")).to_be_hidden()
    assert north.view()["players"][1]["bot"]
    expect(guest.find(".banner")).to_have_text("The host has removed you from this table.")
    expect(guest.button("Take a seat")).to_be_hidden()


def test_a_rematch_takes_everyone_along(seat, room, rig):
    rig(STUD)
    people = started(room, 2, "americana", rules={"max_deals": 1}, moves=["bet 2", "fold"])
    host, guest = map(seat, people)
    expect(guest.find(".match-over")).to_contain_text("The host can start a rematch.")
    host.button("Play again").dblclick()
    again = people[0].sees(lambda view: view["rematch"])["rematch"]
    for visitor in (host, guest):
        expect(visitor.page).to_have_url(f"{visitor.url}/t/{again}")
    host.press("Deal the cards")
    expect(guest.find(".hole")).to_have_attribute("data-card", "As")
    assert (guest.view()["seat"], guest.view()["rules"]) == (2, {"max_deals": 1})


def test_play_again_leaves_the_page_once(seat, room, rig):
    rig(STUD)
    people = started(room, 2, "americana", rules={"max_deals": 1}, moves=["bet 2", "fold"])
    host = seat(people[0])
    # An answer of 204 keeps the page, so that a second try to leave it would be seen.
    host.page.route("**/t/*", lambda route: route.fulfill(status=204))
    host.page.evaluate(NOTE_LEAVING)
    with host.page.expect_response("**/rematch") as answer:
        host.press("Play again")
    again = answer.value.json()["rematch"]
    until(lambda: host.page.evaluate("leftFor"))
    host.page.wait_for_timeout(200)  # for a second try, which must not come
    assert host.page.evaluate("leftFor") == [f"{host.url}/t/{again}"]

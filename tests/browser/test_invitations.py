"""Finding a table, and finding it again."""

from playwright.sync_api import expect

from tests.browser.deals import started
from tests.rooms import Person


def test_the_invitation_is_copied_where_there_is_no_clipboard_api(seat, room):
    north = Person(room.url).open()
    visitor = seat(north)
    page = visitor.page
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    visitor.press("Copy link")
    expect(visitor.button("Copied")).to_be_focused()
    visitor.go("/new/amerikaner").find("#name").evaluate("box => box.removeAttribute('maxlength')")
    page.get_by_label("Your name").clear()
    page.get_by_label("Your name").press("ControlOrMeta+V")
    expect(page.get_by_label("Your name")).to_have_value(f"{visitor.url}/t/{north.table}")


def test_the_qr_code_is_large_enough_to_scan(seat, room):
    north = Person(room.url).open()
    visitor = seat(north)
    picture = visitor.page.get_by_role("img", name="QR code of the link")
    assert picture.bounding_box()["width"] >= 120


def test_a_wrong_code_is_refused_in_words(visit):
    visitor = visit()
    visitor.page.get_by_label("Have a code?").fill("BCD FGHJ")
    visitor.press("Join the table")
    expect(visitor.find("#join-error")).to_contain_text("code")


def test_the_device_link_moves_the_identity_and_works_once(seat, visit, room):
    _, east = started(room, 2, seats=4)
    old = seat(east)
    old.choose("Settings")
    old.press("Move to another device")
    link = old.find("#device-link input").input_value()
    new, late = visit(None), visit(None)
    for device in (new, late):
        device.page.goto(link)
    new.press("Use this device")
    new.find("#your-tables a").click()
    expect(new.find(".hand .card")).to_have_count(13)
    assert (new.cards(), new.view()["seat"]) == (old.cards(), 2)
    late.press("Use this device")
    expect(late.find("#toast")).to_contain_text("This link has been used")


def test_home_lists_your_tables_and_nobody_elses(seat, visit, room):
    north, _ = started(room, 2, "americana")
    playing = north.table
    Person(room.url, "South").open()
    visitor = seat(north.open()).go("/")
    expect(visitor.find("#your-tables b")).to_have_text(
        ["Amerikaner · Waiting to start", "Americana · Deal 1"]
    )
    visitor.page.get_by_role("link", name="North and East").click()
    expect(visitor.page).to_have_url(f"{visitor.url}/t/{playing}")

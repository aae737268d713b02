"""A player's own page, and coming back by a recovery key."""

import io
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.late import late
from tests.history.stored import contract, keep_pad
from tests.players.people import get, key_of, post
from tests.rooms import Person, gather


def test_from_the_offer_to_a_lost_phone_in_mid_deal_and_back_to_the_seat(seat, visit, room):
    north, _ = gather(room, 2, seats=4)
    keep_pad(room, north.start(), list("NESW"), [contract(0, 2, 7, 3)])
    phone = seat(north).go("/")
    phone.page.get_by_role("link", name="Get a key").click()
    phone.button("Make a recovery key").dblclick()
    expect(phone.find(".key-words li")).to_have_count(10)
    words = " ".join(phone.find(".key-words li").all_inner_texts())
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(phone.find("#key .qr").screenshot())))
    with phone.page.expect_download() as saved:
        phone.press("Save as a file")
    assert {words, code.text} <= set(Path(saved.value.path()).read_text("utf-8").splitlines())
    phone.press("Copy the words")
    expect(phone.button("Copied")).to_be_visible()
    expect(phone.go("/").find(".key-offer")).to_have_count(0)
    expect(phone.go(f"/t/{north.table}").find(".hand .card")).to_have_count(13)

    new, cards = visit(None), phone.cards()
    new.page.goto(code.text)
    expect(new.page).to_have_url(f"{new.url}/recover")
    new.page.reload()
    new.button("Use this device").dblclick()
    expect(new.find("h1")).to_have_text("Welcome back, North")
    new.page.get_by_role("link", name="Back to your table").click()
    expect(new.find(".hand .card")).to_have_count(13)
    assert new.cards() == cards
    expect(new.go("/me").find("#device-list li")).to_have_count(2)
    new.button("Sign out").last.click()
    expect(new.find("#device-list li")).to_have_count(1)
    expect(phone.find("#banners form")).to_be_visible()
    assert (phone.cards(), phone.page.get_by_label("Your name").input_value()) == ([], "")


def test_a_wrong_key_is_explained_and_what_would_be_left_behind_is_told(seat, room):
    key = key_of(Person(room.url))
    visitor = seat(Person(room.url, "Kari").open()).go("/")
    visitor.page.get_by_role("link", name="I have a recovery key").click()
    expect(visitor.find("#left-behind")).to_contain_text("is now Kari, with 1 table.")
    expect(visitor.button("Use this device")).to_be_enabled()
    field = visitor.page.get_by_label("The ten words of your key")
    field.fill(f"pianno {key.partition(' ')[2]}"), field.press("Enter")
    expect(visitor.find("#key-error")).to_contain_text("did you mean")
    field.fill(key.upper()), field.press("Enter")
    expect(visitor.find("h1")).to_have_text("Welcome back")


def test_the_first_name_given_is_the_players_until_they_change_it(visit, room):
    visitor = visit(f"/t/{Person(room.url, 'Kari').open().table}")
    visitor.page.get_by_label("Your name").fill("Kari")
    visitor.press("Take a seat")
    expect(visitor.find(".players")).to_contain_text("Kari 2")
    expect(visitor.find("html")).to_have_attribute("data-name", "Kari")
    expect(visitor.go("/me").page.get_by_label("Your name")).to_have_value("Kari")
    visitor.page.get_by_label("Your name").fill("Kari N")
    visitor.press("Save the name")
    expect(visitor.find("#name-state")).to_have_text("Your name is saved.")
    visitor.go("/").press("Play Americana")
    visitor.page.wait_for_url("**/t/*")
    assert visitor.view()["names"][0] == "Kari N"


def test_a_declined_offer_stays_away_and_a_forgotten_players_lines_leave_an_open_chat(seat, room):
    north, east = gather(room, 2, seats=4)
    keep_pad(room, north.start(), list("NESW"), [])
    north.do("chat", text="a secret"), post(north, name="North")
    other, gone, me = seat(east), seat(north).go("/"), get(north)
    other.page.get_by_role("button", name="Chat").click()
    expect(other.find("#sheet .chat")).to_contain_text("a secret")
    gone.press("No thanks")
    expect(gone.go("/").find(".key-offer")).to_have_count(0)
    gone.find(".masthead .you").click()
    expect(gone.find("#device-list li")).to_have_count(1)  # the page has learnt who they are
    gone.press("Forget me…")
    expect(gone.button("Forget me for good")).to_be_disabled()
    gone.page.get_by_label("I understand").check()
    gone.button("Forget me for good").dblclick()
    expect(gone.find("h1:visible")).to_have_text("You have been forgotten")
    expect(other.find("#sheet .chat")).to_contain_text("asked to be forgotten")
    expect(other.find("#sheet .chat")).not_to_contain_text("a secret")
    expect(gone.go("/me").page.get_by_label("Your name")).to_have_value("")
    assert get(north)["id"] != me["id"]


def test_a_list_of_devices_that_comes_late_leaves_a_new_link_on_screen(visit):
    visitor = visit(None)
    with late(visitor, "/me/devices"):
        visitor.go("/me").press("Add a device")
        expect(visitor.find("#new-device .qr")).to_be_visible()
    expect(visitor.find("#device-list li")).to_have_count(1)
    assert (visitor.find("#new-device .qr").count(), visitor.text("#device-state")) == (1, "")


def test_a_device_is_added_from_the_page_and_can_sign_itself_out(seat, visit, room):
    old, new = seat(Person(room.url, "Kari").open()).go("/me"), visit(None)
    old.button("Add a device").dblclick()
    new.page.goto(old.find("#new-device input").input_value())
    new.press("Use this device")
    expect(new.find("#your-tables")).to_contain_text("Kari")
    expect(old.find("#device-state")).to_have_text("The device has been added.")
    expect(old.find("#new-device .qr")).to_have_count(0)
    new.go("/me").button("Sign out").first.click()
    expect(new.page).to_have_url(f"{new.url}/")
    expect(new.find("html")).to_have_attribute("data-name", "")
    expect(old.go("/me").find("#device-list li")).to_have_count(1)

"""Choosing bots, and being told when they are not ready."""

from threading import Event

from playwright.sync_api import expect

NAMES = ["Random bot", "Casual bot", "Strong bot", "Expert bot"]


def test_the_form_and_the_lobby_offer_and_explain_the_levels(searcher, visit):
    visitor = visit("/new/amerikaner").unfold()
    page = visitor.page
    expect(page.get_by_label("Seat 2", exact=True)).to_have_value("strong")
    expect(visitor.find(".levels dt")).to_have_text(NAMES)
    page.get_by_label("Your name").fill("North")
    visitor.press("Invite friends")
    choice = page.get_by_label("Bot for seat 3")
    expect(choice.locator("option")).to_have_text(NAMES)
    page.get_by_text("Bot levels").click()
    with page.expect_response("**/bots"):
        choice.select_option(label="Expert bot")
    expect(page.get_by_text("Thinks longer")).to_be_visible()
    levels = [player["level"] for player in visitor.view()["players"][1:]]
    assert levels == ["strong", "expert", "strong"]


def test_the_page_says_so_for_as_long_as_the_bots_warm_up(searcher, room, visit):
    warm = Event()
    searcher.warm_up = lambda: warm.wait(120)
    room.bot_effort = 1
    room.restart()
    visitor = visit()
    visitor.press("Play Amerikaner")
    expect(visitor.find(".level-note")).to_contain_text("warm up")
    warm.set()
    expect(visitor.find(".level-note")).to_have_count(0)

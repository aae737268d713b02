from playwright.sync_api import expect

from americards import amerikaner, parse_record
from americards.bots import default_level
from tests.browser.visitor import DESKTOP
from tests.rooms import Person


def check_the_end(visitor):
    view = visitor.view()
    assert view["status"] == "over"
    standings = visitor.page.locator(".match-over tbody td").all_inner_texts()
    assert [int(cell.replace("−", "-")) for cell in standings] == sorted(view["totals"])[::-1]
    assert list(parse_record(visitor.api("/record")).match.totals) == view["totals"]
    return view


def test_one_click_leads_to_a_finished_match_of_amerikaner(visit, rig):
    rig(stacks=[35] * 4)  # totals, from which a few deals end it
    visitor = visit()
    visitor.press("Play Amerikaner")
    visitor.page.wait_for_selector(".hand")
    visitor.play_until(".match-over")
    view = check_the_end(visitor)
    assert max(view["totals"]) >= 52
    visitor.press("Score")
    expect(visitor.page.locator("#sheet tfoot td")).to_have_text(
        [str(total).replace("-", "−") for total in view["totals"]]
    )


def test_one_click_leads_to_a_finished_match_of_americana_and_another(visit, rig):
    rig(stacks=[12] * 4)  # full stacks last some seventy deals
    visitor = visit(size=DESKTOP)
    visitor.press("Play Americana")
    visitor.page.wait_for_selector(".board")
    visitor.play_until(".match-over")
    view = check_the_end(visitor)
    assert max(view["totals"]) == sum(view["start"])
    assert view["rules"]["ante_doubles_every"]
    visitor.press("Play again")
    visitor.page.wait_for_selector(f'#table:not([data-id="{view["id"]}"]) .board')
    again = visitor.view()
    assert (again["id"] != view["id"], again["rules"]) == (True, view["rules"])


def test_the_form_keeps_what_was_typed_and_opens_the_table_asked_for(visit):
    visitor = visit("/new/amerikaner").unfold()
    page = visitor.page
    page.get_by_role("button", name="With a kitty").click()
    page.get_by_label("Your name").fill("<i>North</i>")
    page.get_by_label("Seat 3", exact=True).select_option("random")
    page.get_by_role("switch", name="Jokers").check()
    visitor.press("Play against bots")
    expect(page.locator("#form-error")).to_contain_text("“Kitty” cannot be set with “Jokers”")
    page.get_by_role("switch", name="Jokers").uncheck()
    visitor.press("Play against bots")
    page.wait_for_selector(".hand")
    view = visitor.view()
    assert view["rules"] == {"kitty": 4, "kitty_trick": False, "min_bid": 6}
    usual = default_level(amerikaner.GAME)
    assert [player["level"] for player in view["players"][1:]] == [usual, "random", usual]
    assert view["players"][0]["name"] == "<i>North</i>"


def test_names_stay_text_at_the_table(visit, room):
    north = Person(room.url, "<img src=x>{name}").open()
    visitor = visit(f"/t/{north.start().table}")
    expect(visitor.page.locator(".prompt")).to_have_text("<img src=x>{name} to bid")
    assert visitor.page.locator("#table img").count() == 0


def test_the_page_finds_its_table_again_after_a_restart(seat, room):
    north = Person(room.url).open().start()
    visitor = seat(north)
    visitor.play_until(".playable")
    room.restart()
    visitor.play_until(".deal-result")
    assert north.get("deals").json()[0]["deal"]["tricks_played"] == 13

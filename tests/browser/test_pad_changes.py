"""Starting totals, adjustments, players who come and go, kept matches and withdrawn links."""

import pytest
from playwright.sync_api import expect

from tests.browser.pads import another_tab, double_tap, enter, link_in, shows, start_pad, tap
from tests.browser.test_axe import AXE, Audit
from tests.rooms import NAMES


def save(keeper):
    keeper.press("Save")
    expect(keeper.find("dialog[open]")).to_have_count(0)


def test_an_evening_where_the_table_changes(visit):
    keeper = visit("/pad").unfold()
    field = keeper.page.get_by_label
    for seat, name in enumerate(NAMES[:4], 1):
        field(f"Player {seat}", exact=True).fill(name)
    field("East starts from").fill("-5")
    keeper.press("Start the scorepad")
    tap(keeper, "North", 12, "South", 1, 0)
    keeper.press("hearts")
    enter(keeper)
    shows(keeper, 12, -4, 12, 0)
    expect(keeper.find(".deals").get_by_role("img", name="hearts")).to_be_visible()

    tap(keeper, "North", 13)
    keeper.press("A player joins")
    field("Name", exact=True).fill("Fifth")
    field("Chair, clockwise").select_option(label="After North")
    keeper.find("#total").fill("3")
    keeper.page.reload()
    double_tap(keeper, keeper.button("Save"))
    expect(keeper.find(".entry .late")).to_contain_text("The players have changed")
    expect(keeper.find(".entry header p")).to_have_text("Fifth deals")
    enter(keeper, "Fifth", 8, "West", 1, 1, 1)
    shows(keeper, 13, -3, 13, 8, 11)

    keeper.press("A player leaves")
    field("Who leaves?").select_option(label="East")
    save(keeper)
    keeper.press("Correct deal 1", "Bid 12")
    enter(keeper, 13)
    expect(keeper.find('.deals [data-key="1"] th')).to_contain_text("12/13")
    keeper.press("Correct the line: Fifth joins", "Remove this line")
    expect(keeper.find("#change-problem")).to_contain_text("Deal 2 was played after")
    keeper.press("Close", "A player joins", "East comes back")
    save(keeper)
    shows(keeper, -12, -3, -12, 8, 11)
    keeper.press("Players")
    keeper.find("#players summary").click()
    field("Fifth starts from").fill("0")
    keeper.press("Save the players")
    shows(keeper, -12, -3, -12, 8, 8)
    expect(keeper.go("/pad").find("#start-2")).to_have_value("")


def test_an_adjustment_is_written_once_and_not_over_another_tabs(visit):
    keeper = start_pad(visit, 4)
    other = another_tab(keeper)

    def lose_the_answer(route):
        headers = route.request.all_headers()
        del headers["origin"]
        route.fetch(url=route.request.url.replace("cards.test", "127.0.0.1"), headers=headers)
        route.abort()

    keeper.press("Adjust points")
    keeper.find("#points-2").fill("-3")
    keeper.press("Save")
    expect(keeper.find("#change-problem")).to_contain_text("Say why")
    keeper.find("#note").fill("<b>Revoke")
    keeper.page.route("**/adjustments", lose_the_answer, times=1)
    keeper.press("Save")
    expect(keeper.find("#change-problem")).to_contain_text("does not answer")
    shows(keeper, 0, -3, 0, 0)
    save(keeper)
    expect(keeper.find(".deals .told")).to_have_text(["<b>Revoke"])

    for tab, points in (keeper, "-4"), (other, "-5"):
        tab.press("Correct the line: <b>Revoke")
        tab.find("#points-2").fill(points)
    save(other), save(keeper)
    expect(keeper.find("#toast")).to_contain_text("changed elsewhere")
    shows(keeper, 0, -5, 0, 0)
    keeper.press("Correct the line: <b>Revoke", "Remove this line")
    shows(other, 0, 0, 0, 0)


@pytest.mark.skipif(not AXE.exists(), reason="axe-core is missing: run `npm ci`")
def test_a_kept_match_and_a_withdrawn_link_pass_axe(visit):
    audit, keeper = Audit(), start_pad(visit, 4, target=14)
    enter(keeper, "North", 7, "South", 2, 3)
    keeper.press("Adjust points")
    keeper.find("#points-2").fill("1")
    keeper.find("#note").fill("Bonus")
    audit(keeper, "#note")
    save(keeper)
    keeper.press("Live link")
    phone, tv = (visit(link_in(keeper, "#share")) for _ in range(2))
    phone.press("Keep in my history")
    phone.page.get_by_label("Which player are you?").select_option(label="East")
    phone.press("Keep this match")
    expect(phone.button("In your history")).to_be_visible()

    keeper.press("Withdraw this link")
    expect(keeper.find("#link-news")).to_contain_text("This is the new one")
    link = link_in(keeper, "#share")
    keeper.press("Close")
    tap(keeper, "North", 7, "West", 0, 0)
    audit(keeper, ".trump-keys")
    enter(keeper)
    expect(tv.find("h1")).to_contain_text("This live link has been withdrawn")
    expect(phone.find("#pad-pen")).to_contain_text("This is your copy")
    shows(phone, 7, 3, 7, 3)
    shows(tv.go(link), 14, 3, 7, 10)
    keeper.press("Play again")
    expect(tv.find(".progress h2")).to_contain_text("Deal 1")
    phone.press("In your history", "Take it out of my history")
    expect(phone.find("#nothing")).to_be_visible()
    audit.passes()

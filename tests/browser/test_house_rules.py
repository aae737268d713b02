"""Amerikaner's table and replay under the Norwegian house rules."""

from playwright.sync_api import expect

from tests.browser.clipping import clipped, speak
from tests.browser.deals import SPADES, SUITS, TWOS, started
from tests.browser.visitor import SMALLEST
from tests.rooms import play, play_until

ALL_PASS = ["pass"] * 4
ROWS_OF_BIDS = "all => all.map((bid) => bid.getBoundingClientRect().top)"


def finish_the_deal(visitor, people):
    """Without the page, which would take long to draw every card."""
    visitor.go("/healthz")
    play_until(people, lambda view: view["turn"] is None)
    return visitor.sit_as(people[0])


def test_one_tap_starts_a_match_of_four_deals(visit):
    visitor = visit()
    visitor.press("Short match 4 deals")
    expect(visitor.find(".strip b")).to_have_text("Deal 1 of 4")
    assert visitor.view()["rules"] == {"max_deals": 4}
    assert "Deal 1 of 4. The highest total wins." in visitor.heard()


def test_solo_outbids_a_partnered_amerikaner_and_is_scored_by_its_name(room, seat, rig):
    room.set_pace(next_deal=600, unattended_deal=600)
    rig(SUITS)
    people = started(room, 4, rules={"partnered": True, "target": 100, "max_deals": 2})
    north = seat(people[0])
    north.press("More bids", "Amerikaner")
    expect(north.find(".prompt")).to_have_text("Every trick with a partner, for 50")
    north.press("Solo")
    expect(north.find(".prompt")).to_have_text("Every trick alone, for 100")
    play(people, "bid 9", "bid 10", "pass", "pass")
    expect(north.find(".bids button")).to_have_text(["11", "12", "13", "More"])
    north.press("More bids")
    expect(north.find(".bids button")).to_have_text(["11", "12", "13", "Amerikaner", "Solo"])
    assert len(set(north.find(".bids .named").evaluate_all(ROWS_OF_BIDS))) == 1
    play(people, "bid 11", "bid amerikaner")
    expect(north.find(".bids button")).to_have_text(["Solo"])
    north.press("Solo", "Bid Solo")
    expect(north.find(".strip .terms span").last).to_have_text("Solo")
    play(people, "trump s", "play As")
    expect(finish_the_deal(north, people).find(".deal-result h2")).to_have_text("Solo made!")
    expect(north.find(".deal-result")).to_contain_text("1 deal is left.")
    north.press("Score")
    expect(north.find("#sheet tbody th")).to_have_text("Solo")
    expect(north.find("#sheet .fine")).to_contain_text("Deal 1 of 2.")
    north.go(north.find("#sheet tbody a").get_attribute("href"))
    expect(north.find(".strip b")).to_have_text("Deal 1 of 2")
    north.page.keyboard.press("End")
    expect(north.page.get_by_role("heading", name="Solo made!")).to_be_visible()


def test_a_partnered_amerikaner_names_only_the_highest_card(room, seat, rig):
    room.set_pace(next_deal=600, unattended_deal=600)
    rig(SUITS)
    rules = {"partnered": True, "named_card": "highest"}
    people = started(room, 4, rules=rules, moves=("bid amerikaner", *ALL_PASS[1:], "trump h"))
    north = seat(people[0])
    expect(north.find(".choices button")).to_have_accessible_name("king of hearts")
    expect(north.find(".choice-note")).to_contain_text("Only the highest")
    north.press("Name K♥\ufe0e")
    expect(north.find(".strip")).to_contain_text("Amerikaner · named K♥")
    play(people, "play Ah")
    expect(finish_the_deal(north, people).find(".deal-result h2")).to_have_text("Amerikaner made!")
    expect(north.find(".deal-result .good")).to_have_text(["+26", "+13"])


def test_the_open_kitty_is_in_sight_and_can_be_looked_up_but_not_the_discards(room, seat, rig):
    rig(SPADES, TWOS)
    rules = {"kitty": 4, "open_kitty": True, "first_bidder": "dealer"}
    *_, west = people = started(room, 4, rules=rules, hints=True)
    dealer = seat(west, size=SMALLEST)
    expect(dealer.find(".prompt")).to_have_text("Your turn to bid")
    expect(dealer.find(".own .dealer")).to_be_visible()
    assert sorted(dealer.cards(".kitty .card:visible")) == sorted(TWOS.split())
    assert any(line.startswith("Open kitty: 2 of ") for line in dealer.heard())
    assert clipped(dealer.page, names=".name", in_sight=".kitty .card, .buttons > *") == []
    play(people, "pass", "bid 5", "pass", "pass", "discard 3s 4s 5s 6s")
    expect(dealer.find(".prompt")).to_have_text("North chooses trumps")
    dealer.press("Last trick")
    expect(dealer.find("#sheet h3")).to_have_text(["Auction", "Open kitty"])
    expect(dealer.find("#sheet .cards")).to_have_accessible_name(
        "2 of spades, 2 of hearts, 2 of diamonds, 2 of clubs"
    )
    dealer.page.evaluate("localStorage['americards.aid'] = 'on'")
    dealer.sit_as(west).press("Memory")
    expect(dealer.find("#sheet h3").first).to_have_text("With the caller, or discarded")
    expect(dealer.find("#sheet .cards .face")).to_have_count(4)


def test_the_twos_that_are_out_are_shown_and_fit_a_small_phone(room, visit):
    north, *_ = started(room, 6, rules={"kitty": 0, "max_deals": 12, "partnered": True})
    visitor = visit(None, SMALLEST)
    speak(visitor, "it")
    visitor.sit_as(north)
    expect(visitor.find(".taken-out .face")).to_have_count(4)
    visitor.find(".more-bids").click()
    visitor.find(".bids .named").first.click()
    assert clipped(visitor.page, names=".name", in_sight=".buttons > *, .hand .card") == []


def test_after_all_pass_the_next_player_deals_and_the_deal_does_not_count(room, visit):
    rules = {"kitty": 0, "all_pass": "next-dealer", "max_deals": 1}
    people = started(room, 3, rules=rules)
    north = visit(None).linger().sit_as(people[0])
    expect(north.find(".taken-out .cards")).to_have_accessible_name("2 of clubs")
    play(people, *ALL_PASS[1:])
    expect(north.find(".deal-result")).to_contain_text("Nobody scores, and you deal next.")
    expect(north.find(".deal-result")).to_contain_text("1 deal is left.")
    north.press("Next deal")
    expect(north.find(".own .dealer")).to_be_visible()
    expect(north.find(".strip .terms > *")).to_have_text(["Deal 1 of 1", "Last deal"])

"""The showdown referee's page."""

from playwright.sync_api import expect

from tests.browser.pads import double_tap
from tests.browser.test_axe import Audit, pytestmark  # noqa: F401 - it skips these too
from tests.browser.visitor import DESKTOP


def test_a_showdown_by_tapping_typing_and_keyboard(visit):
    visitor, audit = visit("/showdown"), Audit()
    page, find = visitor.page, visitor.find
    for card in ("Ts", "9s", "Kc", "8s", "Kc", "7s", "As"):  # the second tap takes the king back
        find(f'.picker [data-key="{card}"]').click()
    expect(find(".entrant.open")).to_have_attribute("aria-label", "Hand 2")
    visitor.pause_past_a_double_press()
    page.keyboard.press("Enter")  # the ace of spades is taken
    page.keyboard.press("ArrowDown")
    for _ in range(5):
        page.keyboard.press("Enter")
        page.keyboard.press("ArrowLeft")
    expect(find(".verdict h2")).to_have_text("Hand 1 wins")
    expect(find(".verdict .reason")).to_have_text("The lowest straight flush beats the highest.")

    visitor.press("Add a hand")
    expect(find(".verdict")).to_have_count(0)
    typed = find(".text").last
    typed.fill("♦k, ♦q, ♦j, ♦10, ♠9")
    expect(find("#form-error")).to_have_text("9s is in both hand 1 and hand 3.")
    expect(typed).to_have_value("♦k, ♦q, ♦j, ♦10, ♠9")
    expect(typed).to_have_attribute("aria-invalid", "true")

    typed.fill("kdqdjd10d9d")
    find(".name").nth(1).fill("<b>East</b>")
    expect(find(".verdict h2")).to_have_text("<b>East</b> wins")
    expect(find(".verdict .fine")).to_contain_text("those two contest alone")

    visitor.press("Add a hand")
    find(".has-folded").last.click()
    page.get_by_label("Work out the pots").check()
    for field, chips in zip(find(".paid").all(), ("30", "50", "10", "4,5"), strict=True):
        field.fill(chips)
    expect(find("#form-error")).to_contain_text("Hand 4 must put in a whole number")
    find(".paid").last.fill("5")
    expect(find(".awards b")).to_have_text(
        ["Main pot: <b>East</b> wins 35", "Side pot: Hand 1 wins 40"]
    )
    expect(find(".refund")).to_have_text("Uncalled 20 refunded: <b>East</b>")
    find(".slots").first.click()
    audit(visitor, ".picker")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.get_by_label("Lowest beats highest").uncheck()
    expect(find(".awards b").last).to_have_text("Side pot: <b>East</b> wins 40")
    visitor.press("Clear the cards", "Who wins?")
    expect(find("#form-error")).to_have_text("Hand 1 needs five cards, and has 0.")
    expect(find(".name").nth(1)).to_have_value("<b>East</b>")
    page.reload()
    expect(page.get_by_label("Lowest beats highest")).not_to_be_checked()
    assert audit.found == {}


def test_a_double_tap_on_the_fifth_card_gives_the_next_hand_nothing(visit):
    visitor = visit("/showdown", DESKTOP)
    for card in "As", "Ks", "Qs", "Js":
        visitor.find(f'.picker [data-key="{card}"]').click()
    double_tap(visitor, visitor.find('.picker [data-key="7c"]'))
    expect(visitor.find(".entrant.open")).to_have_attribute("aria-label", "Hand 2")
    expect(visitor.find(".text").last).to_have_value("")
    double_tap(visitor, visitor.find(".has-folded").first)
    expect(visitor.find(".has-folded").first).to_have_attribute("aria-pressed", "true")


def test_the_hands_outlive_a_reload_back_and_a_change_of_language(visit):
    visitor = visit("/showdown")
    page, find = visitor.page, visitor.find
    expect(find(".picker button").first).to_be_focused()
    visitor.press("Add a hand")
    find(".has-folded").last.click()
    page.get_by_label("Work out the pots").check()
    find(".name").first.fill("Kari")
    for at, cards in enumerate(["As Ah Kd 9c 7s", "Ks Kh Qd 9d 7c"]):
        find(".text").nth(at).fill(cards)
    for field in find(".paid").all():
        field.fill("10")
    find("#dealer").select_option(index=1)

    def is_as_it_was(won):
        expect(find(".awards b")).to_contain_text(won)
        assert find("#dealer").evaluate("select => select.selectedIndex") == 1

    page.reload()
    is_as_it_was("Kari wins 30")
    visitor.go("/").page.go_back()
    is_as_it_was("Kari wins 30")
    visitor.prefer("Language", "Norsk bokmål")
    is_as_it_was("Kari vinner 30")
    find(".text").first.fill("As Ah Kd 9c 7c")
    expect(find("#form-error")).to_contain_text("Kari")


def test_telesina_takes_a_vela_and_marks_the_five_that_play(visit):
    visitor, audit = visit("/showdown"), Audit()
    page, find = visitor.page, visitor.find
    page.get_by_role("link", name="Telesina").last.click()
    expect(find(".entrant.open")).to_have_attribute("aria-label", "Vela")
    find('.picker [data-key="Th"]').click()
    expect(find(".entrant.open")).to_have_attribute("aria-label", "Hand 1")
    expect(find('.picker [data-key="Th"]')).to_have_attribute("aria-disabled", "true")
    for at, cards in enumerate(["9h Ah Jh 7h Qs", "Kd Ks 8d Kc 8s"]):
        find("#hands .text").nth(at).fill(cards)
    expect(find(".verdict .reason")).to_have_text("Flush beats full house.")
    assert visitor.cards(".verdict .spare") == ["Qs", "Th"]

    expect(find("#seats")).to_be_hidden()
    find("#rule-deck").select_option("by-players")
    expect(find("#form-error")).to_contain_text("not one of Telesina’s 24 cards")
    find("#seats").select_option("6")
    expect(find(".picker button")).to_have_count(40)
    page.reload()
    expect(find(".verdict h2")).to_have_text("Hand 1 wins")
    audit(visitor, ".picker")
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    find("#rule-vela").uncheck()
    expect(find(".verdict h2")).to_have_text("Hand 2 wins")
    expect(find(".entrant")).to_have_count(2)
    assert audit.found == {}

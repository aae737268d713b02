"""The forms offer ways to play and keep what was entered, and a double tap opens one table."""

import pytest
from playwright.sync_api import expect

from americards.games import GAMES
from tests.browser.clipping import LANGUAGES, NARROW, clipped, speak
from tests.browser.visitor import SMALLEST
from tests.rooms import until

VALUES = """() => [...document.querySelectorAll("main :is(input, select)")]
  .map((field) => ["checkbox", "radio"].includes(field.type) ? field.checked : field.value)"""


def test_the_table_form_outlives_a_reload_back_and_a_change_of_language(visit):
    host = visit("/new/americana").unfold()
    page = host.page
    page.get_by_label("Your name").fill("Kari")
    page.get_by_role("radio", name="3").check()
    page.get_by_label("Seat 3", exact=True).select_option("random")
    page.get_by_label("Turn clock").select_option("30")
    page.get_by_label("Starting stack").fill("77")
    host.find("#rule-limit").select_option("no-limit")
    host.find("#home-game").check()
    entered = page.evaluate(VALUES)

    page.reload()
    assert page.evaluate(VALUES) == entered
    expect(page.get_by_label("Seat 3", exact=True)).to_be_visible()
    expect(page.get_by_label("Seat 4", exact=True)).to_be_hidden()
    host.press("Settings")
    with page.expect_navigation():
        page.get_by_label("Language").select_option("it")
    assert page.evaluate(VALUES) == entered
    with page.expect_navigation():
        host.find("[name=friends]").click()
    view = host.view()
    assert (view["start"], view["clock"], view["home_game"]) == ([77] * 3, 30, True)
    page.go_back()
    assert page.evaluate(VALUES) == entered
    expect(host.go("/new/amerikaner").find("#clock")).to_have_value("")


def chosen(visitor):
    return visitor.find('.presets [aria-pressed="true"] b')


def pick(visitor, preset):
    visitor.find(".presets button").filter(has_text=preset).click()


def open_for_friends(host):
    host.find("#name").fill("Kari")
    with host.page.expect_navigation():
        host.find("[name=friends]").click()
    return host.view()


@pytest.mark.parametrize("game", GAMES)
def test_the_form_leads_with_the_presets_and_folds_every_house_rule_away(visit, game):
    host = visit(f"/new/{game}")
    expect(host.find("legend").first).to_have_text("How does your table play?")
    titles = [preset.title for preset in GAMES[game].presets.values()]
    expect(host.find(".presets button:visible b")).to_have_text(titles)
    expect(host.find("main :is(select, [role=switch], [type=number]):visible")).to_have_count(0)
    shown = host.unfold().find("[data-rule]:visible")
    rules = shown.evaluate_all("all => all.map((field) => field.dataset.rule)")
    assert sorted(rules) == sorted(GAMES[game].rules.options())


def test_the_summary_says_what_differs_from_the_standard_rules(visit):
    host = visit("/new/amerikaner")
    summary = host.find("#house-rules summary small")
    expect(summary).to_have_text("Standard rules")
    pick(host, "With a kitty")
    expect(summary).to_have_text("Kitty: 4 · Discards are a trick: no · Lowest bid: 6")
    pick(host, "Classic")
    host.unfold().find("#rule-open_kitty").check()
    host.find("#rule-first_bidder").select_option("dealer")
    expect(summary).to_have_text("Open kitty · First to bid: The dealer")
    expect(host.find(".differs b")).to_have_text(["Open kitty", "First to bid"])
    expect(chosen(host)).to_have_count(0)


def test_twos_out_holds_for_three_to_five_seats_whichever_is_chosen_first(visit):
    host = visit("/new/amerikaner")
    pick(host, "Twos out")
    expect(host.find("[name=seats]:checked")).to_have_value("3")
    for seats, presets in ("4", ["Twos out"]), ("6", []), ("5", ["Twos out"]):
        host.page.get_by_role("radio", name=seats).check()
        expect(chosen(host)).to_have_text(presets)
    pick(host, "Wild")
    pick(host, "Twos out")
    view = open_for_friends(host)
    assert len(view["players"]) == 5
    assert view["rules"] == {"kitty": 0, "amerikaner_trump": False, "redeal": "off"}


def test_the_last_table_of_each_game_is_there_on_another_day(visit):
    host = visit("/new/amerikaner").unfold()
    pick(host, "To a hundred")
    host.find("#rule-open_kitty").check()
    host.find("#clock").select_option("60")
    host.find("#bot-3").select_option("random")
    first = open_for_friends(host)
    pick(host.go("/new/americana"), "Duel")
    open_for_friends(host)

    # A table that the room refuses is nobody's last.
    host.go("/new/amerikaner").find("#rule-jokers").check()
    host.press("Play against bots")
    expect(host.find("#form-error")).not_to_be_empty()

    host.page = host.page.context.new_page()  # a new tab has no draft
    expect(chosen(host.go("/new/americana"))).to_have_text(["Duel"])
    expect(host.find("#last-table")).to_be_hidden()
    expect(chosen(host.go("/new/amerikaner"))).to_have_text(["Your last table"])
    expect(host.find("#company small").first).to_contain_text("Random bot · Turn clock: 60 seconds")
    pick(host, "Classic")
    pick(host, "Your last table")
    again = open_for_friends(host)
    assert (again["rules"], again["clock"]) == (first["rules"], 60)
    assert again["rules"]["open_kitty"]
    assert again["players"][2]["level"] == "random"


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_impossible_pair_is_named_and_unfolded(visit, language):
    host = visit(None, NARROW)
    speak(host, language)
    host.go("/new/amerikaner").find("""[data-settings*='"kitty":0']""").click()
    host.find("#house-rules summary").click()
    host.find("#rule-jokers").check()
    host.find("#house-rules summary").click()
    host.find("[name=bots]").click()
    expect(host.find("#rule-kitty")).to_be_focused()
    expect(host.find("[aria-invalid]")).to_have_count(2)
    for rule in "kitty", "jokers":
        expect(host.find(f"#rule-{rule}[aria-invalid]")).to_be_in_viewport()
        expect(host.find("#form-error")).to_contain_text(host.text(f"[for=rule-{rule}] b"))
    host.find("#rule-jokers").uncheck()
    expect(host.find("[aria-invalid]")).to_have_count(0)
    assert clipped(host.unfold().page) == []


def test_a_home_game_that_cannot_have_a_last_deal_unfolds_both(visit):
    host = visit("/new/americana")
    host.find("#chips summary").click()
    host.find("#home-game").check()
    host.find("#chips summary").click()
    pick(host, "Duel")
    host.press("Play against bots")
    for field in "#home-game", "#rule-max_deals":
        expect(host.find(f"{field}[aria-invalid]")).to_be_visible()


def test_a_number_that_the_browser_refuses_is_unfolded_too(visit):
    host = visit("/new/amerikaner").unfold()
    host.find("#rule-min_bid").fill("0")
    host.find("#house-rules summary").click()
    host.press("Play against bots")
    expect(host.find("#rule-min_bid")).to_be_focused()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_scorepad_form_has_four_names_on_the_first_screen(visit, language):
    keeper = visit(None, SMALLEST)
    speak(keeper, language)
    expect(keeper.go("/pad").find("#name-1")).to_be_focused()
    name, submit = (keeper.find(each).bounding_box() for each in ("#name-4", ".submit"))
    assert name["y"] + name["height"] <= submit["y"]
    for preset in keeper.find(".presets [data-settings]").all():
        preset.click()
        expect(keeper.find("#preset-help")).to_have_text(preset.locator("small").text_content())
    assert clipped(keeper.page) == []


def test_the_scorepad_form_keeps_its_first_dealer(visit):
    keeper = visit("/pad")
    keeper.page.get_by_role("radio", name="6").check()
    keeper.page.get_by_label("Player 6", exact=True).fill("Siri")
    keeper.find("#dealer").select_option(label="Siri")
    keeper.page.reload()
    expect(keeper.find("#dealer option:checked")).to_have_text("Siri")


def tables_of(visitor):
    return visitor.page.evaluate("fetch('/api/tables').then((answer) => answer.json())")


@pytest.mark.parametrize(
    ("path", "first", "second"),
    [
        ("/", ".game-amerikaner button", ".game-americana button"),
        ("/new/americana", "[name=bots]", "[name=bots]"),
        ("/learn/americana", "main button", "main button"),
    ],
)
def test_a_second_tap_while_the_room_answers_opens_no_second_table(visit, path, first, second):
    visitor = visit(path)
    page, held = visitor.page, []
    page.route(
        lambda url: url.endswith(("/api/tables", "/learn/americana")),
        lambda route: held.append(route),
    )
    page.evaluate(
        """(taps) => taps.forEach((tap, at) =>
          setTimeout(() => document.querySelector(tap).click(), 100 * at))""",
        [first, second],
    )
    page.wait_for_timeout(400)
    until(lambda: page.wait_for_timeout(10) or held)
    assert len(held) == 1
    held[0].continue_()
    expect(visitor.find(".felt")).to_be_visible()


def test_a_double_tap_leaves_the_settings_open(visit):
    visitor = visit()
    visitor.button("Settings").dblclick()
    expect(visitor.find("#preferences")).to_be_visible()

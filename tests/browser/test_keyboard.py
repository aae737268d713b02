"""Whole matches with real key presses and no pointer, as a screen reader's user plays."""

from playwright.sync_api import expect

from tests.browser.deals import SPADES, STUD, TWOS, started
from tests.rooms import play, until

MOST_TABS = 60


def go_to(target, key="Tab"):
    expect(target).to_be_visible()
    for _ in range(MOST_TABS):
        if target.evaluate("target => target === document.activeElement"):
            return target.page.keyboard
        target.page.keyboard.press(key)
    raise AssertionError(f"{key} does not reach {target}")


def open_form(visit, game):
    visitor = visit()
    go_to(visitor.find(f'main [href="/new/{game}"]')).press("Enter")
    visitor.page.wait_for_selector('.presets [aria-pressed="true"]')
    return visitor


def acted(view):
    return [action["seat"] for action in view["deal"]["actions"]]


def press_enter(visitor):
    visitor.pause_past_a_double_press()
    visitor.page.keyboard.press("Enter")


def press_enter_to_the_end(visitor):
    """Only Enter: the page must have put the focus on a move at every turn."""
    step = 0

    def next_turn():
        view = visitor.view()
        return view["step"] > step and (view["legal"] or view["status"] == "over") and view

    while (view := until(next_turn))["legal"]:
        step = view["step"]
        visitor.shows(view)
        if view["game"] == "americana" and view["seat"] not in acted(view):
            visitor.page.keyboard.press("ArrowDown")  # a deal's first move is never under Enter
        expect(visitor.find("#table button:focus")).to_be_visible()
        press_enter(visitor)
    return view


def test_a_match_of_amerikaner_by_keyboard_alone(visit, rig):
    rig(SPADES, TWOS)
    visitor = open_form(visit, "amerikaner")
    go_to(visitor.page.get_by_role("button", name="With a kitty")).press("Space")
    go_to(visitor.find("#company summary")).press("Enter")
    for seat in 2, 3, 4:
        go_to(visitor.find(f"#bot-{seat}")).type("Casual")
    go_to(visitor.find("#house-rules summary"), "Shift+Tab").press("Space")
    keys = go_to(visitor.find("#rule-target"))
    keys.type("10")
    keys.press("Enter")
    expect(visitor.button("6")).to_be_focused()
    go_to(visitor.button("More bids"), "ArrowRight").press("Space")
    expect(visitor.button("11")).to_be_focused()
    go_to(visitor.button("12"), "ArrowRight").press("Space")
    go_to(visitor.button("Bid 12")).press("Enter")
    expect(visitor.button("ace of spades")).to_be_focused()
    for suit in ("spades", "hearts", "clubs", "diamonds"):
        go_to(visitor.button(f"2 of {suit}"), "ArrowRight").press("Space")
    go_to(visitor.button("Discard 4 of 4"), "Shift+Tab").press("Enter")
    expect(visitor.find(".prompt")).to_have_text("Choose trumps")
    view = press_enter_to_the_end(visitor)
    expect(visitor.button("Final result")).to_be_focused()
    press_enter(visitor)
    expect(visitor.button("Play again")).to_be_focused()
    assert view["deal"]["won"] == [12, 0, 0, 0]

    heard = visitor.heard()
    assert heard[:5] == ["Your turn to bid", "You: 12", "Fox: Pass", "Otter: Pass", "Lynx: Pass"]
    assert heard.count("You take the trick") == 12
    assert sum(line.startswith("Fox: ") and " of " in line for line in heard) == 12
    assert {"You: Trumps, spades", "You: ace of spades", "Contract made"} <= set(heard)


def test_a_match_of_americana_by_keyboard_alone(visit, rig):
    rig(STUD[1::-1])
    visitor = open_form(visit, "americana")
    go_to(visitor.page.get_by_role("button", name="Duel")).press("Enter")
    go_to(visitor.find("#house-rules summary")).press("Enter")
    go_to(visitor.find("#rule-limit")).press("ArrowUp")  # fixed limit, so that nobody goes broke
    go_to(visitor.find("#rule-max_deals")).type("2")
    go_to(visitor.button("Play against bots")).press("Enter")
    visitor.page.wait_for_selector(".prompt.yours")
    view = press_enter_to_the_end(visitor)
    expect(visitor.button("Play again")).to_be_focused()
    assert (view["deal"]["number"], sum(view["totals"])) == (2, 400)

    heard = [line for line in visitor.heard() if not line.startswith("The bots do not look")]
    assert heard[:3] == [
        "You: ace of spades, ace of hearts. Fox: 8 of clubs.",
        "Your turn: bring it in",
        "You: bet 4",
    ]
    assert heard[3].startswith("Fox: ")
    assert heard[-1] == visitor.text(".match-over h2")


def test_the_focus_comes_to_pass_when_the_auction_comes_round_again(seat, room):
    north, *others = started(room, 4)
    visitor = seat(north)
    expect(visitor.button("6")).to_be_focused()
    visitor.page.keyboard.press("Enter")
    go_to(visitor.button("Bid 6")).press("Enter")
    play(others, "bid 7", "pass", "pass")
    expect(visitor.button("Pass")).to_be_focused()


def test_the_menu_opens_and_closes_by_keyboard_and_gives_the_focus_back(visit):
    visitor = visit()
    go_to(visitor.button("Play Amerikaner")).press("Enter")
    expect(visitor.find(".hand")).to_be_visible()  # the home page has a menu too
    keys = go_to(visitor.button("Menu"))
    keys.press("Enter")
    expect(visitor.button("Close")).to_be_focused()
    go_to(visitor.button("Settings")).press("Enter")
    expect(visitor.page.get_by_role("dialog", name="Settings")).to_be_visible()
    keys.press("Escape")
    expect(visitor.button("Menu")).to_be_focused()

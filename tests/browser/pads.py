"""Keeping a scorepad through its page."""

from contextlib import contextmanager
from copy import copy

from playwright.sync_api import expect

from americards.web.http.settings import Settings
from tests.rooms import NAMES

_STOP = """() => {
  const [clock, now, wait, held] = [performance.now, performance.now(), setTimeout, []];
  performance.now = () => now;
  window.setTimeout = (...timer) => -held.push(timer);
  window.goOn = () => {
    performance.now = clock;
    window.setTimeout = wait;
    for (const timer of held) wait(...timer);
  };
}"""


def start_pad(visit, seats, preset=None, target=None, rules=None):
    keeper = visit("/pad")
    expect(keeper.find("#name-1")).to_be_focused()
    if preset:
        keeper.find(".presets button").filter(has_text=preset).click()
    keeper.page.get_by_role("radio", name=str(seats)).check()
    for seat, name in enumerate(NAMES[:seats], 1):
        keeper.page.get_by_label(f"Player {seat}", exact=True).fill(name)
    if rules := {"target": str(target)} if target else rules or {}:
        keeper.unfold()
    for name, value in rules.items():
        field = keeper.find(f"#rule-{name}")
        (field.fill if value.isdigit() else field.select_option)(value)
    keeper.press("Start the scorepad")
    expect(keeper.find("#entry-title")).to_have_text("Deal 1")
    return keeper


def tap(keeper, *keys):
    for key in keys:
        keeper.find(".keys").get_by_role("button", name=str(key), exact=True).click()


def enter(keeper, *keys):
    tap(keeper, *keys)
    keeper.press("Save the deal")
    expect(keeper.find(".save")).to_have_count(0)


def shows(visitor, *totals):
    for seat, total in enumerate(totals, 1):
        shown = visitor.find(f'.totals [data-key="{seat}"] b')
        expect(shown).to_have_text(str(total).replace("-", "−"))


def link_in(keeper, dialog):
    url = keeper.find(f"{dialog} .link input").input_value()
    return url.removeprefix(keeper.url)


def give_local_links(room):
    """As a room does that is only open to its own computer."""
    room.server.config.app.state.settings = Settings(public_url=room.url)


def another_tab(keeper):
    """The same pad, in the same browser."""
    tab = copy(keeper)
    tab.page = keeper.page.context.new_page()
    tab.page.on("pageerror", keeper.faults.append)
    tab.page.on("dialog", lambda question: question.accept())
    tab.page.goto(keeper.page.url)
    return tab


def double_tap(visitor, control):
    """As a finger does it, which no browser has to count as a double click."""
    control.click(trial=True)
    box = control.bounding_box()
    with stopped_clock(visitor):
        for _ in range(2):
            visitor.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@contextmanager
def stopped_clock(visitor):
    """However slow the machine, the presses made meanwhile come at the same moment."""
    visitor.page.evaluate(_STOP)
    yield
    visitor.page.evaluate("window.goOn?.()")

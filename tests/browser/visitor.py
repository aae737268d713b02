"""Somebody at a browser, who plays by pressing what the page offers."""

import json

from playwright.sync_api import expect

from tests.rooms import until

# Not localhost, so that pages get no more than a phone on a home network does.
HOST = "cards.test"
ONLY_THE_ROOM = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"
FLAGS = ["--no-proxy-server", "--disable-gpu"]  # an emulated GPU is slower than none
PHONE = {"width": 360, "height": 640}
SMALLEST = {"width": 320, "height": 568}
DESKTOP = {"width": 1280, "height": 800}
GLANCE = 0.03  # seconds between looks at a page. More often would starve the page itself.

# The table's pauses are timeouts, so shortening them plays a match in seconds. While the page is
# `rushing` they end at once: every scene is still built, but few are painted, which costs far more.
# While it is `lingering`, a deal's result stays until it is pressed away.
# The shield against a double tap goes at once, or it could come up in the middle of a click.
HASTE = """{
  const [wait, clear, due] = [setTimeout, clearTimeout, new Set()];
  window.setTimeout = (act, ms) => {
    if (String(act).includes("shield")) return void act();
    if (!String(act).includes("hurry")) return wait(act, ms);
    if (window.lingering && document.querySelector(".deal-result, [data-key=next]")) return 0;
    if (!window.rushing) return wait(act, ms / 100);
    const timer = wait(() => {});
    due.add(timer);
    queueMicrotask(() => due.delete(timer) && act());
    return timer;
  };
  window.clearTimeout = (timer) => due.delete(timer) || clear(timer);
}"""

# A button may be on screen before its script has come. Playwright waits until it can be hit.
AFTER_THE_SCRIPTS = """if (document.readyState === "loading") {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { pointer-events: none !important }");
  document.adoptedStyleSheets = [sheet];
  addEventListener("DOMContentLoaded", () => (document.adoptedStyleSheets = []));
}"""

# The live region keeps only its last lines.
LISTEN = """{
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes)
      if (target.id === "announcer") heard.push(...[...addedNodes].map((p) => p.textContent));
  }).observe(document, { childList: true, subtree: true });
}"""

# One press a call, the most sensible on offer. It only presses what a finger could reach.
PRESS = """(stop) => {
  window.rushing = !document.querySelector(stop);
  if (!rushing) return true;
  const count = (selector) => document.querySelectorAll(selector).length;
  // Somebody has to bid, or a table of people would pass for ever.
  const last = !count("#table .highest") && count("#table .calls li") === count(".seat") - 1;
  const call = last ? ".bids:not(:has([aria-pressed=true])) button" : "button[data-key=pass]";
  const offers = [
    ".out-of-chips button", ".deal-result .primary", call, ".playable",
    "[data-key=check]", "[data-key=call]", ".controls .primary:enabled",
    '.hand [aria-pressed="false"]',
  ];
  // A hint's buttons have the keys of moves, but make none.
  const offer = offers.map((each) => document.querySelector(`${each}:not(.hint *)`)).find(Boolean);
  if (!offer) return false;
  const { left, top, width } = offer.getBoundingClientRect();
  const reached = document.elementFromPoint(left + Math.min(15, width / 2), top + 15);
  if (offer.contains(reached)) offer.click();
  return false;
}"""
SKIP_A_MOMENT = """() => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 450;
}"""
NOTE_SOCKET = """window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    const note = ({ data }) => {
      window.hasHeard = true;
      if (data?.includes('"legal"')) window.lastView = data;
    };
    for (const type of ["message", "close"]) this.addEventListener(type, note);
  }
};"""


class Visitor:
    def __init__(self, browser, port, size, *, host=HOST, haste=True, **options):
        self.url = f"http://{host}:{port}"
        options.setdefault("reduced_motion", "reduce")
        self.page = browser.new_context(viewport=size, **options).new_page()
        self.page.set_default_timeout(20_000)
        self.faults = []
        # Of every tab that this visitor opens.
        self.page.context.on("weberror", lambda fault: self.faults.append(fault.error))
        self.page.context.on("console", self._note)
        self.page.add_init_script(NOTE_SOCKET)
        self.page.on("dialog", lambda question: question.accept())
        self.page.context.add_init_script(LISTEN + AFTER_THE_SCRIPTS)
        if haste:
            self.page.context.add_init_script(HASTE)

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def rush(self):
        """Skip the table's pauses in the pages that are loaded from now on."""
        self.page.add_init_script("window.rushing = true")
        return self

    def linger(self):
        """Leave each deal's result up, in the pages that are loaded from now on."""
        self.page.add_init_script("window.lingering = true")
        return self

    def go(self, path):
        self.page.goto(self.url + path)
        return self

    def be(self, person):
        cookies = person.http.cookies.items()
        self.page.context.add_cookies(
            [{"name": k, "value": v, "url": self.url} for k, v in cookies]
        )
        return self

    def sit_as(self, person):
        """Open this person's table with their identity."""
        self.be(person)
        self.go(f"/t/{person.table}").page.wait_for_selector("#table > *", state="attached")
        # The page shows its first view before its socket opens, and would miss the steps between.
        until(lambda: self.page.evaluate("window.hasHeard"), 30)
        return self

    def find(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def unfold(self):
        """Bring out every field that a form has folded away."""
        self.page.wait_for_selector(".fold > summary small:not(:empty)")
        for summary in self.find(".fold > summary").all():
            if summary.evaluate("summary => !summary.parentElement.open"):
                summary.click()
        return self

    def choose(self, action):
        """Do something from the table's menu, which closes once the room has agreed."""
        self.press("Menu")
        self.find("#sheet").get_by_role("button", name=action, exact=True).click()
        expect(self.find("#sheet")).to_be_hidden()

    def pause_past_a_double_press(self):
        """By the page's clock alone."""
        self.page.evaluate(SKIP_A_MOMENT)

    def prefer(self, setting, choice):
        if self.find("#table").count():
            self.press("Menu")
        self.press("Settings")
        self.page.get_by_role("combobox", name=setting).select_option(label=choice)
        self.page.keyboard.press("Escape")

    def cards(self, selector=".hand .card"):
        return self.find(selector).evaluate_all("all => all.map(card => card.dataset.card)")

    def heard(self):
        """What a screen reader has been given to say."""
        return self.page.evaluate("heard")

    def text(self, selector):
        return self.page.locator(selector).inner_text()

    def api(self, route=""):
        path = self.page.url.replace("/t/", "/api/tables/") + route
        return self.page.evaluate("path => fetch(path).then(answer => answer.text())", path)

    def view(self):
        return json.loads(self.api())

    def shows(self, view):
        self.page.wait_for_selector(f'#table[data-step="{view["step"]}"]')

    def step(self, stop):
        return self.page.evaluate(PRESS, stop)

    def play_until(self, stop, seconds=150):
        until(lambda: self.step(stop), seconds, GLANCE)


def play_together(visitors, stop):
    """Everyone plays, until everyone's page has `stop`."""
    until(lambda: sum(visitor.step(stop) for visitor in visitors) == len(visitors), 150, GLANCE)

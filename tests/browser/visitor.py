"""Somebody at a browser, who plays by pressing what the page offers."""

from tests.rooms import until

# Not localhost, so that pages get no more than a phone on a home network does.
HOST = "cards.test"
PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}

# The table's pauses are timeouts, so shortening them plays a match in seconds.
HASTE = """{
  const wait = setTimeout;
  window.setTimeout = (act, ms) => wait(act, String(act).includes("hurry") ? ms / 100 : ms);
}"""

# One press a call, the most sensible on offer. It only presses what a finger could reach.
PRESS = """(stop) => {
  if (document.querySelector(stop)) return true;
  const offers = [
    ".out-of-chips button", ".deal-result .primary", "[data-key=pass]", ".playable",
    "[data-key=check]", "[data-key=call]", ".controls .primary:enabled",
    '.hand [aria-pressed="false"]',
  ];
  const offer = offers.map((each) => document.querySelector(each)).find(Boolean);
  if (!offer) return false;
  const { left, top, width } = offer.getBoundingClientRect();
  const reached = document.elementFromPoint(left + Math.min(15, width / 2), top + 15);
  if (offer.contains(reached)) offer.click();
  return false;
}"""


class Visitor:
    def __init__(self, browser, port, size, *, haste=True, **options):
        self.url = f"http://{HOST}:{port}"
        options.setdefault("reduced_motion", "reduce")
        self.page = browser.new_context(viewport=size, **options).new_page()
        self.page.set_default_timeout(20_000)
        self.faults = []
        self.page.on("pageerror", self.faults.append)
        self.page.on("console", self._note)
        if haste:
            self.page.context.add_init_script(HASTE)

    def _note(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def go(self, path):
        self.page.goto(self.url + path)
        return self

    def sit_as(self, person):
        """Open this person's table with their identity."""
        cookies = person.http.cookies.items()
        self.page.context.add_cookies(
            [{"name": k, "value": v, "url": self.url} for k, v in cookies]
        )
        return self.go(f"/t/{person.table}")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def text(self, selector):
        return self.page.locator(selector).inner_text()

    def api(self, route=""):
        path = self.page.url.replace("/t/", "/api/tables/") + route
        return self.page.evaluate("path => fetch(path).then(answer => answer.text())", path)

    def step(self, stop):
        return self.page.evaluate(PRESS, stop)

    def play_until(self, stop, seconds=150):
        until(lambda: self.step(stop), seconds)

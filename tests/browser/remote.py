"""Browsers driven by their own protocols, for what Playwright cannot do.

It needs its own build of Firefox, and it keeps every page in front, where none is ever frozen.
Firefox speaks WebDriver BiDi and Chromium its DevTools protocol, in messages of the same shape.
"""

import itertools
import json
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from websockets.sync.client import connect

from tests.browser.visitor import FLAGS, HASTE, HOST, ONLY_THE_ROOM, PHONE, PRESS
from tests.rooms import until

_NOTE_FAULTS = """{
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`);
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => note(`blocked ${blockedURI}`));
}"""
_SHOWN = """(selector) => document.readyState === "complete"
  ? [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length) : []"""
# Where a finger would press it, once nothing moves or is in the way.
_SPOT = f"""(selector, text) => {{
  const ends = ({{ effect }}) => effect.getTiming().iterations < Infinity;
  if (document.getAnimations().some((each) => each.playState === "running" && ends(each))) return;
  const target = ({_SHOWN})(selector)
    .filter((each) => !each.matches(":disabled, [aria-disabled=true]"))
    .find((each) => !text || [each.innerText, each.ariaLabel].includes(text));
  target?.scrollIntoView({{ block: "center" }});
  const box = target?.getBoundingClientRect();
  const spot = box && [box.x + Math.min(15, box.width / 2), box.y + box.height / 2].map(Math.round);
  return box && target.contains(document.elementFromPoint(...spot)) && spot;
}}"""


class RefusedError(Exception):
    pass


class Remote:
    def __init__(self, websocket):
        self._websocket, self._ids = websocket, itertools.count(1)

    def __call__(self, method, envelope=(), **params):
        message = {"id": next(self._ids), "method": method, "params": params, **dict(envelope)}
        self._websocket.send(json.dumps(message))
        while (answer := json.loads(self._websocket.recv(60))).get("id") != message["id"]:
            pass
        if "error" in answer or "exceptionDetails" in answer["result"]:
            raise RefusedError(answer)
        return answer["result"]


class Tab:
    """Somebody at a browser, with cookies of their own."""

    def __init__(self, port):
        self.url = f"http://{HOST}:{port}"
        self.before_each_page(_NOTE_FAULTS + HASTE)

    def go(self, path):
        self._navigate(self.url + path)
        return self

    def run(self, function, *arguments):
        call = f"({function})(...{json.dumps(arguments)})"
        return json.loads(
            self._evaluate(f"Promise.resolve({call}).then((v) => JSON.stringify(v ?? null))")
        )

    def wait_for(self, function, *arguments, seconds=30):
        def attempt():
            time.sleep(0.03)  # each attempt is work for the browser
            with suppress(RefusedError):  # between two pages
                return self.run(function, *arguments)

        return until(attempt, seconds)

    def sees(self, selector, text=""):
        """The text of the first such element to show that has this in it."""
        having = (
            f"(s, text) => ({_SHOWN})(s).map((e) => [e.innerText]).find(([t]) => t.includes(text))"
        )
        return self.wait_for(having, selector, text)[0]

    def click(self, selector, text=None):
        self._click(*self.wait_for(_SPOT, selector, text))

    def press(self, *names):
        for name in names:
            self.click("button, a", name)

    def view(self):
        return self.run(
            '() => fetch(location.href.replace("/t/", "/api/tables/")).then((a) => a.json())'
        )

    def cards(self, selector):
        return self.run(f"(s) => ({_SHOWN})(s).map((card) => card.dataset.card)", selector)

    def step(self, stop):
        return self.run(PRESS, stop)

    @property
    def faults(self):
        return self.run("() => sessionStorage.faults ?? ''")


class FirefoxTab(Tab):
    def __init__(self, remote, port, size=PHONE):
        self._remote = remote
        self._user = remote("browser.createUserContext")["userContext"]
        self._id = remote("browsingContext.create", type="window", userContext=self._user)[
            "context"
        ]
        remote("browsingContext.setViewport", context=self._id, viewport=size)
        super().__init__(port)

    def before_each_page(self, script):
        function = f"() => {{ {script} }}"
        self._remote("script.addPreloadScript", functionDeclaration=function, contexts=[self._id])

    def _navigate(self, url):
        self._remote("browsingContext.navigate", context=self._id, url=url, wait="complete")

    def _evaluate(self, script):
        how = {"target": {"context": self._id}, "awaitPromise": True}
        return self._remote("script.evaluate", expression=script, **how)["result"]["value"]

    def _act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._remote("input.performActions", context=self._id, actions=[source])

    def _click(self, x, y):
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *presses])

    def type(self, selector, text):
        """In place of what the field has. In a select, it chooses the option that begins so."""
        self.wait_for(f"(s) => ({_SHOWN})(s).map((e) => (e.focus(), e.select?.(), 1))[0]", selector)
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._act("key", keys)

    def close(self):
        self._remote("browser.removeUserContext", userContext=self._user)


class ChromiumTab(Tab):
    def __init__(self, remote, port):
        user = remote("Target.createBrowserContext")
        target = remote("Target.createTarget", url="about:blank", **PHONE, **user)
        session = remote("Target.attachToTarget", flatten=True, **target)
        self.send = lambda method, **params: remote(method, session, **params)
        self.close = lambda: remote("Target.disposeBrowserContext", **user)
        self.send("Page.enable")
        super().__init__(port)

    def before_each_page(self, script):
        self.send("Page.addScriptToEvaluateOnNewDocument", source=script)

    def _navigate(self, url):
        self.send("Page.navigate", url=url)

    def _evaluate(self, script):
        return self.send("Runtime.evaluate", expression=script, awaitPromise=True)["result"][
            "value"
        ]

    def _click(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)


@contextmanager
def _browser(command, port_file, address_in):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    command = [*command, "--headless", "--remote-debugging-port=0"]
    with subprocess.Popen(command, start_new_session=True, **quiet) as process:
        try:
            text = until(lambda: port_file.exists() and port_file.read_text(), 90)
            with connect(
                address_in(text), proxy=None, max_size=None, ping_interval=None
            ) as websocket:
                yield Remote(websocket)
        finally:
            if hasattr(os, "killpg"):  # on Debian, the process is a script that runs the browser
                os.killpg(process.pid, signal.SIGKILL)
            else:
                process.terminate()


def start_chromium(program, profile):
    flags = [f"--user-data-dir={profile}", "--enable-bfcache", ONLY_THE_ROOM, *FLAGS]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")  # or it will not start
    return _browser(
        [program, *flags],
        profile / "DevToolsActivePort",
        lambda text: "ws://127.0.0.1:{}{}".format(*text.split()),
    )


@contextmanager
def start_firefox(program, profile):
    # Whatever is not for the room goes to a proxy that never listens.
    with socket.socket() as nowhere:
        nowhere.bind(("127.0.0.1", 0))
        network = {
            **{"proxy.type": 1, "proxy.no_proxies_on": HOST, "dns.localDomains": HOST},
            **{f"proxy.{kind}": "127.0.0.1" for kind in ("http", "ssl")},
            **{f"proxy.{kind}_port": nowhere.getsockname()[1] for kind in ("http", "ssl")},
            **{"proxy.failover_direct": False, "proxy.allow_bypass": False, "trr.mode": 5},
            **{"connectivity-service.enabled": False, "captive-portal-service.enabled": False},
        }
        prefs = {f"network.{name}": value for name, value in network.items()}
        prefs |= {"intl.accept_languages": "en", "dom.security.https_first": False}
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(v)});\n" for name, v in prefs.items()]
        (profile / "user.js").write_text("".join(lines))
        with _browser(
            [program, "--no-remote", "--profile", profile],
            profile / "WebDriverBiDiServer.json",
            lambda text: "ws://{ws_host}:{ws_port}/session".format(**json.loads(text)),
        ) as remote:
            remote("session.new", capabilities={})
            yield remote

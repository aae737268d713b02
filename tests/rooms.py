"""Real rooms on loopback, and people who use them over HTTP."""

import json
import subprocess
import threading
import time
from contextlib import contextmanager
from random import Random

import httpx
from websockets.sync.client import connect

from americards.room.pace import Pace
from americards.room.room import Room
from americards.store import Database
from americards.web.server import Server, listen

BRISK = Pace(next_deal=0.02, unattended_move=0.01, unattended_deal=0.02, retry=0.05)


def until(check, seconds=20):
    """The first true result of `check`."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result


class ThreadedRoom:
    def __init__(self, folder, pace=BRISK):
        self.folder, self.pace, self.port = folder, pace, 0

    def start(self):
        listener = listen("127.0.0.1", [self.port])
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        ready = threading.Event()
        self.room = Room(Database.in_folder(self.folder), self.pace)
        self.server = Server(self.room, ready.set)
        self.thread = threading.Thread(target=self.server.run, args=[[listener]], daemon=True)
        self.thread.start()
        assert ready.wait(20)

    def stop(self):
        self.server.should_exit = True
        self.thread.join(20)

    def restart(self, **pace):
        self.stop()
        self.pace = Pace(**vars(self.pace) | pace)
        self.start()


@contextmanager
def room_process(*command, **options):
    """Run a command that opens a room, and give the process and the address that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            line = process.stdout.readline()
            assert "is open at" in line, line
            yield process, line.split()[-1]
        finally:
            process.kill()


class Person:
    """One browser's worth of cookies."""

    def __init__(self, url, name="North"):
        self.http = httpx.Client(base_url=url, timeout=20, verify=False, trust_env=False)
        self.name, self.table = name, None

    def post(self, route, **body):
        return self.http.post(f"/api/tables/{self.table}/{route}", json=body)

    def get(self, route):
        return self.http.get(f"/api/tables/{self.table}/{route}")

    def open(self, game="amerikaner", seats=4, **more):
        body = {"game": game, "seats": seats, "name": self.name, **more}
        self.table = self.http.post("/api/tables", json=body).raise_for_status().json()["id"]
        return self

    def start(self):
        self.post("start").raise_for_status()
        return self

    def watch(self, other):
        self.table = other.table
        return self

    def join(self, other):
        self.watch(other).post("seats", name=self.name).raise_for_status()
        return self

    def view(self):
        return self.http.get(f"/api/tables/{self.table}").raise_for_status().json()

    def on_turn(self):
        return until(lambda: (view := self.view())["legal"] and view)

    def move(self, move, view=None):
        return self.post("moves", version=(view or self.view())["version"], move=move)

    def socket(self, **options):
        url = str(self.http.base_url).replace("http", "ws") + f"/api/tables/{self.table}/socket"
        cookie = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return connect(url, additional_headers={"Cookie": cookie}, proxy=None, **options)


def next_view(socket):
    while "version" not in (frame := json.loads(socket.recv(20))):
        pass
    return frame


def modest_move(view, rng):
    """A legal move that keeps a match going: no wild bids, and a fold now and then."""
    legal = view["legal"]
    if "pass" in legal:
        return "pass"
    verb, _, rest = rng.choice(legal).partition(" ")
    if verb == "discard":
        rest = " ".join(rng.sample(view["hand"], int(rest)))
    return f"{verb} {rest.partition('..')[0]}".strip()


def play_until(people, done, seed=0):
    """Let these people move until a view satisfies `done`, and give that view."""
    rng = Random(seed)

    def step():
        for person in people:
            view = person.view()
            if done(view):
                return view
            if view["legal"]:
                person.move(modest_move(view, rng), view).raise_for_status()
        return None

    return until(step, 90)


def is_over(view):
    return view["status"] == "over"

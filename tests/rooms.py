"""Real rooms on loopback, and people who use them over HTTP."""

import asyncio
import hashlib
import json
import os
import sqlite3
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import httpx
import uvicorn.server
from sqlalchemy import event
from websockets.sync.client import connect

from americards.hosting.server import Server, listen
from americards.room.pace import Pace
from americards.room.room import Room
from americards.store.opening import FILE_NAME, file_in, open_database, postgres_at
from americards.store.schema import COORDINATION_TABLES, metadata
from americards.store.sqlite import Sqlite
from tests.ports import free_port

BRISK = Pace(next_deal=0.02, unattended_move=0.01, unattended_deal=0.02, retry=0.05)
PATIENCE = 60  # seconds, for what is sure to come. On a busy machine a request can take fifteen.

# Uvicorn sleeps for a fifth of a second as it stops, and the tests stop hundreds of rooms.
uvicorn.server.asyncio = SimpleNamespace(
    **vars(asyncio) | {"sleep": lambda seconds: asyncio.sleep(seconds / 10)}
)


def until(check, seconds=PATIENCE, every=None):
    """The first true result of `check`. The longer it takes, the less often it is asked."""
    began = time.monotonic()
    while not (result := check()):
        waited = time.monotonic() - began
        assert waited < seconds, "it never happened"
        time.sleep(every or min(0.003 + waited / 20, 0.05))
    return result


def refusal(response):
    return response.status_code, response.json()["code"]


def at_once(*calls):
    """The results of these calls, made from threads that start together."""
    gate = threading.Barrier(len(calls))
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: (gate.wait(), call())[1], calls))


def overtake(monkeypatch, owner, name, other):
    """Do `other` just before the room next calls this function, which it must do from a thread.

    The list that it gives then has the result.
    """
    function, results = getattr(owner, name), []

    def overtaken(*args, **more):
        monkeypatch.setattr(owner, name, function)
        results.append(other())
        return function(*args, **more)

    monkeypatch.setattr(owner, name, overtaken)
    return results


def point_at(folder, url, *, migrated=False):
    """Let this folder stand for a database on PostgreSQL."""
    folder.mkdir()
    if migrated:
        (folder / "new").touch()
    (folder / "url").write_text(url)
    return folder


def url_in(folder):
    return (folder / "url").read_text() if (folder / "url").exists() else None


def database_in(folder):
    return open_database(url) if (url := url_in(folder)) else open_database(file_in(folder))


@cache
def _migrated():
    with TemporaryDirectory() as folder:
        open_database(file := file_in(Path(folder))).close()
        return file.read_bytes()


def _for_a_room(folder):
    """A new one is a copy, as preparing it costs more than most tests. No test cuts the power."""
    if url := url_in(folder):
        is_new = (folder / "new").exists()
        (folder / "new").unlink(missing_ok=True)
        return postgres_at(url) if is_new else open_database(url)
    if (file := file_in(folder)).exists():
        database = open_database(file)
    else:
        database = Sqlite(file)
        file.write_bytes(_migrated())
    database._engine.dispose()
    event.listen(database._engine, "connect", lambda to, _: to.execute("PRAGMA synchronous=OFF"))
    return database


def sql(folder, statement, *values):
    if url := url_in(folder):
        import psycopg

        with psycopg.connect(url) as connection:
            cursor = connection.execute(statement.replace("?", "%s"), values or None)
            return cursor.fetchall() if cursor.description else []
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        return connection.execute(statement, values).fetchall()


class ThreadedRoom:
    """Unless it is given some effort, it compiles nothing and no bot searches."""

    def __init__(self, folder, pace=BRISK, bot_effort=0):
        self.folder, self.pace, self.bot_effort, self.port = folder, pace, bot_effort, 0
        self.settings = self.keep_days = None

    def start(self):
        self.port = self.port or free_port()
        listener = listen("127.0.0.1", [self.port])
        self.url = f"http://127.0.0.1:{self.port}"
        ready = threading.Event()
        self.room = Room(_for_a_room(self.folder), self.pace, self.keep_days, self.bot_effort)
        self.server = Server(self.room, ready.set, self.settings)
        self.thread = threading.Thread(target=self.server.run, args=[[listener]], daemon=True)
        self.thread.start()
        assert ready.wait(PATIENCE)

    def stop(self):
        self.server.should_exit = True
        self.thread.join(PATIENCE)

    def restart(self, **pace):
        self.stop()
        self.set_pace(**pace)
        self.start()

    def set_pace(self, **pace):
        """For the tables that are opened or loaded from now on."""
        self.room._pace = self.pace = Pace(**vars(self.pace) | pace)

    @property
    def limits(self):
        return self.server.config.app.state.limits

    def table_of(self, person):
        """The whole table, hidden cards and all."""
        return self.room._tables[person.table].table

    def stored_bytes(self):
        if url_in(self.folder):
            names = *metadata.tables, *COORDINATION_TABLES
            return repr([sql(self.folder, f"SELECT * FROM {name}") for name in names]).encode()
        return b"".join(path.read_bytes() for path in self.folder.iterdir())


@contextmanager
def room_process(*command, env=None, bot_effort=0, **options):
    """Run a command that opens a room, and give the process and the address that it prints."""
    env = (env or os.environ) | {"AMERICARDS_BOT_EFFORT": str(bot_effort)}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=env, **options
    ) as process:
        try:
            line = process.stdout.readline()
            assert "is open at" in line, line
            yield process, line.split()[-1]
        finally:
            process.kill()


class Person:
    """One browser's worth of cookies. With `address`, it comes from there through a proxy."""

    def __init__(self, url, name="North", address=None):
        self.forwarded = {"X-Forwarded-For": address} if address else {}
        self.http = httpx.Client(
            base_url=url, headers=self.forwarded, timeout=PATIENCE, verify=False, trust_env=False
        )
        self.name, self.table = name, None

    @property
    def identity(self):
        return hashlib.sha256(self.http.cookies["americards"].encode()).hexdigest()

    def post(self, route, **body):
        return self.http.post(f"/api/tables/{self.table}/{route}", json=body)

    def do(self, route, **body):
        """A request that must succeed, and the view that it answers with."""
        response = self.post(route, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def log(self):
        return [(line["kind"], line["name"]) for line in self.get("log").json()]

    def sees(self, check):
        return until(lambda: check(view := self.view()) and view)

    def get(self, route):
        return self.http.get(f"/api/tables/{self.table}/{route}")

    def open(self, game="amerikaner", seats=4, bots="casual", **more):
        body = {"game": game, "seats": seats, "name": self.name, "bots": bots, **more}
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
        headers = {"Cookie": cookie, **self.forwarded}
        return connect(url, additional_headers=headers, proxy=None, **options)


NAMES = ("North", "East", "South", "West", "Fifth", "Sixth")


def gather(room, people, game="amerikaner", seats=None, **settings):
    """People in the first seats of a table that has yet to start."""
    north = Person(room.url).open(game, seats or people, **settings)
    return [north, *(Person(room.url, name).join(north) for name in NAMES[1:people])]


def mover(people):
    """Whichever of these people is next on turn, and their view."""
    return until(lambda: next(((p, v) for p in people if (v := p.view())["legal"]), None))


def play(people, *moves):
    """Make these moves, each by whoever is on turn, and give the last to move."""
    for move in moves:
        person, view = mover(people)
        person.do("moves", version=view["version"], move=move)
    return person


def next_answer(socket):
    while "answer" not in (frame := json.loads(socket.recv(PATIENCE))):
        pass
    return frame


def next_view(socket):
    while "version" not in (frame := json.loads(socket.recv(PATIENCE))):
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

    return until(step, 90, 0.002)


def is_over(view):
    return view["status"] == "over"


@contextmanager
def present(person):
    """An open socket, once the room has counted it."""
    with person.socket(max_queue=None) as socket:
        next_view(socket)
        yield socket

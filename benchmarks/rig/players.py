"""Players who come back by themselves, and who remember all that they were told."""

import asyncio
import hashlib
import json
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from itertools import cycle
from random import Random

from benchmarks.rig.audit import Sent, Testimony, View
from benchmarks.rig.tables import Party, choose
from benchmarks.rig.wire import Person, Socket

THINKING_SECONDS = 0.05


class Company:
    """The people at one table, dealt round the ports. With `plays` false they only look."""

    def __init__(
        self, party: Party, ports: Sequence[int], rng: Random, *, plays: bool = True
    ) -> None:
        self.testimony = Testimony(party.table_id)
        self.plays = plays
        self.first: View | None = None  # since the last restart, before any of them could move
        self.latest: View = {"version": 0}
        self.problems: list[str] = []
        self.players = [_Player(self, person, rng) for person in party.people]
        self._tasks = [
            asyncio.create_task(player.stay([*ports[seat % len(ports) :], *ports]))
            for seat, player in enumerate(self.players)
        ]

    async def leave(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)


class _Player:
    def __init__(self, company: Company, person: Person, rng: Random) -> None:
        self.connected = False
        self._company, self._person, self._rng = company, person, rng
        self._identity = hashlib.sha256(person.cookie.partition("=")[2].encode()).hexdigest()
        self._unanswered: deque[Sent] = deque()
        self._in_doubt: list[Sent] = []
        self._version = 0
        self._thinking: asyncio.TimerHandle | None = None

    async def stay(self, ports: Sequence[int]) -> None:
        for port in cycle(ports):
            self._socket = Socket(self._hear)
            with suppress(OSError):
                await self._socket.connect(port, self._company.testimony.table_id, self._person)
                try:
                    await self._socket.closed.wait()
                finally:
                    self._socket.close()
                    self._stop_thinking()
            self.connected = False
            self._in_doubt += self._unanswered
            self._unanswered.clear()
            await asyncio.sleep(self._rng.uniform(0.1, 0.4))

    def _hear(self, text: bytes) -> None:
        frame, company = json.loads(text), self._company
        if "answer" in frame:
            sent = self._unanswered.popleft()
            if frame["ok"]:
                company.testimony.acknowledged.append(sent)
            elif b'"stale-version"' not in text:
                company.problems.append(f"{sent.move!r} was refused: {text.decode()}")
                self._socket.close()  # as a person would: look again, and try again
            return
        if frame["version"] < self._version:
            company.problems.append(f"version {frame['version']} came after {self._version}")
        self._version, self.connected = frame["version"], True
        company.testimony.saw(self._identity, frame)
        company.first = company.first or frame
        company.latest = max(company.latest, frame, key=lambda view: view["version"])
        # A move that got no answer is sent again: it may have been stored, and must count once.
        while self._in_doubt:
            self._send(self._in_doubt.pop())
        self._stop_thinking()
        if frame["legal"] and company.plays:
            move = choose(frame["legal"], self._rng)
            sent = Sent(frame["step"], frame["version"], frame["seat"] - 1, move)
            wait = self._rng.uniform(0, THINKING_SECONDS)
            self._thinking = asyncio.get_running_loop().call_later(wait, self._send, sent)

    def _send(self, sent: Sent) -> None:
        self._company.testimony.sent.add(sent)
        self._unanswered.append(sent)
        self._socket.move(sent.version, sent.move)

    def _stop_thinking(self) -> None:
        if self._thinking:
            self._thinking.cancel()

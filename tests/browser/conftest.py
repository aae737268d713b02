from dataclasses import replace

import pytest
from playwright.sync_api import expect, sync_playwright

from americards.room.table.requests import dealing, opening
from tests.browser.visitor import FLAGS, ONLY_THE_ROOM, PHONE, Visitor
from tools.chromium import MISSING, find_chromium

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def playwright():
    """It keeps an event loop running, so it must end before tests that start their own."""
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def chromium():
    return find_chromium() or pytest.skip(f"a browser test: {MISSING}")


@pytest.fixture(scope="package")
def browser(playwright, chromium):
    with playwright.chromium.launch(executable_path=chromium, args=[ONLY_THE_ROOM, *FLAGS]) as each:
        yield each


@pytest.fixture
def visit(browser, room):
    """Open a page in a browser of its own. A script error or a blocked resource fails the test."""
    visitors = []
    room.set_pace(presence=600)  # people without a browser stay, however slow the machine

    def visit(path="/", size=PHONE, **options):
        visitors.append(Visitor(browser, options.pop("port", room.port), size, **options))
        return visitors[-1].go(path) if path else visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def seat(visit):
    """Open a person's table in a browser of their own."""
    return lambda person, **options: visit(None, **options).sit_as(person)


@pytest.fixture
def phone(visit):
    """Open a page in a browser that is this person's."""
    return lambda person, path, **options: visit(None, **options).be(person).go(path)


@pytest.fixture
def rig(monkeypatch):
    """Choose the cards of every deal, and the starting stacks."""
    shuffle, open_table = dealing.shuffle, opening.open_table

    def rig(hands=None, kitty="", stacks=None, shared=""):
        def rigged(*args):
            dealt = shuffle(*args)
            held = [hand and hands[at] for at, hand in enumerate(dealt.hands)]
            return replace(dealt, hands=held, kitty=kitty, shared=shared)

        def staked(*args, **settings):
            opened, *rest = open_table(*args, **settings)
            return [replace(opened, start=stacks or opened.start), *rest]

        monkeypatch.setattr(dealing, "shuffle", rigged if hands else shuffle)
        monkeypatch.setattr(opening, "open_table", staked)

    return rig

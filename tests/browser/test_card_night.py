"""A whole evening: four browsers, a real server process, and the worst that can happen."""

import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from americards import parse_record
from tests.browser.visitor import DESKTOP, GLANCE, play_together
from tests.rooms import NAMES, room_process, until


@pytest.fixture
def serve(tmp_path):
    """Start the room as its own process, always on the same data."""
    command = sys.executable, "-m", "americards", "serve", "--data", tmp_path / "night", "--port"
    with ExitStack() as stack:

        def serve(port=0):
            process, url = stack.enter_context(room_process(*command, str(port)))
            return process, int(url.rpartition(":")[2].strip("/"))

        yield serve


def gather_by_link_and_code(visit, port):
    north = visit("/new/amerikaner", DESKTOP, port=port).unfold()
    north.page.get_by_label("Your name").fill("North")
    north.page.fill("#rule-target", "1")
    north.press("Invite friends")
    link, code = north.page.get_by_label("Link", exact=True).input_value(), north.text(".code")
    east, south, west = visit(None, port=port), visit(None, port=port), visit(port=port)
    east.page.goto(link)
    south.page.goto(link)
    west.page.get_by_label("Have a code?").fill(code.lower())
    west.press("Join the table")
    for name, guest in zip(NAMES[1:], (east, south, west), strict=False):
        guest.page.get_by_label("Your name").fill(name)
        guest.press("Take a seat")
        expect(north.find(".players")).to_contain_text(name)
    north.press("Deal the cards")
    return north, east, south, west


def play_to(visitors, check):
    """Play until the first visitor's view passes a check, and give that view."""

    def step():
        for visitor in visitors:
            if check(view := visitors[0].view()):
                return view
            visitor.step(".match-over")
        return None

    return until(step, 90, GLANCE)


def test_four_browsers_finish_a_match_through_a_kill_and_a_dropped_player(visit, serve):
    process, port = serve()
    north, *_, west = everyone = gather_by_link_and_code(visit, port)
    before = play_to(everyone, lambda view: view["step"] >= 3)

    process.kill()
    process.wait()
    for visitor in everyone:
        expect(visitor.find("#offline")).to_be_visible()
    serve(port)
    for visitor in everyone:
        expect(visitor.find("#offline")).to_be_hidden()
    after = north.view()
    assert after["deal"]["auction"][:2] == before["deal"]["auction"][:2] != []
    assert after["hand"][:2] == before["hand"][:2]
    assert after["step"] >= before["step"]

    table = west.page.url
    west.page.goto("about:blank")
    stuck = play_to(everyone[:3], lambda view: view["turn"] == 4)
    expect(north.find(".banner")).to_contain_text("West has lost the connection.")
    north.press("Let a bot play")
    until(lambda: north.view()["step"] > stuck["step"])
    expect(north.page.get_by_role("group", name="West").locator(".mark")).to_have_text("bot")
    west.page.goto(table)
    expect(north.find("#sidebar .chat")).to_contain_text("West is back.")
    assert (west.view()["seat"], west.view()["players"][3]["stand_in"]) == (4, None)

    play_together(everyone, ".match-over")
    totals = north.view()["totals"]
    for visitor in everyone:
        cells = visitor.find(".match-over tbody td").all_inner_texts()
        assert [int(cell.replace("−", "-")) for cell in cells] == sorted(totals, reverse=True)
        record = parse_record(visitor.api("/record"))
        assert (record.players, list(record.match.totals)) == (NAMES[:4], totals)

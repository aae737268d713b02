"""What every browser test relies on: faults are noticed, moves are made, and browsers end."""

import socket

from tests.browser.remote import start_chromium
from tests.rooms import until


def test_a_script_error_and_a_blocked_style_are_noticed_in_any_tab(visit):
    visitor = visit(None)
    tab = visitor.page.context.new_page()
    tab.goto(f"{visitor.url}/device")
    tab.evaluate("document.body.setAttribute('style', 'color: red')")
    tab.evaluate("void setTimeout(() => { throw new Error('broken') })")
    until(lambda: tab.wait_for_timeout(10) or len(visitor.faults) == 2)
    blocked, error = visitor.faults
    assert ("Content Security Policy" in blocked, error.message) == (True, "broken")
    visitor.faults.clear()


def test_a_visitor_presses_the_tables_call_and_not_a_hints(visit):
    visitor = visit(None)
    button = '<button data-key=call style=height:40px onclick="this.id = `pressed`">Call</button>'
    visitor.page.set_content(f'<p class="hint">{button}<p class="controls">{button}')
    visitor.step("#pressed")
    assert visitor.find(".controls #pressed").count() == 1


def test_chromium_ends_with_its_test(chromium, tmp_path):
    def is_listening():
        port = int((tmp_path / "DevToolsActivePort").read_text().split()[0])
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with start_chromium(chromium, tmp_path):
        assert is_listening()
    until(lambda: not is_listening())

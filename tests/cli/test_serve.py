import os
import signal
import socket
import sys
from contextlib import ExitStack, suppress

import httpx
import pytest

from americards import AmericardsError
from americards.cli.serve import USUAL_PORT
from tests.rooms import room_process, until

# Stands in for the browser, and moves the data folder, on any system.
OPEN_ROOM = """
import pathlib, webbrowser
from americards.cli import folders, main
folders.user_data_path = lambda *_, **__: pathlib.Path("data")
webbrowser.open = pathlib.Path("opened").write_text
main()
"""


def test_alone_it_finds_a_free_port_opens_the_browser_and_closes_quietly(tmp_path):
    with ExitStack() as stack:
        with suppress(OSError):  # if something else has the port, that does as well
            stack.enter_context(socket.create_server(("127.0.0.1", USUAL_PORT)))
        process, url = stack.enter_context(room_process(sys.executable, "-c", OPEN_ROOM))
        assert url.startswith("http://127.0.0.1:")
        assert not url.endswith(str(USUAL_PORT))
        opened = tmp_path / "opened"
        assert until(lambda: opened.exists() and opened.read_text()) == url
        assert "Play Amerikaner" in httpx.get(url, trust_env=False).text
        assert (tmp_path / "data" / "americards.sqlite3").exists()
        if os.name != "nt":
            process.send_signal(signal.SIGINT)
            assert process.wait(20) == 0


def test_serve_says_plainly_that_its_port_is_taken(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(AmericardsError, match=f"port {port} .* is already in use"):
            run("serve", "--port", port)


@pytest.mark.parametrize("url", ["mysql://room", "sqlite://", "sqlite:/x"])
def test_serve_refuses_a_database_that_it_cannot_keep_games_in(run, url):
    with pytest.raises(AmericardsError, match="database"):
        run("serve", "--port", 0, "--database", url)

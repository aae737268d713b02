"""Take a seat in a live room and play either game to the end, with the standard library alone.

Open a table in the browser, and pass its link: python3 room_client.py http://127.0.0.1:8052/t/ID
"""

import argparse
import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, Request, build_opener

View = dict[str, Any]


class Table:
    def __init__(self, link: str) -> None:
        self.url = link.rstrip("/").replace("/t/", "/api/tables/")
        self.opener = build_opener(HTTPCookieProcessor())  # the cookie is who we are

    def call(self, route: str = "", **body: object) -> View:
        """A POST if there is a body, and otherwise a GET. Both answer with our view."""
        data = json.dumps(body).encode() if body else None
        request = Request(self.url + route, data, {"Content-Type": "application/json"})
        with self.opener.open(request, timeout=30) as response:
            view: View = json.load(response)
        return view


def choose(view: View) -> str:
    """Pass in the auction, and otherwise make any legal move. Your own bot goes here."""
    if "pass" in view["legal"]:
        return "pass"
    move: str = random.choice(view["legal"])
    if move.startswith("discard"):  # "discard 4" stands for any four cards
        return "discard " + " ".join(random.sample(view["hand"], int(move.split()[1])))
    return move.partition("..")[0]  # "bet 2..9" stands for any amount from 2 to 9


def play(table: Table, view: View, pause: float) -> View:
    """The last view: the match is over, or the host has removed us."""
    while view["status"] != "over" and view["seat"] is not None:
        try:
            if view["legal"] and not view["paused"]:
                # With the version, a move can never land in a position it was not meant for.
                view = table.call("/moves", version=view["version"], move=choose(view))
                continue
        except HTTPError as error:
            if error.code not in (409, 423, 429, 503):  # stale, paused, too fast, or not stored
                raise
        time.sleep(pause)
        view = table.call()  # asking also shows the room that we are present
    return view


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("link", help="the table's link")
    parser.add_argument("--name", default="Robot")
    parser.add_argument("--pause", type=float, default=0.5, help="seconds between looks")
    options = parser.parse_args()
    if not options.link.startswith(("http://", "https://")) or "/t/" not in options.link:
        parser.error("give a table's link, like http://127.0.0.1:8052/t/ID")
    table = Table(options.link)
    try:
        view = table.call("/seats", name=options.name)
        print(f"In seat {view['seat']}. The host starts the match.", flush=True)
        view = play(table, view, options.pause)
    except HTTPError as error:
        from_room = error.headers.get_content_type() == "application/json"  # or from a proxy
        sys.exit(f"Refused: {json.load(error)['message'] if from_room else error}")
    except OSError as error:
        sys.exit(f"The room cannot be reached: {error}")
    print(f"Totals: {view['totals']}. Winners: {view['winners']}.")


if __name__ == "__main__":
    main()

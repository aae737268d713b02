"""`americards serve`, and `americards` alone, which also opens the browser."""

from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Annotated

import typer

from americards.cli.folders import data_folder
from americards.cli.streams import printable

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8052


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = LOOPBACK,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 takes any free one.")
    ] = USUAL_PORT,
    data: Annotated[
        Path | None, typer.Option(help="The folder for the database.", show_default="your own")
    ] = None,
    database: Annotated[
        str | None, typer.Option(help="A database's URL, instead of the one in that folder.")
    ] = None,
) -> None:
    """Start the room, without opening a browser."""
    _run(host, [port], data, database, browse=False)


def open_room() -> None:
    _run(LOOPBACK, [*range(USUAL_PORT, USUAL_PORT + 10), 0], None, None, browse=True)


def _run(host: str, ports: list[int], data: Path | None, url: str | None, *, browse: bool) -> None:
    # Imported here, so that the commands for files start without the server.
    import webbrowser

    from americards.room.room import Room
    from americards.store import Database
    from americards.web.server import Server, address_of, listen

    with listen(host, ports) as listener:
        database = Database.open(url) if url else Database.in_folder(data or data_folder())
        address = address_of(listener)

        def ready() -> None:
            print(f"Americards is open at {address}")
            print(printable(f"Games are saved in {database.place}"))
            print("Press Ctrl-C to close the room.", flush=True)
            if browse:  # some browsers do not return until they are closed
                Thread(target=webbrowser.open, args=[address], daemon=True).start()

        with suppress(KeyboardInterrupt):
            Server(Room(database), ready).run([listener])

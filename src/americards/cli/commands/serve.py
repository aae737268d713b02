"""`americards serve`, and `americards` alone, which also opens the browser."""

from contextlib import ExitStack, closing, nullcontext
from io import StringIO
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

import typer
from rich.text import Text
from typer.core import TyperGroup

from americards.cli.console.screen import Screen
from americards.cli.console.streams import printable
from americards.hosting import options
from americards.hosting.process import collect_by_clock, on_stop, raise_file_limit, stoppable

if TYPE_CHECKING:
    from americards.hosting.lan import Network

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
USUAL_PORT = 8052
_ALONE = object()
_WHITE_ON_BLACK = "color(231) on color(16)"  # outside the sixteen colours that a theme redefines


def serve(
    context: typer.Context,
    lan: options.Lan = False,
    host: options.Host = None,
    port: options.Port = None,
    data: options.Data = None,
    database: options.DatabaseUrl = None,
    public_url: options.PublicUrl = None,
    trusted_proxies: options.TrustedProxies = "127.0.0.1,::1",
    keep_days: options.KeepDays = None,
    bot_effort: options.BotEffort = 1,
    time_zone: options.TimeZone = None,
    log_format: options.Format = options.LogFormat.TEXT,
    log_level: options.Level = options.LogLevel.INFO,
) -> None:
    """Start the room, without opening a browser.

    Each option can also be set in the environment: --keep-days as AMERICARDS_KEEP_DAYS, and so on.
    """
    if lan and public_url:
        raise typer.BadParameter("invitations have one address: choose --lan or --public-url")
    alone = context.obj is _ALONE
    host = host or (EVERY_ADDRESS if lan else LOOPBACK)
    usual = [*range(USUAL_PORT, USUAL_PORT + 10), 0] if alone else [USUAL_PORT]
    url = options.chosen_url(context, database)

    with stoppable():
        # Imported here, so that the commands for files start without the server.
        import webbrowser

        from americards.hosting.lan import find_network
        from americards.hosting.logs import log, start_logging
        from americards.hosting.server import Server, address_of, listen
        from americards.room.room import Room
        from americards.store.connection import is_postgres
        from americards.store.lock import RoomLock, RoomOpenError
        from americards.store.opening import file_in, open_database
        from americards.store.sqlite import path_in
        from americards.web.http.settings import Settings

        where = url or file_in(data or options.data_folder())
        if isinstance(where, str) and not is_postgres(where):
            where = path_in(where)
        lock = RoomLock(where) if isinstance(where, Path) else None

        with ExitStack() as stack:
            try:
                stack.enter_context(lock.held() if lock else nullcontext())
            except RoomOpenError as first:
                if not alone:
                    raise
                print(printable(f"Americards is open at {first.address}"))
                print("It was running already. To change its settings, close it first.", flush=True)
                webbrowser.open(first.address)
                return
            listener = stack.enter_context(listen(host, usual if port is None else [port]))
            start_logging(log_format, log_level)
            store = stack.enter_context(closing(open_database(where)))
            open_files = raise_file_limit()
            address = address_of(listener)
            network = find_network(*listener.getsockname()[:2]) if lan else None

            def ready() -> None:
                collect_by_clock()
                if lock:
                    lock.announce(address)
                print(f"Americards is open at {address}")
                if public_url:
                    print(f"Invitations lead to {public_url}")
                if network:
                    announce(network)
                print(printable(f"Games are saved in {store.place}"))
                print("Press Ctrl-C to close the room.", flush=True)
                facts = {"address": address, "keep_days": keep_days, "open_files": open_files}
                log.info("room opened", extra=facts)
                if alone:  # some browsers do not return until they are closed
                    Thread(target=webbrowser.open, args=[address], daemon=True).start()

            lan_url = network.url if network else None
            loopback_url = address if lan and host == EVERY_ADDRESS else None
            settings = Settings(public_url, lan_url, trusted_proxies, loopback_url, time_zone)
            room = Room(store, keep_days=keep_days, bot_effort=bot_effort)
            server = Server(room, ready, settings, lock.withdraw if lock else None)
            # When it has shut down, uvicorn raises the signal again for the handler it found.
            on_stop(server.handle_exit)
            server.run([listener])
        log.info("room closed")


def announce(network: "Network") -> None:
    screen = Screen()
    if network.url and (screen.is_unicode or screen.has_colour):
        print(f"On your home network, open {network.url} or scan this:")
        _print_qr(network.url, screen)
    elif network.url:
        print(f"On your home network, open {network.url}")
    else:
        print("The room has no address on a home network, so phones may not reach it.")
        print("Connect this machine to Wi-Fi or a cable, leave out --host, and start again.")
    if others := network.addresses[1 if network.url else 0 :]:
        print("Other addresses of this machine:")
    for other in others:
        print(printable(f"  {network.url_at(other)} ({other.interface}, {other.kind})"))


def _print_qr(link: str, screen: Screen) -> None:
    from americards.web.http.invitations import qr_code

    drawn = StringIO()
    qr_code(link).terminal(drawn, compact=screen.is_unicode)
    # It inks the light parts, as if every terminal were dark.
    screen.write(Text.from_ansi(drawn.getvalue().removesuffix("\n"), style=_WHITE_ON_BLACK))


def open_room(context: typer.Context, *, lan: bool) -> None:
    """Go through `serve`'s own parser, so that the environment is read and checked alike."""
    assert isinstance(context.command, TyperGroup)
    command = context.command.commands["serve"]
    with command.make_context("serve", ["--lan"] if lan else [], context, obj=_ALONE) as inner:
        command.invoke(inner)

"""`tableside`: opens the app."""

import argparse
import asyncio
import os
import sys
import threading
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from ipaddress import IPv4Address
from typing import TYPE_CHECKING

from companion.cli.terminal import add_data_dir, terminal_translator

if TYPE_CHECKING:
    from companion.ui.hosts.owner_router import OwnerRouter


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--web", action="store_true", help="run in the browser, on this computer only"
    )
    parser.add_argument(
        "--port", type=_port, metavar="N", help="the browser's port (implies --web)"
    )
    parser.add_argument(
        "--lan", action="store_true", help="share the table with phones on this network"
    )
    parser.add_argument(
        "--phone", action="store_true", help="open the whole app on your phone, on this network"
    )
    parser.add_argument(
        "--lan-address", type=IPv4Address, metavar="IP", help="the address that phones use"
    )
    parser.add_argument("--lan-port", type=_port, metavar="N", help="the port that phones use")
    add_data_dir(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    # Imported here, so that the other commands start without Flet.
    from companion.app.data_folder import open_library
    from companion.ui.hosts.desktop import prepare_window, run_window
    from companion.ui.hosts.owner_router import OwnerRouter

    router = OwnerRouter(open_library(options.data_dir))
    # A phone's build has no web server.
    if find_spec("flet_web"):
        _allow_sharing(router, options)
    elif options.phone:
        print(f"tableside: {terminal_translator()('cli.no-server')}", file=sys.stderr)
        return 1
    if not options.web and options.port is None:
        # Under `flet run`, and in a packaged app, Flet has a window or a browser waiting.
        hosted = {"FLET_DISPLAY_URL_PREFIX", "FLET_PLATFORM"} & set(os.environ)
        obstacle = None if hosted else prepare_window()
        if obstacle is None and (run_window(router) or hosted):
            return 0
        print(
            terminal_translator()("cli.no-window", detail=obstacle or "it closed at once"),
            flush=True,
        )
    _run_in_browser(router, options.port)
    return 0


def _allow_sharing(router: "OwnerRouter", options: argparse.Namespace) -> None:
    from companion.app.shared_matches import visible_match
    from companion.text.invitation import match_name
    from companion.ui.hosts.server.hosting import Hosting

    address = options.lan_address and str(options.lan_address)
    router.hosting = hosting = Hosting(
        router.library, router.broadcaster, address, options.lan_port
    )
    if options.lan:
        share = asyncio.run(hosting.prepare())
        play, watch = hosting.link(share, "play"), hosting.link(share, "watch")
        _print_code(play)
        say, roster = terminal_translator(), asyncio.run(router.library.roster.read())
        journal = asyncio.run(visible_match(router.library, share.match_id))
        match = match_name(say, journal, roster, asyncio.run(router.library.games.read()))
        print(say("cli.links", match=match, play=play, watch=watch), flush=True)
    if options.phone:
        link = asyncio.run(hosting.prepare_phone())
        if options.lan:
            print()
        _print_code(link)
        print(terminal_translator()("cli.phone", link=link), flush=True)


def _print_code(link: str) -> None:
    import segno

    segno.make_qr(link).terminal(compact=(sys.stdout.encoding or "").lower() == "utf-8", border=2)


def _run_in_browser(router: "OwnerRouter", port: int | None) -> None:
    from companion.ui.hosts.server.listening import LOOPBACK, listen, listen_near
    from companion.ui.hosts.server.loopback import USUAL_PORT, serve

    listener = listen_near(LOOPBACK, USUAL_PORT) if port is None else listen(LOOPBACK, port)
    address = f"http://{LOOPBACK}:{listener.getsockname()[1]}"
    print(terminal_translator()("cli.open-at", address=address), flush=True)
    # Without a display, Python would start a text browser in this terminal.
    has_display = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
    if has_display and sys.stdout.isatty():
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        asyncio.run(serve(router, listener))


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)

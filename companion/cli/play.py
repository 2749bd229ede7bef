"""`tableside`: opens the app."""

import argparse
import asyncio
import os
import sys
from contextlib import nullcontext, suppress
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
    from companion.app.library.data_folder import open_library
    from companion.ui.hosts.desktop import prepare_window, run_window
    from companion.ui.hosts.owner_router import OwnerRouter

    router = OwnerRouter(open_library(options.data_dir))
    # A phone's build has no web server.
    if find_spec("flet_web"):
        _allow_sharing(router, options)
    elif options.phone:
        print(f"tableside: {terminal_translator()('cli.no-server')}", file=sys.stderr)
        return 1
    port = options.port
    if port is None and os.environ.get("FLET_FORCE_WEB_SERVER"):
        # `flet run --web` asks for Flet's own server, which would let anyone in.
        port = int(os.environ.get("FLET_SERVER_PORT") or 0)
    if not options.web and port is None:
        obstacle = prepare_window()
        if obstacle is None and run_window(router):
            return 0
        print(
            terminal_translator()("cli.no-window", detail=obstacle or "it closed at once"),
            flush=True,
        )
    _run_in_browser(router, port)
    return 0


def _allow_sharing(router: "OwnerRouter", options: argparse.Namespace) -> None:
    from companion.app.playing.shared_matches import visible_match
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
    from companion.ui.hosts.server.loopback import USUAL_PORT, serve, web_key
    from companion.ui.hosts.server.opening_browser import opened_in_browser

    listener = listen_near(LOOPBACK, USUAL_PORT) if port is None else listen(LOOPBACK, port)
    key, say = asyncio.run(web_key(router.library)), terminal_translator()
    address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/?key={key}"
    print(say("cli.open-at", address=address), say("cli.keep-key"), sep="\n", flush=True)
    # Without a display, Python would start a text browser in this terminal.
    has_display = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
    browser = opened_in_browser(address) if has_display and sys.stdout.isatty() else nullcontext()
    with suppress(KeyboardInterrupt), browser:
        asyncio.run(serve(router, listener, key))


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)

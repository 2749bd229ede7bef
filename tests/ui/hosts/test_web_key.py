"""Other accounts on the computer get nothing from any way of running the app. Loopback only."""

import asyncio
import errno
import os
import queue
import re
import stat
import subprocess
import sys
import webbrowser
import zipfile
from pathlib import Path
from unittest.mock import AsyncMock, MagicMock
from urllib.parse import urlsplit
from urllib.request import url2pathname

import flet as ft
import pytest

from companion.app.library.sharing import WEB_PREFIX, Sharing, new_key, read_sharing
from companion.ui.hosts import desktop
from companion.ui.hosts.server.loopback import web_key
from companion.ui.hosts.server.opening_browser import opened_in_browser
from tests.support.browser import ON_LOOPBACK, ROOT, Server, free_port
from tests.support.raw_requests import get, refused, registered, socket_of


@pytest.fixture
def server(folder):
    server = Server(folder, *ON_LOOPBACK, "--phone")
    yield server
    server.kill()


def key_of(link):
    return link.partition("key=")[2]


def test_the_page_and_the_socket_need_this_folders_key(server):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?key=web-[\w-]{22}", server.address)
    status, _, headers = get(server.address)
    assert (status, headers["Set-Cookie"]) == (200, None)
    with socket_of(server.address) as own:
        assert registered(own)
    others = [new_key(WEB_PREFIX), WEB_PREFIX, "%E2%98%83", *map(key_of, server.links)]
    for address in (server.origin, *(f"{server.origin}/?key={key}" for key in others)):
        status, page, _ = get(address)
        assert status == refused(address) == 403
        assert "printed in its terminal" in page
        assert "ターミナル" in page
        assert key_of(server.address) not in page
    for path in ("index.html", "history", "upload"):
        assert get(f"{server.origin}/{path}")[0] == 403
    assert get(f"{server.origin}/sharing.json")[0] == 404


def test_the_key_opens_nothing_on_the_network(server):
    address = f"{server.links[0].partition('/?')[0]}/?key={key_of(server.address)}"
    assert get(address)[0] == refused(address) == 403


def test_the_key_outlives_a_restart_and_is_in_no_backup(server, folder, tmp_path):
    address = server.address
    server.kill()
    server.start()
    assert server.address == address
    export = ["export", tmp_path / "a.zip", "--data-dir", folder]
    subprocess.run([sys.executable, ROOT / "main.py", *export], check=True)
    with zipfile.ZipFile(tmp_path / "a.zip") as backup:
        assert backup.namelist()
        assert not any(key_of(address).encode() in backup.read(n) for n in backup.namelist())


async def test_a_full_disk_gives_a_key_for_this_run(library, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    first, second = await web_key(library), await web_key(library)
    assert first != second
    assert re.fullmatch(r"web-[\w-]{22}", first)


async def test_the_key_is_not_kept_in_a_file_that_others_can_read(library, folder):
    await library.sharing.change(Sharing.with_new_phone_key)
    stored = folder / "sharing.json"
    stored.chmod(0o644)
    assert await web_key(library) in stored.read_text()
    assert stat.S_IMODE(stored.stat().st_mode) == 0o600


def test_the_stored_key_may_be_missing_but_not_short():
    tables = Sharing(web=WEB_PREFIX + "short").to_tables()
    with pytest.raises(ValueError, match="key"):
        read_sharing(tables)
    del tables["server"][0]["web"]
    assert read_sharing(tables) == Sharing()


@pytest.mark.parametrize("has_snaps", [False, True])
def test_the_browser_is_given_a_private_page_and_not_the_key(monkeypatch, tmp_path, has_snaps):
    opened, address = queue.Queue(), f"http://127.0.0.1:1/?key={new_key(WEB_PREFIX)}"
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    if has_snaps:
        (tmp_path / "snap").mkdir()
    with opened_in_browser(address):
        argument = opened.get(timeout=20)
        page = Path(url2pathname(urlsplit(argument).path))
        assert key_of(address) not in argument
        assert f"url={address}" in page.read_text()
        assert stat.S_IMODE(page.parent.stat().st_mode) == 0o700
        assert page.is_relative_to(tmp_path) == has_snaps
    assert not page.parent.exists()


@pytest.mark.parametrize("way", ["flet run --web", "flet run", "Wayland alone"])
def test_where_flet_would_start_its_own_server_the_key_is_needed_too(folder, way):
    port = free_port()
    # What flet-cli sets for the program that it runs.
    under_flet_run = {"FLET_DISPLAY_URL_PREFIX": "PAGE_URL", "FLET_SERVER_PORT": str(port)}
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | {
        "flet run --web": under_flet_run | {"FLET_FORCE_WEB_SERVER": "true"},
        "flet run": under_flet_run,
        "Wayland alone": {"WAYLAND_DISPLAY": "none"},
    }[way]
    command = [sys.executable, ROOT / "main.py", "--data-dir", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as app:
        try:
            address = next(
                found[0] for line in app.stdout if (found := re.search(r"http\S+", line))
            )
            assert get(address)[0] == 200
            assert refused(address.partition("/?")[0]) == 403
            assert (urlsplit(address).port == port) == (way == "flet run --web")
        finally:
            app.kill()


@pytest.mark.parametrize(("packaged", "served"), [(False, 1), (True, 2)])
async def test_only_the_first_to_connect_as_the_window_is_served(monkeypatch, packaged, served):
    mains, router, pages = [], AsyncMock(), [MagicMock(), MagicMock()]
    monkeypatch.setattr(ft, "run", lambda main, **_: mains.append(main))
    if packaged:
        monkeypatch.setenv("FLET_PLATFORM", "android")
    desktop.run_window(router)
    await asyncio.gather(*map(mains[0], pages))
    assert [call.args[0] for call in router.open.await_args_list] == pages[:served]

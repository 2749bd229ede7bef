"""What a browser keeps through a restart: its key, a waiting link, and a guest's seat."""

from contextlib import closing
from urllib.parse import urlsplit

import pytest

from tests.support.browser import ON_LOOPBACK, Server, free_port
from tests.support.proxy import Proxy, wait_rejoined
from tests.support.simulated_games import NAMES
from tests.support.static_host import PersistentBrowser
from tests.support.stored_matches import store_match


def test_a_bookmark_without_the_key_outlives_the_browser_and_the_server(
    serve, playwright, folder, tmp_path
):
    journal = store_match(folder, "stray-cat", NAMES[:2])
    server = serve()
    bookmark = f"{server.origin}/#/match/{journal.id}"
    with closing(PersistentBrowser(playwright, tmp_path / "profile")) as browser:
        page = browser.phone.page
        page.goto(bookmark)
        page.get_by_text("doesn't have your key yet").wait_for()
        browser.phone.open(server.address).tap("Continue Stray Cat")
        page.wait_for_url(bookmark)
        assert browser.context.cookies() == []
        browser.phone.reload().sees("Where did the cat land?")
        page.go_back()
        browser.phone.sees("Continue Stray Cat")
    server.kill()
    server.start()
    with closing(PersistentBrowser(playwright, tmp_path / "profile")) as browser:
        browser.phone.open(bookmark).sees("Where did the cat land?")
        assert browser.phone.page.url == bookmark


@pytest.mark.long
def test_data_folders_keep_their_keys_on_two_ports_and_by_turns_on_one(
    serve, new_phone, folder, tmp_path, request
):
    store_match(folder, "stray-cat", NAMES[:2])
    store_match(tmp_path / "other", "penguin-party", NAMES[:2])
    first, second = serve(), Server(tmp_path / "other")
    request.addfinalizer(second.kill)
    phone = new_phone(first.address).open(second.address)
    phone.open(first.origin).sees("Continue Stray Cat")
    phone.open(second.origin).sees("Continue Penguin Party")

    first.kill(), second.kill()
    first.port = second.port
    first.start()
    phone.page.get_by_text("doesn't have your key yet").wait_for()
    phone.open(first.address).sees("Continue Stray Cat")
    first.kill()
    second.start()
    phone.page.wait_for_event("load")
    wait_rejoined(phone.enable_accessibility()).sees("Continue Penguin Party")


@pytest.mark.long
@pytest.mark.parametrize("engine", ["chromium", "firefox", "webkit"])
def test_a_reload_finds_the_key_and_the_unfinished_form(serve, new_user, engine):
    server, user = serve(), new_user(engine)
    user.open(f"{server.address}#/new/stray-cat")
    user.type("Player's name", "Newcomer\n")
    user.sees("Newcomer")
    user.until("() => { window.leaving = true; setTimeout(() => location.reload()); return true }")
    user.enable_accessibility()
    user.sees("Newcomer")
    assert user.until("() => location.href") == f"{server.origin}/#/new/stray-cat"


def restart_with(serve, server, option):
    server.kill()
    return serve(option, *ON_LOOPBACK[1:], "--lan-port", str(urlsplit(server.links[0]).port))


@pytest.fixture
def sharing_both(serve, folder):
    store_match(folder, "stray-cat", NAMES[:3])
    return serve(*ON_LOOPBACK, "--phone", "--lan-port", str(free_port()))


def wait_until_turned_away(phone):
    with phone.page.expect_response(lambda response: response.request.method == "HEAD"):
        phone.page.get_by_text("Out of touch").wait_for()


def assert_seated_as_ben(guest):
    guest.tap("Menu")
    assert "Ben" in guest.button("Which player are you?").text_content()
    guest.tap("Close")


@pytest.mark.long
def test_a_guest_keeps_their_seat_and_comes_back_when_the_table_is_shared_again(
    serve, new_phone, sharing_both
):
    with closing(Proxy(sharing_both.links[0])) as network:
        guest = new_phone(network.link)
        guest.tap("Sit down", "Ben")
        guest.page.wait_for_function("JSON.stringify(localStorage).includes('player')")
        network.cut()
        guest.wait_disconnected()
        network.restore()
        assert_seated_as_ben(wait_rejoined(guest))
        assert_seated_as_ben(guest.reload())

        server = restart_with(serve, sharing_both, "--phone")
        wait_until_turned_away(guest)
        reloaded = new_phone(sharing_both.links[1], enable_accessibility=False)
        reloaded.page.get_by_text("isn't shared just now").wait_for()
        host = new_phone(server.address)
        host.tap("Continue Stray Cat", "Menu", "Share", "Another phone", "Share this table")
        assert_seated_as_ben(wait_rejoined(guest))
        reloaded.enable_accessibility().sees("Ben: 0 points")
        host.activate("Stop sharing")
        guest.page.get_by_text("Sharing has ended").wait_for()


@pytest.mark.long
def test_the_owners_phone_comes_back_when_it_is_turned_on_again(serve, new_phone, sharing_both):
    phone = new_phone(sharing_both.links[2])
    server = restart_with(serve, sharing_both, "--lan")
    wait_until_turned_away(phone)
    computer = new_phone(f"{server.address}#/settings/phone")
    with phone.page.expect_event("load"):
        computer.tap("Turn on")
    wait_rejoined(phone).sees("Continue Stray Cat")
    computer.activate("Turn off")
    phone.page.get_by_text("This link has ended").wait_for()

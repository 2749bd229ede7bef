"""The whole app on a phone, over plain HTTP, where a browser withholds much from a page."""

import json
import os

from companion.ui.hosts.server.guards import MOST_PICKED_ON_PHONE_MB
from companion.ui.hosts.server.hosting import LARGEST_MESSAGE
from tests.support.browser import NOT_SECURE_HOST, ON_LOOPBACK
from tests.support.import_export import play_file, unzipped
from tests.support.proxy import Proxy, wait_rejoined
from tests.support.simulated_games import NAMES
from tests.support.stored_matches import store_match, tally


def pasted(phone):
    """Into another tab, as this page may not read the clipboard."""
    other = phone.page.context.new_page()
    other.set_content("<textarea></textarea>")
    other.press("textarea", "Control+V")
    text = other.input_value("textarea")
    other.close()
    return text


def test_a_phone_copies_saves_picks_sleeps_and_turns_off(
    serve, new_phone, folder, tmp_path, request
):
    journal = store_match(folder, "penguin-party", NAMES[1:3], [tally(1, 4), tally(1, 5)])
    proxy = Proxy(serve("--phone", *ON_LOOPBACK[1:]).links[0])
    request.addfinalizer(proxy.close)
    link = proxy.link.replace("127.0.0.1", NOT_SECURE_HOST)
    phone = new_phone(f"{link}#/match/{journal.id}")
    assert not phone.page.evaluate("isSecureContext")
    assert phone.page.locator("link[rel=manifest]").count() == 0
    phone.tap("Share", "More", "Copy the text")
    assert pasted(phone).endswith("Ben wins!\n1. Ben: 2\n2. 千恵: 9")
    assert phone.downloaded("Picture").startswith(b"\x89PNG")

    phone.page.goto(f"{link}#/settings")
    picked = tmp_path / "plays.bgsplay"
    picked.write_text(json.dumps(play_file()) + " " * 20 * LARGEST_MESSAGE)
    phone.choose_file("Import", picked)
    phone.page.get_by_text("Reading the files").wait_for(state="attached")
    phone.page.locator("#cover").wait_for(state="hidden")
    phone.tap("Import now")
    phone.sees("Added: 4")
    phone.tap("Close")
    assert len(unzipped(phone.downloaded("Back up everything"))) == 6
    os.truncate(picked, MOST_PICKED_ON_PHONE_MB * 2**20 + 1)
    phone.choose_file("Import", picked)
    phone.sees(f"more than the {MOST_PICKED_ON_PHONE_MB} MB")

    phone.page.goto(f"{link}#/new/stray-cat")
    phone.type("Player's name", "Newcomer")
    proxy.cut()
    phone.page.get_by_text("Out of touch with the computer").wait_for()
    with phone.page.expect_event("load"):
        proxy.restore()
    wait_rejoined(phone).sees("Newcomer")

    phone.page.goto(f"{link}#/settings/phone")
    phone.tap("Turn off")
    phone.sees("End this phone's link?")
    phone.tap("Turn off", changes=False)
    phone.page.get_by_text("This link has ended").wait_for()

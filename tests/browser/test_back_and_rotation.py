import time

from tests.support.move_notation import entries
from tests.support.simulated_games import NAMES
from tests.support.stored_matches import store_match


def test_back_goes_up_one_screen_and_rotation_keeps_the_state(serve, new_phone, folder):
    store_match(folder, "stray-cat", NAMES[:2], entries("land 2, chase"))
    phone = new_phone(serve().address)
    phone.tap("Continue", "Log", "Back", "Log")
    phone.page.wait_for_url("**/log")
    phone.page.go_back()
    phone.sees("Open place 4")
    phone.tap("Menu")
    phone.page.wait_for_url("**/-")
    phone.page.go_back()
    phone.sees("Open place 4")
    phone.resize(844, 390)
    deadline = time.monotonic() + 20
    while not phone.centre_of("Place 1")[0] < 422 < phone.centre_of("Hold: Aki")[0]:
        assert time.monotonic() < deadline, "The ring and the controls are not side by side"
        phone.page.wait_for_timeout(200)
    phone.tap("Hold: Ben")
    phone.page.go_back()
    phone.sees("Continue Stray Cat: Aki\N{NO-BREAK SPACE}0 • Ben\N{NO-BREAK SPACE}1")
    phone.page.go_back()
    assert phone.page.url == "about:blank"


def test_a_name_field_stays_above_the_keyboard_and_ready_for_the_next_name(serve, new_phone):
    phone = new_phone(f"{serve().address}/#/new/stray-cat", size=(360, 640))
    phone.type("Player's name", "Ak", submit=False)
    phone.resize(360, 300)
    field = phone.box_of(phone.page.get_by_role("textbox"))
    assert field["y"] + field["height"] < 300 - 60
    phone.page.keyboard.type("i\n", delay=100)
    phone.sees("Remove Aki")
    phone.page.wait_for_timeout(1000)
    phone.page.keyboard.type("Ben\n", delay=100)
    phone.resize(360, 640)
    phone.sees("Remove Aki", "Remove Ben")

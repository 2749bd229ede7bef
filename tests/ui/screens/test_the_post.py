"""The recap's screen: its picture, its text, its languages and the club's name."""

import flet as ft

from companion.app.basics import clock
from companion.app.basics.period import tonight
from companion.app.exchange.importing.receipts import receipts_of, take_back
from companion.app.library.data_folder import open_library
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.runtime.tree import walk
from companion.ui.screens.common.tonight import change_attendance
from tests.support.devices import Device, ending, scoring
from tests.support.import_export import check_progress, exported, imported, record
from tests.support.past_plays import play, store_plays
from tests.support.window import Window


def pictured(window):
    (picture,) = (c for c in window.controls() if isinstance(c, ft.Screenshot))
    texts = (c.value for c in walk([picture]) if isinstance(c, ft.Text))
    return [" ".join(each.replace("\N{WORD JOINER}", "").split()) for each in texts]


def copied(window):
    return window.button("Copy the text").action.data


async def a_night(router):
    night = [play(f"{tonight()}T1{n}:00", Ann=20 + n, Bob=1, Cy=2) for n in range(3)]
    await store_plays(router.library, *night)
    return await Window.open(router, f"/recap-{tonight()}", answers={"capture": b"a picture"})


async def test_tonights_recap_is_a_tap_from_home_and_one_picture(router):
    window = await a_night(router)
    await window.go("/")
    await window.tap("Recap", "Send as a picture")
    assert {"Game night", "Ann, with 22", "Most wins: Ann, with 3"} <= {*pictured(window)}
    saved = [arguments for name, arguments in window.client.calls if name == "save_file"]
    assert saved[0]["file_name"] == f"tableside-recap-{tonight()}.png"


async def test_the_text_says_what_the_picture_does_in_the_languages_chosen(router):
    window = await a_night(router)
    for choice, wanted in (
        ("日本語", [False, True]),
        ("Both", [True, True]),
        ("English", [True, False]),
    ):
        await window.tap(choice)
        # The choice is kept for next week.
        window = await Window.open(router, window.route)
        text = copied(window)
        assert ["Ann, with 22" in text, "Ann（22点）" in text] == wanted
        assert [each for each in pictured(window) if each not in text] == ["Tableside"]


async def test_the_place_and_those_who_only_watched_are_told(router, library):
    roster = await library.roster.change(lambda roster: roster.with_names(["Di", "Ed"])[0])
    di, ed = roster.players
    await change_attendance(
        library, lambda night: night.with_here([di, ed]).without(ed, roster).with_place("The Inn")
    )
    assert " • The Inn • at least 4 people" in copied(await a_night(router))


async def test_the_clubs_name_is_typed_once_and_can_be_taken_away(router):
    window = await a_night(router)
    for typed, title in (("  Thursday Club ", "Thursday Club"), ("", "Game night")):
        await window.tap("Name of the club")
        await window.type("Name of the club", typed)
        window = await Window.open(router, window.route)
        assert pictured(window)[0] == copied(window).splitlines()[0] == title


async def test_the_clubs_name_is_backed_up_taken_back_and_merged(library, folder, tmp_path):
    other = open_library(tmp_path / "other")
    await other.club.change(lambda club: club.with_name("Old"))
    backup = await exported(other, ".zip")
    await imported(library, backup, record())
    assert (await library.club.read()).name == "Old"
    (receipt,) = (await receipts_of(library.store).read()).newest_first
    await take_back(library, receipt.id, check_progress)
    assert (await library.club.read()).name == ""

    await imported(library, backup)
    await library.club.change(lambda club: club.with_languages(["ja"]))
    await other.club.change(lambda club: club.with_name("New"))
    (folder / "club 2.json").write_bytes((tmp_path / "other" / "club.json").read_bytes())
    await library.check_files()
    await imported(library, backup)
    club = await library.club.read()
    assert (club.name, club.languages) == ("New", ["ja"])


async def test_nothing_is_claimed_of_a_match_until_one_of_its_copies_is_chosen(folder, tmp_path):
    device, other = Device(folder), Device(tmp_path / "other")
    match_id = await device.start((1, 2))
    await other.import_from(device)
    await device.edit(match_id, scoring(9, 0), ending)
    await other.edit(match_id, scoring(0, 9), ending)
    await device.import_from(other)
    window = await Window.open(OwnerRouter(device.library), f"/recap-{tonight()}")
    assert copied(window).endswith("2 people\n\nAzul: Two copies differ")
    await window.tap("Which copy counts?", "Ben 11")
    assert "Azul: Ben, with 11" in copied(window)
    assert "1. Ben: 10" in copied(window)


async def test_no_record_is_told_while_an_earlier_match_of_the_game_is_undecided(
    folder, tmp_path, monkeypatch
):
    monkeypatch.setattr(clock, "now", lambda: "2026-02-05T19:00:00")
    device, other = Device(folder), Device(tmp_path / "other")
    match_id = await device.start((99, 2))
    await other.import_from(device)
    await device.edit(match_id, scoring(0, 1), ending)
    await other.edit(match_id, scoring(0, 2), ending)
    await device.import_from(other)
    plays = (play(f"2026-03-0{n}T20:00", "Azul", Ann=40 * n, Bob=1) for n in (1, 2, 3))
    await store_plays(device.library, *plays)
    window = await Window.open(OwnerRouter(device.library), "/recap-2026-03-03")
    assert "Azul: Ann, with 120" in copied(window)
    assert "record" not in copied(window)
    await window.go("/stats")
    assert "asks which copy counts for 1 match" in window.text()

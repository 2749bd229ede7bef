"""Old logs in the offline app, whose Python has only some encodings and parsers."""

from datetime import datetime

import pytest

from companion.app.exchange.formats.limits import PHONE
from tests.support.static_host import PersistentBrowser, started_from, wait_until_cached
from tests.support.workbooks import workbook

NOTE_LARGEST_MESSAGE = """() => {
    const send = window.jsSend;
    window.largest = 0;
    window.jsSend = (id, bytes) => ((largest = Math.max(largest, bytes.length)), send(id, bytes));
}"""
HAS_ASKED_FOR_READERS = "performance.getEntries().some(each => each.name.endsWith('readers.bin'))"
FILES = {
    "japanese.csv": "日付,千恵,翔太\r\n2025年3月1日,40,31\r\n".encode("cp932"),
    "german.csv": "Datum;Spiel;Jürgen;Léa\r\n02.03.2025;Skat;1,5;2\r\n".encode("cp1252"),
    "unicode.txt": "Date\tGame\tAnn\tBob\r\n2025-03-03\tGo\t1\t2\r\n".encode("utf-16"),
    "book.xlsx": workbook(
        {"A": [["Date", "Game", "Ann", "Bob"], [datetime(2025, 3, 4), "Go", 3, 4]]}
    ),
    "plays.xml": b'<plays><play id="1" date="2025-03-05"><item name="Go"/></play></plays>',
}


@pytest.mark.long
def test_from_picking_files_to_taking_them_back_with_no_network(playwright, host, tmp_path):
    for name, data in FILES.items():
        (tmp_path / name).write_bytes(data)
    persistent = PersistentBrowser(playwright, tmp_path / "profile")
    phone = persistent.phone.open(host.site)
    wait_until_cached(phone.page, "readers.bin", "snapshot.bin")
    host.stop()
    phone.reload().tap("Settings")
    assert started_from(phone.page) == "snapshot"
    assert not phone.page.evaluate(HAS_ASKED_FOR_READERS)
    phone.choose_file("Import", [tmp_path / name for name in FILES])
    phone.sees("Which game is this?", "千恵")
    assert phone.page.evaluate(HAS_ASKED_FOR_READERS)
    phone.type("Game", "Rummy")
    phone.sees("5 matches to add", "千恵 40", "Jürgen 1.5")
    phone.tap("Import now")
    phone.sees("Added: 5")
    phone.tap("Close")
    phone.reload()
    phone.activate("Take back japanese.csv", "Take this import back")
    phone.sees("Took back the import, with 5 matches.")

    (tmp_path / "huge.json").write_bytes(b'{"plays": [' + b" " * 3 * PHONE.file_bytes)
    phone.page.evaluate(NOTE_LARGEST_MESSAGE)
    phone.choose_file("Import", tmp_path / "huge.json")
    phone.sees("too large for a phone's memory")
    assert PHONE.file_bytes < phone.page.evaluate("largest") < PHONE.file_bytes + 1000
    persistent.close()


@pytest.mark.long
def test_a_workbook_that_is_picked_before_its_reader_has_arrived(playwright, host, tmp_path):
    (book := tmp_path / "book.xlsx").write_bytes(FILES["book.xlsx"])
    host.broken = {"/games/tableside/readers.bin"}
    persistent = PersistentBrowser(playwright, tmp_path / "profile")
    phone = persistent.phone.open(host.site)
    phone.tap("Settings")
    phone.choose_file("Import", book)
    phone.sees("hasn't been downloaded yet. Connect to the internet")
    host.broken = set()
    phone.tap("Back")
    phone.choose_file("Import", book)
    phone.sees("Ann 3")
    persistent.close()

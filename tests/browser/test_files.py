import json

from companion.api import read_record
from tests.support.import_export import play_file, unzipped
from tests.support.simulated_games import NAMES
from tests.support.stored_matches import store_match, tally


def test_sharing_backing_up_and_importing(serve, new_phone, folder, tmp_path):
    journal = store_match(folder, "penguin-party", NAMES[1:3], [tally(1, 4), tally(1, 5)])
    server = serve()
    phone = new_phone(
        f"{server.address}/#/match/{journal.id}", permissions=["clipboard-read", "clipboard-write"]
    )
    phone.tap("Share", "More", "Copy the text")
    assert phone.page.evaluate("navigator.clipboard.readText()").endswith(
        "Ben wins!\n1. Ben: 2\n2. 千恵: 9"
    )
    assert phone.downloaded("Picture").startswith(b"\x89PNG")
    assert read_record(phone.downloaded("Save the match record")).entries == journal.match.entries

    phone.page.goto(f"{server.origin}/#/settings")
    (tmp_path / "plays.bgsplay").write_text(json.dumps(play_file()))
    phone.choose_file("Import", tmp_path / "plays.bgsplay")
    phone.tap("Import now")
    phone.sees("Added: 4")
    phone.tap("Close")
    assert len(unzipped(phone.downloaded("Back up everything"))) == 6

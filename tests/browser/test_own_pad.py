import re

from companion.games.pads.reader import read_pad_file
from tests.support.stored_matches import store_match


def test_a_pad_is_made_scored_with_and_passed_on(serve, new_phone, folder, tmp_path):
    store_match(folder, "stray-cat", ["Aki", "Ben"])
    server = serve()
    phone = new_phone(f"{server.address}/#/games")
    phone.tap("Add", "Make a pad")
    phone.type("Title of the game", "Tea Garden", submit=False)
    phone.tap("Categories")
    phone.type(re.compile("^Row 1"), "Pots", submit=False)
    phone.tap("Add a row")
    phone.type(re.compile("^Row 2"), "Leaves", submit=False)
    phone.type("Points, row 2", "3", submit=False)
    phone.tap("Move up: Leaves", "Save", "New match", "Start")
    phone.tap("4", "Next", "2", "Next", "1", "Next", "9", "Finish")
    phone.sees("Ben wins!", "13", "15")

    phone.page.goto(f"{server.origin}/#/games")
    phone.tap("About Tea Garden")
    phone.activate("Your pad")
    data = phone.downloaded("Save as a file")
    assert [str(row.label) for row in read_pad_file(data).row] == ["Leaves", "Pots"]
    (tmp_path / "pad.toml").write_bytes(data.replace(b"Tea Garden", b"Coffee"))
    phone.tap("Back", "Add")
    phone.choose_file("Open a pad file", tmp_path / "pad.toml")
    phone.tap("Import now")
    phone.sees("Added a pad for Coffee.")

"""`export` and `import` with folders, and what they say on a terminal."""

import asyncio
import json
import shutil

import pytest

from companion.app.library.data_folder import open_library
from companion.cli import main
from tests.support.import_export import journals, record, unzipped
from tests.support.paths import FIXTURES
from tests.support.stored_matches import contents, run, store_match, tally

OLD = FIXTURES / "format-1"


@pytest.fixture
def command(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")

    async def in_thread(arguments):
        return await asyncio.to_thread(main, [str(each) for each in arguments])

    return lambda *arguments: run(in_thread(arguments))


def tables(folder):
    library = open_library(folder)
    return {j.id: (j.position, j.actions, j.cursor, j.status) for j in run(journals(library))}


@pytest.mark.parametrize("form", ["folder", "zip", "every file", "match files", "unzipped backup"])
def test_an_old_computers_data_comes_in(form, command, folder, tmp_path, capsys):
    old = shutil.copytree(OLD / "data", tmp_path / "old computer")
    (old / "index/2025-03.json").write_bytes(b"")
    shutil.unpack_archive(OLD / "backup.zip", tmp_path / "unzipped")
    sources = {
        "folder": [old],
        "zip": [shutil.make_archive(tmp_path / "old", "zip", tmp_path, old.name)],
        "every file": sorted(old.rglob("*.json")),
        "match files": sorted(old.glob("matches/*")),
        "unzipped backup": [tmp_path / "unzipped"],
    }
    before = contents(old)
    assert command("import", *sources[form], "--data-dir", folder) == 0
    assert (capsys.readouterr().out, contents(old)) == ("Added: 5\n", before)
    assert tables(folder) == tables(old)
    assert not (folder / "sharing.json").exists()
    if form != "match files":
        library = open_library(folder)
        assert run(library.roster.read()).named("Sam").archived
        assert run(library.settings.read()).theme == "dark"


def test_what_is_wrong_with_a_folder_is_named(command, folder, tmp_path, capsys):
    (tmp_path / "empty").mkdir()
    old = shutil.copytree(OLD / "data", tmp_path / "old")
    broken = next(old.glob("matches/*"))
    broken.write_text('{"format": {"1": {"version": 1}}, "match": {}}')
    assert command("import", tmp_path / "empty", old, "--data-dir", folder) == 1
    assert capsys.readouterr().out.splitlines() == [
        "Added: 4",
        f"Refused {tmp_path / 'empty'}: The folder holds no backup and no records.",
        f"Refused {broken}: This file from a data folder is damaged.",
    ]


@pytest.mark.parametrize("exists", [False, True])
def test_a_mistyped_data_folder_does_not_replace_a_backup(exists, command, tmp_path, capsys):
    good, wrong = shutil.copy(OLD / "backup.zip", tmp_path), tmp_path / "dtaa"
    if exists:
        wrong.mkdir()
    assert command("export", good, "--data-dir", wrong) == 1
    assert f"no Tableside data in {wrong}" in capsys.readouterr().err
    assert (tmp_path / "backup.zip").read_bytes() == (OLD / "backup.zip").read_bytes()
    assert wrong.exists() == exists


def test_export_rebuilds_lost_players_and_says_so(command, folder, tmp_path, capsys):
    store_match(folder, "penguin-party", ["Aki", "Ben"], [tally(1, 2)])
    (folder / "players.json").unlink()
    assert command("export", tmp_path / "a.zip", "--data-dir", folder) == 0
    assert "rebuilt from the matches" in capsys.readouterr().err
    manifest = json.loads(unzipped((tmp_path / "a.zip").read_bytes())["tableside-backup.json"])
    assert [player["name"] for player in manifest["players"]] == ["Aki", "Ben"]


def test_export_says_that_a_damaged_match_is_left_out(command, folder, tmp_path, capsys):
    journal = store_match(folder, "penguin-party", ["Aki", "Ben"])
    (folder / f"matches/{journal.id}.json").write_bytes(b"")
    assert command("export", tmp_path / "a.zip", "--data-dir", folder) == 1
    assert journal.id in capsys.readouterr().err


def test_escape_codes_in_a_file_name_are_spelled_out(command, folder, tmp_path, capsys):
    good, missing = tmp_path / "\x1b[2J\u202e.json", tmp_path / "\x1b]0;x\x07\x9b/a.zip"
    good.write_text(json.dumps(record()))
    command("replay", good, missing)
    command("import", good, missing, "--data-dir", folder)
    for target in (good.with_suffix(".csv"), missing):
        command("export", target, "--data-dir", folder)
    with pytest.raises(SystemExit):
        main(["export", "a.zip", str(good)])
    said = "".join(capsys.readouterr())
    assert not set(said) & set("\x1b\x07\x9b\u202e")
    assert said.count(r"\x1b[2J\u202e") == 3


def test_the_flags_say_what_a_spreadsheet_does_not(command, folder, tmp_path, capsys):
    (tmp_path / "logs").mkdir()
    (tmp_path / "logs/golf.csv").write_text("Date,Ann,Bob\n3/1/25,1,2\n")
    importing = ("import", tmp_path / "logs", "--data-dir", folder)
    assert command(*importing, "--game", "Golf") == 1
    assert 'The column "Date"' in capsys.readouterr().out
    assert command(*importing, "--game", "Golf", "--dates", "mdy", "--lowest-wins") == 0
    assert command("export", tmp_path / "out.csv", "--data-dir", folder) == 0
    assert "2025-03-01,Golf,Ann,1,1,1,finished" in (tmp_path / "out.csv").read_text("utf-8")

"""`export` and `stats` on a data folder with a file that is damaged, newer or lost."""

import asyncio
import json
from dataclasses import replace

import pytest

from companion.app.catalogue.own_pads import new_pad_id, save_pad
from companion.app.library.data_folder import open_library
from companion.cli import main
from companion.core.label import Label
from companion.games.pads.builtin_pads import builtin_pad
from storage.errors import StorageError
from storage.store import Store
from tests.support.import_export import unzipped
from tests.support.stored_matches import run, store_match, tally

PAIR = ["Aki", "Ben"]
FINISHED = [tally(1, 2), tally(1, 2)]
FILES = ["games.json", "players.json", "settings.json", "matches/*"]


def as_newer(data):
    return json.dumps(json.loads(data) | {"format": {"1": {"version": 99}}}).encode()


HARMS = {"emptied": lambda _: b"", "cut": lambda data: data[:40], "newer": as_newer}


@pytest.fixture
def command(monkeypatch, folder):
    monkeypatch.setenv("LC_ALL", "C")
    return lambda *words: run_main([*map(str, words), "--data-dir", str(folder)])


def run_main(arguments):
    return run(asyncio.to_thread(main, arguments))


@pytest.fixture
def backup(command, folder, library, tmp_path, capsys):
    """Of two matches, a pad and a renamed player."""
    for _ in range(2):
        journal = store_match(folder, "penguin-party", PAIR, FINISHED)
    pad = replace(builtin_pad("skyjo"), title=Label.of("Tea Garden"), spellings=())
    run(save_pad(library, new_pad_id(), pad))
    run(library.roster.change(lambda roster: roster.renaming(journal.seats[0].player, "Akiko")))
    assert command("export", tmp_path / "backup.zip") == 0
    capsys.readouterr()
    return tmp_path / "backup.zip"


def harm(folder, pattern, change):
    path = min(folder.glob(pattern))
    path.write_bytes(change(path.read_bytes()))
    return path


@pytest.mark.parametrize("how", HARMS)
@pytest.mark.parametrize("file", FILES)
def test_the_older_backup_stays_however_often_it_is_tried(
    file, how, command, folder, backup, capsys
):
    older, path = backup.read_bytes(), harm(folder, file, HARMS[how])
    for beside in ("backup-incomplete.zip", "backup-incomplete (2).zip"):
        assert command("export", backup) == 1
        said = capsys.readouterr()
        assert "Wrote only what could be read" in said.out
        assert path.stem in said.err
        assert backup.read_bytes() == older
        assert len(unzipped(backup.with_name(beside).read_bytes())) >= 2


@pytest.mark.parametrize("suffix", [".zip", ".csv", ".bgsplay"])
def test_a_new_file_gets_what_is_readable(suffix, command, folder, backup, capsys):
    harm(folder, "games.json", HARMS["emptied"])
    assert command("export", target := backup.with_name(f"new{suffix}")) == 1
    assert "Missing: your own pads" in capsys.readouterr().err
    assert target.stat().st_size


@pytest.mark.parametrize("file", FILES)
def test_dismissing_the_report_does_not_give_up_the_older_backup(file, command, folder, backup):
    older, library = backup.read_bytes(), open_library(folder)
    harm(folder, file, HARMS["emptied"])
    command("export", backup)
    run(library.acknowledge(*run(library.set_aside_files())))
    assert (command("export", backup), backup.read_bytes()) == (1, older)
    assert command("export", backup.with_name("new.zip")) == 0


@pytest.mark.parametrize("file", FILES)
def test_a_removed_file_does_not_cost_the_older_backup(file, command, folder, backup):
    older = backup.read_bytes()
    for path in folder.glob(file):
        path.unlink()
    assert [command("export", backup), command("export", backup)] == [1, 1]
    assert backup.read_bytes() == older


def test_a_match_that_no_longer_replays_does_not_replace_its_sound_copy(command, folder, backup):
    older = backup.read_bytes()
    harm(folder, "matches/*", lambda data: data.replace(b"[1,2]", b"[1,99]"))
    assert (command("export", backup), backup.read_bytes()) == (1, older)
    backup.unlink()
    assert [command("export", backup), command("export", backup)] == [0, 0]


@pytest.mark.parametrize("file", FILES)
def test_importing_the_backup_makes_it_good(file, command, folder, backup):
    harm(folder, file, HARMS["emptied"])
    assert [command(word, backup) for word in ("export", "import", "export")] == [1, 0, 0]
    members = unzipped(backup.read_bytes())
    manifest = json.loads(members["tableside-backup.json"])
    assert (len(members), len(manifest["pads"])) == (3, 1)
    assert {player["name"] for player in manifest["players"]} == {"Akiko", "Ben"}


def test_a_match_that_was_erased_on_purpose_leaves_the_backup(command, folder, library, backup):
    run(library.erase(min(folder.glob("matches/*")).stem))
    assert command("export", backup) == 0
    assert len(unzipped(backup.read_bytes())) == 2


def test_an_incomplete_backup_leaves_the_reminder(command, folder, library, backup):
    store_match(folder, "penguin-party", PAIR, FINISHED)
    harm(folder, "games.json", HARMS["emptied"])
    command("export", backup)
    assert run(library.settings.read()).finished_since_backup == 1


@pytest.mark.parametrize("file", ["index/*", "running.json"])
def test_stats_rebuilds_a_removed_index_file(file, command, folder, backup, capsys):
    (path := min(folder.glob(file))).unlink()
    assert command("stats", "--json") == 0
    assert (json.loads(capsys.readouterr().out)["matches"], path.exists()) == (2, True)


def test_stats_names_a_match_that_it_cannot_count(command, folder, backup, capsys):
    path = harm(folder, "matches/*", HARMS["emptied"])
    command("stats", "--json")
    said = capsys.readouterr()
    assert (json.loads(said.out)["matches"], path.stem in said.err) == (1, True)


def test_stats_refuses_a_folder_that_does_not_exist(command, folder, capsys):
    assert command("stats") == 1
    said = capsys.readouterr()
    assert (said.out, str(folder) in said.err, folder.exists()) == ("", True, False)


def test_stats_finds_a_title_by_either_apostrophe(command, folder, capsys):
    entries = [{"type": "tally", "points": [1, 2]}, {"type": "end"}]
    store_match(folder, "score-sheet", PAIR, entries, {"title": "Liar's Dice", "wins": "high"})
    command("stats", "--json", "--game", "liar\N{RIGHT SINGLE QUOTATION MARK}s dice")
    assert json.loads(capsys.readouterr().out)["matches"] == 1


def test_one_removed_match_is_reported_until_it_is_back(command, folder, backup, capsys):
    older = backup.read_bytes()
    (path := min(folder.glob("matches/*"))).unlink()
    assert [command("export", backup), command("export", backup)] == [1, 1]
    assert capsys.readouterr().err.count(f"{path.name} is gone") == 2
    assert backup.read_bytes() == older
    assert [command("import", backup), command("export", backup)] == [0, 0]
    assert (len(unzipped(backup.read_bytes())), [*folder.glob("damaged/*")]) == (3, [])


def test_a_removed_match_keeps_the_older_backup_once_acknowledged(command, folder, backup):
    older, library = backup.read_bytes(), open_library(folder)
    min(folder.glob("matches/*")).unlink()
    run(library.check_files())
    run(library.acknowledge(*run(library.set_aside_files())))
    assert (command("export", backup), backup.read_bytes()) == (1, older)
    assert command("export", backup.with_name("new.zip")) == 0


def test_a_removed_match_is_noticed_in_a_folder_that_cannot_be_written(
    command, folder, backup, monkeypatch
):
    def refuse(*_):
        raise StorageError("read-only")

    older = backup.read_bytes()
    min(folder.glob("matches/*")).unlink()
    monkeypatch.setattr(Store, "transaction", refuse)
    assert (command("export", backup), backup.read_bytes()) == (1, older)

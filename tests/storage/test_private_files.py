"""What the app makes on disk is its owner's alone."""

import os
import stat
import sys

import pytest

from companion.app.library import data_folder
from companion.app.library.data_folder import open_library
from storage import durable
from tests.support.stored_matches import create_match

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")


@pytest.fixture(autouse=True)
def open_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


async def test_a_new_folder_and_all_in_it_are_private(tmp_path):
    await create_match(open_library(tmp_path / "new/data"), "stray-cat", ["Aki", "Ben"])
    assert {(path.is_dir(), mode_of(path)) for path in tmp_path.rglob("*")} == {
        (True, 0o700),
        (False, 0o600),
    }


def test_only_the_default_folder_of_an_earlier_release_is_closed(tmp_path, monkeypatch):
    default, chosen = tmp_path / "Tableside", tmp_path / "chosen"
    monkeypatch.setattr(data_folder, "user_data_path", lambda *_, **__: default)
    monkeypatch.delenv("TABLESIDE_DATA_DIR", raising=False)
    for folder in (default, chosen):
        folder.mkdir()
    open_library(chosen)
    open_library()
    assert (mode_of(default), mode_of(chosen)) == (0o700, 0o755)


def test_an_export_is_private_unless_it_replaces_a_file_that_was_not(tmp_path):
    new, shared = tmp_path / "new.zip", tmp_path / "shared.zip"
    shared.touch(0o640)
    for path in (new, shared):
        with durable.replacing(path) as file:
            file.write(b"data")
    assert (mode_of(new), mode_of(shared)) == (0o600, 0o640)

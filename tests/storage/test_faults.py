"""No confirmed entry is lost and no file left unreadable, whatever fails and whenever."""

import itertools
import os
import shutil
import subprocess
import sys

import pytest

from companion.app.library.data_folder import open_library
from companion.games.penguin_party.entries import Tally
from storage.errors import StorageError
from tests.support.browser import ROOT
from tests.support.file_faults import FaultInjector
from tests.support.stored_matches import contents, create_match, tally


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_thousand_kills_during_saves(folder):
    command = [sys.executable, "-m", "tests.support.kill_during_saves", folder, "1000"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert int(done.stdout) > 0, "no kill fell inside a write"


WORK = {
    "a pick": lambda library, id: library.change(id, lambda j: j.picking(0, "1")),
    "the last round": lambda library, id: library.change(id, lambda j: j.entering(Tally((1, 2)))),
    "a new match": lambda library, id: create_match(library, "stray-cat", ["Aki", "Cho"]),
    "erasing": lambda library, id: library.erase(id),
}


@pytest.mark.parametrize("lasting", [False, True])
@pytest.mark.parametrize("work", WORK)
async def test_a_failure_at_each_file_operation(work, lasting, tmp_path, monkeypatch):
    original = tmp_path / "original"
    journal = await create_match(
        open_library(original), "penguin-party", ["Aki", "Ben"], [tally(3, 4)]
    )
    for nth in itertools.count(1):
        folder = shutil.copytree(original, tmp_path / str(nth))
        before = contents(folder)
        with monkeypatch.context() as patch:
            injector = FaultInjector(patch, nth, lasting)
            try:
                await WORK[work](open_library(folder), journal.id)
                confirmed = True
            except StorageError:
                confirmed = False
        restarted = open_library(folder)
        assert not await restarted.check_files(), f"operation {nth} left the index wrong"
        assert (contents(folder) != before) == confirmed, f"operation {nth}"
        if injector.count < nth:
            assert confirmed
            assert nth > 5
            return

"""`import` and a match that was deleted for good."""

import asyncio

from companion.cli import main
from tests.support.stored_matches import run, store_match


def test_it_comes_back_only_when_asked_for(library, folder, tmp_path):
    def command(*words):
        return run(asyncio.to_thread(main, [*map(str, words), "--data-dir", str(folder)]))

    match, backup = store_match(folder, "stray-cat", ["Aki", "Ben"]), tmp_path / "backup.zip"
    assert command("export", backup) == 0
    run(library.erase(match.id))
    assert (command("import", backup), run(library.running_ids())) == (0, [])
    assert (command("import", backup, "--bring-back"), run(library.running_ids())) == (
        0,
        [match.id],
    )

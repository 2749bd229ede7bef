"""A fault in our code, or a stricter rule, never moves, hides or drops a match."""

import json
from contextlib import contextmanager
from unittest import mock

import pytest

from companion.app.library.data_folder import open_library
from companion.core.refusal import IllegalEntry
from companion.games import GAMES
from companion.text import LANGUAGES
from companion.text.import_report import import_lines
from companion.text.translator import Translator
from companion.ui.hosts.owner_router import OwnerRouter
from storage.errors import StorageError
from tests.support.import_export import exported, imported, journals, record, unzipped
from tests.support.move_notation import entries
from tests.support.stored_matches import create_match, enter
from tests.support.window import Window

PAIR = ["Aki", "千恵"]
FAULTS = {
    "a bug": ("apply", AttributeError("oops")),
    "an unusual bug": ("standing", RuntimeError("oops")),
    "a stricter rule": ("apply", IllegalEntry("match-over")),
    "a bug in the figures": ("figures", KeyError("oops")),
    "an unknown game": None,
}


@pytest.fixture(params=FAULTS)
def faulty_release(request, monkeypatch):
    @contextmanager
    def release():
        # `patch.dict` also puts the games back in their order.
        with monkeypatch.context() as patch, mock.patch.dict(GAMES):
            patch.setattr("companion.app.index.index_files.code_version", lambda: "faulty")
            if fault := FAULTS[request.param]:

                def fail(*_):
                    raise fault[1]

                patch.setattr(type(GAMES["stray-cat"]), fault[0], fail)
            else:
                del GAMES["stray-cat"]
            yield

    return release


@pytest.fixture
def other(tmp_path):
    return open_library(tmp_path / "other")


async def test_it_stays_is_reported_and_returns_with_the_next_release(
    library, folder, faulty_release
):
    cat = await create_match(library, "stray-cat", PAIR, entries("land 2"))
    penguins = await create_match(library, "penguin-party", PAIR)
    path = folder / f"matches/{cat.id}.json"
    data = path.read_bytes()
    with faulty_release():
        for _ in range(2):
            restarted = open_library(folder)
            assert await restarted.running_ids() == [penguins.id]
            assert [error.kind for error in restarted.unreadable.values()] == ["unreplayable"]
    assert (path.read_bytes(), await library.set_aside_files()) == (data, [])
    assert set(await open_library(folder).running_ids()) == {cat.id, penguins.id}


@pytest.mark.parametrize("backed_up", ["before the fault", "during it"])
async def test_it_comes_back_from_a_backup(library, other, faulty_release, backed_up):
    cat = await create_match(library, "stray-cat", PAIR, entries("land 2, chase"))
    backup = await exported(library, ".zip")
    with faulty_release():
        if backed_up == "during it":
            backup = await exported(library, ".zip")
        report = await imported(other, backup, backup)
        assert (report.outcomes, report.refused) == ({"added": 1, "skipped": 1}, [])
        assert {why.kind for _, why in report.warnings} == {"unreplayable"}
        assert all(len(import_lines(Translator(each), report)) >= 3 for each in LANGUAGES)
    assert await journals(other) == [cat]


async def test_an_import_never_overwrites_it(library, folder, other, faulty_release):
    cat = await create_match(library, "stray-cat", PAIR, entries("land 2"))
    await imported(other, await exported(library, ".zip"))
    await enter(other, cat, *entries("chase"))
    later, path = await exported(other, ".zip"), folder / f"matches/{cat.id}.json"
    data = path.read_bytes()
    with faulty_release():
        report = await imported(library, later, record(id=cat.id))
    assert report.refused[0][1].code == "cannot-merge"
    assert (path.read_bytes(), await library.set_aside_files()) == (data, [])


async def test_a_match_of_a_newer_format_travels_unchanged(library, folder, other, tmp_path):
    name = f"matches/{(await create_match(library, 'stray-cat', PAIR)).id}.json"
    newer = json.loads((folder / name).read_bytes()) | {"format": {"1": {"version": 99}}}
    (folder / name).write_text(json.dumps(newer))
    backup = await exported(library, ".zip")
    assert (await imported(other, backup)).outcomes == {"added": 1}
    assert unzipped(backup)[name] == (tmp_path / "other" / name).read_bytes()
    assert json.loads(unzipped(backup)[name]) == newer


async def test_the_home_screen_says_so_until_it_is_understood(library, folder):
    cat = await create_match(library, "stray-cat", PAIR, entries("land 2"))
    path = folder / f"matches/{cat.id}.json"
    path.write_bytes(path.read_bytes().replace(b'"place":2', b'"place":1'))
    window = await Window.open(OwnerRouter(open_library(folder)))
    assert "can't replay 1 match" in window.text()
    await window.tap("OK")
    assert "replay" not in window.text()
    with pytest.raises(StorageError, match="unreplayable"):
        await library.load(cat.id)


async def test_what_the_first_release_set_aside_by_mistake_comes_back(library, folder):
    cat = await create_match(library, "stray-cat", PAIR, entries("land 2"))
    (folder / "damaged").mkdir()
    (folder / f"matches/{cat.id}.json").rename(folder / f"damaged/matches-{cat.id}-1a2b3c.json")
    await library.check_files()
    assert (await journals(library), await library.set_aside_files()) == ([cat], [])

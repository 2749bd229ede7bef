"""What users stored in format 1 opens, whole, in every release. Never regenerate the fixtures."""

import shutil
from decimal import Decimal

import pytest

from companion.app.library.data_folder import open_library
from tests.support.import_export import imported, journals
from tests.support.paths import FIXTURES

STORED = FIXTURES / "format-1"


@pytest.mark.parametrize("source", ["data", "backup.zip"])
async def test_it_opens_with_nothing_lost(source, folder):
    library = open_library(folder)
    if source == "data":
        shutil.copytree(STORED / source, folder)
        assert (await library.sharing.read()).admit("example-key-to-watch-0")[1] == "watch"
    else:
        assert (await imported(library, (STORED / source).read_bytes())).refused == []
    assert not await library.check_files()
    roster = await library.roster.read()
    found = {(j.match.title or j.match.rules.id, j.status): j for j in await journals(library)}
    assert {
        key: ([s.name for s in roster.seated(j.seats)], j.match.standing.scores)
        for key, j in found.items()
    } == {
        ("Wingspan", "finished"): (["Sam", "Sam 2"], (138, 12)),
        ("stray-cat", "running"): (["Aki 🐧", "千恵"], (1, 1)),
        ("penguin-party", "finished"): (["Aki 🐧", "Ben", "Ann"], (6, 7, 8)),
        ("Azul", "running"): (["Ann", "Ben"], (Decimal("1.5"), 0)),
        ("stray-cat", "deleted"): (["Ann", "Ben"], (0, 0)),
    }
    cat, penguins = found["stray-cat", "running"], found["penguin-party", "finished"]
    assert (cat.view, cat.redone().match.state.cat) == ({"guided": 1, "turned": 2}, 5)
    assert (penguins.notes.note, penguins.notes.place, penguins.match.setup["eight"]) == (
        "A close one",
        "Café",
        "blue",
    )
    assert penguins.undone().undone().match.standing.scores == (5, 7, 8)
    assert found["Azul", "running"].picks == {1: "12+"}
    assert roster.named("Sam").archived
    assert (await library.settings.read()).theme == "dark"

"""Our own readers, fed broken files: they succeed or refuse clearly, within bounds."""

import contextlib
import json
import random
import shutil
import signal
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.api import Refusal, read_record
from companion.app.library.data_folder import open_library
from companion.games.score_sheet.sums import add_up
from companion.text import LANGUAGES
from companion.text.translator import Translator
from companion.ui.hosts.owner_router import OwnerRouter
from tests.support.import_export import exported, imported, play_file, unzipped, zipped
from tests.support.mutation import mutated
from tests.support.paths import FIXTURES
from tests.support.stored_matches import run
from tests.support.window import Window

STORED = FIXTURES / "format-1"
BACKUP = (STORED / "backup.zip").read_bytes()
MEMBERS = {name: json.loads(data) for name, data in unzipped(BACKUP).items()}
RECORDS = [member for name, member in MEMBERS.items() if name.startswith("matches/")]
# Far above what a case takes: these catch a hang or a blow-up, and are no speed target.
MOST_SECONDS, MOST_BYTES = 120, 200 * 2**20


@pytest.fixture(autouse=True)
def bounded():
    """SIGALRM's default action ends the worker, which fails the test."""
    alarm = getattr(signal, "alarm", lambda _: None)
    alarm(MOST_SECONDS)
    yield
    alarm(0)


def corrupted(data, rng):
    position = rng.randrange(len(data))
    return data[:position] + rng.choice(
        [b"", rng.randbytes(1) + data[position + 1 :], data[position + 9 :]]
    )


def assert_clear(refusal):
    for language in LANGUAGES:
        assert 0 < len(Translator(language).problem_in_file(refusal).encode()) < 1000


def test_records():
    rng, refused = random.Random(1), 0
    for _ in range(2500):
        record = {key: value for key, value in rng.choice(RECORDS).items() if key != "history"}
        data = json.dumps(mutated(record, rng)).encode()
        try:
            read_record(corrupted(data, rng) if rng.random() < 0.2 else data)
        except Refusal as refusal:
            assert_clear(refusal)
            refused += 1
    assert 500 < refused < 2500


@pytest.mark.parametrize("kind", ["record", "backup", "zip", "bg stats"])
async def test_imports(kind, tmp_path):
    rng = random.Random(kind)
    make = {
        "record": lambda: json.dumps(mutated(rng.choice(RECORDS), rng)).encode(),
        "backup": lambda: zipped(
            {
                "tableside-backup.json": mutated(MEMBERS["tableside-backup.json"], rng),
                "a.json": RECORDS[0],
            }
        ),
        "zip": lambda: corrupted(BACKUP, rng),
        "bg stats": lambda: json.dumps(mutated(play_file(), rng)).encode(),
    }[kind]
    refused = 0
    for number in range(12):
        library = open_library(tmp_path / str(number))
        report = await imported(library, *(make() for _ in range(15)))
        for _, refusal in report.refused:
            assert_clear(refusal)
        refused += len(report.refused)
        restarted = open_library(tmp_path / str(number))
        assert not await restarted.check_files()
        assert all([await exported(restarted, suffix) for suffix in (".zip", ".csv", ".bgsplay")])
    assert refused


async def test_stored_files(tmp_path):
    rng = random.Random(2)
    for number in range(70):
        folder = shutil.copytree(STORED / "data", tmp_path / str(number))
        path = rng.choice(sorted(folder.rglob("*.json")))
        path.write_text(json.dumps(mutated(json.loads(path.read_bytes()), rng)))
        window = await Window.open(OwnerRouter(open_library(folder)))
        assert "New match: Stray Cat" in window.text() or "newer" in window.notice, path
        table = f"/match/{path.stem}" if path.parent.name == "matches" else "/new/score-sheet"
        for route in (table, "/stats" if number % 2 else "/history"):
            await window.go(route)
            assert "Something went wrong" not in window.text()


@given(st.text("0123456789+-*.,x ×−e()", max_size=30) | st.text(max_size=300))
def test_keypad_sums(text):
    with contextlib.suppress(Refusal):
        assert abs(add_up(text) or 0) <= 10**12


def test_oversized_files_are_refused_in_bounded_memory(library):
    bombs = [
        zipped({"a.json": bytes(129 * 2**20)}),
        b'{"plays":[' + b"[]," * 5_000_000 + b"[]]}",
        b"[" * 10**6,
    ]
    tracemalloc.start()
    try:
        report = run(imported(library, *bombs))
        assert tracemalloc.get_traced_memory()[1] < MOST_BYTES
    finally:
        tracemalloc.stop()
    assert [refusal.reason for _, refusal in report.refused] == ["bytes", "values", "absurd-json"]

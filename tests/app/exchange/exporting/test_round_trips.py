import json
from dataclasses import replace

import pytest

from companion.app.exchange.formats import limits
from companion.app.exchange.formats.spreadsheet import as_text
from companion.app.library.data_folder import open_library
from companion.core.names import clean_name, one_line
from tests.support.import_export import exported, imported, journals, record, unzipped
from tests.support.stored_matches import create_match, tally

SHEET = {"title": "Long", "wins": "high"}


async def match_with_corrections(library, rounds, corrections):
    """Each correction of the first round stores the whole match again."""
    points = {"type": "tally", "points": [123456789.125, -123456789.5] * 6}
    names = [f"Player {seat}" for seat in range(12)]
    await imported(
        library, record(*[points] * rounds, players=names, game="score-sheet", setup=SHEET)
    )
    (journal,) = await journals(library)
    other = journal.match.until(0).enter(points | {"points": [0] * 12}, *[points] * (rounds - 1))
    there, back = journal.amending("fix", other), journal.match

    def correct(journal):
        pair = there.amending("fix", back).actions[-2:]
        actions = journal.actions + pair * (corrections // 2)
        return replace(journal, actions=actions, cursor=len(actions))

    return await library.change(journal.id, correct)


async def test_a_hundred_corrections_of_a_long_match_are_restored(library, tmp_path):
    journal = await match_with_corrections(library, 1100, 100)
    backup, other = await exported(library, ".zip"), open_library(tmp_path / "other")
    assert max(map(len, unzipped(backup).values())) > 16 * 2**20
    assert (await imported(other, backup)).refused == []
    assert (await other.load(journal.id)).actions == journal.actions


async def test_a_history_too_long_to_import_is_left_out(library, tmp_path, monkeypatch):
    journal = await match_with_corrections(library, 20, 100)
    monkeypatch.setattr(limits, "LARGEST_JSON", 50_000)
    monkeypatch.setattr(limits, "COMPUTER", limits.COMPUTER._replace(file_bytes=50_000))
    other = open_library(tmp_path / "other")
    assert (await imported(other, await exported(library, ".zip"))).refused == []
    assert (await other.load(journal.id)).position == journal.position


async def test_a_note_that_grew_past_the_limit_is_restored(library, tmp_path):
    journal = await create_match(library, "penguin-party", ["Aki", "Ben"], [tally(1, 2)])
    await library.change(journal.id, lambda j: j.noting(note="x" * 30_000))
    other = open_library(tmp_path / "other")
    assert (await imported(other, await exported(library, ".zip"))).refused == []
    assert len((await other.load(journal.id)).notes.note) == 30_000


def test_what_a_spreadsheet_would_take_for_a_value_stays_text():
    values = [
        *("May 5", "Jan-2", "5 May", "March 2020", "2nd Sept", "TRUE", "false", "#N/A", "1e5"),
        *("5 pm", "$5", "(5)", ".5", "50%", "１２", "5月5日", "令和6年1月1日", "R6.1.1", " =1"),
    ]
    assert [as_text(each) for each in values] == [f"'{each}" for each in values]
    names = ["May", "April", "Ann 2", "Mayu 5", "Trueman", "7 Wonders", "五月", "R2D2", "1" * 9]
    assert [as_text(each) for each in names] == names


@pytest.mark.parametrize("name", ["\u202eAnn", "Ann\u2067", "\u202cAnn", "\u202eAnn\u202c"])
async def test_a_name_cannot_reverse_what_follows_it(name, library, folder):
    assert clean_name(name) == "Ann"
    journal = await create_match(library, "stray-cat", ["Ann", "Ben"])
    for path in (folder / "players.json", folder / f"matches/{journal.id}.json"):
        path.write_text(path.read_text().replace('"Ann"', json.dumps(name)))
    restarted = open_library(folder)
    assert (await restarted.load(journal.id)).match.players == ("Ann", "Ben")
    assert [player.name for player in (await restarted.roster.read()).players] == ["Ann", "Ben"]


def test_other_text_keeps_a_direction_that_it_closes():
    assert one_line("at \u2067בית\u2069") == "at \u2067בית\u2069"
    assert one_line("at \u2067בית\u202c") == "at בית"

"""Which edit wins when a match, or a player, was changed on two devices."""

import csv
import json
import shutil

import pytest

from companion.app.basics import clock
from companion.app.exchange.bgstats.reading import PlayFile
from companion.app.exchange.formats.limits import LONGEST_NOTE
from companion.app.exchange.formats.records import to_record
from companion.app.match.copies import choosing, copies_of
from companion.app.match.journal import Journal
from companion.core.fields import Fields
from companion.text.translator import Translator
from tests.support.devices import (
    Device,
    correcting,
    ending,
    exchange_backups,
    noting,
    points,
    scoring,
)
from tests.support.import_export import exported, journals, record, unzipped
from tests.support.paths import FIXTURES
from tests.support.stored_matches import contents, create_match, tally

FORMAT_1 = FIXTURES / "format-1"


@pytest.fixture
def a(tmp_path):
    return Device(tmp_path / "a")


@pytest.fixture
def b(tmp_path):
    return Device(tmp_path / "b")


async def on_both(a, b, *rounds):
    match_id = await a.start(*rounds or [(1, 2)])
    await b.import_from(a)
    return match_id


async def diverged(a, b):
    match_id = await on_both(a, b)
    await a.edit(match_id, scoring(9, 0), ending)
    await b.edit(match_id, scoring(0, 9), ending)
    await exchange_backups(a, b)
    return match_id


async def shared_record(device):
    return to_record(await device.only_match(), await device.library.roster.read())


@pytest.mark.parametrize(
    ("key", "first", "second"),
    [
        ("note", "A close game", "A close match"),
        ("note", "Oops", ""),
        ("place", "Home", "Café"),
        ("place", "Home", ""),
        *[(flag, True, False) for flag in ("abandoned", "deleted", "ignored")],
    ],
)
async def test_an_edit_wins_over_what_it_saw_whatever_the_clock(
    a, b, monkeypatch, key, first, second
):
    match_id = await on_both(a, b)
    await a.edit(match_id, noting(**{key: first}))
    old = await a.backup()
    assert await b.import_from(old) == {"updated": 1}
    monkeypatch.setattr(clock, "now", lambda: "1999-01-01T12:00:00")
    await b.edit(match_id, noting(**{key: second}))
    assert await b.import_from(old) == {"skipped": 1}
    assert await a.import_from(b) == {"updated": 1}
    assert [getattr((await each.only_match()).notes, key) for each in (a, b)] == [second] * 2


async def test_edits_of_different_details_and_moves_are_all_kept(a, b):
    match_id = await on_both(a, b)
    await a.edit(match_id, noting(place="Café"), noting(deleted=True))
    await b.edit(match_id, scoring(3, 3), noting(note="Late"))
    await exchange_backups(a, b)
    await b.edit(match_id, noting(deleted=False))
    journal = await b.only_match()
    assert (journal.notes.place, journal.notes.note) == ("Café", "Late")
    assert (journal.status, journal.match.standing.scores) == ("running", (4, 5))


async def test_independent_notes_are_each_kept_once_until_one_edit_replaces_both(a, b):
    match_id = await on_both(a, b)
    await a.edit(match_id, noting(note="Rain\nAnn was late"))
    await b.edit(match_id, noting(note="Rain\nBen cooked"))
    old = await b.backup()
    for _ in range(9):
        await exchange_backups(a, b)
    assert {(await each.only_match()).notes.note for each in (a, b)} == {
        "Rain\nAnn was late\nBen cooked"
    }
    await a.edit(match_id, noting(note="Rain"))
    await a.import_from(b, old)
    assert (await a.only_match()).notes.note == "Rain"


async def test_two_notes_of_the_greatest_length_can_still_be_restored(a, b, tmp_path):
    match_id = await on_both(a, b)
    await a.edit(match_id, noting(note="a" * LONGEST_NOTE))
    await b.edit(match_id, noting(note="b" * LONGEST_NOTE))
    await a.import_from(b)
    await (new := Device(tmp_path / "new")).import_from(a)
    assert len((await new.only_match()).notes.note) == 2 * LONGEST_NOTE + 1


@pytest.mark.parametrize(
    ("changes", "scores"),
    [
        ([Journal.undone], (1, 2)),
        ([Journal.undone, scoring(5, 5)], (6, 7)),
        ([Journal.undone, Journal.undone, lambda j: j.picking(0, "4")], (0, 0)),
        ([correcting(points(1, 2))], (1, 2)),
        ([correcting(points(7, 2), points(3, 4)), scoring(1, 1)], (11, 7)),
        ([correcting(points(7, 2)), correcting(points(1, 2), points(3, 4))], (4, 6)),
    ],
)
async def test_undo_and_corrections_travel_and_an_old_backup_does_not_revert_them(
    a, b, changes, scores
):
    match_id = await on_both(a, b, (1, 2), (3, 4))
    await a.edit(match_id, *changes)
    assert await a.import_from(b) == {"skipped": 1}
    await b.import_from(a)
    assert await a.scores() == await b.scores() == [scores]


async def test_a_round_taken_out_here_and_one_added_there_are_two_copies(a, b):
    match_id = await on_both(a, b, (1, 2), (3, 4))
    await a.edit(match_id, correcting(points(1, 2)))
    await b.edit(match_id, scoring(5, 5))
    await exchange_backups(a, b)
    assert await a.scores() == await b.scores() == [(1, 2), (9, 11)]


async def test_an_end_that_was_undone_here_is_not_the_end_that_was_entered_there(a, b):
    match_id = await on_both(a, b, (5, 1))
    await a.edit(match_id, ending, Journal.undone)
    await b.edit(match_id, ending)
    await exchange_backups(a, b)
    assert await a.wins() == await b.wins() == {"Ann": 1, "Ben": 0}
    await a.edit(match_id, Journal.undone)
    await exchange_backups(a, b)
    assert [(await each.only_match()).status for each in (a, b)] == ["running"] * 2


@pytest.mark.parametrize("digits", [1, 5])
async def test_typing_does_not_bring_back_a_round_that_was_undone_elsewhere(a, b, digits):
    match_id = await on_both(a, b, (5, 1), (50, 0))
    await a.edit(match_id, Journal.undone)
    await b.edit(match_id, *[lambda j: j.picking(0, "1")] * digits, Journal.undone, Journal.redone)
    await exchange_backups(a, b)
    assert await a.scores() == await b.scores() == [(5, 1)]


async def test_a_round_undone_here_and_played_on_from_there_are_two_copies(a, b):
    match_id = await on_both(a, b, (5, 1), (50, 0))
    await a.edit(match_id, Journal.undone)
    await b.edit(match_id, scoring(1, 1), ending)
    for _ in range(2):
        await exchange_backups(a, b)
        assert await a.scores() == await b.scores() == [(5, 1), (56, 2)]
        assert len(await a.questions()) == 1


async def test_a_redo_wins_over_the_undo_that_it_saw(a, b):
    match_id = await on_both(a, b, (5, 1), (50, 0))
    await a.edit(match_id, Journal.undone)
    await b.import_from(a)
    await b.edit(match_id, Journal.redone, scoring(1, 1))
    await exchange_backups(a, b)
    assert await a.scores() == await b.scores() == [(56, 2)]


async def test_a_round_entered_on_both_devices_is_undone_once(a, b):
    match_id = await on_both(a, b)
    for each in (a, b):
        await each.edit(match_id, scoring(3, 4))
    old = [await a.backup(), await b.backup(), await shared_record(a)]
    await exchange_backups(a, b)
    await a.edit(match_id, Journal.undone)
    assert await a.import_from(*old) == {"skipped": 3}


async def test_an_update_makes_a_screen_that_shows_the_old_table_stale(a, b):
    match_id = await on_both(a, b)
    await a.edit(match_id, Journal.undone, Journal.redone)
    await b.edit(match_id, scoring(1, 1), scoring(1, 1))
    seen = (await a.only_match()).revision
    await a.import_from(b)
    assert (await a.only_match()).revision > seen


async def test_one_diverged_copy_counts_and_the_answer_travels(a, b):
    await diverged(a, b)
    assert await a.wins() == await b.wins()
    assert sum((await a.wins()).values()) == 1
    assert len(await a.questions()) == len(await b.questions()) == 1
    for device, scores, winner in [(a, (10, 2), "Ann"), (b, (1, 11), "Ben")]:
        await device.choose(scores)
        await exchange_backups(a, b)
        for each in (a, b):
            assert await each.wins() == {"Ann": 0, "Ben": 0, winner: 1}
            assert (await each.questions(), len(await each.scores())) == ([], 2)
    plays = json.loads(await exported(a.library, ".bgsplay"))["plays"]
    assert [[each["score"] for each in play["playerScores"]] for play in plays] == [["1", "11"]]


async def test_the_spreadsheet_has_only_the_copy_that_counts(a, b):
    await diverged(a, b)
    await a.choose((1, 11))
    rows = csv.reader((await exported(a.library, ".csv")).decode().splitlines()[1:])
    assert sorted(row[3:8] for row in rows) == [
        ["Ann", "1", "2", "0", "finished"],
        ["Ben", "11", "1", "1", "finished"],
    ]


async def test_a_third_copy_asks_again(a, b, tmp_path):
    match_id = await on_both(a, b)
    await (c := Device(tmp_path / "c")).import_from(a)
    for number, device in enumerate((a, b, c)):
        await device.edit(match_id, scoring(number, 0))
    await a.import_from(b)
    await a.choose((1, 2))
    assert await a.import_from(c) == {"both": 1}
    assert len(await a.questions()) == 1


async def test_each_device_knows_which_copy_came_later(a, b):
    await diverged(a, b)
    for device, own in ((a, (10, 2)), (b, (1, 11))):
        await device.import_from(a, b)
        first = [each for each in await device.copies() if not each.came_later]
        assert [each.match.standing.scores for each in first] == [own]


async def test_deleting_a_match_deletes_its_copies_and_restoring_it_asks_again(a, b):
    match_id = await diverged(a, b)
    await a.edit(match_id, noting(deleted=True))
    assert (await a.wins(), await a.questions()) == ({}, [])
    await a.edit(match_id, noting(deleted=False))
    assert (await a.scores(), len(await a.questions())) == ([(1, 11), (10, 2)], 1)


async def test_different_answers_on_two_devices_ask_again(a, b):
    await diverged(a, b)
    await a.choose((10, 2))
    await b.choose((1, 11))
    await exchange_backups(a, b)
    assert len(await a.questions()) == len(await b.questions()) == 1
    assert await a.wins() == await b.wins()


async def test_every_edit_of_a_player_travels_and_outlasts_an_old_backup(a, b):
    await on_both(a, b)
    await a.edit_player("Ben", name="Abe", colour=0, archived=True)
    await a.merge_players("Ann", "Abe")
    await a.import_from(b)
    await b.import_from(a)
    assert await b.names() == ["Abe"]
    await b.edit_player("Abe", archived=False)
    await b.library.roster.change(lambda r: r.separating(r.aliases_of(r.named("Abe").id)[0]))
    await exchange_backups(a, b)
    assert (await a.visible_state())["players"] == [("abe", 0, False, []), ("ann", 0, False, [])]
    assert await a.visible_state() == await b.visible_state()


@pytest.mark.parametrize("spellings", [("Ann", "ann"), ("ann", "Ann")])
async def test_a_namesake_is_one_person_whichever_device_renames_them(a, b, spellings):
    for device, name in zip((a, b), spellings, strict=True):
        await device.edit(await device.start((2, 1), names=(name, "Ben")), ending)
    await a.import_from(b)
    await b.edit_player("Ann", name="Anna", colour=7)
    await exchange_backups(a, b)
    assert await a.wins() == await b.wins() == {"Anna": 2, "Ben": 0}
    assert (await a.library.roster.read()).named("Anna").colour == 7


async def test_two_people_who_were_given_one_name_stay_two(a, b):
    await on_both(a, b)
    await a.edit_player("Ann", name="Sam")
    await b.edit_player("Ben", name="Sam")
    await exchange_backups(a, b)
    assert await a.names() == ["Sam", "Sam 2"]
    assert await a.visible_state() == await b.visible_state()


async def test_merges_in_opposite_directions_leave_one_person(a, b):
    await on_both(a, b)
    await a.merge_players("Ann", "Ben")
    await b.merge_players("Ben", "Ann")
    await exchange_backups(a, b)
    assert len(await a.names()) == 1
    assert await a.visible_state() == await b.visible_state()


async def test_a_format_1_backup_changes_nothing_and_loses_to_later_edits(a):
    shutil.copytree(FORMAT_1 / "data", a.folder)
    old, before = (FORMAT_1 / "backup.zip").read_bytes(), await a.visible_state()
    assert await a.import_from(old) == {"skipped": 5}
    assert await a.visible_state() == before
    for journal in await journals(a.library):
        deleted = not journal.notes.deleted
        await a.edit(journal.id, noting(note="A close two", place="", deleted=deleted))
        await a.edit(journal.id, *[correcting()] * deleted)
    await a.edit_player("Sam", name="Al", archived=False)
    edited = await a.visible_state()
    assert await a.import_from(old) == {"skipped": 5}
    assert await a.visible_state() == edited


async def test_a_note_that_format_1_repeated_beyond_the_limit_comes_in(a):
    await a.import_from(record(note="Ann was late\nBen cooked\n" * 512))
    assert (await a.only_match()).notes.note == "Ann was late\nBen cooked"


@pytest.mark.parametrize("mark", ["abandoned", "deleted", "ignored"])
@pytest.mark.parametrize("here", [False, True])
async def test_a_file_that_names_no_edit_neither_sets_nor_clears_a_mark(a, mark, here):
    await a.import_from(record(id="one", **{mark: here}))
    assert await a.import_from(record(id="one", **{mark: not here})) == {"skipped": 1}
    assert getattr((await a.only_match()).notes, mark) == here


async def test_a_text_that_needs_cleaning_is_still_the_later_edit(a, b):
    match_id = await on_both(a, b)
    await b.edit(match_id, noting(note="First", place="Zoo"))
    await a.import_from(b)
    await a.edit(match_id, noting(note="Call \u202a+44 123", place="Home"))
    await b.import_from(a)
    notes = (await b.only_match()).notes
    assert (notes.note, notes.place) == ("Call +44 123", "Home")


async def test_a_note_edited_inside_a_backup_is_an_edit(a):
    match_id = await a.start()
    await a.edit(match_id, noting(note="Typo"))
    file = json.loads(unzipped(await a.backup())[f"matches/{match_id}.json"])
    await a.import_from(file | {"note": "Mended"})
    assert (await a.only_match()).notes.note == "Mended"


def play(day, scores, **more):
    """A BG Stats file with one play, as it was on that day."""
    return {
        "games": [{"id": 1, "name": "Kites"}],
        "locations": [{"id": 1, "name": "Club"}],
        "players": [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Ben"}],
        "plays": [
            {
                "uuid": "aaaaaaaa-0000-4000-8000-000000000001",
                "gameRefId": 1,
                "playDate": "2025-05-01 19:00:00",
                "modificationDate": f"2025-06-{day:02} 08:00:00",
                "playerScores": [
                    {"playerRefId": seat, "score": str(score), "winner": score == max(scores)}
                    for seat, score in enumerate(scores, 1)
                ],
                **more,
            }
        ],
    }


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("through_backups", [False, True])
async def test_a_play_edited_in_bg_stats_is_its_later_version(a, b, order, through_backups):
    first, second = [
        play(1, (9, 5), comments="Ann won", locationRefId=1, ignored=True),
        play(2, (9, 12), comments="Ben won", playDate="2025-05-20 19:00:00"),
    ][::order]
    await a.import_from(first)
    await b.import_from(second)
    await a.import_from(b if through_backups else second)
    journal = await a.only_match()
    assert (journal.notes.note, journal.notes.place) == ("Ben won", "")
    assert (journal.started[:10], await a.wins()) == ("2025-05-20", {"Ann": 0, "Ben": 1})
    before = contents(a.folder)
    assert await a.import_from(first, second) == {"skipped": 2}
    assert contents(a.folder) == before


async def test_a_play_that_moves_to_another_month_is_listed_once(a):
    await a.import_from(play(1, (9, 5)), play(2, (9, 5), playDate="2025-02-01 19:00:00"))
    assert (await a.only_match()).started[:7] == "2025-02"


async def test_edits_made_here_outlast_a_later_version_from_bg_stats(a):
    await a.import_from(play(1, (9, 5), comments="Theirs"))
    match_id = (await a.only_match()).id
    await a.edit(match_id, noting(note="Ours", place="Home"))
    await a.import_from(play(2, (9, 6), comments="Theirs", locationRefId=1))
    notes = (await a.only_match()).notes
    assert (notes.note, notes.place, await a.scores()) == ("Ours", "Home", [(9, 6)])
    await a.edit(match_id, correcting(points(8, 6), {"type": "end"}))
    assert await a.import_from(play(3, (9, 6))) == {"skipped": 1}
    assert await a.import_from(play(4, (9, 7))) == {"both": 1}


async def test_a_card_game_replaces_its_own_result_from_bg_stats(a, b):
    await create_match(a.library, "penguin-party", ["Ann", "Ben"], [tally(1, 2), tally(1, 2)])
    await b.import_from(await exported(a.library, ".bgsplay"))
    await exchange_backups(a, b)
    assert (await b.only_match()).match.rules.id == "penguin-party"
    assert await a.visible_state() == await b.visible_state()


async def test_an_overlong_comment_is_cut_and_reported(a):
    long = play(1, (9, 5), comments="x" * (LONGEST_NOTE + 1))
    await a.import_from(long)
    assert (await a.only_match()).notes.note == "x" * LONGEST_NOTE
    file = PlayFile(Fields(long))
    file.journal(0)
    assert [Translator().problem(each) for each in file.warnings] == [
        "The comment on Kites 2025-05-01 was cut to fit 10,000 characters."
    ]


async def finished_and_exported(device, game):
    """Ann has won. Returns the BG Stats file, as it is after being edited there."""
    if game == "score-sheet":
        await device.edit(await device.start((5, 1)), ending)
    else:
        await create_match(device.library, game, ["Ann", "Ben"], [tally(1, 2), tally(1, 2)])
    file = json.loads(await exported(device.library, ".bgsplay"))
    file["plays"][0]["modificationDate"] = "2099-01-01 00:00:00"
    return file


@pytest.mark.parametrize("game", ["score-sheet", "penguin-party"])
async def test_a_play_whose_people_were_swapped_in_bg_stats_is_another_copy(a, game):
    file = await finished_and_exported(a, game)
    ann, ben = file["plays"][0]["playerScores"]
    ann["playerRefId"], ben["playerRefId"] = ben["playerRefId"], ann["playerRefId"]
    assert await a.import_from(file) == {"both": 1}
    (question,) = await a.questions()
    await a.edit(question.id, lambda journal: choosing(journal, copies_of(journal)[1]))
    assert await a.wins() == {"Ann": 0, "Ben": 1}


@pytest.mark.parametrize("game", ["score-sheet", "penguin-party"])
async def test_a_play_whose_seats_were_only_reordered_is_the_same_match(a, game):
    file = await finished_and_exported(a, game)
    file["plays"][0]["playerScores"][0]["seatOrder"] = 3
    assert await a.import_from(file) == {"skipped": 1}


async def test_one_person_in_two_seats_comes_back_from_bg_stats_as_that(a):
    await a.edit(await a.start((5, 1)), ending)
    await a.merge_players("Ann", "Ben")
    assert await a.import_from(await exported(a.library, ".bgsplay")) == {"skipped": 1}
    assert await a.names() == ["Ben"]


async def test_our_old_export_does_not_replace_a_later_version_from_bg_stats(a, b):
    await a.import_from(play(1, (9, 5)))
    old = await exported(a.library, ".bgsplay")
    assert json.loads(old)["plays"][0]["modificationDate"] == "2025-06-01 08:00:00"
    await a.import_from(play(2, (9, 12)))
    assert await a.import_from(old) == {"skipped": 1}
    await b.import_from(old, play(2, (9, 12)))
    assert await a.wins() == await b.wins() == {"Ann": 0, "Ben": 1}


async def test_our_old_export_changes_nothing_in_a_match_that_was_corrected_since(a, monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: "2026-03-01T20:00:00.250+09:00")
    match_id = await a.start((5, 1))
    await a.edit(match_id, ending, noting(note="First", place="Zoo"))
    old = await exported(a.library, ".bgsplay")
    monkeypatch.setattr(clock, "now", lambda: "2026-03-02T09:00:00.250+09:00")
    await a.edit(match_id, correcting(points(1, 20), {"type": "end"}), noting(note="Second"))
    new = await exported(a.library, ".bgsplay")
    assert [json.loads(each)["plays"][0]["modificationDate"] for each in (old, new)] == [
        "2026-03-01 20:00:00",
        "2026-03-02 09:00:00",
    ]
    before = contents(a.folder)
    assert await a.import_from(old, new) == {"skipped": 2}
    assert contents(a.folder) == before


@pytest.mark.parametrize("score", range(20, 24))
async def test_a_match_played_here_counts_before_a_result_from_bg_stats(a, score):
    file = await finished_and_exported(a, "score-sheet")
    await a.edit((await a.only_match()).id, correcting(points(1, score), {"type": "end"}))
    assert await a.import_from(file) == {"both": 1}
    assert (await a.wins(), len(await a.questions())) == ({"Ann": 0, "Ben": 1}, 1)


@pytest.mark.parametrize("chosen", [(10, 5), (20, 5)])
async def test_either_of_two_undated_versions_of_a_play_can_be_chosen(a, chosen):
    files = [play(1, (score, 5), modificationDate="") for score in (10, 20)]
    await a.import_from(*files)
    await a.choose(chosen)
    assert await a.import_from(*files) == {"skipped": 2}
    assert (await a.only_match()).match.standing.scores == chosen
    assert (await a.scores(), await a.questions()) == ([(10, 5), (20, 5)], [])


async def test_a_note_that_was_cleared_does_not_return_from_bg_stats(a):
    file = await finished_and_exported(a, "score-sheet")
    file["plays"][0]["comments"] = "Ben cheated"
    await a.edit((await a.only_match()).id, noting(note="Ben cheated"), noting(note=""))
    await a.import_from(file)
    assert (await a.only_match()).notes.note == ""


async def test_a_friends_erasure_does_not_keep_our_match_from_being_restored(a, b):
    match_id = await on_both(a, b)
    await b.library.erase(match_id)
    await a.import_from(b)
    backup = await a.backup()
    (a.folder / f"matches/{match_id}.json").write_bytes(b"{")
    assert await a.import_from(backup) == {"added": 1}

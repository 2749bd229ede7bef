"""A later copy of a log updates its own matches, and nobody else's."""

import shutil

import pytest

from companion.app.exchange.formats.kept_logs import LOGS
from companion.app.exchange.importing.answers import Answers
from companion.app.exchange.importing.receipts import take_back
from companion.app.history.redating import redate
from companion.app.library.data_folder import open_library
from tests.support.devices import Device, correcting, ending, exchange_backups, noting, points
from tests.support.import_export import check_progress, imported, journals
from tests.support.logs import results, said, summaries, topics
from tests.support.paths import FIXTURES
from tests.support.stored_matches import contents

HEADER = "Date,Game,Ann,Bob,Cy,Note"
ROWS = [
    "2025-03-01,Go,10,7,8",
    "2025-03-02,Azul,88,91,79",
    "2025-03-08,Go,4,9,",
    "2025-03-09,Go,6,5,3",
]
FIRST, SECOND, THIRD, FOURTH = ALL = [
    "2025-03-01 Ann 10* Bob 7 Cy 8",
    "2025-03-02 Ann 88 Bob 91* Cy 79",
    "2025-03-08 Ann 4 Bob 9*",
    "2025-03-09 Ann 6* Bob 5 Cy 3",
]
CORRECTED = "2025-03-02,Azul,88,81,79"
OLD = FIXTURES / "format-2-logs"


def log(*rows, header=HEADER):
    return "\n".join([header, *rows]).encode()


def with_second(row):
    return log(ROWS[0], row, *ROWS[2:])


@pytest.fixture
def here(tmp_path):
    return Device(tmp_path / "here")


async def second_match(device):
    await device.import_from(log(*ROWS))
    return (await summaries(device.library))[1].id


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (CORRECTED, "2025-03-02 Ann 88* Bob 81 Cy 79"),
        ("2025-03-02,Azul,1,2,3", "2025-03-02 Ann 1 Bob 2 Cy 3*"),
        ("2025-03-02,Azul,88,,79", "2025-03-02 Ann 88* Cy 79"),
        ("2025-03-03,Azul,88,91,79", "2025-03-03 Ann 88 Bob 91* Cy 79"),
        ("2025-03-02,Hearts,88,91,79", "2025-03-02 Ann 88 Bob 91 Cy 79*"),
        ("2025-03-02,Azul,88,91,79,Close", SECOND),
    ],
)
async def test_a_corrected_row_updates_its_match_once(row, expected, here):
    match = await second_match(here)
    assert await here.import_from(with_second(row)) == {"skipped": 3, "updated": 1}
    assert await results(here.library) == [FIRST, expected, THIRD, FOURTH]
    assert (await summaries(here.library))[1].id == match
    before = contents(here.folder)
    assert await here.import_from(with_second(row)) == {"skipped": 4}
    assert contents(here.folder) == before
    back = await imported(here.library, log(*ROWS), older="update")
    assert back.outcomes == {"skipped": 3, "updated": 1}
    assert await results(here.library) == ALL


async def test_sorting_and_moving_columns_changes_nothing(here):
    await here.import_from(log(*ROWS))
    moved = [",".join([*row.split(",")[:2], *row.split(",")[:1:-1]]) for row in ROWS[::-1]]
    assert await here.import_from(log(*moved, header="Date,Game,Cy,Bob,Ann")) == {"skipped": 4}


async def test_identical_rows_are_separate_matches_also_after_a_correction(here):
    await here.import_from(log(*ROWS, ROWS[3]))
    await here.import_from(log(*ROWS, "2025-03-09,Go,6,5,9"))
    assert await here.import_from(log(*ROWS, "2025-03-09,Go,6,5,9", ROWS[3])) == {
        "skipped": 5,
        "added": 1,
    }
    assert (await results(here.library)).count(FOURTH) == 2


async def test_a_renamed_column_renames_a_player_whom_only_the_log_knows(here):
    await here.import_from(log(*ROWS))
    renamed = log(*ROWS, "2025-03-10,Go,1,2,", header=HEADER.replace("Bob", "Rob"))
    assert await here.import_from(renamed) == {"skipped": 4, "added": 1}
    assert await here.wins() == {"Ann": 2, "Rob": 3, "Cy": 0}
    assert await here.import_from(renamed) == {"skipped": 5}


async def test_a_renamed_column_is_still_a_player_who_has_other_matches(here):
    await here.start(names=("Ann", "Bob"))
    await here.import_from(log(*ROWS))
    await here.import_from(log(*ROWS, "2025-03-10,Go,1,2,", header=HEADER.replace("Bob", "Rob")))
    assert await here.wins() == {"Ann": 2, "Bob": 3, "Cy": 0}


async def test_another_logs_matches_are_never_updated(here):
    await here.import_from(log(*ROWS))
    theirs = [ROWS[1], *(f"2025-04-0{day},Go,{day},7," for day in range(1, 4))]
    assert await here.import_from(log(*theirs)) == {"skipped": 1, "added": 3}
    assert topics(await imported(here.library, log(CORRECTED, *theirs[1:]))) == ["differs"]
    await imported(here.library, log(CORRECTED, *theirs[1:]), differs="keep")
    assert (await results(here.library))[:4] == ALL


async def test_a_file_that_may_be_another_log_is_asked_about(here):
    await here.import_from(log(ROWS[1]))
    assert topics(await imported(here.library, log(CORRECTED))) == ["log"]
    assert (await imported(here.library, log(CORRECTED), log="new")).outcomes == {"added": 1}
    assert await here.import_from(log(CORRECTED)) == {"skipped": 1}


async def test_a_sheet_of_rounds_grows_and_next_weeks_is_another_match(library):
    rounds = ["1,9,-2", "2,-4,8", "3,7,1"]
    for rows in (rounds[:2], rounds, ["1,9,-2", "2,0,5", "3,-6,2"]):
        await imported(library, log(*rows, header="Round,Ann,Bob"), title="Go", log="new")
    assert sorted(each.scores for each in await summaries(library)) == [(3, 5), (12, 7)]


async def test_a_row_that_has_gone_deletes_nothing_unasked(here):
    await here.import_from(log(*ROWS))
    later = log(*ROWS[1:], "2025-03-16,Go,2,7,1")
    assert "gone from the log, and which stay here: 1" in said(await imported(here.library, later))
    assert (await results(here.library))[:4] == ALL
    await imported(here.library, later, gone="delete")
    assert (await results(here.library))[:3] == ALL[1:]


async def test_a_new_row_with_the_scores_of_one_that_has_gone_is_asked_about(here):
    await here.import_from(log(*ROWS))
    later = log(*ROWS[1:], "2025-03-16,Go,10,7,8")
    assert topics(await imported(here.library, later)) == ["corrected"]
    assert (await imported(here.library, later, corrected="add")).outcomes["added"] == 1


async def test_last_weeks_copy_takes_no_correction_back(here):
    await here.import_from(log(*ROWS[:3]), with_second(CORRECTED))
    assert "older copy" in said(await imported(here.library, log(*ROWS[:3])))
    assert "Bob 81" in (await results(here.library))[1]


@pytest.mark.parametrize(("answer", "scores"), [("keep", (1, 1, 9)), ("update", (88, 81, 79))])
async def test_an_edit_is_not_overwritten_unasked(answer, scores, here):
    match = await second_match(here)
    await here.edit(match, correcting(points(1, 1, 9), {"type": "end"}))
    assert await here.import_from(log(*ROWS)) == {"skipped": 4}
    before = contents(here.folder)
    assert topics(await imported(here.library, with_second(CORRECTED))) == ["edited"]
    assert contents(here.folder) == before
    await imported(here.library, with_second(CORRECTED), edited=answer)
    assert await here.import_from(with_second(CORRECTED)) == {"skipped": 4}
    assert (await here.library.load(match)).match.standing.scores == scores


async def test_edits_to_other_parts_stay_and_ask_nothing(here):
    match = await second_match(here)
    await here.edit(match, noting(note="Mine"))
    await redate(here.library, match, "2025-03-04T00:00:00")
    await here.import_from(with_second(CORRECTED))
    assert (await results(here.library))[1] == "2025-03-04 Ann 88* Bob 81 Cy 79"
    assert (await here.library.load(match)).notes.note == "Mine"


async def test_an_update_can_be_undone_and_taken_back(here):
    match = await second_match(here)
    report = await imported(here.library, with_second(CORRECTED))
    assert (await here.library.load(match)).undone().match.standing.scores == (88, 91, 79)
    await take_back(here.library, report.receipt, check_progress)
    assert await results(here.library) == ALL
    assert await here.import_from(with_second(CORRECTED)) == {"skipped": 3, "updated": 1}


async def test_what_was_deleted_stays_deleted_whatever_its_row_says(here):
    match = await second_match(here)
    await here.import_from(with_second(CORRECTED))
    await here.library.erase(match)
    assert await here.import_from(with_second(CORRECTED)) == {"skipped": 3, "erased": 1}
    assert await here.import_from(with_second("2025-03-02,Azul,88,82,79")) == {
        "skipped": 3,
        "erased": 1,
    }
    assert b"Azul" not in (here.folder / LOGS).read_bytes()


async def test_a_backup_carries_the_log_and_its_updates(here):
    there = Device()
    await imported(here.library, log("1/2/25,Go,1,2,", "1/3/25,Go,4,3,"), dates="mdy")
    await there.import_from(here)
    later = log("1/2/25,Go,1,2,", "1/3/25,Go,4,8,", "1/4/25,Go,5,1,")
    assert await there.import_from(later) == {"skipped": 1, "updated": 1, "added": 1}
    await exchange_backups(here, there)
    assert await here.visible_state() == await there.visible_state()
    assert (await here.questions(), await here.import_from(later)) == ([], {"skipped": 3})


async def test_two_phones_that_import_one_log_have_its_matches_once(here):
    there = Device()
    for device in (here, there):
        await device.import_from(log(*ROWS))
    await there.import_from(with_second(CORRECTED))
    await exchange_backups(here, there)
    assert (len(await here.scores()), await here.questions()) == (4, [])
    assert "Bob 81" in (await results(here.library))[1]


async def test_a_damaged_memory_doubles_nothing(here):
    await here.import_from(log(*ROWS))
    (here.folder / LOGS).write_bytes(b"{")
    assert await here.import_from(with_second(CORRECTED)) == {"skipped": 3, "updated": 1}


async def test_a_changed_answer_corrects_the_matches(library):
    rows = log("1/2/25,Go,1,2,", "1/3/25,Go,4,3,")
    await imported(library, rows, dates="mdy")
    await imported(library, rows, answers=Answers({"dates": "dmy"}, lowest_wins_in=["go"]))
    await imported(library, rows)
    assert await results(library) == ["2025-02-01 Ann 1* Bob 2", "2025-03-01 Ann 4 Bob 3*"]


async def test_another_nights_rounds_of_few_different_scores_replace_nothing(library):
    rounds = ["1,0,10", "2,0,10", "3,10,0", "4,0,10"]
    await imported(library, log(*rounds, header="Round,Ann,Bob"), title="Go")
    other = log("1,0,10", "2,10,0", *rounds[2:], "5,10,0", header="Round,Ann,Bob")
    assert topics(await imported(library, other, title="Go")) == ["log"]


async def test_a_file_with_few_of_the_logs_rows_corrects_none_unasked(here):
    await here.import_from(log(*ROWS))
    assert topics(await imported(here.library, log(ROWS[0], CORRECTED)))[0] == "log"


async def test_a_row_that_cannot_be_read_has_not_gone(here):
    await here.import_from(log(*ROWS))
    await imported(here.library, log(*ROWS[:3], "2025-13-45,Go,6,5,3"), gone="delete")
    assert await results(here.library) == ALL


async def test_a_row_that_was_missing_from_one_copy_can_still_be_corrected(here):
    await here.import_from(log(*ROWS), log(*ROWS[:3]))
    assert (await here.import_from(log(*ROWS[:3], "2025-03-09,Go,6,15,3")))["updated"] == 1


@pytest.mark.parametrize(
    ("later", "answer"),
    [
        (with_second("2025-03-03,Azul,88,81,70"), {"corrected": "update"}),
        (log(*ROWS, header="Date,Game,Anna,Bobby,Cy,Note"), {"log": "same"}),
    ],
)
async def test_a_great_change_is_asked_about_and_doubles_nothing(later, answer, here):
    await here.import_from(log(*ROWS))
    assert topics(await imported(here.library, later)) == [*answer]
    await imported(here.library, later, **answer)
    assert len(await results(here.library)) == 4


def in_seats(*rows):
    return log(*(f"2025-03-0{n},Go,{row}" for n, row in enumerate(rows, 1)), header=SEATS)


SEATS = "Date,Game,P1,Score 1,P2,Score 2"


async def test_a_replaced_name_that_comes_back_is_somebody_else(here):
    await here.import_from(in_seats("Ann,1,Bob,2", "Cy,5,Ann,3", "Cy,9,Bob,4"))
    corrected = "Ann,1,Bob,2", "Di,5,Ann,3", "Di,9,Bob,4"
    await here.import_from(in_seats(*corrected), in_seats(*corrected, "Cy,8,Di,7"))
    assert await here.wins() == {"Ann": 0, "Bob": 1, "Cy": 1, "Di": 2}


async def test_a_replaced_name_of_a_player_with_other_matches_is_asked_about(here):
    await here.start(names=("Ann", "Cy"))
    await here.import_from(in_seats("Ann,1,Bob,2", "Cy,5,Ann,3", "Cy,9,Bob,4"))
    corrected = in_seats("Ann,1,Bob,2", "Di,5,Ann,3", "Di,9,Bob,4")
    assert topics(await imported(here.library, corrected)) == ["renamed"]
    await imported(here.library, corrected, renamed="other")
    assert await here.wins() == {"Ann": 0, "Bob": 1, "Di": 2}


def pages(*numbers):
    """Of the three plays in `plays.xml`: a game, its expansion, and one that nobody won."""
    head, *plays, end = (OLD / "plays.xml").read_bytes().splitlines()
    return b"".join([head, *(plays[number] for number in numbers), end])


@pytest.mark.parametrize("order", [[(1,), (0, 1, 2)], [(0, 1, 2), (1,), (2,)]])
async def test_pages_in_any_order_give_no_further_win(order, library):
    for numbers in order:
        assert topics(await imported(library, pages(*numbers))) == []
    assert [line[11:] for line in await results(library)] == ["Jo 9* Kim 7", "Jo 5 Kim 5"]


async def test_an_edited_expansion_that_is_kept_is_asked_about_once(here):
    await here.import_from(pages(1))
    await here.edit((await here.only_match()).id, noting(note="Mine"))
    assert topics(await imported(here.library, pages(0, 1))) == ["replaced"]
    await imported(here.library, pages(0, 1), replaced="keep")
    assert await here.import_from(pages(0, 1)) == {"skipped": 1}


async def test_sorting_a_row_for_each_player_mixes_up_no_matches(here):
    header, scores = "Date,Game,Player,Score", ["Ann,50", "Bob,60", "Ann,70", "Bob,40"]
    rows = [f"2025-03-01,Go,{each}" for each in scores]
    await here.import_from(log(*rows, header=header))
    await here.import_from(log(*sorted(rows, key=lambda row: row[-2:]), header=header))
    assert await here.wins() == {"Ann": 1, "Bob": 1}


async def test_headings_that_have_changed_places_are_asked_about(here):
    await here.import_from(log(*ROWS))
    assert topics(await imported(here.library, log(*ROWS, header="Date,Game,Bob,Ann,Cy"))) == [
        "log"
    ]


async def test_a_copy_that_may_be_older_than_any_imported_is_asked_about(here):
    await here.import_from(with_second(CORRECTED))
    assert topics(await imported(here.library, log(*ROWS[:3]))) == ["older"]
    await imported(here.library, log(*ROWS[:3]), older="keep")
    assert "Bob 81" in (await results(here.library))[1]


async def logged_by_hand(device, scores):
    match = await device.start(*scores, names=("Bob", "Ann"))
    await device.edit(match, ending if scores else correcting({"type": "end", "winners": [0]}))
    await redate(device.library, match, "2025-03-01T20:00:00")


async def test_rows_pair_one_to_one_with_plays_that_were_logged_by_hand(here):
    await logged_by_hand(here, [(3, 1), (4, 4)])
    rows = ["2025-03-01,Azul,5,7,"] * 2 + ["2025-03-01,Azul,7,5,"]
    assert await here.import_from(log(*rows)) == {"skipped": 1, "added": 2}
    assert await here.import_from(log(*rows)) == {"skipped": 3}


@pytest.mark.parametrize(("answer", "count"), [("keep", 1), ("add", 2)])
async def test_without_scores_the_pairing_is_asked_about_once(answer, count, here):
    await logged_by_hand(here, [])
    rows = log("2025-03-01,Azul,Ann,Bob,Bob", header="Date,Game,P1,P2,Winner")
    assert topics(await imported(here.library, rows)) == ["logged"]
    await imported(here.library, rows, logged=answer)
    assert await here.import_from(rows) == {"skipped": 1}
    assert len(await results(here.library)) == count


@pytest.fixture
def upgraded(tmp_path):
    """The files beside the zip, as commit 2568c68 imported them."""
    shutil.unpack_archive(OLD / "data.zip", tmp_path / "old")
    return open_library(tmp_path / "old")


@pytest.mark.parametrize(
    ("file", "change", "answers", "player", "expected"),
    [
        ("clean.csv", (b"", b""), {}, "Hal", ["Hal 4* Ivy 3", "Hal 1 Ivy 2*"]),
        ("clean.csv", (b"1,2", b"5,2"), {}, "Hal", ["Hal 4* Ivy 3", "Hal 5* Ivy 2"]),
        (
            "club.csv",
            (b"91", b"81"),
            {"column": "skip"},
            "Ann",
            ["Ann 55 Bob 61* Cy 48", "Ann 10* Bob 7 Cy 9", "Ann 88* Bob 81 Cy 79"],
        ),
        ("total.csv", (b"", b""), {"title": "Mahjong"}, "Di", ["Di 32 Ed 69*"]),
        (
            "rounds.csv",
            (b"", b""),
            {"rounds": "points", "replaced": "delete"},
            "Flo",
            ["Flo 22 Gus 36*"],
        ),
        ("plays.xml", (b"", b""), {}, "Jo", ["Jo 9* Kim 7", "Jo 5 Kim 5"]),
    ],
)
async def test_logs_that_the_last_release_imported_are_mended_and_not_doubled(
    file, change, answers, player, expected, upgraded
):
    data = (OLD / file).read_bytes().replace(*change)
    report = await imported(upgraded, data, **answers)
    assert (report.refused, topics(report), report.outcomes["added"]) == ([], [], 0)
    assert [line[11:] for line in await results(upgraded) if f" {player} " in line] == expected
    assert {*(await imported(upgraded, data)).outcomes} == {"skipped"}


async def test_an_account_is_one_person_under_any_name(library):
    def play(number, account, name):
        players = f'<player username="{account}" name="{name}" win="1"/><player name="Bob"/>'
        inside = f'<item name="Go"/><players>{players}</players>'
        return f'<play id="{number}" date="2025-03-0{number}">{inside}</play>'

    pages = [play(3, "a", "Chris") + play(2, "b", "Chris"), play(4, "b", "Kit") + play(1, "a", "C")]
    for page in pages:
        await imported(library, f"<plays>{page}</plays>".encode())
    names = [each.seats[0].name for each in await journals(library)]
    assert names == ["Chris", "Chris 2", "Chris", "Chris 2"]

"""Undo on one phone, while another has the match from a link."""

import pytest

from companion.app.match.journal import Journal
from companion.games.score_sheet.entries import Add
from tests.support.devices import (
    Device,
    correcting,
    exchange_backups,
    points,
    scoring,
    typing,
)
from tests.support.links import handed_to_a_friend, kept, link_of, send

UNDO = Journal.undone
EITHER_WAY = pytest.mark.parametrize("way_back", ["link", "backup"])


@pytest.fixture
def phones(tmp_path):
    return Device(tmp_path / "host"), Device(tmp_path / "friend")


async def scores_once_back(host, friend, match, way_back):
    if way_back == "link":
        await send(friend, host, match)
    else:
        await exchange_backups(host, friend)
        assert await friend.scores() == await host.scores()
    return await host.scores()


def tap(journal):
    return journal.gathering(Add(0, 1))


@pytest.mark.parametrize("earlier", ["a rename", "a correction by link"])
async def test_an_undone_move_does_not_come_back_with_an_untouched_copy(phones, earlier):
    host, friend = phones
    match = await handed_to_a_friend(host, friend)
    if earlier == "a rename":
        await host.edit_player("Ben", name="Benny")
    else:
        await friend.edit(match, correcting(points(2, 1), points(2, 5)))
        await send(friend, host, match)
    await host.edit(match, scoring(99, 0))
    await send(host, friend, match)
    await host.edit(match, UNDO)
    assert (await send(friend, host, match), await host.scores()) == ("skipped", [(4, 6)])


async def test_links_may_be_opened_out_of_order(phones):
    host, friend = phones
    match = await handed_to_a_friend(host, friend)
    await host.edit(match, scoring(1, 1), scoring(99, 0))
    wrong = await link_of(host.library, match)
    await host.edit(match, UNDO)
    await send(host, friend, match)
    assert (await kept(friend.library, wrong)).outcomes == ("skipped",)


@pytest.mark.parametrize("earlier", ["nothing", "a rename", "a correction"])
@EITHER_WAY
@pytest.mark.parametrize("then", [[], [typing(0, "4")]], ids=["redoable", "typed over"])
async def test_playing_on_from_a_move_that_was_undone_here_keeps_both(
    phones, earlier, way_back, then
):
    host, friend = phones
    match = await host.start((2, 2) if earlier == "a correction" else (1, 2))
    await link_of(host.library, match)
    if earlier == "a rename":
        await host.edit_player("Ben", name="Benny")
    elif earlier == "a correction":
        await host.edit(match, correcting(points(1, 2)))
    await host.edit(match, scoring(99, 0))
    await send(host, friend, match)
    await host.edit(match, UNDO, *then)
    await friend.edit(match, scoring(1, 1))
    assert await scores_once_back(host, friend, match, way_back) == [(1, 2), (101, 3)]


async def test_a_move_that_was_undone_before_a_hand_over_can_be_made_again(phones):
    host, friend = phones
    match = await host.start((1, 2))
    await host.edit(match, scoring(9, 0), UNDO)
    await host.edit_player("Ben", name="Benny")
    await send(host, friend, match)
    await friend.edit(match, scoring(9, 0))
    await exchange_backups(host, friend)
    assert (await host.scores(), await friend.scores()) == ([(10, 2)], [(10, 2)])


@EITHER_WAY
@pytest.mark.parametrize(
    ("sent", "undos", "played_on", "theirs"),
    [
        ([tap, tap], 1, [scoring(0, 5)], (3, 7)),
        ([scoring(9, 0)], 1, [correcting(points(2, 2), points(9, 0))], (11, 2)),
        (
            [correcting(points(1, 2), points(5, 0)), correcting(points(1, 2), points(9, 0))],
            2,
            [scoring(1, 1)],
            (11, 3),
        ),
    ],
    ids=["a counter's taps", "corrected there", "made by corrections"],
)
async def test_no_kind_of_undone_move_comes_back(phones, way_back, sent, undos, played_on, theirs):
    host, friend = phones
    match = await host.start((1, 2))
    await host.edit(match, *sent)
    await send(host, friend, match)
    await host.edit(match, *[UNDO] * undos)
    await friend.edit(match, *played_on)
    assert await scores_once_back(host, friend, match, way_back) == [(1, 2), theirs]


@EITHER_WAY
@pytest.mark.parametrize(
    ("here", "there", "scores"),
    [
        ([UNDO, UNDO], [UNDO], [(1, 2), (4, 6)]),
        ([scoring(1, 1)], [UNDO], [(4, 6), (14, 7)]),
        ([UNDO] * 3, [correcting(points(2, 2), points(3, 4), points(9, 0))], [(0, 0), (14, 6)]),
    ],
    ids=["both undid", "played on here", "corrected there"],
)
async def test_an_undo_and_another_change_keep_both(phones, way_back, here, there, scores):
    host, friend = phones
    match = await host.start((1, 2), (3, 4), (9, 0))
    await send(host, friend, match)
    await host.edit(match, *here)
    await friend.edit(match, *there)
    assert await scores_once_back(host, friend, match, way_back) == scores


@pytest.mark.parametrize("carried_by", ["link", "backup"])
@pytest.mark.parametrize("began_as_a_link", [False, True], ids=["host", "friend"])
@pytest.mark.parametrize(
    ("carried", "then", "scores"),
    [
        (UNDO, Journal.redone, (4, 6)),
        (UNDO, scoring(3, 4), (4, 6)),
        (UNDO, scoring(1, 1), (2, 3)),
        (scoring(1, 1), UNDO, (4, 6)),
        (correcting(points(2, 2), points(3, 4)), scoring(1, 1), (6, 7)),
        (correcting(points(2, 2), points(3, 4)), correcting(points(1, 2), points(3, 4)), (4, 6)),
    ],
    ids=["redone", "made again", "replaced", "undone", "played on", "corrected back"],
)
async def test_the_backup_of_a_phone_that_only_watched_changes_nothing(
    phones, carried_by, began_as_a_link, carried, then, scores
):
    match = await handed_to_a_friend(*phones)
    playing, watching = reversed(phones) if began_as_a_link else phones
    await playing.edit(match, carried)
    if carried_by == "link":
        await send(playing, watching, match)
    else:
        await watching.import_from(playing)
    await playing.edit(match, then)
    assert await scores_once_back(playing, watching, match, "backup") == [scores]


@EITHER_WAY
async def test_a_move_that_was_replaced_there_is_replaced_here(phones, way_back):
    host, friend = phones
    match = await handed_to_a_friend(host, friend)
    await friend.edit(match, UNDO, scoring(1, 1))
    assert await scores_once_back(host, friend, match, way_back) == [(2, 3)]


@EITHER_WAY
async def test_an_undo_wins_over_a_number_that_was_only_typed(phones, way_back):
    host, friend = phones
    match = await handed_to_a_friend(host, friend)
    await host.edit(match, UNDO)
    await friend.edit(match, typing(0, "4"))
    assert await scores_once_back(host, friend, match, way_back) == [(1, 2)]


@EITHER_WAY
async def test_a_move_that_equals_one_undone_here_is_not_lost(phones, way_back):
    host, friend = phones
    match = await handed_to_a_friend(host, friend)
    await host.edit(match, scoring(1, 1), scoring(9, 0), UNDO)
    await friend.edit(match, scoring(1, 1), scoring(9, 0))
    assert await scores_once_back(host, friend, match, way_back) == [(5, 7), (14, 7)]

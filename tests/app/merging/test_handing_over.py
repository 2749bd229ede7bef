"""A match that goes to another phone by link, and comes back."""

import random

import pytest

from companion.app.basics.clock import wall_clock
from companion.app.exchange.importing.receipts import take_back
from companion.app.match.journal import Journal
from tests.support.devices import (
    Device,
    correcting,
    ending,
    exchange_backups,
    noting,
    points,
    scoring,
    typed_cells,
    typing,
)
from tests.support.import_export import check_progress, play_file
from tests.support.links import handed_to_a_friend, kept, link_of, send
from tests.support.stored_matches import create_match


@pytest.fixture
def phones(tmp_path):
    return Device(tmp_path / "host"), Device(tmp_path / "friend")


@pytest.mark.parametrize(
    ("changes", "scores"),
    [
        ([scoring(5, 6), ending], (9, 12)),
        ([Journal.undone], (1, 2)),
        ([Journal.undone, scoring(30, 40), scoring(1, 1)], (32, 43)),
        ([scoring(5, 6), correcting(points(10, 2), points(3, 4), points(5, 6))], (18, 12)),
        ([lambda journal: journal.swapping(0, 1)], (4, 6)),
        ([typing(1, "7+")], (4, 6)),
    ],
)
async def test_whatever_was_done_on_the_other_phone_updates_the_match(phones, changes, scores):
    host, friend = phones
    match = await handed_to_a_friend(host, friend)
    await friend.edit(match, *changes)
    assert [await send(friend, host, match) for _ in range(2)] == ["updated", "skipped"]
    ours, theirs = await host.only_match(), await friend.only_match()
    assert ours.match.standing.scores == scores
    assert (ours.seats, ours.cells, ours.status) == (theirs.seats, theirs.cells, theirs.status)
    assert await send(host, friend, match) == "skipped"
    await exchange_backups(host, friend)
    assert await host.visible_state() == await friend.visible_state()
    assert await host.scores() == [scores]


async def test_the_moves_that_came_back_are_undone_one_by_one(phones):
    host, friend = phones
    match = await handed_to_a_friend(host, friend)
    await friend.edit(match, scoring(5, 6), scoring(7, 8))
    await send(friend, host, match)
    ours, theirs = await host.only_match(), await friend.only_match()
    assert wall_clock(ours.last_played) == wall_clock(theirs.last_played)
    for scores in ((9, 12), (4, 6), (1, 2)):
        await host.edit(match, Journal.undone)
        assert await host.scores() == [scores]


async def test_moves_on_both_phones_keep_both_copies(phones):
    host, friend = phones
    match = await handed_to_a_friend(host, friend)
    await host.edit(match, scoring(1, 1))
    await friend.edit(match, scoring(2, 2))
    assert await send(friend, host, match) == "both"
    assert await host.scores() == [(5, 7), (6, 8)]
    await friend.edit(match, scoring(1, 1))
    assert await send(friend, host, match) == "updated"
    assert await host.scores() == [(5, 7), (7, 9)]


async def test_an_old_link_changes_nothing(phones):
    host, friend = phones
    match = await host.start((1, 2))
    first = await link_of(host.library, match)
    await kept(friend.library, first)
    await friend.edit(match, Journal.undone, scoring(9, 9))
    second = await link_of(friend.library, match)
    await kept(host.library, second)
    await host.edit(match, correcting(points(1, 2)))
    await send(host, friend, match)
    for phone in phones:
        for link in (first, second):
            assert (await kept(phone.library, link)).outcomes == ("skipped",)
        assert await phone.scores() == [(1, 2)]


async def test_typed_numbers_and_the_way_of_entering_go_along(phones):
    host, friend = phones
    journal = await create_match(host.library, "stray-cat", ["A", "B", "C"], view={"catches": 1})
    await host.edit(journal.id, typing(2, "Hold"), typing(0, "Hold"))
    await send(host, friend, journal.id)
    arrived = await friend.only_match()
    assert ([*arrived.picks], arrived.view) == ([0, 2], {"catches": 1})
    await friend.edit(journal.id, typing(2, ""), typing(1, "Hold"))
    assert await send(friend, host, journal.id) == "updated"
    assert [*(await host.only_match()).picks.items()] == [(1, "Hold"), (2, ""), (0, "Hold")]


async def test_numbers_that_the_other_phone_scored_are_no_longer_typed(phones):
    host, friend = phones
    match = await host.start()
    await host.edit(match, typing(0, "5"))
    await send(host, friend, match)
    await friend.edit(match, typing(1, "6"), scoring(5, 6), typing(1, "8"))
    await send(friend, host, match)
    assert (await host.only_match()).picks == {1: "8"}


async def test_notes_that_were_left_out_survive_the_way_back(phones):
    host, friend = phones
    match = await host.start((1, 2))
    await host.edit(match, noting(note="Mine", place="Home"))
    await send(host, friend, match)
    await friend.edit(match, ending, noting(place="Elsewhere"), noting(place="Café"))
    assert (await friend.only_match()).notes.note == ""
    await send(friend, host, match)
    notes = (await host.only_match()).notes
    assert (notes.note, notes.place) == ("Mine", "Home")
    assert await send(friend, host, match, notes=True) == "updated"
    assert (await host.only_match()).notes.place == "Café / Home"


async def test_players_stay_the_same_people(phones):
    host, friend = phones
    await friend.start(names=("Ben", "Cleo"))
    match = await host.start((1, 2))
    await host.edit_player("Ann", name="Anna")
    await send(host, friend, match)
    assert await friend.names() == ["Anna", "Ben", "Cleo"]
    await friend.edit_player("Anna", name="Nan")
    await friend.edit(match, scoring(1, 1))
    assert await send(friend, host, match) == "updated"
    assert await host.names() == ["Ben", "Nan"]


@pytest.mark.parametrize("second_is_whole", [False, True])
async def test_a_corrected_result_replaces_the_totals_that_were_sent(phones, second_is_whole):
    host, friend = phones
    match = await friend.start((1, 2))
    await friend.edit(match, ending)
    wrong = await link_of(friend.library, match, totals=True)
    await kept(host.library, wrong)
    await friend.edit(match, Journal.undone, Journal.undone, scoring(10, 2), ending)
    assert await send(friend, host, match, totals=not second_is_whole) == "updated"
    assert (await kept(host.library, wrong)).outcomes == ("skipped",)
    assert (await host.scores(), await host.wins()) == ([(10, 2)], {"Ann": 1, "Ben": 0})


async def test_old_totals_give_way_to_the_corrected_match_in_a_backup(phones):
    host, friend = phones
    match = await friend.start((1, 2))
    await friend.edit(match, ending)
    await send(friend, host, match, totals=True)
    await friend.edit(match, correcting(points(10, 2), {"type": "end"}))
    await exchange_backups(host, friend)
    assert (await host.scores(), await friend.scores()) == ([(10, 2)], [(10, 2)])


async def test_totals_that_were_changed_never_replace_the_moves(phones):
    host, friend = phones
    match = await host.start((1, 2), (3, 4))
    await host.edit(match, ending)
    await send(host, friend, match, totals=True)
    await friend.edit(match, Journal.undone, Journal.redone)
    assert await send(friend, host, match) == "skipped"
    await friend.edit(match, correcting(points(9, 6), {"type": "end"}))
    assert await send(friend, host, match) == "both"
    assert await host.scores() == [(4, 6), (9, 6)]
    assert (await host.copies())[1].position.entries[:2] == (points(1, 2), points(3, 4))


async def test_later_totals_count_beside_the_moves_until_the_whole_match_comes(phones):
    host, friend = phones
    match = await host.start((1, 2))
    await host.edit(match, ending)
    await send(host, friend, match)
    for score, outcome in ((10, "both"), (20, "updated")):
        await host.edit(match, correcting(points(score, 2), {"type": "end"}))
        assert await send(host, friend, match, totals=True) == outcome
        assert await friend.scores() == [(1, 2), (score, 2)]
        assert (await friend.wins(), await friend.questions()) == ({"Ann": 1, "Ben": 0}, [])
    assert await send(host, friend, match) == "updated"
    assert await friend.scores() == [(20, 2)]


@pytest.mark.parametrize("then", ["nothing", "the whole match", "taken back"])
async def test_totals_of_a_match_that_was_finished_elsewhere_leave_none_running(phones, then):
    host, friend = phones
    match = await handed_to_a_friend(host, friend)
    await friend.edit(match, scoring(5, 6), ending)
    totals = await link_of(friend.library, match, totals=True)
    receipt = (await kept(host.library, totals)).receipt
    expected = ["finished"]
    if then == "the whole match":
        assert (await send(friend, host, match), await host.scores()) == ("updated", [(9, 12)])
    elif then == "taken back":
        assert await take_back(host.library, receipt, check_progress) == (1, 0)
        expected = ["running"]
    assert sorted([each.status async for each in host.library.summaries()]) == expected


async def test_a_copy_that_totals_outdated_does_not_stop_the_other_phones_match(phones):
    host, friend = phones
    match = await handed_to_a_friend(host, friend)
    await friend.edit(match, scoring(5, 6), ending)
    await send(friend, host, match, totals=True)
    await friend.edit(match, Journal.undone, scoring(1, 1))
    assert await send(host, friend, match) == "skipped"
    assert (await friend.only_match()).status == "running"


async def test_an_update_names_only_the_copy_that_it_replaces(phones):
    host, friend = phones
    match = await handed_to_a_friend(host, friend)
    await host.edit(match, scoring(1, 1))
    await friend.edit(match, scoring(2, 2))
    await send(friend, host, match)
    await friend.edit(match, scoring(1, 1))
    arrived = await kept(host.library, await link_of(friend.library, match))
    assert [each.match.standing.scores for each in arrived.differing[0]] == [(6, 8)]


async def test_taking_back_removes_the_copy_that_a_link_added(phones):
    host, friend = phones
    match = await handed_to_a_friend(host, friend)
    await host.edit(match, scoring(1, 1))
    await friend.edit(match, scoring(2, 2))
    arrived = await kept(host.library, await link_of(friend.library, match))
    assert await take_back(host.library, arrived.receipt, check_progress) == (1, 0)
    assert (await host.scores(), await host.questions()) == ([(5, 7)], [])


async def test_numbers_typed_on_both_phones_are_put_together(phones):
    host, friend = phones
    match = await host.start(names=("A", "B", "C"))
    await send(host, friend, match)
    await host.edit(match, typing(0, "33"), typing(2, "1"), typing(2, "10"))
    await friend.edit(match, typing(1, "3"), typing(2, "2"))
    assert await send(friend, host, match) == "updated"
    assert (await host.only_match()).picks == {0: "33", 1: "3", 2: "10"}


async def test_an_old_link_does_not_outrank_a_later_edit_in_bg_stats(phones):
    host, friend = phones
    file = play_file()
    file["plays"] = [play := file["plays"][0] | {"modificationDate": "2025-03-02 10:00:00"}]
    await host.import_from(file)
    match = (await host.only_match()).id
    await send(host, friend, match)
    play["modificationDate"], play["playerScores"][0]["score"] = "2025-03-03 10:00:00", "77"
    await host.import_from(file)
    assert (await send(friend, host, match), await host.scores()) == ("skipped", [(77, 12)])
    assert (await host.only_match()).is_untouched_import


async def test_a_link_with_nothing_new_adds_no_player(phones):
    host, friend = phones
    match = await host.start((1, 2))
    await host.edit(match, ending)
    await send(host, friend, match)
    await friend.start(names=("Benny", "Cleo"))
    await friend.merge_players("Ben", "Benny")
    assert await send(friend, host, match, totals=True) == "skipped"
    assert await host.names() == ["Ann", "Ben"]


async def test_a_kept_link_can_be_taken_back_and_kept_again(phones):
    host, friend = phones
    match = await handed_to_a_friend(host, friend)
    await friend.edit(match, Journal.undone)
    link = await link_of(friend.library, match)
    await take_back(host.library, (await kept(host.library, link)).receipt, check_progress)
    assert await host.scores() == [(4, 6)]
    assert (await kept(host.library, link)).outcomes == ("updated",)


@pytest.mark.parametrize("seed", range(12))
async def test_a_match_that_is_passed_round_stays_one_match(tmp_path, seed):
    rng, phones = random.Random(seed), [Device(tmp_path / name) for name in "abc"]
    holder, links = phones[0], []
    match = await holder.start((1, 1))
    for _ in range(5):
        for _ in range(rng.randrange(4)):
            entries = [*(await holder.only_match()).position.entries]
            fixed = [points(rng.randrange(3), 9), *entries[1:]]
            changes = [scoring(rng.randrange(3), 1), typing(rng.randrange(2), "4")]
            await holder.edit(
                match,
                rng.choice([*changes, correcting(*fixed), Journal.undone][: 4 if entries else 2]),
            )
        links.append(await link_of(holder.library, match))
        sent = await holder.only_match()
        holder = rng.choice([each for each in phones if each is not holder])
        for link in (links[-1], rng.choice(links)):
            await kept(holder.library, link)
            arrived = await holder.only_match()
            assert arrived.position.entries == sent.position.entries
            assert typed_cells(arrived).items() >= typed_cells(sent).items()

"""History's filters, as queries on the index."""

from companion.api import new_match
from companion.app.history.queries import Filter, Game, matches_together, matching
from tests.support.devices import Device, ending, exchange_backups, noting, scoring


async def test_filters_combine(folder):
    device = Device(folder)
    ours, theirs = await device.start(), await device.start(names=("Ben", "Cho"))
    deleted = await device.start()
    await device.edit(deleted, noting(deleted=True))
    roster = await device.library.roster.read()
    ann, ben, cho = map(roster.named, ("Ann", "Ben", "Cho"))

    async def ids(**wanted):
        return {summary.id for summary in await matching(device.library, Filter(**wanted))}

    assert await ids(game=Game("score-sheet", "ＡＺＵＬ")) == {ours, theirs}
    assert await ids(game=Game("score-sheet", "Azul"), player=cho) == {theirs}
    assert await ids(game=Game("score-sheet", "Skull"), player=cho) == set()
    assert await ids(game=Game("stray-cat")) == set()
    assert await ids(player=ann, deleted=True) == {deleted}
    assert await matches_together(device.library, ann, ben) == 1
    assert await matches_together(device.library, ann, cho) == 0


async def test_a_match_is_found_by_the_copy_that_counts(tmp_path):
    def retitling(journal):
        old = journal.match
        new = new_match(old.rules.id, old.players, {**old.setup, "title": "Skull"})
        return journal.amending("fix", new.enter(*old.entries))

    phone, laptop = Device(tmp_path / "phone"), Device(tmp_path / "laptop")
    match_id = await phone.start((1, 1))
    await laptop.import_from(phone)
    await phone.edit(match_id, scoring(5, 1), ending)
    await laptop.edit(match_id, scoring(1, 7), retitling)
    await exchange_backups(phone, laptop)
    for title, count in (("Azul", 1), ("Skull", 0)):
        assert len(await matching(phone.library, Filter(Game("score-sheet", title)))) == count

"""Random edits on several devices, one with a wrong clock, come to agree through backups.

Set CONVERGENCE_SEEDS for a longer run.
"""

import os
import random
import uuid
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest

from companion.app.basics import clock
from companion.app.history.redating import redate
from companion.app.match.copies import choosing, copies_of
from companion.app.match.journal import Journal
from companion.core.refusal import Refusal
from tests.support.devices import (
    Device,
    correcting,
    ending,
    exchange_backups,
    noting,
    points,
    scoring,
)
from tests.support.import_export import journals
from tests.support.links import kept, link_of
from tests.support.stored_matches import contents

SEEDS = range(int(os.environ.get("CONVERGENCE_SEEDS", "8")))
NAMES = ["Ann", "ann", "Ben", "Cho", "千恵", "Dan"]
DATES = ["2025-12-31T00:00:00", "2026-04-01T01:30:00+09:00", "2026-04-01T19:00:00"]


class World:
    def __init__(self, folder, count, seed, monkeypatch, with_links=False):
        self.dice = random.Random(seed)
        self.devices = [Device(folder / str(number)) for number in range(count)]
        self.backups, self.links = [], []
        self.weights = [10, 1, 1, 4] if with_links else [10, 1, 2, 0]
        self.time = datetime(2026, 3, 31, 20, tzinfo=UTC)
        self.clock_error = timedelta()
        self.wrong_by = timedelta(days=self.dice.choice([-400, 400]))
        ids = random.Random(seed)
        monkeypatch.setattr(clock, "now", lambda: (self.time + self.clock_error).isoformat())
        monkeypatch.setattr(uuid, "uuid4", lambda: uuid.UUID(int=ids.getrandbits(128), version=4))

    async def play_randomly(self, steps):
        for _ in range(steps):
            device = self.dice.choice(self.devices)
            choices = [self.edit, self.back_up, self.import_from, self.send_link]
            await self.dice.choices(choices, self.weights)[0](device)

    async def send_link(self, device):
        """Some device keeps it, or one that was sent before."""
        if matches := [j for j in await journals(device.library) if j.status != "deleted"]:
            journal, notes = self.dice.choice(matches), self.dice.random() < 0.3
            totals = journal.status == "finished" and self.dice.random() < 0.3
            self.links.append(await link_of(device.library, journal.id, notes=notes, totals=totals))
            await kept(self.dice.choice(self.devices).library, self.dice.choice(self.links[-2:]))

    async def back_up(self, device):
        self.backups.append(await device.backup())

    async def import_from(self, device):
        await device.import_from(self.dice.choice([*self.devices, *self.backups[-2:]]))

    async def edit(self, device):
        self.time += timedelta(seconds=self.dice.choice([0, 1, 600]))
        self.clock_error = self.wrong_by if device is self.devices[0] else timedelta()
        matches = await journals(device.library)
        with suppress(Refusal):
            if not matches or self.dice.random() < 0.04:
                await device.start(self.numbers(), names=self.dice.sample(NAMES, 2))
            elif (questions := await device.questions()) and self.dice.random() < 0.2:
                copy = self.dice.choice(copies_of(await device.library.load(questions[0].id)))
                await device.edit(copy.id, lambda journal: choosing(journal, copy))
            elif self.dice.random() < 0.3:
                await device.library.roster.change(self.edit_roster)
            elif self.dice.random() < 0.2:
                started = self.dice.choice([None, *DATES])
                minutes = self.dice.choice([None, 0, 45]) if started else 90
                await redate(device.library, self.dice.choice(matches).id, started, minutes)
            else:
                journal = self.dice.choice(matches)
                await device.edit(journal.id, self.match_edit(journal))

    def numbers(self):
        return self.dice.randrange(1, 3), self.dice.randrange(3)

    def match_edit(self, journal):
        dice, entries = self.dice, list(journal.position.entries)
        spot = dice.randrange(len(entries) or 1)
        flag = dice.choice(["abandoned", "deleted", "ignored"])
        return dice.choice(
            [
                *[scoring(*self.numbers()), Journal.undone] * 3,
                *[ending] * 2,
                Journal.redone,
                lambda j: j.picking(dice.randrange(2), str(dice.randrange(9))),
                lambda j: j.swapping(0, 1),
                correcting(*entries[:spot], points(*self.numbers()), *entries[spot + 1 :]),
                correcting(*entries[:spot], *entries[spot + 1 :]),
                noting(note=dice.choice(["", "Close", "Close\nLate", f"{journal.notes.note}!"])),
                noting(place=dice.choice(["", "Café", "Home"])),
                noting(**{flag: not getattr(journal.notes, flag)}),
            ]
        )

    def edit_roster(self, roster):
        dice = self.dice
        player, other = dice.choice(roster.by_name), dice.choice(roster.by_name)
        aliases = roster.aliases_of(player.id)
        return dice.choice(
            [
                lambda: roster.renaming(player.id, dice.choice(NAMES)),
                lambda: roster.changing(player.id, colour=dice.randrange(12)),
                lambda: roster.changing(player.id, archived=not player.archived),
                lambda: roster.merging(player.id, other.id),
                lambda: roster.separating(dice.choice(aliases)) if aliases else roster,
                lambda: roster.with_names([dice.choice(NAMES)])[0],
            ]
        )()

    async def bring_together(self):
        first, *others = self.dice.sample(self.devices, len(self.devices))
        if len(others) == 1 and self.dice.random() < 0.5:
            await exchange_backups(first, *others)
            return
        for other in others:
            await first.import_from(other)
        for other in others:
            await other.import_from(first)

    async def assert_agreed(self):
        first, *others = self.devices
        for other in others:
            assert await other.visible_state() == await first.visible_state()
        assert not await first.library.check_files()


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("count", "with_links"), [(2, False), (3, False), (3, True)])
async def test_devices_come_to_agree(tmp_path, monkeypatch, count, with_links, seed):
    world = World(tmp_path, count, seed, monkeypatch, with_links)
    first, second, *_ = world.devices
    await first.start((1, 2))
    await second.import_from(first)
    await world.play_randomly(45)
    await world.bring_together()
    await world.assert_agreed()

    # Neither another swap nor any older backup changes anything.
    before = contents(tmp_path)
    await world.bring_together()
    assert contents(tmp_path) == before
    agreed = await first.visible_state()
    for backup in world.backups:
        await first.import_from(backup)
    assert await first.visible_state() == agreed

    # An edit made after seeing everything wins, here and wherever it goes.
    for editor in world.devices:
        await world.edit(editor)
        edited = await editor.visible_state()
        await world.bring_together()
        await world.assert_agreed()
        shown = await editor.visible_state()
        # Unless the edit has made two copies one again.
        if copy_count(shown) >= copy_count(edited):
            assert shown == edited


def copy_count(state):
    return sum(len(tables) for _, _, tables, _ in state["history"])

"""Phones that play one match, beside an oracle that knows each edit's ancestors.

To the oracle a version is the set of edits that went into it, so "came after" is "is a superset".
The phones use the real links, backups and storage. For the longer run:

    python -m tests.support.merge_oracle --steps 5
    python -m tests.support.merge_oracle --phones 3 --random 2000 --steps 30
"""

import argparse
import asyncio
import json
import random
from dataclasses import dataclass, field, replace
from itertools import count, permutations

from companion.app.basics import runs
from companion.app.library.library import Library
from companion.app.match.copies import choosing, copies_of
from companion.app.match.journal import Journal
from companion.core.refusal import Refusal
from tests.support.devices import Device, points, scoring
from tests.support.links import kept, link_of
from tests.support.memory_backend import MemoryBackend

EDITS = ("play", "undo", "redo", "correct")
TRANSFERS = ("link", "backup")
_edit_ids = count()


def position_of(journal):
    return json.dumps(journal.position.entries)


def latest(versions):
    """`versions` are (edits, position). Those that no other came after."""
    return frozenset(v for v in versions if not any(v[0] < other[0] for other in versions))


def outcomes(versions, positions):
    """Each set of versions that can be left as copies give way, and whether no more of them can."""
    versions, copies = latest(versions), {}
    for edits, position in versions:
        copies.setdefault(position, []).append(edits)
    is_final = True
    for (here, ours), (there, theirs) in permutations(sorted(copies.items()), 2):
        if all(any(positions.get(one & other) == here for other in theirs) for one in ours):
            is_final = False
            merged = {(other.union(*ours), there) for other in theirs}
            yield from outcomes(versions | merged, positions)
    yield versions, is_final


@dataclass(frozen=True)
class Phone:
    files: dict
    # What the oracle says that it has.
    versions: frozenset
    # The runs that its process remembers.
    runs: dict = field(default_factory=dict)

    def device(self):
        device = Device()
        device.library = Library(MemoryBackend(self.files))
        return device


@dataclass(frozen=True)
class World:
    match: str
    phones: tuple
    # Of every version there has been.
    positions: dict
    # Whether a copy must give way wherever it can. With more than two phones, or old files, a
    # phone may never have been at the parting, and then has to ask.
    is_strict: bool = True
    story: tuple = ()

    @classmethod
    async def begin(cls, phone_count, is_strict=True):
        """The first phone has played a round, and the others have that by link."""
        first, runs._last_counts = Device(), {}
        match = await first.start((1, 2))
        version = frozenset([next(_edit_ids)]), position_of(await first.only_match())
        phones = [Phone(first.library.store.backend.files, frozenset([version]), runs._last_counts)]
        for _ in range(phone_count - 1):
            await kept((other := Device()).library, await link_of(first.library, match))
            phones.append(Phone(other.library.store.backend.files, frozenset([version])))
        return cls(match, tuple(phones), dict([version]), is_strict)

    async def edited(self, number, kind):
        """None if that edit cannot be made."""
        phone = self.phones[number]
        device, runs._last_counts = phone.device(), dict(phone.runs)
        before = await device.library.load(self.match)
        entries = before.position.entries
        if kind == "choose":
            before = copies_of(before)[-1]
        if (kind == "correct" and not entries) or (kind == "choose" and len(phone.versions) < 2):
            return None

        def correct(journal):
            first = points(entries[0]["points"][0] + 1 + number, 2)
            return journal.amending("fix", journal.match.until(0).enter(first, *entries[1:]))

        changes = {
            "play": scoring(3, 4),
            "undo": Journal.undone,
            "redo": Journal.redone,
            "correct": correct,
            "choose": lambda journal: choosing(journal, before),
        }
        try:
            after = await device.library.change(self.match, changes[kind])
        except Refusal:
            return None
        seen = [edits for edits, position in phone.versions if position == position_of(before)]
        version = frozenset([next(_edit_ids)]).union(*seen), position_of(after)
        versions = latest(phone.versions | {version})
        phone = Phone(device.library.store.backend.files, versions, runs._last_counts)
        return self.with_phone(number, phone, kind)

    async def sent(self, number, kind):
        """A link or a backup, with the versions that it holds."""
        phone = self.phones[number]
        device = phone.device()
        if kind == "backup":
            return await device.backup(), phone.versions
        counts = position_of(await device.library.load(self.match))
        versions = frozenset(each for each in phone.versions if each[1] == counts)
        return await link_of(device.library, self.match), versions

    async def received(self, number, sent, step):
        """Checks what the phone shows afterwards."""
        (data, versions), phone = sent, self.phones[number]
        device = phone.device()
        await (kept(device.library, data) if isinstance(data, str) else device.import_from(data))
        shown = sorted(map(position_of, await device.copies()))
        possible = [*outcomes(phone.versions | versions, self.positions)]
        right = [
            left
            for left, is_final in possible
            if (is_final or not self.is_strict) and sorted({at for _, at in left}) == shown
        ]
        assert right, f"{[*self.story, step]} shows {shown}, not {possible[0][0]}"
        phone = replace(phone, files=device.library.store.backend.files, versions=right[0])
        return self.with_phone(number, phone, step)

    def with_phone(self, number, phone, step):
        positions = self.positions | dict(phone.versions)
        for position in {at for _, at in phone.versions}:
            as_one = frozenset().union(*(edits for edits, at in phone.versions if at == position))
            positions[as_one] = position
        phones = (*self.phones[:number], phone, *self.phones[number + 1 :])
        story = (*self.story, f"{'ABCD'[number]}: {step}")
        return replace(self, phones=phones, positions=positions, story=story)


async def walk_every_sequence(world, steps):
    """Returns how many merges it checked."""
    merges, phones = 0, range(len(world.phones))
    for number in phones:
        following = [await world.edited(number, kind) for kind in EDITS if steps > 1]
        for kind in TRANSFERS:
            sent = await world.sent(number, kind)
            for to in (each for each in phones if each != number):
                following.append(await world.received(to, sent, f"{kind} of {'ABCD'[number]}"))
                merges += 1
        for after in filter(None, following if steps > 1 else ()):
            merges += await walk_every_sequence(after, steps - 1)
    return merges


async def walk_at_random(seed, phone_count, steps):
    """Also with old links and backups, answers, restarts, copied folders and take-backs."""
    dice, world = random.Random(seed), await World.begin(phone_count, is_strict=False)
    files, before_import, merges = [], {}, 0
    for _ in range(steps):
        number, other = dice.sample(range(phone_count), 2)
        phone = world.phones[number]
        kind = dice.choice([*EDITS, *TRANSFERS] * 3 + ["choose", "old", "restart", "copy", "back"])
        if kind in TRANSFERS or (kind == "old" and files):
            files.append(dice.choice(files) if kind == "old" else await world.sent(other, kind))
            before_import[number], merges = phone, merges + 1
            world = await world.received(number, files[-1], f"{kind} of {'ABCD'[other]}")
        elif kind == "restart":
            world = world.with_phone(number, replace(phone, runs={}), kind)
        elif kind in ("copy", "back"):
            # Its process runs on, with another phone's files or with its own earlier ones.
            source = world.phones[other] if kind == "copy" else before_import.get(number, phone)
            world = world.with_phone(number, replace(source, runs=phone.runs), kind)
        elif kind != "old":
            world = await world.edited(number, kind) or world
    return merges


async def main():
    parser = argparse.ArgumentParser(description="Checks merging against an oracle.")
    parser.add_argument("--phones", type=int, default=2, choices=(2, 3, 4))
    parser.add_argument("--steps", type=int, default=5)
    parser.add_argument("--random", type=int, help="walk so many random sequences, not every one")
    given = parser.parse_args()
    if given.random:
        seeds = range(given.random)
        merges = sum([await walk_at_random(seed, given.phones, given.steps) for seed in seeds])
    else:
        world = await World.begin(given.phones, is_strict=given.phones == 2)
        merges = await walk_every_sequence(world, given.steps)
    print(f"All {merges:,} merges were right.")


if __name__ == "__main__":
    asyncio.run(main())

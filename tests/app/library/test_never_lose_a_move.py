"""The whole app layer against a model made of plain lists."""

import random
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from companion.api import Refusal, new_match
from companion.app.catalogue.starting import start_match
from companion.app.history.queries import Filter, matching
from companion.app.library.data_folder import open_library
from companion.app.match.journal import Journal
from companion.app.statistics.careers import statistics
from companion.core.corrections import correct
from companion.core.fields import Fields
from companion.games import GAMES
from tests.support.import_export import exported, imported
from tests.support.random_play import any_entry
from tests.support.samples import samples_of
from tests.support.stored_matches import run

randoms = st.integers(0, 2**16).map(random.Random)


@dataclass
class Model:
    game: str
    people: list[int]
    # Every list of entries that undo and redo can reach, and which one is current.
    versions: list[tuple] = field(default_factory=lambda: [()])
    cursor: int = 0
    deleted: bool = False

    def push(self, entries):
        self.versions[self.cursor + 1 :] = [entries]
        self.cursor += 1

    def match(self):
        setup = samples_of(self.game).setups[0]
        return new_match(self.game, ["a", "b"], setup).enter(*self.versions[self.cursor])


class LibraryMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch = Path(tempfile.mkdtemp())
        self.folder = self.scratch / "0"
        self.library = open_library(self.folder)
        self.models = {}
        # Each person's name, and whom they were merged into.
        self.names = {n: f"P{n}" for n in range(4)}
        self.same_as = {n: n for n in range(4)}
        self.counter = 0

    def teardown(self):
        shutil.rmtree(self.scratch)

    def any_match(self, rng):
        match_id = rng.choice(list(self.models))
        return match_id, self.models[match_id]

    def player_id(self, person):
        return run(self.library.roster.read()).named(self.names[person]).id

    @initialize(rng=randoms)
    def first_matches(self, rng):
        run(self.library.roster.change(lambda roster: roster.with_names(self.names.values())[0]))
        self.start(rng)

    @precondition(lambda self: len(self.models) < 3 and len(set(self.same_as.values())) > 1)
    @rule(rng=randoms)
    def start(self, rng):
        game, people = rng.choice(list(GAMES)), rng.sample(sorted(set(self.same_as.values())), 2)
        setup = samples_of(game).setups[0]
        journal = run(start_match(self.library, game, [self.names[n] for n in people], setup))
        self.models[journal.id] = Model(game, people)

    @rule(rng=randoms, count=st.integers(1, 25))
    def enter(self, rng, count):
        match_id, model = self.any_match(rng)
        for _ in range(count):
            if (match := model.match()).standing.over:
                return
            entry = any_entry(match, rng)
            entry = match.rules.read_entry(Fields(entry), 2) if isinstance(entry, dict) else entry
            run(self.library.change(match_id, lambda journal, entry=entry: journal.entering(entry)))
            model.push(match.enter(entry).with_forced().entries)

    @rule(rng=randoms, by=st.sampled_from([-1, 1]))
    def undo_or_redo(self, rng, by):
        match_id, model = self.any_match(rng)
        if model.deleted and by < 0:
            run(self.library.change(match_id, Journal.undone))
            model.deleted = False
            return
        possible = 0 <= model.cursor + by < len(model.versions)
        try:
            run(self.library.change(match_id, Journal.redone if by > 0 else Journal.undone))
        except Refusal:
            assert not possible
        else:
            assert possible
            model.cursor += by

    @rule(rng=randoms)
    def correct_the_past(self, rng):
        match_id, model = self.any_match(rng)
        if entries := model.match().entries:
            index = rng.randrange(len(entries))
            instead = rng.sample(model.match().until(index).legal(), rng.randrange(2))

            def change(journal):
                return journal.amending(
                    "correction", correct(journal.match, index, index + 1, instead).match
                )

            run(self.library.change(match_id, change))
            model.push(correct(model.match(), index, index + 1, instead).match.entries)

    @rule(person=st.integers(0, 3))
    def rename(self, person):
        self.counter += 1
        person, name = self.same_as[person], f"名前 {self.counter}"
        player_id = self.player_id(person)
        run(self.library.roster.change(lambda roster: roster.renaming(player_id, name)))
        self.names[person] = name

    @rule(person=st.integers(0, 3), other=st.integers(0, 3))
    def merge(self, person, other):
        person, other = self.same_as[person], self.same_as[other]
        ids = self.player_id(person), self.player_id(other)
        run(self.library.roster.change(lambda roster: roster.merging(*ids)))
        self.same_as = {n: other if into == person else into for n, into in self.same_as.items()}

    @rule(rng=randoms)
    def delete_or_restore(self, rng):
        match_id, model = self.any_match(rng)
        model.deleted = not model.deleted
        run(self.library.change(match_id, lambda journal: journal.noting(deleted=model.deleted)))

    @rule()
    def import_a_fresh_backup(self):
        report = run(imported(self.library, run(exported(self.library, ".zip"))))
        assert (report.outcomes, report.refused) == ({"skipped": len(self.models)}, [])

    @rule()
    def move_to_a_new_device(self):
        backup = run(exported(self.library, ".zip"))
        self.counter += 1
        self.folder = self.scratch / str(self.counter)
        self.restart()
        assert run(imported(self.library, backup)).outcomes == {"added": len(self.models)}

    @rule()
    def restart(self):
        self.library = open_library(self.folder)

    @invariant()
    def the_library_agrees_with_the_model(self):
        run(self.compare())

    async def compare(self):
        roster, running, wins = await self.library.roster.read(), set(), {}
        for match_id, model in self.models.items():
            journal, standing = await self.library.load(match_id), model.match().standing
            names = [self.names[self.same_as[person]] for person in model.people]
            assert (journal.match.entries, journal.match.standing) == (
                model.versions[model.cursor],
                standing,
            )
            assert [roster.at(seat).name for seat in journal.seats] == names
            if not model.deleted and not standing.over:
                running.add(match_id)
            # Once its players are merged into one person, a match has nobody to be won against.
            counts = not model.deleted and len(set(names)) > 1
            for name in {names[seat] for seat in standing.winners if counts}:
                wins[name] = wins.get(name, 0) + 1
        assert set(await self.library.running_ids()) == running
        careers = statistics(await matching(self.library, Filter()), roster).careers
        assert {career.player.name: career.wins for career in careers if career.wins} == wins


TestLibrary = LibraryMachine.TestCase
TestLibrary.settings = settings(max_examples=20, stateful_step_count=25)

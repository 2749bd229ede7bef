"""A play that was not scored in the app, stored as a finished score sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from companion.app.history.queries import after_its_equals
from companion.app.index.index_files import IndexEdit
from companion.app.library.library import Library
from companion.app.match.journal import Journal, journal_of
from companion.app.match.notes import Notes
from companion.app.match.origin import Origin
from companion.core.match import Match
from companion.core.rules import Entry
from companion.games import GAMES, SHEET
from storage.store import Transaction


class PastPlay(NamedTuple):
    names: Sequence[str]
    setup: Mapping[str, Any]
    entries: Sequence[Entry]
    started: str
    minutes: int = 0
    place: str = ""


async def log_play(library: Library, play: PastPlay) -> Journal:
    """Leaves the remembered set-ups and the last players alone: they are for the next match."""
    match = Match.begin(GAMES[SHEET], play.names, play.setup).enter(*play.entries)
    # Stated even if unknown, so that a correction days later does not become the play's length.
    notes = Notes().changing(minutes=play.minutes, place=play.place)
    started = await after_its_equals(library, play.started)

    async def edit(transaction: Transaction, summaries: IndexEdit) -> Journal:
        roster = await library.roster.change_within(
            transaction, lambda roster: roster.with_names(play.names)[0]
        )
        ids = [player.id for player in roster.with_names(play.names)[1]]
        journal = replace(
            journal_of(match, ids, "", started, None), notes=notes, origin=Origin("logged")
        )
        await summaries.put_match(journal)
        await library.count_finished(transaction)
        return journal

    return await library.edit(edit)

"""Diverged copies of a match: which one counts in statistics, and asking the user about it."""

from collections.abc import Iterable, Sequence
from functools import partial

from companion.app.index.index_files import month_file, read_month
from companion.app.index.summary import Summary
from companion.app.library.library import Library, MatchChanged
from companion.app.match.journal import Journal
from companion.app.match.notes import Answer
from storage.database import where


def with_spares_marked(summaries: Iterable[Summary]) -> list[Summary]:
    """Of each match's copies, all but the one that counts are marked as `spare`."""
    summaries = list(summaries)
    spares = {copy.id for copies in _copy_groups(summaries) for copy in ranked_copies(copies)[1:]}
    return [each._replace(spare=True) if each.id in spares else each for each in summaries]


def ranked_copies(copies: Iterable[Summary]) -> list[Summary]:
    """The copies that are not deleted, best first. The first is the one that counts."""
    return sorted((each for each in copies if each.status != "deleted"), key=priority, reverse=True)


def priority(copy: Summary) -> tuple[object, ...]:
    """A sort key: the user's choice first, then the copy that got furthest.

    All devices must agree on it, so it uses neither the id nor a running match's stale round count.
    """
    rounds = copy.rounds if copy.finished else 0
    return copy.answer, copy.finished, not copy.ignored, not copy.only_a_result, rounds, copy.branch


def undecided(summaries: Iterable[Summary]) -> list[list[Summary]]:
    """The copies of each match about which the user has yet to be asked."""
    return [
        copies
        for copies in _copy_groups(list(summaries))
        if len(left := ranked_copies(copies)) > 1 and left[0].answer.copies < len(copies)
    ]


async def copies_of(library: Library, journal: Journal) -> list[Summary]:
    original = journal.notes.copy_of or journal.id
    query = (where("id") == original) | (where("copy_of") == original)
    month = await library.read_index(month_file(journal.started), partial(read_month, query=query))
    return [row.summary for row in month.values() if row.summary.original == original]


async def choose_copy(library: Library, copies: Sequence[Summary], chosen: str) -> None:
    answer = Answer(max(each.answer.stamp for each in copies) + 1, len(copies))
    await library.change(chosen, lambda journal: journal.noting(answer=answer))
    for copy in copies:
        library.announce(MatchChanged(copy.id))


def _copy_groups(summaries: Sequence[Summary]) -> Iterable[list[Summary]]:
    families: dict[str, list[Summary]] = {each.copy_of: [] for each in summaries if each.copy_of}
    for each in summaries:
        if each.original in families:
            families[each.original].append(each)
    return families.values()

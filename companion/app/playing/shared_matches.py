"""Which match a guest's link leads to, as matches end and begin."""

from companion.app.basics import clock
from companion.app.library.library import Library
from companion.app.match.journal import Journal
from companion.core.refusal import Refusal
from storage.errors import StorageError

# In place of a match's id, for guests who wait for the first one.
NO_MATCH = ""


async def visible_match(library: Library, match_id: str) -> Journal | None:
    """None if there is nothing for guests to see."""
    try:
        journal = await library.peek(match_id)
    except (Refusal, StorageError):
        return None
    return None if journal.status == "deleted" else journal


async def match_to_resume(library: Library) -> tuple[str, str | None]:
    """The match to share after a restart and, if guests should move to it, their old match.

    Guests move only to a match begun after theirs, as they would have without the restart.
    """
    sharing, running = await library.sharing.read(), await library.running_ids()
    newest = next(iter(running), NO_MATCH)
    if not sharing.shares:
        return newest, None
    last = sharing.shares[-1].match_id
    if last in running or not running:
        return last, None
    if sharing.of(newest):
        return newest, None
    shared, other = await visible_match(library, last), await visible_match(library, newest)
    if shared and not (
        other and clock.wall_clock(other.timed_from) > clock.wall_clock(shared.last_played)
    ):
        return last, None
    return newest, last if shared or last == NO_MATCH else None


async def match_left_behind(
    library: Library, rematch_of: str | None, listening: bool
) -> str | None:
    """Whose guests follow to a new match: those of a rematch, or of an idle latest table."""
    shared = [share.match_id for share in (await library.sharing.read()).shares]
    if rematch_of is None and shared and listening:
        return None if shared[-1] in await library.running_ids() else shared[-1]
    return rematch_of if rematch_of in shared else None

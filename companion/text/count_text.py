"""A count of matches in words, with why another count differs from it."""

from companion.app.statistics.match_count import NOT_COUNTED, WITHOUT_POINTS, Kind, MatchCount
from companion.text.translator import Translator


def count_line(say: Translator, count: MatchCount) -> str:
    return say("stats.sample", count=count.played, nights=count.nights)


def count_notes(say: Translator, count: MatchCount) -> str:
    """Which matches give no points, and which are only in History. Empty if there are none."""

    def note(key: str, kinds: tuple[Kind, ...]) -> str:
        parts = [say(f"count.kind.{k}", count=count.kinds[k]) for k in kinds if count.kinds[k]]
        return say(key, kinds=say.listed(parts)) if parts else ""

    undecided = say("count.undecided", count=count.undecided) if count.undecided else ""
    notes = [note("count.without-points", WITHOUT_POINTS), note("count.not-counted", NOT_COUNTED)]
    return say.sentences([*notes, undecided])

"""What keeping a link's contents would do, or did, in words."""

from companion.app.exchange.links.keeping import Kept
from companion.app.exchange.links.reading import Contents
from companion.app.index.summary import summarise
from companion.app.library.game_list import GameList
from companion.app.match.copies import is_undecided
from companion.text.club_changes import club_lines, first_names, night_lines
from companion.text.import_report import rename_lines
from companion.text.summaries import scores_of
from companion.text.translator import Translator


def keeping_lines(say: Translator, contents: Contents, kept: Kept) -> list[str]:
    if contents.pad:
        return [say("link.would.added" if kept.outcomes == ("added",) else "link.would.have-pad")]
    if contents.is_one_match:
        lines = _lines_for_one(say, kept)
    else:
        lines = [say("link.would.added" if kept.is_news else "link.would.skipped")]
        if not kept.is_news and any(kept.differing):
            lines = [say("link.would.older")]
        if deleted := sum(each.status == "deleted" for each in kept.matches):
            lines.append(say("link.would.stay-deleted", count=deleted))
    if kept.clubs:
        lines += club_lines(say, *kept.clubs)
        if contents.matches:
            lines += night_lines(say, *kept.clubs)
    if any(each.is_only_totals for each in contents.matches):
        lines.append(say("link.only-totals"))
    lines += rename_lines(say, kept.renames)
    if new := [each.stored_name for each in kept.newcomers if not each.player]:
        lines.append(say("import.new-players", names=first_names(say, new)))
    return lines


def _lines_for_one(say: Translator, kept: Kept) -> list[str]:
    (outcome,), (afterwards,) = kept.outcomes, kept.matches
    if afterwards.status == "deleted":
        return [say("link.would.deleted")]
    if kept.remarks:
        return [say(f"link.would.{each}") for each in kept.remarks]
    ours, verdict = kept.differing[0], str(outcome)
    if _now_counts(kept):
        verdict = "count"
    elif outcome == "skipped" and ours and not afterwards.other_copies:
        verdict = "older"
    scores = (scores_of(say, summarise(each), kept.roster) for each in ours if verdict != "skipped")
    return [say(f"link.would.{verdict}"), *(say("link.yours", scores=each) for each in scores)]


def match_state(say: Translator, contents: Contents, kept: Kept, number: int) -> list[str]:
    """For one match of a night: what keeping it would do, and then our scores where they differ."""
    theirs, ours, state = contents.matches[number], kept.differing[number], kept.outcomes[number]
    length = len(theirs.position.entries)
    if (
        state == "updated"
        and ours
        and all(each.status == "running" and len(each.position.entries) < length for each in ours)
    ):
        return [say("link.state.played-on")]
    is_older = state == "skipped" and ours
    scores = (scores_of(say, summarise(each), kept.roster) for each in ours)
    word = say("link.state.older" if is_older else f"link.state.{state}")
    return [word, *(say("link.yours", scores=each) for each in scores)]


def _now_counts(kept: Kept) -> bool:
    """Whether the link's copy is a further one, and counts without a question."""
    match = kept.matches[0]
    return kept.outcomes == ("both",) and match.came_later and not is_undecided(match)


def kept_line(say: Translator, kept: Kept) -> str:
    if kept.matches[0].status == "deleted":
        return say("link.would.deleted")
    return say("link.kept.count" if _now_counts(kept) else f"link.kept.{kept.outcomes[0]}")


def receipt_name(say: Translator, contents: Contents, games: GameList) -> str:
    """For the list of imports that can be taken back."""
    if contents.pad:
        return say("link.receipt", title=contents.pad.title.in_language(say.language))
    if contents.table:
        return say("link.receipt", title=say("night.table", number=contents.table.number))
    if not contents.matches:
        return say("link.receipt", title=say("link.club"))
    first, *others = (each.match for each in contents.matches)
    title = say.title(first.rules.id, first.title, games)
    return say("link.receipt", title=title + "…" * bool(others))

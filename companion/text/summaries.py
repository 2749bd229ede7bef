"""A past match in a few words, for lists."""

from companion.app import clock
from companion.app.journal import Journal
from companion.app.roster import Roster
from companion.app.summary import Summary, summarise
from companion.text.outcome import verdict
from companion.text.translator import Translator, number, shortened


def outcome_of(say: Translator, summary: Summary, roster: Roster) -> str:
    if summary.status in ("running", "abandoned"):
        return say(f"status.{summary.status}")
    say = say.about(summary.game, names_of(summary, roster))
    return verdict(say, summary.finished, summary.winners, summary.sides)


def scores_of(summary: Summary, roster: Roster) -> str:
    """Best first."""
    names = names_of(summary, roster)
    scores = ["" if score is None else f" {number(score)}" for score in summary.scores]
    order = sorted(range(len(names)), key=summary.ranks.__getitem__)
    return " • ".join(names[seat] + scores[seat] for seat in order)


def names_of(summary: Summary, roster: Roster) -> list[str]:
    return [shortened(player.name) for player in roster.seated(summary.seats)]


def describe_copy(say: Translator, journal: Journal, roster: Roster) -> tuple[str, str]:
    summary = summarise(journal)
    last = say("copies.last-move", time=say.time(clock.wall_clock(journal.last_played)))
    # The copy that a device had first keeps the match's id.
    origin = say("copies.came-later" if journal.notes.copy_of else "copies.here-first")
    return scores_of(summary, roster), f"{origin}\n{outcome_of(say, summary, roster)} • {last}"

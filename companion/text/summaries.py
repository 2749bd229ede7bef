"""A past match in a few words, for lists."""

from companion.app.basics import clock
from companion.app.index.summary import Summary, summarise
from companion.app.match.journal import Journal
from companion.app.players.roster import Roster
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


def origin_of(say: Translator, copy: Journal) -> str:
    """The copy that a device had first keeps the match's id."""
    return say("copies.came-later" if copy.notes.copy_of else "copies.here-first")


def describe_copy(say: Translator, copy: Journal, roster: Roster, stage: str) -> tuple[str, str]:
    """`stage` is how far a running copy has come."""
    summary = summarise(copy)
    state = (stage if copy.status == "running" else "") or outcome_of(say, summary, roster)
    # The moves of a play with no time are counted from its date, and have no time either.
    time = say.time_of(copy.last_played) if clock.has_time(copy.timed_from) else ""
    last = f" • {say('copies.last-move', time=time)}" if time else ""
    return scores_of(summary, roster), f"{origin_of(say, copy)}\n{state}{last}"

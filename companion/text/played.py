"""Who won a match, in one short line."""

from collections.abc import Iterable

from companion.app.index.summary import Summary
from companion.app.library.game_list import GameList
from companion.app.players.roster import Player, Roster
from companion.core.fields import Score
from companion.text.summaries import outcome_of
from companion.text.translator import Translator


def played_text(say: Translator, summary: Summary, roster: Roster) -> str:
    """Such as "Aki, with 65" or "Aki and Ben won"."""
    if summary.undecided:
        return say("played.undecided")
    if summary.status != "finished" or not summary.finished:
        return outcome_of(say, summary, roster)
    say = say.about(summary.game, (each.name for each in roster.seated(summary.seats)))
    winners, count = summary.winners, len(summary.seats)
    if not winners:
        if not summary.sides.cooperative:
            return say("played.nobody")
        return say("played.all-lost" if count > 1 else "played.lost", seats=[*range(count)])
    if summary.sides.cooperative and len(winners) == count > 1:
        return say("played.all-won", seats=winners)
    if role := _winning_role(summary):
        return say("played.role-won", role=role, seats=winners)
    if (score := _winning_score(summary)) is None:
        return say("played.won", seats=winners)
    is_one_side = summary.sides.cooperative or set(winners) in map(set, summary.teams)
    key = "played.won-with" if is_one_side else "played.won-with-each"
    return say(key, seats=winners, score=score)


def winners_of(summary: Summary, roster: Roster) -> list[Player]:
    """Nobody while its copies differ."""
    return [roster.at(summary.seats[seat]) for seat in summary.winners if not summary.undecided]


def title_in(languages: Iterable[Translator], summary: Summary, games: GameList) -> str:
    titles = (say.title(summary.game, summary.title, games) for say in languages)
    return " / ".join(dict.fromkeys(titles))


def _winning_role(summary: Summary) -> str:
    """The role that several winners had, and nobody else."""
    if len(summary.winners) < 2 or not summary.roles:
        return ""
    role = summary.roles[summary.winners[0]]
    holders = {seat for seat, each in enumerate(summary.roles) if each == role}
    return role if holders == set(summary.winners) else ""


def _winning_score(summary: Summary) -> Score | None:
    """None unless all winners had one score, and nobody who stayed had a better one."""
    scores = [each for each in summary.full_scores if each is not None]
    score, *others = {summary.full_scores[seat] for seat in summary.winners}
    # Other apps fill in zeros where no score was kept.
    if score is None or others or not any(scores):
        return None
    return None if any(summary.is_better(each, score) for each in scores) else score

"""Joins an expansion's play to its base game's where only one of them is in this file."""

from collections import defaultdict
from collections.abc import Sequence

from companion.app.exchange.formats.kept_logs import KeptLog
from companion.app.exchange.importing.pairing import night_digest, night_of
from companion.app.exchange.importing.past_imports import PastImports
from companion.app.exchange.importing.people import People
from companion.app.exchange.logs.bgg_expansions import Entry, with_expansions_joined
from companion.app.exchange.logs.play import Expansion, Play, Result
from companion.app.index.summary import Summary
from companion.app.match.journal import Journal
from companion.app.match.roles import expansions_of


async def expansions_by_match(
    plays: Sequence[Play], log: KeptLog, people: People, past: PastImports
) -> dict[str, tuple[Expansion, ...]]:
    """For the file's plays, whose ids are their matches', and the log's others of those nights."""
    here = {play.id for play in plays} | {each.id for play in plays for each in play.expansions}
    nights: defaultdict[str, list[Play]] = defaultdict(list)
    for play in plays:
        results = (each._replace(name=people.person(each), account="") for each in play.results)
        nights[night_digest(night_of(play))].append(play._replace(results=(*results,)))
    for row in (row for row in log.rows if row.own and row.match not in here):
        night, match = nights.get(row.said.get("night", "")), past.matches.get(row.match)
        if night and match and not row.joined and (journal := await past.journal(row.match)):
            night.append(_as_play(journal, match, people)._replace(started=night[0].started))
    entries = [Entry(play.id, [play]) for night in nights.values() for play in night]
    joined = (play for each in with_expansions_joined(entries).values() for play in each)
    return {
        play.id: tuple(each for each in play.expansions if each.id or play.id in here)
        for play in joined
    }


def _as_play(journal: Journal, match: Summary, people: People) -> Play:
    """Its expansions have no ids, as their plays have been joined already."""
    is_stated = any("winners" in entry for entry in journal.position.entries)
    results = tuple(
        Result(person, (match.scores[seat],), won=is_stated and seat in match.winners)
        for seat, person in enumerate(people.persons_in(match))
    )
    game = journal.origin.facts.game
    return Play(
        match.title,
        None,
        results,
        match.id,
        bgg=game.get("bggId", 0),
        expansions=tuple(Expansion(title, 0, "") for title in expansions_of(journal)),
        is_expansion=bool(game.get("isExpansion")),
    )

"""An imported play's facts about each seat, as the match stands now."""

from companion.app.match.journal import Journal
from companion.app.match.origin import Json
from companion.core.fields import Score, as_number
from companion.core.names import one_line


def seat_facts(journal: Journal) -> list[Json]:
    """Facts follow their player when names are swapped."""
    pairs = zip(journal.opening.seats, journal.origin.facts.seats, strict=False)
    by_name = {facts.get("seat", seat.name): facts for seat, facts in pairs}
    return [by_name.get(seat.name, {}) for seat in journal.seats]


def start_seat(journal: Journal) -> int | None:
    seats = enumerate(seat_facts(journal))
    return next((seat for seat, facts in seats if facts.get("startPlayer")), None)


def own_scores(journal: Journal) -> dict[int, Score | None]:
    """By seat, the scores that were added up for a team, while they still make its total."""
    if not journal.origin.facts.summed:
        return {}
    match, found = journal.match, dict[int, Score | None]()
    scores = [as_number(facts.get("points")) for facts in seat_facts(journal)]
    for team in match.sides.teams:
        if sum(scores[seat] or 0 for seat in team) == match.standing.scores[team[0]]:
            found |= {seat: scores[seat] for seat in team}
    return found


def text_of(facts: Json, key: str) -> str:
    return one_line(str(facts.get(key) or ""))

"""Makes finished score sheets of a log's plays."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta
from itertools import zip_longest
from typing import Any

from companion.app.basics.derived_id import derived_id
from companion.app.basics.period import tonight
from companion.app.catalogue.bgg_titles import titles_by_bgg_id
from companion.app.catalogue.known_games import KnownGame
from companion.app.exchange.formats.limits import LONGEST_NOTE
from companion.app.exchange.logs.play import Play, Result
from companion.app.index.summary import Summary
from companion.app.library.game_identity import loose_key
from companion.app.library.game_list import GameList
from companion.app.match.journal import Journal, Seat, journal_of
from companion.app.match.notes import Notes
from companion.app.match.origin import Origin, PlayFacts
from companion.app.match.timing import MOST_MINUTES
from companion.core.fields import as_json
from companion.core.match import Match
from companion.core.names import LONGEST_TITLE, clean_lines, name_key, number_duplicates, one_line
from companion.games import GAMES, SHEET
from companion.games.pads.pad import Pad
from companion.games.score_sheet.entries import End, EndInOrder, Tally

# One low-scoring winner may be a slip or a special rule. This many in a row are the game's way.
_ENOUGH_TO_TELL = 3


def with_ids(plays: Sequence[Play]) -> Iterator[Play]:
    """From what a play states, so that it has the same id in a longer or re-sorted log."""
    seen: Counter[str] = Counter()
    for play in _with_turns(plays):
        if play.id:
            yield play
            continue
        results = sorted(json.dumps([name_key(r.name), as_json(r.points)]) for r in play.results)
        results += _outcome_beyond_scores(play.results)
        content = derived_id(str(play.started), loose_key(play.title) or play.title, results)
        seen[content] += 1
        yield play._replace(id=derived_id("log", content, seen[content]))


def _with_turns(plays: Sequence[Play]) -> Iterator[Play]:
    """In row order, or from the bottom up in a log that has its newest plays first."""
    times = [play.started for play in plays if play.started]
    newest_first = times == sorted(times, reverse=True) and len(set(times)) > 1
    in_all = Counter(play.started for play in plays)
    above: Counter[datetime | None] = Counter()
    for play in plays:
        below = in_all[play.started] - above[play.started] - 1
        yield play._replace(turn=below if newest_first else above[play.started])
        above[play.started] += 1


def _outcome_beyond_scores(results: Sequence[Result]) -> list[str]:
    """Empty if the highest score says it all, so that a column that only agrees changes no id."""
    totals = [each.total for each in results if each.total is not None]
    places = [
        None if each.total is None else 1 + sum(other > each.total for other in totals)
        for each in results
    ]
    winners, best = _stated_winners(results), tuple(n for n, p in enumerate(places) if p == 1)
    same_winners = winners == best if winners else all(each.won is None for each in results)
    if same_winners and all(each.place in (None, places[n]) for n, each in enumerate(results)):
        return []
    return sorted(
        json.dumps([name_key(each.name), seat in winners, None if seat in winners else each.place])
        for seat, each in enumerate(results)
    )


class SheetMaker:
    """For one log. `lowest_wins` is the user's answer, if they gave one."""

    def __init__(
        self,
        games: GameList,
        known: Sequence[Summary],
        plays: Sequence[Play],
        lowest_wins: bool | None,
    ) -> None:
        self._games, self._answer = games, lowest_wins
        self._pads: dict[str, Pad | None] = {}
        self._as_last_played = {
            games.key_of(each.game, each.title): each.lowest_wins for each in reversed(known)
        }
        self._shown: defaultdict[str, Counter[bool]] = defaultdict(Counter)
        for play in plays:
            if (lowest := _won_by_lowest(play.results)) is not None:
                self._shown[self._key(play)][lowest] += _ENOUGH_TO_TELL if play.exported else 1

    def journal(self, play: Play, seats: Sequence[Seat]) -> Journal:
        key, results = self._key(play), play.results
        setup: dict[str, Any] = {
            "title": self._title(play),
            "wins": "low" if self._lowest_wins(key) else "high",
        }
        pad, flags = self._pad(key), {bool(each.won) for each in results}
        stated = play.has_result and any(each.won is not None for each in results)
        if play.cooperative or (pad and pad.cooperative and stated and len(flags) == 1):
            setup["cooperative"] = True
        rounds = zip_longest(*(each.points for each in results))
        tallies = [Tally(points) for points in rounds if any(p is not None for p in points)]
        names = number_duplicates(seat.name for seat in seats)
        together = End(tuple(range(len(results))) if True in flags else ())
        nobody_won = play.exported and not _stated_winners(results)
        end = together if "cooperative" in setup or nobody_won else _end(results)
        match = Match.begin(GAMES[SHEET], names, setup).enter(*tallies, end)
        started = play.started or datetime.combine(tonight(), time())
        # Keeps a day's matches in order. `clock.has_time` does not take it for a time of day.
        started += timedelta(microseconds=play.turn)
        ended = started + timedelta(minutes=min(max(play.minutes, 0), MOST_MINUTES))
        players = [seat.player for seat in seats]
        journal = journal_of(match, players, play.id, started.isoformat(), ended.isoformat())
        return replace(journal, notes=_notes(play, names), origin=_origin(play))

    def _title(self, play: Play) -> str:
        title = one_line(one_line(play.title[: 2 * LONGEST_TITLE])[:LONGEST_TITLE])
        known = titles_by_bgg_id().get(play.bgg) if play.bgg else None
        is_same = known and self._games.key_of(SHEET, known) == self._games.key_of(SHEET, title)
        return known if known and not is_same else title

    def _key(self, play: Play) -> str:
        return self._games.key_of(SHEET, self._title(play))

    def _pad(self, key: str) -> Pad | None:
        if key not in self._pads:
            self._pads[key] = next(iter(KnownGame(key, "", games=self._games).pads.values()), None)
        return self._pads[key]

    def _lowest_wins(self, key: str) -> bool:
        if self._answer is not None:
            return self._answer
        for lowest, times in self._shown[key].most_common(1):
            if times >= _ENOUGH_TO_TELL * (1 + self._shown[key][not lowest]):
                return lowest
        if key in GAMES and key != SHEET:
            return GAMES[key].lowest_wins({})
        pad = self._pad(key)
        return pad.wins == "low" if pad else self._as_last_played.get(key, False)


def _stated_winners(results: Sequence[Result]) -> tuple[int, ...]:
    """A winner's mark beats a place."""
    marked = tuple(seat for seat, each in enumerate(results) if each.won)
    return marked or tuple(seat for seat, each in enumerate(results) if each.place == 1)


def _won_by_lowest(results: Sequence[Result]) -> bool | None:
    totals = [each.total for each in results if each.total is not None]
    if len(totals) < len(results) or min(totals) == max(totals):
        return None
    winning = {totals[seat] for seat in _stated_winners(results)}
    return True if winning == {min(totals)} else False if winning == {max(totals)} else None


def _end(results: Sequence[Result]) -> End:
    winners = _stated_winners(results)
    if not winners:
        scored = any(each.total is not None for each in results)
        lost_alone = len(results) == 1 and results[0].won is False
        all_placed = all(each.place for each in results)
        return End() if scored and not (lost_alone or all_placed) else End(())
    if not any(each.place for seat, each in enumerate(results) if seat not in winners):
        return End(winners)
    last = 1 + max(each.place or 0 for each in results)
    order = [0 if seat in winners else each.place or last for seat, each in enumerate(results)]
    return EndInOrder(None, tuple(1 + sum(other < own for other in order) for own in order))


def _notes(play: Play, names: Sequence[str]) -> Notes:
    pairs = zip(names, play.results, strict=True)
    remarks = [f"{name}: {each.remark}" for name, each in pairs if each.remark]
    return Notes(
        clean_lines("\n".join([*remarks, play.note])[:LONGEST_NOTE]),
        one_line(play.location[:LONGEST_TITLE]),
        ignored=play.ignored,
    )


def _origin(play: Play) -> Origin:
    seats = [{"startPlayer": True} if each.started else {} for each in play.results]
    facts = PlayFacts({"bggId": play.bgg} if play.bgg else {}, seats=seats, partial=True)
    return Origin("totals" if play.exported else "log", facts=facts)

"""Makes finished score sheets of a log's plays."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from itertools import zip_longest
from typing import Any, NamedTuple

from companion.app.catalogue.bgg_titles import titles_by_bgg_id
from companion.app.catalogue.known_games import KnownGame
from companion.app.exchange.formats.limits import LONGEST_NOTE
from companion.app.exchange.logs.play import Play
from companion.app.exchange.logs.questions import Asker
from companion.app.index.summary import Summary
from companion.app.library.game_list import GameList
from companion.app.match.journal import Journal, Seat, journal_of
from companion.app.match.notes import Notes
from companion.app.match.origin import Json, Origin, PlayFacts
from companion.app.match.timing import MOST_MINUTES
from companion.core.match import Match
from companion.core.names import LONGEST_TITLE, clean_lines, number_duplicates, one_line
from companion.games import GAMES, SHEET
from companion.games.pads.pad import Pad
from companion.games.score_sheet.entries import End, EndInOrder, Leave, Tally

# One low-scoring winner may be a slip or a special rule. This many in a row are the game's way.
_ENOUGH_TO_TELL = 3


class BestScore(NamedTuple):
    """Which score wins a game, where the log states no winner."""

    title: str
    is_lowest: bool
    # False if neither the log nor the game says so, whatever the user has answered.
    is_known: bool


class SheetMaker:
    """For one log."""

    def __init__(
        self, games: GameList, known: Iterable[Summary], plays: Sequence[Play], asker: Asker
    ) -> None:
        self._games, self._asker = games, asker
        self._pads: dict[str, Pad | None] = {}
        self._as_last_played = {
            games.key_of(each.game, each.title): each.lowest_wins
            for each in sorted(known, key=lambda each: each.started)
        }
        self._shown: defaultdict[str, Counter[bool]] = defaultdict(Counter)
        for play in plays:
            if (lowest := _won_by_lowest(play)) is not None:
                is_certain = play.exported or not play.stated_winners
                self._shown[self.key(play)][lowest] += _ENOUGH_TO_TELL if is_certain else 1
        # By the game's key, for those games in which it decides a match.
        self.best_scores: dict[str, BestScore] = {}
        for play in filter(goes_by_scores, plays):
            if (key := self.key(play)) not in self.best_scores:
                self.best_scores[key] = self._best_score(key, self.title(play))

    def journal(self, play: Play, seats: Sequence[Seat], day: date) -> Journal:
        """`day` is for a play that has none."""
        key, results = self.key(play), play.results
        best = self.best_scores.get(key) or self._best_score(key, "")
        setup: dict[str, Any] = {
            "title": self.title(play),
            "wins": "low" if best.is_lowest else "high",
            "played_under": play.played_under,
        }
        pad, marks = self._pad(key), {each.won for each in results}
        known = pad.cooperative if pad else self._games.facts_of(key).cooperative
        is_cooperative = play.cooperative or (bool(known) and not play.exported)
        end = _end(play)
        if is_cooperative and play.has_result and marks in ({True}, {False}):
            setup["cooperative"] = True
        elif is_cooperative and not play.stated_winners:
            # Scores cannot say whether a team that plays against the game has won.
            end = End(())
        rounds = zip_longest(*(each.points for each in results))
        tallies = [Tally(points) for points in rounds if any(p is not None for p in points)]
        names = number_duplicates(seat.name for seat in seats)
        match = Match.begin(GAMES[SHEET], names, setup).enter(*tallies, *map(Leave, play.left), end)
        started = play.started or datetime.combine(day, time())
        # Keeps a day's matches in order. `clock.has_time` does not take it for a time of day.
        started += timedelta(microseconds=play.turn)
        ended = started + timedelta(minutes=minutes_of(play))
        players = [seat.player for seat in seats]
        journal = journal_of(match, players, play.id, started.isoformat(), ended.isoformat())
        return replace(journal, notes=notes_of(play), origin=_origin(play))

    def has_beaten_winner(self, play: Play) -> bool:
        """Whether somebody has a better score than every stated winner."""
        totals = {n: each.total for n, each in enumerate(play.results) if each.total is not None}
        if play.exported or not (play.stated_winners and totals):
            return False
        best = (min if self._best_score(self.key(play), "").is_lowest else max)(totals.values())
        return all(totals.get(seat, best) != best for seat in play.stated_winners)

    def title(self, play: Play) -> str:
        title = _clean_title(play.title)
        known = titles_by_bgg_id().get(play.bgg) if play.bgg else None
        is_same = known and self._games.key_of(SHEET, known) == self._games.key_of(SHEET, title)
        return known if known and not is_same else title

    def key(self, play: Play) -> str:
        return self._games.key_of(SHEET, self.title(play))

    def _pad(self, key: str) -> Pad | None:
        if key not in self._pads:
            self._pads[key] = next(iter(KnownGame(key, "", games=self._games).pads.values()), None)
        return self._pads[key]

    def _best_score(self, key: str, title: str) -> BestScore:
        known, answer = self._lowest_wins(key), self._asker.answer("wins", key, ("high", "low"))
        return BestScore(title, answer == "low" if answer else bool(known), known is not None)

    def _lowest_wins(self, key: str) -> bool | None:
        for lowest, times in self._shown[key].most_common(1):
            if times >= _ENOUGH_TO_TELL * (1 + self._shown[key][not lowest]):
                return lowest
        if key in GAMES and key != SHEET:
            return GAMES[key].lowest_wins({})
        if pad := self._pad(key):
            return pad.wins == "low"
        return self._as_last_played.get(key, self._games.facts_of(key).lowest_wins)


def goes_by_scores(play: Play) -> bool:
    return _end(play) == End() and len(play.results) > 1


def minutes_of(play: Play) -> int:
    return min(max(play.minutes, 0), MOST_MINUTES)


def notes_of(play: Play) -> Notes:
    lines = [*(f"{each.name}: {each.remark}" for each in play.results if each.remark), play.note]
    note = clean_lines("\n".join(lines)[:LONGEST_NOTE]) if any(lines) else ""
    return Notes(note, _clean_title(play.location), ignored=play.ignored)


@lru_cache(maxsize=1024)
def _clean_title(text: str) -> str:
    return one_line(one_line(text[: 2 * LONGEST_TITLE])[:LONGEST_TITLE])


def _won_by_lowest(play: Play) -> bool | None:
    """As its stated winners show, or else its one stated loser."""
    winners = play.stated_winners
    losers = [seat for seat, each in enumerate(play.results) if each.won is False]
    if not winners and (len(losers) != 1 or play.id):
        return None
    stayed = {seat: each.total for seat, each in enumerate(play.results) if seat not in play.left}
    totals = [total for total in stayed.values() if total is not None]
    marked = {stayed.get(seat) for seat in winners or losers}
    if len(totals) < len(stayed) or min(totals) == max(totals) or len(marked) != 1:
        return None
    return {min(totals): bool(winners), max(totals): not winners}.get(marked.pop() or 0)


def _end(play: Play) -> End:
    results, winners = play.results, play.stated_winners
    if not winners:
        has_score = any(each.total is not None for each in results)
        all_lost = all(each.won is False or each.place for each in results)
        return End() if has_score and play.has_result and not all_lost else End(())
    if not any(each.place for seat, each in enumerate(results) if seat not in winners):
        return End(winners)
    last = 1 + max(each.place or 0 for each in results)
    order = [0 if seat in winners else each.place or last for seat, each in enumerate(results)]
    return EndInOrder(None, tuple(1 + sum(other < own for other in order) for own in order))


def _origin(play: Play) -> Origin:
    seats = [{"startPlayer": True} if each.started else {} for each in play.results]
    expansions: list[Json] = [
        {"bggId": each.bgg, "game": {"name": each.title, "bggId": each.bgg, "isExpansion": True}}
        for each in play.expansions
    ]
    game = {"bggId": play.bgg} if play.bgg else {}
    game |= {"isExpansion": True} if play.is_expansion else {}
    facts = PlayFacts(game, seats=seats, expansions=expansions, partial=True)
    return Origin("totals" if play.exported else "log", facts=facts)

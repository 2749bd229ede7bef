"""Plays from BG Stats, as finished score sheets, and what it says of their games."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import groupby

from companion.app.basics import clock
from companion.app.basics.bg_stats_versions import seen_in_bg_stats
from companion.app.basics.derived_id import derived_id
from companion.app.catalogue.bgg_titles import title_here
from companion.app.exchange.bgstats.meta_data import has_left_in, rules_in
from companion.app.exchange.bgstats.result import Stated, finished_sheet, scores_differ
from companion.app.exchange.bgstats.scoring import (
    Scoring,
    format_2_scoring,
    scoring_of,
    setting_for,
)
from companion.app.exchange.bgstats.writing import ABOUT, UNSTATED
from companion.app.exchange.formats.limits import LONGEST_NOTE, MOST_MATCHES
from companion.app.exchange.formats.records import clean_note, read_id, read_time
from companion.app.library.game_facts import GameFacts, ListedGame, known_number
from companion.app.match.ancestry import Ancestry
from companion.app.match.journal import ANONYMOUS, Journal, Seat, journal_of
from companion.app.match.notes import Notes
from companion.app.match.origin import Json, Origin, PlayFacts
from companion.app.match.timing import MOST_MINUTES
from companion.app.players.roster import numbered_guests_last
from companion.core.fields import Field, Fields, Score, as_json, as_number, tidy
from companion.core.names import LONGEST_NAME, LONGEST_TITLE, name_key, number_duplicates, one_line
from companion.core.refusal import BadInput, Code, Refusal
from companion.games.score_sheet.sums import add_up

_GUEST_NAME = "Anonymous"
# What a score sheet has no place for is kept with the match, and goes back out with it.
_ROW_FACTS = ("uuid", "name")
_GAME_FLAGS = ("highestWins", "noPoints", "cooperative", "usesTeams", "isExpansion")
_PLAY_FACTS = ("uuid", "entryDate", "rounds", "scoringSetting", "board")
_PLAY_FLAGS = ("usesTeams", "manualWinner")
_SEAT_FACTS = ("score", "rank", "seatOrder", "team", "teamRole", "role", "anonymousName")
_SEAT_FLAGS = ("startPlayer", "newPlayer")
_MOST_EXPANSIONS = 50
# Marks the exports of formats 1 and 2, whose `scoringSetting` is never a co-operative one.
_FORMER_ABOUT = "Plays from Tableside, to be opened with BG Stats."
_NOBODY = Fields({"isAnonymous": True})


class PlayFile:
    def __init__(self, fields: Fields) -> None:
        self.plays = fields["plays"].items()
        # One for each comment that had to be shortened.
        self.warnings: list[Refusal] = []
        if len(self.plays) > MOST_MATCHES:
            raise BadInput(Code.TOO_LARGE, "matches", most=MOST_MATCHES)
        self._games, self._places, self._players = (
            _by_id(fields, key) for key in ("games", "locations", "players")
        )
        # Numbered across the file, so that namesakes stay apart in every play.
        names = number_duplicates(
            _name(player, "name") or _GUEST_NAME for player in self._players.values()
        )
        self._names = dict(zip(self._players, names, strict=True))
        user = fields.get("userInfo", {}).value
        self._me = self._row(Fields(user if isinstance(user, dict) else {}), "meRefId")
        # A file of plays says what it is. A backup does not.
        self._about = fields.get("about", "").value
        self._is_ours = self._about in (ABOUT, _FORMER_ABOUT)
        self._turns = _turns(self.plays, by_entry=not self._is_ours)
        # The ids of the plays that were deleted in BG Stats.
        self.deleted = {
            read_id(_text(row, "uuid"))
            for row in _rows(fields, "deletedObjects")
            if _text(row, "objectType").lower() == "play"
        }

    def games(self) -> list[ListedGame]:
        """None from our own export, which only describes each game's first match."""
        games = [] if self._is_ours else [*self._games.values()]
        # A file of plays may be a friend's, and not everyone keeps their collection in BG Stats.
        has_collection = not self._about and any(_rows(game, "copies") for game in games)
        return [_listed_game(game, has_collection=has_collection) for game in games]

    def journal(self, index: int) -> Journal:
        play = self.plays[index].fields()
        game = self._games.get(play["gameRefId"].whole())
        if game is None:
            raise play["gameRefId"].refuse("unknown-reference")
        listed = [seat.fields() for seat in play.get("playerScores", []).items()]
        order = list(range(len(listed)))
        if all(as_number(seat.get("seatOrder", 0).value) for seat in listed):
            order.sort(key=lambda number: listed[number]["seatOrder"].number())
        seats = [listed[number] for number in order] or [Fields({})]
        people = [self._seat(seat) for seat in seats]
        names = numbered_guests_last(people)
        in_teams = _flag(play, "usesTeams", default=_flag(game, "usesTeams", default=True))
        stated = [_stated(*each, in_teams=in_teams) for each in zip(seats, names, strict=True)]
        scoring, former = self._scoring(play, game, [each.won for each in stated])
        setup = {"title": _title(game), "wins": "low" if scoring.lowest_wins else "high"}
        setup["played_under"] = rules = rules_in(play)
        match = finished_sheet(stated, setup, cooperative=scoring.cooperative)
        was_misread = scoring != former or bool(rules) or any(each.has_left for each in stated)

        started = read_time(play["playDate"])
        minutes = min(max(as_number(play.get("durationMin", 0).value) or 0, 0), MOST_MINUTES)
        ended = (datetime.fromisoformat(started) + timedelta(minutes=int(minutes))).isoformat()
        if _text(play, "uuid"):
            match_id = read_id(_text(play, "uuid"))
        else:
            # These values must never change, or such a play would be imported a second time.
            first_names = number_duplicates(map(self._name_in_file, seats))
            title, wins = _text(game, "name"), "low" if former.lowest_wins else "high"
            first_setup = {"title": title[:LONGEST_TITLE], "wins": wins}
            scores = as_json([each.score for each in stated])
            match_id = derived_id(started, first_setup, first_names, scores)
        place = self._places.get(as_number(play.get("locationRefId", "").value), Fields({}))
        source = PlayFacts(
            _game_facts(game),
            _facts(play, _PLAY_FACTS, _PLAY_FLAGS),
            [
                self._seat_facts(seats[seat], names[seat]) | ({"listed": n} if n != seat else {})
                for seat, n in enumerate(order)
            ],
            _facts(place, _ROW_FACTS),
            {} if self._me is _NOBODY else _facts(self._me, _ROW_FACTS, ("isAnonymous",)),
            self._expansions(play),
            summed=scores_differ(stated, match.sides.teams),
            no_players=not listed,
        )
        if self._about == _FORMER_ABOUT and scoring.cooperative:
            has_points = any(each.score is not None for each in stated)
            source.play["scoringSetting"] = setting_for(scoring, has_points=has_points)
        if source.summed:
            for facts, each in zip(source.seats, stated, strict=True):
                facts["points"] = as_json(each.score)
        unread = [f"{each['seat']}: {each['score']}" for each in source.seats if "unread" in each]
        comment = str(play.get("comments", "").value).strip()
        notes = Notes(
            self._note(comment, *unread, play=f"{match.title} {started[:10]}".strip()),
            _text(place, "name"),
            ignored=_flag(play, "ignored"),
        )
        ids = [each.player for each in people]
        if turn := self._turns.get(index):
            started = clock.with_turn(started, turn)
        return replace(
            journal_of(match, ids, match_id, started, ended),
            notes=notes,
            origin=Origin("play", _modified(play), source),
            ancestry=Ancestry((seen_in_bg_stats(_modified(play), was_misread=was_misread),)),
        )

    def _scoring(self, play: Fields, game: Fields, won: list[bool]) -> tuple[Scoring, Scoring]:
        """How the play was scored, and what the releases of format 2 made of it."""
        setting = as_number(play.get("scoringSetting", 0).value)
        # Only their exports say `cooperative` of a play.
        cooperative = _flag(play, "cooperative", default=_flag(game, "cooperative"))
        usual = Scoring(not _flag(game, "highestWins", default=True), cooperative)
        former = format_2_scoring(setting, usual, won)
        is_theirs = self._about == _FORMER_ABOUT and setting in (1, 2)
        return former if is_theirs else scoring_of(setting, usual, won), former

    def _note(self, comment: str, *scores: str, play: str) -> str:
        """Cuts a long comment, leaving room for `scores`, which could not be read as numbers."""
        room = LONGEST_NOTE - sum(len(line) + 1 for line in scores)
        if len(comment) > room:
            self.warnings.append(Refusal(Code.COMMENT_CUT, play=play, most=LONGEST_NOTE))
        lines = filter(None, (comment[: max(room, 0)], *scores))
        return clean_note("\n".join(lines)[:LONGEST_NOTE])

    def _row(self, fields: Fields, key: str) -> Fields:
        """The player that `key` refers to. An unknown one is anonymous."""
        return self._players.get(as_number(fields.get(key, "").value), _NOBODY)

    def _seat(self, seat: Fields) -> Seat:
        player = self._row(seat, "playerRefId")
        if _flag(player, "isAnonymous"):
            name = _name(seat, "anonymousName") or _name(player, "name") or _GUEST_NAME
            return Seat(ANONYMOUS, name)
        given = _text(player, "uuid")
        return Seat(given and read_id(given), self._name_in_file(seat))

    def _name_in_file(self, seat: Fields) -> str:
        is_guest = _flag(self._row(seat, "playerRefId"), "isAnonymous")
        name = self._names.get(as_number(seat.get("playerRefId", "").value), _GUEST_NAME)
        return (is_guest and _name(seat, "anonymousName")) or name

    def _seat_facts(self, seat: Fields, name: str) -> Json:
        facts = _facts(seat, _SEAT_FACTS, _SEAT_FLAGS)
        # These are 0 or false in most plays, and go out as that when they are missing.
        facts = {key: v for key, v in facts.items() if v or key not in UNSTATED}
        if not _score(seat)[1]:
            facts |= {"score": _text(seat, "score"), "unread": True}
        return {"seat": name, "player": _facts(self._row(seat, "playerRefId"), _ROW_FACTS), **facts}

    def _expansions(self, play: Fields) -> list[Json]:
        return [
            _facts(row, ("uuid", "bggId")) | {"game": _game_facts(game)}
            for row in _rows(play, "expansionPlays")[:_MOST_EXPANSIONS]
            if (game := self._games.get(as_number(row.get("gameRefId", "").value))) is not None
        ]


def _turns(plays: list[Field], *, by_entry: bool) -> dict[int, int]:
    """By position in the file, how many plays of the same date and time came before."""
    dated = []
    for index, raw in enumerate(plays):
        with suppress(BadInput):
            play = raw.fields()
            entered = _text(play, "entryDate") if by_entry else ""
            dated.append((read_time(play["playDate"]), entered, index))
    return {
        index: turn
        for _, equals in groupby(sorted(dated), key=lambda each: each[0])
        for turn, (_, _, index) in enumerate(equals)
    }


def _by_id(fields: Fields, key: str) -> dict[Score | None, Fields]:
    rows = fields.get(key, []).items()
    if len(rows) > MOST_MATCHES:
        raise BadInput(Code.TOO_LARGE, "matches", most=MOST_MATCHES)
    return {row["id"].whole(): row for row in map(Field.fields, rows)}


def _rows(fields: Fields, key: str) -> list[Fields]:
    """For a list that is not worth refusing anything for."""
    given = fields.get(key, []).value
    return [Fields(row) for row in given if isinstance(row, dict)] if type(given) is list else []


def _modified(play: Fields) -> str | None:
    """In ISO form, so that times compare as text."""
    with suppress(BadInput):
        return clock.wall_clock(read_time(play["modificationDate"])).isoformat()
    return None


def _text(fields: Fields, key: str) -> str:
    return one_line(str(fields.get(key, "").value)[:1000])


def _name(fields: Fields, key: str) -> str:
    name = _text(fields, key)[:LONGEST_NAME].strip()
    return name if name_key(name) else ""


def _flag(fields: Fields, key: str, *, default: bool = False) -> bool:
    return tidy(str(fields.get(key, default).value)) in ("true", "1", "1.0")


def _facts(fields: Fields, keys: tuple[str, ...], flags: tuple[str, ...] = ()) -> Json:
    facts: Json = {key: _flag(fields, key) for key in flags if key in fields}
    for key in filter(fields.__contains__, keys):
        value = fields[key].value
        if isinstance(value, str) or key in _ROW_FACTS:
            facts[key] = _text(fields, key)
        elif (number := as_number(value)) is not None:
            facts[key] = as_json(number)
    return facts


def _game_facts(game: Fields) -> Json:
    return _facts(game, (*_ROW_FACTS, "bggId"), _GAME_FLAGS)


def _stated(seat: Fields, name: str, *, in_teams: bool) -> Stated:
    rank = as_number(seat.get("rank", 0).value) or 0
    label = _text(seat, "team") if in_teams else ""
    team = label if (number := as_number(label)) is None else str(number)
    return Stated(name, _score(seat)[0], _flag(seat, "winner"), rank, team, has_left_in(seat))


def _score(seat: Fields) -> tuple[Score | None, bool]:
    """The score, and whether it could be read as a number or a sum."""
    try:
        return add_up(_text(seat, "score")), True
    except BadInput:
        return None, False


def _title(game: Fields) -> str:
    return title_here(_text(game, "name")[:LONGEST_TITLE], as_number(game.get("bggId", 0).value))


def _listed_game(game: Fields, *, has_collection: bool) -> ListedGame:
    def number(key: str) -> int | None:
        return known_number(as_number(game.get(key, 0).value))

    def flag(key: str) -> bool | None:
        return _flag(game, key) if _text(game, key) else None

    def opposite(key: str) -> bool | None:
        return None if flag(key) is None else not flag(key)

    owned = any(_flag(copy, "statusOwned") for copy in _rows(game, "copies"))
    is_base = flag("isBaseGame")
    facts = GameFacts(
        min_players=number("minPlayerCount"),
        max_players=number("maxPlayerCount"),
        min_minutes=number("minPlayTime"),
        max_minutes=number("maxPlayTime"),
        min_age=number("minAge"),
        owned=owned if has_collection and "copies" in game else None,
        expansion=opposite("isBaseGame")
        if is_base or "isExpansion" not in game
        else flag("isExpansion"),
        cooperative=flag("cooperative"),
        teams=flag("usesTeams"),
        no_points=flag("noPoints"),
        lowest_wins=None if flag("noPoints") else opposite("highestWins"),
    )
    return ListedGame(_title(game), facts)

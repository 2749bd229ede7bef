"""Plays from BG Stats, as finished score sheets."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import groupby

from companion.app.basics import clock
from companion.app.basics.derived_id import derived_id
from companion.app.catalogue.bgg_titles import titles_by_bgg_id
from companion.app.exchange.bgstats.result import Stated, finished_sheet, scores_differ
from companion.app.exchange.bgstats.writing import ABOUT, UNSTATED
from companion.app.exchange.formats.limits import LONGEST_NOTE, MOST_MATCHES
from companion.app.exchange.formats.records import clean_note, read_id, read_time
from companion.app.library.game_identity import title_key
from companion.app.match.ancestry import Ancestry
from companion.app.match.journal import ANONYMOUS, Journal, Seat, journal_of
from companion.app.match.notes import Notes
from companion.app.match.origin import Json, Origin, PlayFacts, seen_in_bg_stats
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
        self._is_ours = fields.get("about", "").value == ABOUT
        self._turns = _turns(self.plays, by_entry=not self._is_ours)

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
        scoring = as_number(play.get("scoringSetting", 0).value)
        highest = scoring == 1 or (scoring != 2 and _flag(game, "highestWins", default=True))
        setup = {"title": _text(game, "name")[:LONGEST_TITLE], "wins": "high" if highest else "low"}
        match = finished_sheet(
            stated,
            setup | {"title": _known_title(game) or setup["title"]},
            cooperative=_flag(play, "cooperative", default=_flag(game, "cooperative")),
        )

        started = read_time(play["playDate"])
        minutes = min(max(as_number(play.get("durationMin", 0).value) or 0, 0), MOST_MINUTES)
        ended = (datetime.fromisoformat(started) + timedelta(minutes=int(minutes))).isoformat()
        if _text(play, "uuid"):
            match_id = read_id(_text(play, "uuid"))
        else:
            # These values must never change, or such a play would be imported a second time.
            first_names = number_duplicates(map(self._name_in_file, seats))
            match_id = derived_id(started, setup, first_names, as_json([s.score for s in stated]))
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
            ancestry=Ancestry((seen_in_bg_stats(_modified(play)),)),
        )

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
        given = play.get("expansionPlays", []).value
        rows = (
            [Fields(row) for row in given if isinstance(row, dict)] if type(given) is list else []
        )
        return [
            _facts(row, ("uuid", "bggId")) | {"game": _game_facts(game)}
            for row in rows[:_MOST_EXPANSIONS]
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
    return Stated(name, _score(seat)[0], _flag(seat, "winner"), rank, team)


def _score(seat: Fields) -> tuple[Score | None, bool]:
    """The score, and whether it could be read as a number or a sum."""
    try:
        return add_up(_text(seat, "score")), True
    except BadInput:
        return None, False


def _known_title(game: Fields) -> str:
    """The title of the built-in game with this one's BoardGameGeek id, if its own is another."""
    bgg_id = as_number(game.get("bggId", 0).value)
    title = titles_by_bgg_id().get(bgg_id, "") if bgg_id else ""
    return "" if title_key(title) == title_key(_text(game, "name")) else title

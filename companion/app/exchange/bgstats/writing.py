"""Finished matches for BG Stats: a play file, or its one-tap link."""

import json
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from urllib.parse import quote

from companion.app.basics import clock
from companion.app.basics.derived_id import derived_id
from companion.app.exchange.bgstats.meta_data import left_field, rules_field
from companion.app.exchange.bgstats.scoring import Scoring, setting_for
from companion.app.exchange.formats.records import read_id
from companion.app.library.game_identity import title_key
from companion.app.match.journal import Journal, Seat
from companion.app.match.origin import Json, PlayFacts
from companion.app.match.play_facts import own_scores, seat_facts, text_of
from companion.app.match.roles import expansions_of, noted_roles, roles_of
from companion.app.merging.positions import changed_at
from companion.app.players.roster import Roster
from companion.core.fields import as_json, plain_number
from companion.core.names import name_key
from companion.core.score_table import opening_starter, score_columns
from companion.games import GAMES

_LINK = "https://app.bgstatsapp.com/createPlay.html?data="
_SOURCE = "Tableside"
ABOUT = f"Plays from {_SOURCE}. Open this file with BG Stats."
_DATE = "%Y-%m-%d %H:%M:%S"
# What BG Stats writes for a seat where nothing was entered.
UNSTATED = {"rank": 0, "seatOrder": 0, "startPlayer": False, "newPlayer": False}
# A seat's facts that still hold once the result has been changed here.
_OF_THE_PLAYER = ("startPlayer", "newPlayer", "role", "teamRole", "anonymousName")
_OF_THE_RESULT = ("score", "rank", "seatOrder", "team")


class PlayLog:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._now = clock.wall_clock(clock.now()).strftime(_DATE)
        self._lists: dict[str, dict[str, Json]] = {"players": {}, "locations": {}, "games": {}}
        self._plays: list[Json] = []
        # How many plays came from each user of BG Stats.
        self._authors: Counter[str] = Counter()

    def add(self, journal: Journal, title: str) -> None:
        match, source = journal.match, journal.origin.facts
        played = clock.wall_clock(journal.started).strftime(_DATE)
        game = self._listed("games", _game(journal, source, title))
        play = {
            "entryDate": played,
            "rounds": 0
            if journal.origin.is_imported or not match.has_rounds
            else len([c for c in score_columns(match) if not c.by_hand]),
            "manualWinner": True,
            "scoringSetting": _scoring_setting(journal),
            "usesTeams": bool(match.sides.teams),
            **source.play,
            "uuid": _as_it_came(journal.id, source.play),
            "playDate": played,
            "modificationDate": clock.wall_clock(changed_at(journal)).strftime(_DATE),
            "gameRefId": game["id"],
            "durationMin": journal.minutes,
            "ignored": journal.notes.ignored,
            "playerScores": self._scores(journal, source),
            **rules_field(match.rules.variant(match.setup, len(match.players))),
        }
        if not journal.is_untouched_import:
            play["scoringSetting"] = _scoring_setting(journal)
            play |= {} if source.partial else {"usesTeams": bool(match.sides.teams)}
        if place := journal.notes.place:
            row = {"uuid": derived_id("place", place), "name": place}
            row |= source.location if source.location.get("name") == place else {}
            play["locationRefId"] = self._listed("locations", row)["id"]
        if comment := _comment(journal, source):
            play["comments"] = comment
        if expansions := _expansions(journal):
            play["expansionPlays"] = [self._expansion(each) for each in expansions]
        if source.me:
            self._authors[json.dumps(source.me)] += 1
        self._plays.append(play)

    def to_bytes(self) -> bytes:
        user = {"meRefId": self._me()}
        lists = {key: list(rows.values()) for key, rows in self._lists.items()}
        file = {"about": ABOUT, **lists, "plays": self._plays, "userInfo": user}
        return json.dumps(file, ensure_ascii=False).encode("utf-8", "replace")

    def _scores(self, journal: Journal, source: PlayFacts) -> list[Json]:
        kept, unchanged = seat_facts(journal), journal.is_untouched_import
        if unchanged and source.no_players:
            return []
        scores = []
        for seat, facts, result in zip(journal.seats, kept, _results(journal), strict=True):
            score = None if result["score"] is None else plain_number(result["score"])
            row = {"playerRefId": self._player(seat, facts), **result, "score": score}
            if unchanged:
                row |= {} if source.partial or not facts else UNSTATED
                row |= {key: facts[key] for key in _OF_THE_RESULT if key in facts}
                if facts and "score" not in facts and journal.match.sides.teams:
                    row["score"] = None
                if facts and "team" not in facts:
                    row.pop("team", None)
            scores.append(row | {key: facts[key] for key in _OF_THE_PLAYER if key in facts})
        for row, role in zip(scores, noted_roles(journal), strict=True):
            row |= {} if role is None else {"role": role}
        listed = [facts.get("listed", n) for n, facts in enumerate(kept)]
        if unchanged and all(n in listed for n in range(len(scores))):
            return [scores[listed.index(n)] for n in range(len(scores))]
        return scores

    def _player(self, seat: Seat, facts: Json) -> int:
        """One row for each person, under the id and name that they came with, unless renamed."""
        came_as, person = facts.get("player", {}), self._roster.at(seat)
        row = {"uuid": _player_id(seat, self._roster), "name": person.name}
        if seat.is_anonymous:
            row["uuid"] = derived_id("guest", came_as.get("name", seat.name))
            return int(self._listed("players", row | came_as | {"isAnonymous": True})["id"])
        row |= came_as | ({} if person.name == seat.name else {"name": person.name})
        return int(self._listed("players", row | {"isAnonymous": False}, person.id)["id"])

    def _me(self) -> int:
        """Whoever wrote most of the plays that came from BG Stats, or else the first player."""
        if not self._authors:
            return 1
        me = {"name": "", "isAnonymous": False} | json.loads(self._authors.most_common(1)[0][0])
        given = me.setdefault("uuid", derived_id("guest", me["name"]))
        person = self._roster.find(read_id(given)) or self._roster.named(me["name"])
        key = person.id if person and not me["isAnonymous"] else given
        return int(self._listed("players", me, key)["id"])

    def _expansion(self, kept: Json) -> Json:
        game = {"uuid": derived_id("expansion", kept["game"].get("name", "")), **kept["game"]}
        facts = {key: value for key, value in kept.items() if key != "game"}
        return {**facts, "gameRefId": self._listed("games", game)["id"]}

    def _listed(self, table: str, row: Json, key: str = "") -> Json:
        rows = self._lists[table]
        new = {**row, "id": len(rows) + 1, "modificationDate": self._now}
        return rows.setdefault(key or row["uuid"], new)


def play_link(journal: Journal, roster: Roster, title: str) -> str:
    """With every key, even an empty one, as BG Stats on Android rejects a link that lacks some."""
    source = journal.origin.facts
    game, kept = _game(journal, source, title), seat_facts(journal)
    roles = roles_of(journal) or [""] * len(kept)
    players = [
        {
            "name": roster.at(seat).name,
            "sourcePlayerId": _player_id(seat, roster),
            "startPlayer": facts.get("startPlayer", result["startPlayer"]),
            "winner": result["winner"],
            "rank": result["rank"],
            "score": as_json(result["score"] or 0),
            "role": role,
        }
        for seat, facts, role, result in zip(
            journal.seats, kept, roles, _results(journal), strict=True
        )
    ]
    # The link's date is the play's end, in UTC. A time with no zone is this device's.
    started = datetime.fromisoformat(journal.started).astimezone(UTC)
    ended = started + timedelta(minutes=journal.minutes)
    data = {
        "sourceName": _SOURCE,
        "sourcePlayId": journal.id,
        "playDate": ended.strftime(_DATE),
        "durationMin": journal.minutes,
        "location": journal.notes.place,
        "comments": journal.notes.note,
        "board": text_of(source.play, "board"),
        "game": {
            "name": game["name"],
            "sourceGameId": game["uuid"],
            "bggId": game["bggId"],
            "highestWins": not journal.match.lowest_wins,
            "noPoints": not _has_points(journal),
        },
        "players": players,
    }
    return _LINK + quote(json.dumps(data, separators=(",", ":")), safe="")


def _expansions(journal: Journal) -> list[Json]:
    """Those that were imported go out as they came, unless they were taken off here."""
    imported, noted = journal.origin.facts.expansions, journal.notes.expansions
    titles = [text_of(each["game"], "name") for each in imported]
    kept = [each for each, title in zip(imported, titles, strict=True) if noted.get(title, True)]
    added = (title for title in expansions_of(journal) if title not in titles)
    games = ({"name": title, "bggId": 0, "isExpansion": True} for title in added)
    return [*kept, *({"bggId": 0, "game": game} for game in games)]


def _as_it_came(our_id: str, row: Json) -> str:
    """An id in BG Stats' own spelling, which may be upper case."""
    return str(row["uuid"]) if "uuid" in row and read_id(row["uuid"]) == our_id else our_id


def _player_id(seat: Seat, roster: Roster) -> str:
    return derived_id("guest", seat.name) if seat.is_anonymous else roster.at(seat).id


def _comment(journal: Journal, source: PlayFacts) -> str:
    """Without the scores that were put in the note, where they go out as scores again."""
    seats = source.seats if journal.is_untouched_import else []
    scores = {f"{each.get('seat')}: {each.get('score')}" for each in seats if "unread" in each}
    return "\n".join(line for line in journal.notes.note.split("\n") if line not in scores)


def _scoring_setting(journal: Journal) -> int:
    match, source = journal.match, journal.origin.facts
    cooperative = match.sides.cooperative or (
        source.partial and bool(source.game.get("cooperative"))
    )
    won = [seat in match.standing.winners for seat in range(len(match.players))]
    scoring = Scoring(match.lowest_wins, cooperative).given(won)
    return setting_for(scoring, has_points=_has_points(journal))


def _has_points(journal: Journal) -> bool:
    match = journal.match
    return any(score is not None for score in match.rules.reported_scores(match.state))


def _game(journal: Journal, source: PlayFacts, title: str) -> Json:
    match, key, came_as = journal.match, title_key(title), source.game
    # Renamed or merged here, so it no longer goes by what BG Stats called it.
    if key != title_key(match.title) and match.title:
        came_as = {name: value for name, value in came_as.items() if name not in ("uuid", "name")}
    return {
        "uuid": derived_id("game", key if key in GAMES else match.rules.id, name_key(title)),
        "name": title,
        "bggId": match.rules.bgg_id_of(match.setup),
        "highestWins": not match.lowest_wins,
        "noPoints": not _has_points(journal),
        "cooperative": match.sides.cooperative,
        "usesTeams": bool(match.sides.teams),
        **came_as,
    }


def _results(journal: Journal) -> Iterator[Json]:
    match, ranks, own = journal.match, journal.match.ranks, own_scores(journal)
    scores = match.rules.reported_scores(match.state)
    first = opening_starter(match) if match.rules.has_start_player else None
    left = match.rules.left_early(match.state)
    teams = {seat: n for n, team in enumerate(match.sides.teams) for seat in team}
    for seat, score in enumerate(scores):
        yield {
            "score": own.get(seat, score),
            "winner": seat in match.standing.winners,
            "rank": ranks[seat],
            "seatOrder": seat + 1,
            "startPlayer": seat == first,
            "newPlayer": False,
            **({"team": str(teams[seat])} if teams else {}),
            **left_field(has_left=seat in left),
        }

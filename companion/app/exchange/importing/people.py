"""Which of the roster's players each name in a log is."""

import re
from collections.abc import Mapping, Sequence

from companion.app.exchange.formats.kept_logs import KeptLog
from companion.app.exchange.importing.report import Report
from companion.app.exchange.logs.cells import key_of_name
from companion.app.exchange.logs.play import Result
from companion.app.index.summary import Summary
from companion.app.match.journal import ANONYMOUS, Seat
from companion.app.players.likeness import Likeness
from companion.app.players.newcomer import Newcomer
from companion.app.players.roster import Roster
from companion.core.names import number_duplicates

_GUEST = "Anonymous"
_GUEST_NAME = re.compile(r"(anonymous( player)?( \d+)?)?")


def key_in_log(result: Result) -> str:
    """An account is one person under any name, and two accounts are two people."""
    return f"@{key_of_name(result.account)}" if result.account else key_of_name(result.name)


def newcomers_in_logs(report: Report, roster: Roster, chosen: Mapping[str, str]) -> list[Newcomer]:
    """A log has no ids, so it lists every name. `roster` is as it was before the import."""
    likeness, found = Likeness(roster.players), []
    for key, (name, seat) in report.names.items():
        player, ruled_out = roster.find(seat.player), frozenset(report.met[key])
        suggested = player
        if not player:
            suggested = likeness.likeliest(name, ruled_out)
        elif key not in chosen:
            suggested = None
        shown = f"{name} ({key})" if key.startswith("@") else name
        found.append(Newcomer(key, shown, seat.name, player, suggested, ruled_out))
    return found


class People:
    """For one log. `chosen` has the user's answers, as `Answers.players` does."""

    def __init__(self, roster: Roster, chosen: Mapping[str, str], log: KeptLog) -> None:
        self._roster, self._chosen = roster, chosen
        self._named = {key_of_name(each.name): each.id for each in roster.everyone}
        self.ids, self.renamed = {**log.players}, {**log.renamed}
        self._seats: dict[str, Seat] = {}
        # By the key of a player's name, the account that has it.
        self._accounts = {
            key_of_name(player.name): key
            for key, player_id in self.ids.items()
            if key.startswith("@") and (player := roster.find(player_id))
        }

    def key(self, result: Result) -> str:
        """The same for a column after its heading has changed."""
        return self.renamed.get(key := key_in_log(result), key)

    def seat(self, result: Result) -> Seat:
        """A new player's seat has no id."""
        if (key := key_in_log(result)) not in self._seats:
            self._seats[key] = self._new_seat(result, key)
        return self._seats[key]

    def is_on_roster(self, key: str) -> bool:
        return key in self._named

    def person(self, result: Result) -> str:
        return key_of_name(self.seat(result).name)

    def persons_in(self, match: Summary) -> list[str]:
        return [key_of_name(self._roster.at(seat).name) for seat in match.seats]

    def learn(self, results: Sequence[Result], match: Summary) -> None:
        """From a match that the log brought before logs were remembered.

        A name that was given to a player of another name is told by its score.
        """
        if all(self.key(each) in self.ids for each in results):
            return
        seated = {key_of_name(seat.name): seat.player for seat in match.seats}
        names = {key_of_name(each.name) for each in results}
        others = [
            (seat.player, score)
            for seat, score in zip(match.seats, match.scores, strict=True)
            if key_of_name(seat.name) not in names
        ]
        for each in (each for each in results if not each.account):
            fitting = [player for player, score in others if score == each.total]
            player = seated.get(key_of_name(each.name), fitting[0] if len(fitting) == 1 else "")
            if player and player != ANONYMOUS:
                self.ids.setdefault(self.key(each), player)
        self._seats.clear()

    def _new_seat(self, result: Result, key: str) -> Seat:
        name = result.name
        if _GUEST_NAME.fullmatch(key):
            return Seat(ANONYMOUS, name or _GUEST)
        own = key_of_name(name)
        namesake = self._roster.named(name) or self._roster.find(self._named.get(own, ""))
        is_anothers = bool(result.account) and self._accounts.get(own, key) != key
        likely = self._roster.find(self.ids.get(self.key(result), ""))
        likely = likely or (None if is_anothers else namesake)
        player = self._roster.find(self._chosen[key]) if key in self._chosen else likely
        if player:
            seat = Seat(player.id, player.name)
        elif namesake or is_anothers:
            taken = {each.name for each in self._roster.everyone}
            taken.update(each.name for each in self._seats.values())
            seat = Seat("", number_duplicates([*taken, name])[-1])
        else:
            seat = Seat("", name)
        if result.account:
            self._accounts.setdefault(key_of_name(seat.name), key)
        return seat

"""Every address of the app as a value, and the parser that makes one from a path."""

from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, get_args

from companion.app.basics.period import Period
from companion.app.playing.correction_draft import CorrectionKind
from companion.games import GAMES

TabName = Literal["play", "games", "history", "stats", "players"]
PageName = Literal["log", "steps", "notes", "share", "setup", "date", "roles"]
PadPurpose = Literal["make", "copy", "edit"]

_MOST_SEGMENTS = 5


class Route(ABC):
    @property
    @abstractmethod
    def path(self) -> str: ...

    @property
    def parent(self) -> "Route":
        """Where Back leads."""
        return parse(self.path.rpartition("/")[0])

    def is_above(self, other: "Route") -> bool:
        return self != other and other.path.startswith(self.path.rstrip("/") + "/")


@dataclass(frozen=True)
class Tab(Route):
    name: TabName

    @property
    def path(self) -> str:
        return "/" if self.name == "play" else f"/{self.name}"


HOME, PLAYERS, SHELF, LEAGUE = Tab("play"), Tab("players"), Tab("games"), Tab("stats")


@dataclass(frozen=True)
class Settings(Route):
    @property
    def path(self) -> str:
        return "/settings"


@dataclass(frozen=True)
class NewMatch(Route):
    game: str
    # A `KnownGame.tag`.
    tag: str = ""
    # The list that the game was chosen from.
    above: Route = HOME

    @property
    def path(self) -> str:
        game = f"{self.game}_{self.tag}" if self.tag else self.game
        return f"/new/{game}" if self.above == HOME else f"{self.above.path}/new-{game}"


@dataclass(frozen=True)
class Game(Route):
    # A `KnownGame.tag`.
    tag: str
    above: Route = SHELF

    @property
    def path(self) -> str:
        on_shelf = self.above == SHELF
        return f"{self.above.path}/{'' if on_shelf else 'game-'}{self.tag}"


@dataclass(frozen=True)
class PadEditor(Route):
    above: Tab | Game
    purpose: PadPurpose = "make"
    # The id of the pad to edit or copy.
    pad: str = ""

    @property
    def path(self) -> str:
        return f"{self.above.path}/{self.purpose}-pad{'_' if self.pad else ''}{self.pad}"


@dataclass(frozen=True)
class Player(Route):
    id: str
    above: Route = PLAYERS

    @property
    def path(self) -> str:
        in_list = self.above == PLAYERS
        return f"{self.above.path}/{'' if in_list else 'player-'}{self.id}"


@dataclass(frozen=True)
class PlayerEdit(Route):
    player: Player

    @property
    def path(self) -> str:
        return f"{self.player.path}/edit"


@dataclass(frozen=True)
class Recap(Route):
    # Below a season, it tells that season's matches and points.
    above: Route
    period: Period

    @property
    def path(self) -> str:
        return f"{self.above.path.rstrip('/')}/recap-{self.period.tag}"


@dataclass(frozen=True)
class Night(Route):
    page: Literal["here", "tables"]

    @property
    def path(self) -> str:
        return f"/{self.page}"


@dataclass(frozen=True)
class LeaguePage(Route):
    name: Literal["ratings", "duels"]

    @property
    def path(self) -> str:
        return f"/stats/{self.name}"


RATINGS, HEAD_TO_HEAD = LeaguePage("ratings"), LeaguePage("duels")


@dataclass(frozen=True)
class Season(Route):
    """Leads to the League tab, which then shows that season, if one is named."""

    id: str = ""

    @property
    def path(self) -> str:
        return f"/stats/season-{self.id}".rstrip("-")


@dataclass(frozen=True)
class SeasonEditor(Route):
    above: Season
    is_new: bool = False

    @property
    def path(self) -> str:
        return f"{self.above.path}/{'new' if self.is_new else 'edit'}"


@dataclass(frozen=True)
class PastPlay(Route):
    above: Tab

    @property
    def path(self) -> str:
        return f"{self.above.path.rstrip('/')}/past"


@dataclass(frozen=True)
class PastChoice(Route):
    above: PastPlay
    name: Literal["game", "players", "scores"]

    @property
    def path(self) -> str:
        return f"{self.above.path}/{self.name}"


@dataclass(frozen=True)
class Match(Route):
    id: str
    from_history: bool = False

    @property
    def path(self) -> str:
        return f"/{'history' if self.from_history else 'match'}/{self.id}"


@dataclass(frozen=True)
class BelowMatch(Route):
    match: Match


@dataclass(frozen=True)
class MatchPage(BelowMatch):
    name: PageName

    @property
    def path(self) -> str:
        return f"{self.match.path}/{self.name}"


@dataclass(frozen=True)
class Correction(BelowMatch):
    kind: CorrectionKind
    entry: int
    # For a tap on one player's score.
    seat: int | None = None
    row: int = 0

    @property
    def path(self) -> str:
        cell = _suffix(self.seat) + _suffix(self.row or None)
        return f"{self.match.path}/fix-{self.kind}-{self.entry}{cell}"


@dataclass(frozen=True)
class Adjustment(BelowMatch):
    """Sets the match to what the table shows: now, or in an earlier `entry` that did so."""

    entry: int | None = None

    @property
    def path(self) -> str:
        return f"{self.match.path}/table{_suffix(self.entry)}"


@dataclass(frozen=True)
class Invite(Route):
    match: Match | None = None

    @property
    def path(self) -> str:
        return f"{self.match.path if self.match else ''}/invite"


@dataclass(frozen=True)
class Phone(Route):
    @property
    def path(self) -> str:
        return "/settings/phone"


@dataclass(frozen=True)
class ImportPreview(Route):
    above: Route

    @property
    def path(self) -> str:
        return f"{self.above.path.rstrip('/')}/import"


@dataclass(frozen=True)
class Link(Route):
    """What someone has sent: a match, a night, a pad, a table, or a roster and a shelf."""

    data: str

    @property
    def path(self) -> str:
        return f"/open/{self.data}".rstrip("/")

    @property
    def parent(self) -> Route:
        return HOME


@dataclass(frozen=True)
class LinkPart(Route):
    link: Link
    # Of one of its matches, from 1.
    number: int

    @property
    def path(self) -> str:
        return f"{self.link.path}/{self.number}"


@dataclass(frozen=True)
class LinkSteps(Route):
    above: Route

    @property
    def path(self) -> str:
        return f"{self.above.path}/steps"


@dataclass(frozen=True)
class SendLink(Route):
    above: Match | Recap | Game | Settings
    # Below a game, the id of one of its pads.
    pad: str = ""

    @property
    def path(self) -> str:
        return f"{self.above.path}/link{'_' if self.pad else ''}{self.pad}"


@dataclass(frozen=True)
class SendTable(Route):
    number: int

    @property
    def path(self) -> str:
        return f"/tables/{self.number}"


@dataclass(frozen=True)
class Scan(Route):
    above: Tab | Settings

    @property
    def path(self) -> str:
        return f"{self.above.path.rstrip('/')}/scan"


@dataclass(frozen=True)
class InviteFriend(Route):
    @property
    def path(self) -> str:
        return "/settings/friend"


AboutLinks = Link | LinkPart | LinkSteps | SendLink | SendTable | Scan | InviteFriend


@dataclass(frozen=True)
class Rules(Route):
    """It may follow any address, so that Back returns to where one was."""

    above: Route
    game: str

    @property
    def path(self) -> str:
        return f"{self.above.path.rstrip('/')}/rules-{self.game}"


@dataclass(frozen=True)
class Practice(Route):
    above: Route
    game: str

    @property
    def path(self) -> str:
        return f"{self.above.path.rstrip('/')}/practice-{self.game}"


@dataclass(frozen=True)
class Waiting(Route):
    """For a guest whose match cannot be shown yet or, with None, whose link no longer works."""

    match_id: str | None

    @property
    def path(self) -> str:
        return "/closed" if self.match_id is None else f"/waiting/{self.match_id}".rstrip("/")


TABS = tuple(map(Tab, get_args(TabName)))


def parse(path: str) -> Route:
    """A path that means nothing gives the nearest route above it. `Waiting` is never asked for."""
    *above, last = segments = path.strip("/").split("/")[:_MOST_SEGMENTS]
    match segments:
        case ["invite"]:
            return Invite()
        case ["new", wanted] if wanted.partition("_")[0] in GAMES:
            return NewMatch(*wanted.partition("_")[::2])
        case ["games" | "tables" as listed, wanted] if wanted.startswith("new-"):
            game, _, tag = wanted.removeprefix("new-").partition("_")
            return NewMatch(game, tag, parse(listed)) if game in GAMES else parse(listed)
        case ["past"] | ["history", "past"]:
            return PastPlay(Tab("history") if above else HOME)
        case ["open"] | ["open", _]:
            return Link(last if above else "")
        case ["scan" | "paste"] | ["settings", "scan" | "paste"]:
            return Scan(Settings() if above else HOME)
        case ["settings", "friend"]:
            return InviteFriend()
        case ["here" | "tables" as of_the_night]:
            return Night(of_the_night)
        case ["settings"]:
            return Settings()
        case ["import"] | ["games" | "history" | "settings", "import"]:
            return ImportPreview(parse("/".join(above)))
        case ["settings", "phone"]:
            return Phone()
        case ["games", "make-pad"]:
            return PadEditor(SHELF)
        case ["games", tag] if not tag.startswith(("rules-", "practice-")):
            return Game(tag)
        case ["players", player_id] if not player_id.startswith(("game-", "recap-")):
            return Player(player_id)
        case ["match" | "history" as section, match_id] if not match_id.startswith("recap-"):
            return Match(match_id, section == "history")
    parent = parse("/".join(above)) if above else HOME
    name, _, game = last.partition("-")
    if name in ("rules", "practice") and game in GAMES:
        return Rules(parent, game) if name == "rules" else Practice(parent, game)
    if page := _statistics_page(parent, name, game) or _link_page(parent, last):
        return page
    if isinstance(parent, Match):
        return _below_match(parent, last)
    if isinstance(parent, PastPlay):
        for choice in ("game", "players", "scores"):
            if last == choice:
                return PastChoice(parent, choice)
    if isinstance(parent, Game):
        return _below_game(parent, last)
    return parent if above else next((tab for tab in TABS if tab.name == last), HOME)


def _below_game(game: Game, segment: str) -> Route:
    name, _, pad = segment.partition("_")
    purpose = next((each for each in get_args(PadPurpose) if name == f"{each}-pad"), None)
    return PadEditor(game, purpose, pad) if purpose else game


def _link_page(above: Route, segment: str) -> Route | None:
    name, _, pad = segment.partition("_")
    match name, above:
        case "link", Match() | Settings():
            return SendLink(above)
        case "link", Recap() if above.period.kind == "night":
            return SendLink(above)
        case "link", Game() if pad:
            return SendLink(above, pad)
        case "steps", Link() | LinkPart():
            return LinkSteps(above)
        case _, Night("tables") if name.isdecimal() and len(name) < 4:
            return SendTable(int(name))
        case _, Link() if name.isdecimal() and len(name) < 4:
            return LinkPart(above, int(name))
    return None


def _statistics_page(above: Route, name: str, subject: str) -> Route | None:
    match name, above:
        case "recap", Tab() | Season():
            with suppress(ValueError):
                return Recap(above, Period.from_tag(subject))
        case "ratings" | "duels" as page, Tab("stats"):
            return LeaguePage(page)
        case "player", Tab("stats") | LeaguePage() | Game() if subject:
            return Player(subject, above)
        case "game", Tab("stats") | Player() | NewMatch() if subject:
            return Game(subject, above)
        case "season", Tab("stats"):
            return Season(subject)
        case "edit" | "new", Season():
            return SeasonEditor(above, name == "new")
        case "edit", Player():
            return PlayerEdit(above)
    return None


def _below_match(match: Match, segment: str) -> Route:
    words = segment.split("-")
    numbers = [int(word) for word in words if word.isdecimal() and len(word) < 6]
    match words:
        case ["log" | "steps" | "notes" | "share" | "setup" | "date" | "roles" as name]:
            return MatchPage(match, name)
        case ["invite"]:
            return Invite(match)
        case ["table", *_]:
            return Adjustment(match, *numbers[:1])
        case ["fix", "replace" | "insert" | "remove" | "round" as kind, *_] if numbers:
            return Correction(match, kind, *numbers[:3])
    return match


def _suffix(number: int | None) -> str:
    return "" if number is None else f"-{number}"

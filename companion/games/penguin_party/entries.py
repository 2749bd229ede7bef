"""What can be entered in Penguin Party."""

from dataclasses import dataclass, replace

from companion.core.fields import Fields
from companion.core.rules import Entry, read_counts
from companion.core.set_by_hand import Values, read_fixed
from companion.games.penguin_party.pyramid import COLOURS


@dataclass(frozen=True)
class Starter(Entry):
    type = "starter"
    colour: str


@dataclass(frozen=True)
class Play(Entry):
    type = "play"
    seat: int
    row: int
    col: int
    colour: str


@dataclass(frozen=True)
class Drop(Entry):
    type = "drop"
    seat: int


@dataclass(frozen=True)
class Tally(Entry):
    type = "tally"
    left: tuple[int, ...]


@dataclass(frozen=True)
class End(Entry):
    type = "end"


@dataclass(frozen=True)
class PlayOn(Entry):
    type = "play-on"


@dataclass(frozen=True)
class First(Entry):
    type = "first"
    seat: int


@dataclass(frozen=True)
class Adjust(Entry):
    type = "adjust"
    scores: tuple[int, ...] | None = None
    round: int | None = None
    first: int | None = None
    # The values that were set by hand, although the table may have them already.
    fixed: tuple[str, ...] | None = None

    @property
    def values(self) -> Values:
        return {"scores": self.scores, "round": self.round}


TYPES = tuple(kind.type for kind in (Starter, Play, Drop, Tally, End, PlayOn, First, Adjust))


def read_entry(fields: Fields, seat_count: int) -> Entry:
    match fields["type"].word(TYPES):
        case "starter":
            return Starter(fields["colour"].word(COLOURS))
        case "play":
            return Play(
                fields["seat"].index(seat_count),
                fields["row"].whole(0),
                fields["col"].whole(),
                fields["colour"].word(COLOURS),
            )
        case "drop":
            return Drop(fields["seat"].index(seat_count))
        case "tally":
            return Tally(tuple(count.whole() for count in fields["left"].items(seat_count)))
        case "end":
            return End()
        case "play-on":
            return PlayOn()
        case "first":
            return First(fields["seat"].index(seat_count))
        case _:
            return read_adjust(fields, seat_count)


def read_adjust(fields: Fields, seat_count: int) -> Adjust:
    entry = Adjust(
        read_counts(fields, "scores", seat_count),
        fields.optional("round", lambda number: number.whole(1)),
        fields.optional("first", lambda first: first.index(seat_count)),
    )
    return replace(entry, fixed=read_fixed(fields, entry.values))

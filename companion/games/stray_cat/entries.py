"""What can be entered in Stray Cat."""

from dataclasses import dataclass, replace

from companion.core.fields import Field, Fields
from companion.core.rules import LARGEST_ADJUSTMENT, Entry, read_counts
from companion.core.set_by_hand import Values, read_fixed
from companion.games.stray_cat.state import PLACES


@dataclass(frozen=True)
class Lay(Entry):
    type = "lay"
    seat: int
    place: int


@dataclass(frozen=True)
class Move(Entry):
    type = "step"
    seat: int
    by: int


@dataclass(frozen=True)
class Land(Entry):
    type = "land"
    place: int


@dataclass(frozen=True)
class Chase(Entry):
    type = "chase"


@dataclass(frozen=True)
class Hold(Entry):
    type = "hold"
    seat: int


@dataclass(frozen=True)
class Feed(Entry):
    type = "feed"
    place: int


@dataclass(frozen=True)
class Catch(Entry):
    """A whole turn in which the cat was caught. `seats` own the Holds, nearest first."""

    type = "catch"
    seats: tuple[int, ...]
    food: int = 0


@dataclass(frozen=True)
class End(Entry):
    type = "end"


@dataclass(frozen=True)
class First(Entry):
    type = "first"
    seat: int


@dataclass(frozen=True)
class Adjust(Entry):
    type = "adjust"
    scores: tuple[int, ...] | None = None
    cat: int | None = None
    food: tuple[int, ...] | None = None
    first: int | None = None
    # The values that were set by hand, although the table may have them already.
    fixed: tuple[str, ...] | None = None
    # True if turns may have been played since the last one that was entered.
    missed: bool | None = None

    @property
    def values(self) -> Values:
        return {"scores": self.scores, "cat": self.cat, "food": self.food}


TYPES = tuple(kind.type for kind in (Lay, Move, Land, Chase, Hold, Feed, Catch, End, First, Adjust))


def read_entry(fields: Fields, seat_count: int) -> Entry:
    match fields["type"].word(TYPES):
        case "lay":
            return Lay(fields["seat"].index(seat_count), fields["place"].index(PLACES))
        case "step":
            if (by := fields["by"].whole()) not in (1, -1):
                raise fields["by"].refuse("not-a-choice", choices="1, -1")
            return Move(fields["seat"].index(seat_count), by)
        case "land":
            return Land(fields["place"].index(PLACES))
        case "chase":
            return Chase()
        case "hold":
            return Hold(fields["seat"].index(seat_count))
        case "feed":
            return Feed(fields["place"].index(PLACES))
        case "catch":
            seats = tuple(seat.index(seat_count) for seat in fields["seats"].items())
            if not seats:
                raise fields["seats"].refuse("missing")
            return Catch(seats, fields.get("food", 0).whole(0, LARGEST_ADJUSTMENT))
        case "end":
            return End()
        case "first":
            return First(fields["seat"].index(seat_count))
        case _:
            entry = Adjust(
                read_counts(fields, "scores", seat_count),
                fields.optional("cat", lambda cat: cat.index(PLACES)),
                read_counts(fields, "food", PLACES),
                fields.optional("first", lambda first: first.index(seat_count)),
                missed=fields.optional("missed", Field.flag) or None,
            )
            return replace(entry, fixed=read_fixed(fields, entry.values))

"""Reads XML as a stream, in bounded memory. With no DTD there is no entity to expand or fetch."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from companion.core.refusal import BadInput, Code

_DEEPEST = 32
# Of elements inside one that is wanted. A spreadsheet's row has at most 16,384 cells.
_MOST_INSIDE = 60_000
# The parser holds a tag whole until it ends.
_LONGEST_TAG = 2**20
CHUNK = 2**16


@dataclass(slots=True)
class Element:
    # Names are without their namespace's prefix.
    name: str
    attributes: dict[str, str]
    children: list["Element"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.pieces)

    def get(self, key: str) -> str:
        return self.attributes.get(key, "").strip()

    def all(self, name: str) -> list["Element"]:
        return [child for child in self.children if child.name == name]

    def first(self, name: str) -> "Element":
        """The first child of that name, or an empty element if there is none."""
        return next((each for each in self.children if each.name == name), Element(name, {}))


class _Collector:
    def __init__(self, wanted: Collection[str]) -> None:
        self.found: list[Element] = []
        self._wanted = wanted
        self._open: list[Element] = []
        self._depth = self._inside = 0

    def start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._inside = self._inside + 1 if self._open else 0
        if self._depth > _DEEPEST or self._inside > _MOST_INSIDE:
            raise BadInput(Code.TOO_LARGE, "xml")
        name = name.rpartition(":")[2]
        if self._open or name in self._wanted:
            self._open.append(Element(name, attributes))

    def end(self, _: str) -> None:
        self._depth -= 1
        if self._open:
            element = self._open.pop()
            (self._open[-1].children if self._open else self.found).append(element)

    def text(self, text: str) -> None:
        if self._open:
            self._open[-1].pieces.append(text)


def refuse_dtd(*_: object) -> None:
    raise BadInput(Code.MALFORMED, "dtd")


def elements(chunks: Iterable[bytes] | Iterable[str], *wanted: str) -> Iterator[Element]:
    """The elements with one of these names, each with all that is inside it."""
    collector, parser, fed = _Collector(wanted), expat.ParserCreate(), 0
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = refuse_dtd
    parser.StartElementHandler, parser.EndElementHandler = collector.start, collector.end
    parser.CharacterDataHandler = collector.text
    try:
        for chunk in chunks:
            parser.Parse(chunk)
            fed += len(chunk)
            if fed - parser.CurrentByteIndex > _LONGEST_TAG:
                raise BadInput(Code.TOO_LARGE, "xml")
            yield from collector.found
            collector.found.clear()
        parser.Parse(b"", True)
    except (expat.ExpatError, LookupError, ValueError):
        raise BadInput(Code.MALFORMED, "not-xml", line=parser.CurrentLineNumber) from None
    yield from collector.found

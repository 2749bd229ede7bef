"""A note that can be merged: an edit replaces the texts that its author saw, and no others."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.app.basics.stamps import digest
from companion.core.names import clean_lines


class Text(NamedTuple):
    id: str
    text: str

    @property
    def unstamped(self) -> bool:
        """True where nothing is known of what it replaced, as in format 1 and BG Stats."""
        return self.id == digest(self.text)


class NoteText(NamedTuple):
    # Both sorted. There are several texts only after they were written independently.
    texts: tuple[Text, ...] = ()
    replaced: tuple[str, ...] = ()

    @classmethod
    def unstamped(cls, text: str) -> "NoteText":
        return cls((Text(digest(text), text),) if text else ())

    @property
    def shown(self) -> str:
        """Lines that several texts share appear once."""
        if len(self.texts) == 1:
            return self.texts[0].text
        lines: list[str] = []
        for each in self.texts:
            if not (each.unstamped and self._quoted(each.text)):
                earlier = set(lines) - {""}
                lines += [line for line in each.text.split("\n") if line not in earlier]
        return "\n".join(lines).strip()

    def edited(self, text: str) -> "NoteText":
        replaced = tuple(sorted({*self.replaced, *(each.id for each in self.texts)}))
        return NoteText((Text(digest(text, replaced), text),) if text else (), replaced)

    def merged(self, other: "NoteText") -> "NoteText":
        replaced = {*self.replaced, *other.replaced}
        texts = (each for each in (*self.texts, *other.texts) if each.id not in replaced)
        return NoteText(_in_order(texts), tuple(sorted(replaced)))

    def cleaned(self) -> "NoteText":
        """Removes control characters. That is not an edit, so a stamped text keeps its id."""
        texts = (
            Text(digest(text) if each.unstamped else each.id, text)
            for each in self.texts
            if (text := clean_lines(each.text))
        )
        return self._replace(texts=_in_order(texts))

    def only_edits(self) -> "NoteText":
        return self._replace(texts=tuple(each for each in self.texts if not each.unstamped))

    def as_edits_of(self, other: "NoteText") -> "NoteText":
        """Stamps the texts that `other` has never held."""
        known = {*other.replaced, *(each.id for each in other.texts)}
        texts = (
            Text(digest(each.text, ()), each.text)
            if each.unstamped and each.id not in known
            else each
            for each in self.texts
        )
        return self._replace(texts=_in_order(texts))

    def _quoted(self, text: str) -> bool:
        return any(text in other.text and text != other.text for other in self.texts)


def _in_order(texts: Iterable[Text]) -> tuple[Text, ...]:
    return tuple(sorted(set(texts), key=lambda each: (each.text, each.id)))

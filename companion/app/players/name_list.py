"""Names in a list, as people type one or paste it from a chat."""

import re
from collections.abc import Iterable
from itertools import pairwise

from companion.app.players.roster import Roster
from companion.core.names import clean_name, name_key
from companion.core.refusal import Refusal

# Captures each separator, so that a known name that holds one can be put together again.
_SEPARATOR = re.compile(r"([,;\t、，､；])")
_MARKER = re.compile(
    r"""^\s*(?:
        [-*+>–—]+(?:\s+|$|(?=[^\W\d]))   # - Ann
      | [•・･·●○◦▪■□◆◇▶►‣☐☑✓✔✅]\ufe0f?  # ・あき
      | [(（]?\d{1,3}[.)．）:：](?!\d)   # 1. Ann
      | [①-⑳] | \d\ufe0f?\u20e3
    )?\s*(?:\[[ xX]?\]\s*)?[@＠]?""",
    re.VERBOSE,
)
# "1、あき", or a spreadsheet's column of row numbers.
_ROW_NUMBER = re.compile(r"^\s*\d{1,3}[\t、]\s*(?=[^\s\d])")
# "1 Ann", but also "50 Cent".
_LEADING_NUMBER = re.compile(r"^\s*(\d{1,3})[ 　]\s*(?=[^\s\d])")
# Not that of "1: Ann" or "19:30".
_COLON = re.compile(r"(?<=[^\d\s])[:：]")
_CAPTION = re.compile(r"^[^,;\t、，､；:：]*[^\d\s][:：]")
_AND = re.compile(r"(?:^|\s)(?:and|&)\s")
# The most pieces that are tried together as one known name.
_MOST_PIECES = 4


def listed_names(text: str, roster: Roster) -> list[str]:
    """Each name once. Whatever spells a known player's name is kept whole."""
    lines = [line for line in text.splitlines() if name_key(line)]
    names: dict[str, str] = {}
    for line in _without_answers(_unnumbered(lines, roster), roster):
        for name in _names_on(line, roster, among_others=len(lines) > 1):
            if key := name_key(name):
                names.setdefault(key, name.strip())
    return list(names.values())


def sorted_out(names: Iterable[str]) -> tuple[list[str], dict[str, Refusal]]:
    """The names that can be used, cleaned, and why each of the others cannot."""
    good, refused = [], {}
    for name in names:
        try:
            good.append(clean_name(name))
        except Refusal as refusal:
            refused[name] = refusal
    return good, refused


def _unnumbered(lines: list[str], roster: Roster) -> list[str]:
    """A number before a space is a row's only if the next or the last row's counts on from it."""
    numbers = [int(found[1]) if (found := _LEADING_NUMBER.match(line)) else -2 for line in lines]
    counted = {n + by for n, (a, b) in enumerate(pairwise(numbers)) if b == a + 1 for by in (0, 1)}
    return [
        _LEADING_NUMBER.sub("", line) if n in counted and not roster.named(line) else line
        for n, line in enumerate(lines)
    ]


def _without_answers(lines: list[str], roster: Roster) -> list[str]:
    """Where every item has words after a colon, the name is what comes before it."""
    pieces = [piece for line in lines for piece in _SEPARATOR.split(line)[::2]]
    items = [each for each in pieces if name_key(each) and not each.rstrip().endswith((":", "："))]
    names = [parts[-2] for each in items if len(parts := _COLON.split(each)) > 1]
    answered = 1 < len(items) == len(names) and not any(map(roster.named, items))
    return [", ".join(names)] if answered else lines


def _names_on(line: str, roster: Roster, among_others: bool) -> list[str]:
    if roster.named(line) or not (among_others or _SEPARATOR.search(line)):
        return [line]
    # "Tonight:" or "Players: Ann, Ben".
    if _SEPARATOR.search(line) or line.rstrip().endswith((":", "：")):
        line = _CAPTION.sub("", line)
    if among_others:
        line = _ROW_NUMBER.sub("", line)
    parts, names = _SEPARATOR.split(line), list[str]()
    start = 0
    while start < len(parts):
        ends = range(min(len(parts), start + 2 * _MOST_PIECES - 1), start, -2)
        joined = ((end, _unmarked("".join(parts[start:end]), roster)) for end in ends)
        alone = start + 1, _unmarked(parts[start], roster)
        end, name = next((each for each in joined if roster.named(each[1])), alone)
        # "Ann, Ben and Cho". On a line of its own, "Ben and Cho" may be a team.
        closes_list = start > 0 and end == len(parts) and not roster.named(name)
        names += _AND.split(name) if closes_list else [name]
        start = end + 1
    return names


def _unmarked(piece: str, roster: Roster) -> str:
    return piece if roster.named(piece) else _MARKER.sub("", piece)

"""Where short text goes on to its next line. Flutter breaks Japanese between any two letters."""

import re
from collections.abc import Sequence
from functools import lru_cache

from companion.text.width import ems

_BULLET = " \N{BULLET} "
_JAPANESE = re.compile("[ぁ-ヺ]")
_BETWEEN_PHRASES = re.compile(
    # After a space or a mark, and before a bracket.
    r"(?<=[ 、。：！？・])(?![ 」）])|(?=[（「])"
    # After a particle. Before more hiragana, most of these may be part of a word.
    r"|(?<=[のにへとがはでもやらて])(?=[^\Wぁ-ゖー])|(?:(?<=を)|(?<=[^\Wぁ-ゖ]は))(?=\w)"
)
_SPACE_BEFORE_SCORE = re.compile(rf" (?=\N{{MINUS SIGN}}?[\d.]+(?:{_BULLET}|$))")


@lru_cache(maxsize=256)
def broken(value: str, line_ems: float, most_lines: int) -> str:
    """With line ends between a list's items or between Japanese phrases, if it then fits."""
    if ems(value) <= line_ems or "\n" in value:
        return value
    if _BULLET in value:
        lines = _filled(value.split(_BULLET), _BULLET, line_ems)
    elif _JAPANESE.search(value):
        lines = _filled([*filter(None, _BETWEEN_PHRASES.split(value))], "", line_ems)
    else:
        return value
    fits = len(lines) <= most_lines and all(ems(line) <= line_ems for line in lines)
    return "\n".join(lines) if fits else value


def scores_kept_with_names(value: str) -> str:
    """For a list such as "Aki 3 • Ben 5", where the width is not known."""
    return _SPACE_BEFORE_SCORE.sub("\N{NO-BREAK SPACE}", value) if _BULLET in value else value


def _filled(pieces: Sequence[str], joiner: str, line_ems: float) -> list[str]:
    lines = [pieces[0]]
    for piece in pieces[1:]:
        if ems((longer := lines[-1] + joiner + piece).rstrip()) <= line_ems:
            lines[-1] = longer
        else:
            lines.append(piece)
    return [line.rstrip() for line in lines]

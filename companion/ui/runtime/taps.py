"""What a tap does, and the one rule for when a repeated tap counts."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

# How long a repeated tap is ignored, unless it is on a key or answers a new question.
DOUBLE_TAP_SECONDS = 0.5
# The same after drumming on a key. A beat may be slow, and drawing a result delays the next tap.
DRUMMING_SECONDS = 0.9
# How soon the same control may answer the next question.
NEXT_ANSWER_SECONDS = 0.2
# The same for a key of a keyboard, which bounces sooner than anyone can type it again.
BOUNCE_SECONDS = 0.06
# Less than the distance between the centres of the two closest targets.
SAME_SPOT_PIXELS = 24
# A tap that queued behind a slow one arrives within this time of that one's drawing.
_QUEUED_SECONDS = 0.05
# The same for a typed key, which has no touch to report first.
_QUEUED_KEY_SECONDS = 0.01
# A touch with no click after this long has slid off its control.
_LONGEST_PRESS_SECONDS = 3

Point = tuple[float, float]


class Do(NamedTuple):
    """A call that compares by value, so that an unchanged button need not be rebuilt."""

    function: Callable[..., Awaitable[object] | None]
    args: tuple[Any, ...] = ()

    def then(self, other: "Do") -> "Do":
        return do(call, self, other)


# Runs an action as a tap is run: after those before it, with a notice if it fails.
Run = Callable[[Do], Awaitable[None]]


def do(function: Callable[..., Awaitable[object] | None], *args: Any) -> Do:
    return Do(function, args)


async def call(*actions: Do) -> None:
    for action in actions:
        if (result := action.function(*action.args)) is not None:
            await result


class Face(NamedTuple):
    """What a tapped control looks like."""

    # A key shows a number, a sign or an arrow, and is made to be tapped again and again.
    is_key: bool = False
    # Whether it is selected, and whether it is ticked.
    marks: tuple[bool | None, bool | None] = (None, None)
    # The control's Flet key. The focus stays with it when another label takes its place.
    slot: object = None
    # A key of a computer's keyboard.
    is_typed: bool = False


PLAIN_FACE = Face()
TYPED_FACE = Face(is_key=True, is_typed=True)


class Touch(NamedTuple):
    """A finger coming down. A keyboard's tap has no point."""

    time: float
    point: Point | None = None
    # How far the point is from the nearest edge of its control.
    inset: float = math.inf


class Tap(NamedTuple):
    name: Hashable
    action: Do
    face: Face
    touch: Touch
    # The screen and the dialog on show, and what the screen is asking.
    scene: Hashable
    question: Hashable


@dataclass
class _Counted:
    tap: Tap
    is_drumming: bool
    # Where the finger last came down, and when it last did so in vain.
    point: Point | None
    ignored_at: float = -math.inf
    drawn_at: float = -math.inf
    painted_at: float = -math.inf
    left_notice: bool = False


class DoubleTapGuard:
    """Judges a tap on the same spot as the one before. Any other tap counts.

    - A key whose question is unchanged always counts, as in typing 100.
    - The same control counts for a new question after `NEXT_ANSWER_SECONDS`, if that question
      had been drawn when the tap came.
    - Anything else waits for `DOUBLE_TAP_SECONDS`. If another control or a notice has appeared,
      each ignored tap starts that time again, so that drumming never gets through.
    """

    def __init__(
        self,
        clock: Callable[[], float] = time.monotonic,
        painted: Callable[[], Coroutine[Any, Any, None]] | None = None,
    ) -> None:
        """`painted` returns once the client has painted the latest drawing."""
        self._clock, self._painted = clock, painted
        self._last: _Counted | None = None
        self._awaits_drawing = False
        # By the control's name, as a second finger may come down before the first one lifts.
        self._touches: dict[Hashable, Touch] = {}

    def touched(self, point: Point, name: Hashable, inset: float) -> None:
        self._touches.pop(name, None)
        self._touches[name] = Touch(self._clock(), point, inset)

    def take_touch(self, name: Hashable) -> Touch:
        """The touch that a click began with. Its control may have got another name meanwhile."""
        now, touches = self._clock(), self._touches
        touch = touches.get(name) or next(reversed(touches.values()), None)
        if touch is None or now - touch.time > _LONGEST_PRESS_SECONDS:
            touch = Touch(now)
        self._touches = {key: each for key, each in touches.items() if each.time > touch.time}
        return touch

    def key_down(self) -> Touch:
        return Touch(self._clock())

    def admits(self, tap: Tap, was_shown: Callable[[Hashable], bool]) -> bool:
        """`was_shown` says whether a control of that name was on show before the last tap."""
        last = self._last
        if last and _is_on_same_spot(tap, last, was_shown) and not self._admits_repeat(tap, last):
            return False
        is_drumming = last is not None and _keeps_the_beat(tap, last)
        self._last = _Counted(tap, is_drumming, tap.touch.point)
        return True

    def handled(self, *, left_notice: bool) -> None:
        if self._last:
            self._last.left_notice, self._last.drawn_at = left_notice, self._clock()
            self._awaits_drawing = True

    def drawn(self) -> None:
        if self._last and self._awaits_drawing:
            self._awaits_drawing = False
            self._note_drawn(self._last)
            # Flet has yet to send the drawing, and hears no tap until it has.
            asyncio.get_running_loop().call_soon(self._note_drawn, self._last)

    def _note_drawn(self, counted: _Counted) -> None:
        counted.drawn_at = self._clock()

    def hold_until_painted(self) -> None:
        """A client that is slow to paint holds touches back, which then seem to follow a pause."""
        last = self._last
        if last is None or self._painted is None:
            return

        def release(_: object) -> None:
            last.painted_at = self._clock()

        last.painted_at = math.inf
        self._painting = asyncio.create_task(self._painted())
        self._painting.add_done_callback(release)

    def forget(self) -> None:
        """After any other input, the next tap is no repeat."""
        self._last = None

    def _admits_repeat(self, tap: Tap, last: _Counted) -> bool:
        before, when = last.tap, tap.touch.time
        rest = DRUMMING_SECONDS if last.is_drumming else DOUBLE_TAP_SECONDS
        rested_at = max(last.drawn_at, last.ignored_at) + rest
        has_rested = when >= max(rested_at, last.painted_at + _QUEUED_SECONDS)
        if last.left_notice or not _is_same_control(tap, before):
            last.ignored_at, last.point = self._clock(), tap.touch.point
            return has_rested
        if tap.scene != before.scene:
            return has_rested
        if tap.question == before.question:
            return tap.face.is_key or has_rested
        return _answers_next_question(tap, last)


def _answers_next_question(tap: Tap, last: _Counted) -> bool:
    """A slow save holds the next tap back, so the time between two does not settle it alone."""
    typed, when = tap.face.is_typed, tap.touch.time
    was_drawn = when >= last.drawn_at + (_QUEUED_KEY_SECONDS if typed else _QUEUED_SECONDS)
    pause = BOUNCE_SECONDS if typed else NEXT_ANSWER_SECONDS
    return was_drawn and round(when - last.tap.touch.time, 3) >= pause


def _keeps_the_beat(tap: Tap, last: _Counted) -> bool:
    same = (tap.name, tap.scene, tap.question) == (last.tap.name, last.tap.scene, last.tap.question)
    return same and tap.face.is_key and tap.touch.time < last.drawn_at + DRUMMING_SECONDS


def _is_on_same_spot(tap: Tap, last: _Counted, was_shown: Callable[[Hashable], bool]) -> bool:
    before, point = last.tap, tap.touch.point
    if point is None or last.point is None:
        same_slot = tap.face.slot is not None and tap.face.slot == before.face.slot
        return same_slot or tap.name == before.name or tap.action == before.action
    distance = math.dist(point, last.point)
    if distance >= SAME_SPOT_PIXELS:
        return False
    # Two taps on either side of the edge between two keys are close, but no repeat.
    may_be_neighbour = distance >= tap.touch.inset and tap.name != before.name
    return not (may_be_neighbour and tap.scene == before.scene and was_shown(tap.name))


def _is_same_control(tap: Tap, before: Tap) -> bool:
    """A page's arrow keeps only its name. Undo keeps only its action, for a new question."""
    if tap.face.marks != before.face.marks:
        return False
    if tap.name == before.name:
        return tap.scene == before.scene or tap.action == before.action
    moved_on = tap.scene == before.scene and tap.question != before.question
    return moved_on and tap.action == before.action

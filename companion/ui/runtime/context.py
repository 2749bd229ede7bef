"""Everything a widget needs to draw itself, as one value."""

import math
from collections.abc import Hashable
from typing import NamedTuple, Protocol

from companion.text.translator import Translator
from companion.ui.runtime.taps import PLAIN_FACE, Do, Face, Point, do
from companion.ui.style.palette import Palette

# The smallest side of anything that is tapped.
TARGET = 48
GAP = 6
MARGIN = 10
LARGE_TEXT = 1.25
# By width alone: an opening keyboard changes the height, and must not rearrange the screen.
_SIDE_BY_SIDE_FROM = 620


class InputHandler(Protocol):
    # How often a button was tapped while a text field had the focus.
    fields_left: int

    def touched(self, point: Point, name: Hashable = "", inset: float = math.inf) -> None:
        """A finger is down on the control of this name, at `inset` from its nearest edge."""

    async def tapped(self, action: Do, name: Hashable | None, face: Face = PLAIN_FACE) -> None:
        """The name is None for what is no tap on a control, such as a swipe or typing."""

    def note_focus(self, field: str, focused: bool) -> None:
        """While a text field has focus, keys go to it and not to the screen."""

    def close_dialog(self) -> None: ...

    def run_after(self, seconds: float, action: Do) -> None:
        """Replaces what was waiting to run. Dropped if another screen is on show by then."""


class Ui(NamedTuple):
    say: Translator
    colours: Palette
    width: float
    height: float
    taps: InputHandler
    # How much larger than usual text is shown, and how much of that the system adds by itself.
    scale: float = 1
    system_scale: float = 1
    # Whether buttons take keyboard focus. Off until Tab is pressed, as such buttons animate each
    # tap, which costs a frame.
    keyboard: bool = False
    # Device pixels per logical pixel.
    density: float = 1

    @property
    def wide(self) -> bool:
        return self.width >= _SIDE_BY_SIDE_FROM

    @property
    def row(self) -> float:
        """The height of a row of buttons."""
        return TARGET * self.scale

    def closing(self, action: Do) -> Do:
        """For a dialog's button."""
        return do(self.taps.close_dialog).then(action)

"""Reading and changing tonight, for the screens that show it."""

from collections.abc import Callable

from companion.app.basics.period import tonight
from companion.app.library.attendance import Attendance
from companion.app.library.library import Library
from companion.app.night.tonight import Tonight, read_tonight
from companion.text.translator import Translator
from companion.ui.screens.common.game_choice import card_game_names


async def load_tonight(library: Library, say: Translator) -> Tonight:
    return await read_tonight(library, say.language, card_game_names(say))


async def change_attendance(
    library: Library, change: Callable[[Attendance], Attendance]
) -> Attendance:
    night = tonight()
    return (await library.club.change(lambda club: club.changing(night, change))).attendance(night)

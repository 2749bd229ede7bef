"""Shows how far a long job has got."""

import asyncio
import time

from companion.app.exchange.exporting.export import Progress
from companion.ui.runtime.screen import Shell

_SECONDS_APART = 0.3


def progress_in(shell: Shell) -> Progress:
    shown = time.monotonic()

    async def show(done: int, total: int) -> None:
        nonlocal shown
        if time.monotonic() - shown > _SECONDS_APART:
            shown = time.monotonic()
            shell.overlays.show_progress(
                shell.preferences.say("data.progress", done=done, total=total)
            )
            await asyncio.sleep(0.01)

    return show

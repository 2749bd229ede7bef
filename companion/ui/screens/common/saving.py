"""Saving a file, and saying only what is known of how that went."""

from companion.ui.runtime import Notice
from companion.ui.runtime.screen import Shell


async def save_file(shell: Shell, name: str, data: bytes) -> None:
    if saved := await shell.device.files.save(name, data):
        key = "file.saved" if saved.is_certain else "file.offered"
        shell.overlays.tell(Notice(shell.preferences.say(key, name=saved.name), warning=False))

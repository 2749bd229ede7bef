"""Where matches are kept on this device."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from companion.app.library.library import Library
from companion.core.refusal import Code, Refusal
from storage.folder import FolderBackend

_PACKAGED_PLATFORMS = ("android", "ios", "linux", "macos", "windows")


def default_folder() -> Path:
    if chosen := os.environ.get("TABLESIDE_DATA_DIR"):
        return Path(chosen)
    return _own_folder()


def _own_folder() -> Path:
    # `flet run` sets FLET_APP_STORAGE_DATA too, to a folder in the checkout; only a packaged
    # app also sets FLET_PLATFORM.
    own = os.environ.get("FLET_APP_STORAGE_DATA")
    if own and os.environ.get("FLET_PLATFORM") in _PACKAGED_PLATFORMS:
        return Path(own) / "tableside"
    return user_data_path("Tableside", appauthor=False)


def open_library(folder: Path | None = None) -> Library:
    folder = folder or default_folder()
    # Earlier releases left it open to other accounts. A folder of the user's choice is left alone.
    with suppress(OSError):
        if folder.expanduser().samefile(own := _own_folder()):
            own.chmod(own.stat().st_mode & stat.S_IRWXU)
    return Library(FolderBackend(folder))


def open_existing_library(folder: Path | None = None) -> Library:
    """For a command that only reads, to which a mistyped folder would look like an empty one."""
    folder = (folder or default_folder()).expanduser()
    if not os.path.isdir(folder):
        raise Refusal(Code.NO_DATA_FOLDER, path=folder)
    return open_library(folder)

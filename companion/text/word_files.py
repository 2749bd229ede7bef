"""Finds and reads `words/<language>.json`, of this package and of each game."""

import json
from collections.abc import Mapping
from contextlib import suppress
from fnmatch import fnmatch
from functools import cache
from pathlib import Path
from typing import Any

import companion
from companion.games import folder_of

ENGLISH = "en"
ROOT = Path(companion.__path__[0])
SHARED_FOLDER = "text/words"
# The rest of the shared words, by what they are about.
_MORE_SHARED_FOLDERS = tuple(
    f"text/{area}/words"
    for area in (
        "files",
        "house_rules",
        "imports",
        "links",
        "looks",
        "night",
        "other_apps",
        "past",
        "phone",
        "post",
        "scan",
        "seasons",
        "shelf",
        "statistics",
        "table",
    )
)
# Not hidden files, such as those that macOS leaves on other disks.
FILE_PATTERN = "[!.]*.json"
# Only the offline app's zip has this file. Listing a folder in a zip would slow a phone's start.
LANGUAGE_LIST = f"{SHARED_FOLDER}/languages.txt"


def find_languages() -> list[str]:
    """Those that have a file of shared words, English first."""
    with suppress(OSError):
        return _read(LANGUAGE_LIST).decode().split()
    # Imported here, as it is slow to import. A native build may hold the package in a zip too.
    from importlib import resources

    package = ROOT if ROOT.is_dir() else resources.files(companion)
    names = (file.name for file in package.joinpath(SHARED_FOLDER).iterdir())
    found = {name.removesuffix(".json") for name in names if fnmatch(name, FILE_PATTERN)}
    return [ENGLISH, *sorted(found - {ENGLISH})]


def read_words(game: str, language: str) -> dict[str, str]:
    """A game's templates by key; with no game, the shared ones."""
    folders = [f"games/{folder_of(game)}/words"] if game else [SHARED_FOLDER, *_MORE_SHARED_FOLDERS]
    return {key: text for folder in folders for key, text in _read_file(folder, language).items()}


def _read_file(folder: str, language: str) -> dict[str, str]:
    try:
        data = _read(f"{folder}/{language}.json")
    except OSError:
        return {}
    # Translation tools write an empty text for what is not translated yet.
    return {key: template for key, template in json.loads(data).items() if template}


@cache
def catalogue(game: str = "", language: str = ENGLISH) -> Mapping[str, str]:
    """The shared templates, overlaid with a game's own."""
    shared = catalogue("", language) if game else {}
    return {**shared, **read_words(game, language)}


def _read(path: str) -> bytes:
    # Unlike `open`, the package's loader also reads from a zip.
    spec: Any = companion.__spec__
    return bytes(spec.loader.get_data(str(ROOT / path)))


LANGUAGES = find_languages()

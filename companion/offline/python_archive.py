"""One zip with all the Python that the browser runs: standard library, dependencies and app."""

import importlib.util
import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

from companion.games.pads.builtin_pads import FOLDER as PADS
from companion.games.pads.builtin_pads import TITLE_LIST, pad_files, title_list
from companion.text.word_files import FILE_PATTERN, LANGUAGE_LIST, LANGUAGES

_PACKAGES = (
    *("companion", "storage", "flet", "flet_charts"),
    *("tinydb", "tomli_w", "msgpack", "repath", "six", "segno"),
)
# Nothing on a phone imports these, and every byte is downloaded before the first match.
_UNUSED = (
    *(
        "_pyrepl/",
        "multiprocessing/",
        "unittest/",
        "wsgiref/",
        "xmlrpc/",
    ),
    *(
        "pdb.py",
        "doctest.py",
        "pydoc.py",
        "pickletools.py",
        "imaplib.py",
        "mailbox.py",
        "smtplib.py",
    ),
    *(
        "encodings/mac_",
        "encodings/iso",
        "encodings/koi",
        "encodings/cp1",
        "encodings/cp7",
        "encodings/cp8",
    ),
    *("flet/testing/", "flet/fastapi/", "flet/security/", "flet/pytest_plugin.py"),
    *("companion/cli/", "companion/ui/hosts/server/"),
)
_FOR_SPREADSHEETS = "encodings/cp1252.py"


def python_archive(standard_library: Path) -> bytes:
    """The same bytes for the same sources, so that an unchanged build is no update."""
    with zipfile.ZipFile(standard_library) as library:
        files = {name: library.read(name) for name in library.namelist() if not name.endswith("/")}
    files.update(_sources())
    files.update(_word_files())
    files.update(_pad_files())
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as archive:
        for name in sorted(files):
            if name == _FOR_SPREADSHEETS or not name.startswith(_UNUSED):
                archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
    return result.getvalue()


def package_path(name: str) -> Path:
    spec = importlib.util.find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name)
    origin = Path(spec.origin)
    return origin.parent if spec.submodule_search_locations else origin


def _sources() -> Iterator[tuple[str, bytes]]:
    for root in map(package_path, _PACKAGES):
        for path in root.rglob("*.py") if root.is_dir() else [root]:
            yield path.relative_to(root.parent).as_posix(), path.read_bytes()
        # A zip cannot hold a package that has no __init__.py unless its folder is listed.
        for folder in {path.parent for path in root.rglob("*.py")}:
            if not (folder / "__init__.py").exists():
                yield f"{folder.relative_to(root.parent).as_posix()}/__init__.py", b""


def _word_files() -> Iterator[tuple[str, bytes]]:
    root = package_path("companion")
    for path in root.rglob(f"words/{FILE_PATTERN}"):
        yield path.relative_to(root.parent).as_posix(), path.read_bytes()
    yield f"companion/{LANGUAGE_LIST}", "\n".join(LANGUAGES).encode()


def _pad_files() -> Iterator[tuple[str, bytes]]:
    folder = PADS.relative_to(package_path("companion").parent).as_posix()
    for pad_id in pad_files():
        yield f"{folder}/{pad_id}.toml", (PADS / f"{pad_id}.toml").read_bytes()
    yield f"{folder}/{TITLE_LIST.name}", title_list()

"""All the Python that the browser runs: standard library, dependencies and app."""

import ast
import gzip
import importlib.util
import io
import lzma
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

from companion.games.old_pads import FILE as OLD_PADS
from companion.games.pads.builtin_pads import FOLDER as PADS
from companion.games.pads.builtin_pads import TITLE_LIST, pad_files, title_list
from companion.offline.source import read_source
from companion.text.word_files import FILE_PATTERN, LANGUAGE_LIST, LANGUAGES

LIBRARIES = ("flet", "flet_charts", "tinydb", "tomli_w", "msgpack", "repath", "six", "segno")
# Only importing a file needs these, so they are in a second archive that is downloaded later.
READERS = ("openpyxl", "et_xmlfile", "charset_normalizer")
_PACKAGES = ("companion", "storage", *LIBRARIES)
# The archive holds these, and whatever an import statement in them can lead to.
_ROOTS = (
    *("companion/", "storage/", "pyodide/", "_pyodide/", "_sysconfigdata", "sitecustomize.py"),
    # Imported by Python's own C code, or by Pyodide's JavaScript.
    *("site.py", "zipimport.py", "_pylong.py", "_strptime.py", "_py_warnings.py", "copyreg.py"),
    *("encodings/utf_", "encodings/ascii.py", "encodings/latin_1.py", "encodings/idna.py"),
    *("encodings/punycode.py", "encodings/unicode_escape.py", "encodings/raw_unicode_escape.py"),
    # For the names in a zip, and for spreadsheets.
    *("encodings/cp437.py", "encodings/cp932.py", "encodings/cp1252.py"),
    *("encodings/cp1250.py", "encodings/mac_roman.py"),
)
# Imported only by code that a phone never runs, such as that for a terminal or another system.
_UNUSED = (
    *("companion/cli/", "companion/ui/hosts/server/", "companion/ui/hosts/desktop.py"),
    *("companion/offline/build.py", "companion/offline/python_archive", "companion/offline/source"),
    *("companion/offline/notices.py", "companion/offline/unpack.py"),
    *("flet/testing/", "flet/fastapi/", "flet/security/", "flet/pytest_plugin.py"),
    *("_pyrepl/", "multiprocessing/", "unittest/", "pdb.py", "doctest.py", "pydoc.py"),
    *("argparse.py", "ctypes/", "getopt.py", "plistlib.py", "tarfile.py"),
    *("pickle.py", "tracemalloc.py"),
    *("concurrent/interpreters/", "concurrent/futures/interpreter", "concurrent/futures/process"),
    *("ftplib.py", "http/cookiejar.py", "netrc.py", "importlib/metadata/"),
    *("email/_header_value", "email/contentmanager", "email/generator", "email/headerregistry"),
    *("email/policy.py", "py_compile.py", "flet/auth/providers/"),
    *("asyncio/windows_", "asyncio/proactor_events.py"),
    # Built into Pyodide.
    *("_pydatetime.py", "_py_abc.py", "importlib/_bootstrap"),
)
# Frozen into Pyodide, so only their imports are needed.
_FROZEN = (
    *("_collections_abc.py", "_sitebuiltins.py", "abc.py", "codecs.py", "genericpath.py", "io.py"),
    *("ntpath.py", "os.py", "posixpath.py", "site.py", "stat.py", "zipimport.py"),
)
# What Python imports before `sitecustomize`.
_BEFORE_UNPACKING = ("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py")
# Pyodide reads its own docstrings as it starts.
_WITH_DOCSTRINGS = ("_pyodide/",)


def python_archives(standard_library: Path) -> tuple[bytes, bytes]:
    """What the app starts with, and what the `READERS` need besides."""
    with zipfile.ZipFile(standard_library) as library:
        sources = {name: library.read(name) for name in library.namelist() if name.endswith(".py")}
    sources.update(_sources())
    sources["sitecustomize.py"] = b"from companion.offline.quick_imports import install; install()"
    first = {**_needed(sources, _ROOTS), **dict(_word_files()), **dict(_pad_files())}
    sources.update(_sources(READERS))
    readers = _needed(sources, tuple(f"{name}/__init__.py" for name in READERS))
    later = {name: readers[name] for name in readers.keys() - first.keys()}
    return _packed(_self_unpacking(first)), _packed(later)


def _self_unpacking(files: dict[str, bytes]) -> dict[str, bytes]:
    whole = _zipped({name: data for name, data in files.items() if name not in _FROZEN})
    return {
        **{name: files[name] for name in _BEFORE_UNPACKING},
        "sitecustomize.py": Path(__file__).with_name("unpack.py").read_bytes(),
        "whole.zip.xz": lzma.compress(whole),
    }


def _packed(files: dict[str, bytes]) -> bytes:
    """A zip, gzipped as a whole, which is a quarter smaller than compressing each file."""
    return gzip.compress(_zipped(files), mtime=0)


def _zipped(files: dict[str, bytes]) -> bytes:
    """The same bytes for the same sources, so that an unchanged build is no update."""
    result = io.BytesIO()
    with zipfile.ZipFile(result, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return result.getvalue()


def _needed(sources: dict[str, bytes], roots: tuple[str, ...]) -> dict[str, bytes]:
    needed: dict[str, bytes] = {}
    flet_names = _flet_names(sources["flet/__init__.py"])
    waiting = [name for name in sources if name.startswith(roots)]
    while waiting:
        name = waiting.pop()
        if name in needed or name not in sources or name.startswith(_UNUSED):
            continue
        code, imports = read_source(sources[name])
        needed[name] = sources[name] if name.startswith(_WITH_DOCSTRINGS) else code
        package = name.rpartition("/")[0].replace("/", ".")
        for each in (package, *imports):
            with suppress(ImportError):
                imported = importlib.util.resolve_name(each, package)
                waiting += _files_of(flet_names.get(imported, imported))
    return needed


def _flet_names(source: bytes) -> dict[str, str]:
    """Flet imports each of its names on first use, from where it tells type checkers it is."""
    return {
        f"flet.{alias.name}": f"{node.module}.{alias.name}"
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }


def _files_of(dotted: str) -> Iterator[str]:
    """Every file that importing a name could run."""
    for path in accumulate(dotted.split("."), "{}/{}".format):
        yield from (f"{path}.py", f"{path}/__init__.py")


def package_path(name: str) -> Path:
    spec = importlib.util.find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name)
    origin = Path(spec.origin)
    return origin.parent if spec.submodule_search_locations else origin


def _sources(packages: Iterable[str] = _PACKAGES) -> Iterator[tuple[str, bytes]]:
    for root in map(package_path, packages):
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
    root = package_path("companion").parent
    yield OLD_PADS.relative_to(root).as_posix(), OLD_PADS.read_bytes()
    folder = PADS.relative_to(root).as_posix()
    for pad_id in pad_files():
        yield f"{folder}/{pad_id}.toml", (PADS / f"{pad_id}.toml").read_bytes()
    yield f"{folder}/{TITLE_LIST.name}", title_list()

"""The licences of what the site ships, for its NOTICES.txt."""

import json
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from companion.asset_folder import ASSETS

_RULE = "\n\n" + "-" * 80 + "\n"


def notices(client: Path, packages: Iterable[str]) -> bytes:
    """`client` is Flet's web client, whose own list covers Flet and Flutter."""
    flutter = (client / "assets/NOTICES").read_text("utf-8")
    decoder = (ASSETS / "scanner/zxing-wasm/LICENSE.txt").read_text("utf-8")
    libraries = (text for each in packages for text in _licences_of(each))
    parts = [*_python(client), *libraries, decoder, flutter]
    return _RULE.join(parts).encode()


def _python(client: Path) -> Iterator[str]:
    pyodide = json.loads((client / "pyodide/package.json").read_bytes())
    source = pyodide["repository"]["url"].removeprefix("git+")
    yield f"Pyodide {pyodide['version']}\n\nLicence: {pyodide['license']}. Source: {source}"
    yield (
        "Python\n\nLicence: https://docs.python.org/3/license.html. Of its standard library,"
        " unused modules are left out, and so are most comments and docstrings."
    )
    # Where the Python that builds the site keeps it depends on the system.
    for folder in ("stdlib", "data"):
        with suppress(OSError):
            yield (Path(sysconfig.get_path(folder)) / "LICENSE.txt").read_text("utf-8")
            return


def _licences_of(package: str) -> Iterator[str]:
    with suppress(metadata.PackageNotFoundError):
        for file in metadata.files(package) or ():
            if (
                file.name.startswith(("LICENSE", "LICENCE", "COPYING"))
                and ".dist-info" in file.parts[0]
            ):
                yield f"{package}\n\n{file.read_text('utf-8')}"

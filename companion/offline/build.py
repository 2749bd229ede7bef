"""Writes the site, from files that are already installed."""

import hashlib
import json
import re
from collections.abc import Iterator
from pathlib import Path

from companion.asset_folder import ASSETS
from companion.core.refusal import Code, Refusal
from companion.offline.notices import notices
from companion.offline.python_archive import LIBRARIES, READERS, package_path, python_archives
from companion.text.cover import with_cover_words

WORKER = "service-worker.js"
_SCRIPTS = Path(__file__).parent / "site"
# Flutter's two builds; a browser waits for only one of them. See `site/engine.js`.
_ENGINES = {
    "main.dart.mjs": "wasm",
    "main.dart.wasm": "wasm",
    "canvaskit/skwasm.js": "wasm",
    "canvaskit/skwasm.wasm": "wasm",
    "main.dart.js": "js",
    "canvaskit/canvaskit.js": "js",
    "canvaskit/canvaskit.wasm": "js",
}
_FROM_FLET = (
    "flutter.js",
    *_ENGINES,
    "pyodide/pyodide.mjs",
    "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide.asm.wasm",
    "assets/AssetManifest.bin.json",
    "assets/fonts/roboto.woff2",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
    "assets/packages/wakelock_plus/assets/no_sleep.js",
)
_OWN = (
    "manifest.json",
    "page.js",
    "icons/*",
    "pictures/**/*.*",
    "fonts/*.*",
    "fonts/*/*",
    "scanner/**/*.*",
)
# Cached in the background once the app is running.
_LATER = (
    "readers.bin",
    "scanner/decoder.js",
    "scanner/zxing-wasm/",
    "pictures/games/",
    "assets/fonts/roboto",
    "fonts/fallback/",
    "fonts/Mplus1",
    "fonts/LICENSE",
    "icons/icon-512",
    "icons/icon-maskable",
    "icons/apple",
)
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".wasm": "application/wasm",
    ".png": "image/png",
    ".webp": "image/webp",
}


def build_site(folder: Path) -> int:
    """Returns the number of files. Refuses a folder that holds anything but an earlier build."""
    visible = [path for path in folder.glob("*") if not path.name.startswith(".")]
    if visible and not (folder / WORKER).exists():
        raise Refusal(Code.FOLDER_IN_USE, folder=str(folder))
    files = dict(_files())
    # Last, as it is what tells browsers that there is a new version.
    files[WORKER] = _service_worker(files)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return len(files)


def _files() -> Iterator[tuple[str, bytes]]:
    client = package_path("flet_web") / "web"
    for name in _FROM_FLET:
        yield name, (client / name).read_bytes()
    for pattern in _OWN:
        for path in sorted(ASSETS.glob(pattern)):
            yield path.relative_to(ASSETS).as_posix(), path.read_bytes()
    for path in sorted(_SCRIPTS.glob("*.js")):
        if path.name != WORKER:
            yield path.name, path.read_bytes()
    lock = json.loads((client / "pyodide/pyodide-lock.json").read_bytes())
    yield "pyodide/pyodide-lock.json", json.dumps(lock | {"packages": {}}).encode()
    first, readers = python_archives(client / "pyodide/python_stdlib.zip")
    yield "python.bin", first
    yield "readers.bin", readers
    yield from _font_lists()
    yield "NOTICES.txt", notices(client, ("tableside", *LIBRARIES, *READERS))
    yield "index.html", _index_page(client).encode()


def _font_lists() -> Iterator[tuple[str, bytes]]:
    """Flutter draws whatever a text's own font lacks from the family named Roboto."""
    listed = json.loads((ASSETS / "assets/FontManifest.json").read_bytes())
    whole = {each["family"]: each["fonts"][0]["asset"] for each in listed}
    first = {family: f"../fonts/first/{Path(file).stem}.woff2" for family, file in whole.items()}
    regular, _bold = first.values()
    for folder, files in (
        ("assets", whole | {"Roboto": "fonts/roboto.woff2"}),
        ("fonts/first", first | {"Roboto": regular}),
    ):
        families = [{"family": name, "fonts": [{"asset": file}]} for name, file in files.items()]
        yield f"{folder}/FontManifest.json", json.dumps(families).encode()


def _index_page(client: Path) -> str:
    bootstrap = (client / "flutter_bootstrap.js").read_text(encoding="utf-8")
    (config,) = re.findall(r"_flutter\.buildConfig = (\{.*\});", bootstrap)
    # Deferred scripts are fetched side by side, and still run in order.
    start = f"<script>const flutterBuilds = {config};</script>" + "".join(
        f'<script defer src="{name}.js"></script>'
        for name in ("flutter", "engine", "safe-area", "start")
    )
    page = with_cover_words((ASSETS / "index.html").read_text(encoding="utf-8"))
    page = page.replace('<script src="page.js">', '<script defer src="page.js">')
    page = page.replace('<base href="/">', '<base href="./">')
    return re.sub(r"<!-- start -->.*<!-- /start -->", start, page)


def _service_worker(files: dict[str, bytes]) -> bytes:
    listed = {
        name: {
            "hash": hashlib.sha256(data).hexdigest(),
            "size": len(data),
            "type": _TYPES.get(Path(name).suffix, "application/octet-stream"),
            "later": name.startswith(_LATER),
            "engine": _ENGINES.get(name),
        }
        for name, data in files.items()
        if name != "NOTICES.txt"
    }
    script = files["engine.js"] + (_SCRIPTS / WORKER).read_bytes()
    version = hashlib.sha256(json.dumps(listed).encode() + script).hexdigest()[:12]
    build = json.dumps({"version": version, "files": listed})
    return f'"use strict";\nconst BUILD = {build};\n'.encode() + script

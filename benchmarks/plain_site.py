"""The baseline: a Flet page made to work offline in the plainest way, with Flet's own loader."""

import json
import re
import shutil
import zipfile

import flet as ft
from flet_web import patch_font_manifest_json, patch_index_html

from companion.offline.python_archive import package_path

LABEL = """
import flet as ft
ft.run(lambda page: page.add(ft.Text("Ready")))
"""
COUNTER = """
import flet as ft

@ft.component
def Counter():
    count, set_count = ft.use_state(0)
    return ft.Button(f"Ready {count}", on_click=lambda: set_count(count + 1), width=200, height=60)

ft.run(lambda page: page.render(Counter))
"""
_WORKER = """
addEventListener("install", (e) => e.waitUntil(caches.open("plain").then((c) => c.addAll(FILES))));
addEventListener("activate", (e) => e.waitUntil(clients.claim()));
addEventListener("fetch", (e) => e.respondWith(
  caches.match(e.request, { ignoreSearch: true }).then((found) => found ?? fetch(e.request))));
"""


def build_plain_site(folder, program):
    unused = shutil.ignore_patterns(
        "*.symbols", "*.map", "skwasm*", "wimp*", "experimental*", "*.exe"
    )
    shutil.copytree(package_path("flet_web") / "web", folder, ignore=unused)
    with zipfile.ZipFile(folder / "app.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("main.py", program)
        for root in map(package_path, ("flet", "tinydb", "repath", "six", "msgpack")):
            for path in root.rglob("*") if root.is_dir() else [root]:
                if path.suffix in (".py", ".json"):
                    archive.write(
                        path, f"__pypackages__/{path.relative_to(root.parent).as_posix()}"
                    )
    index = folder / "index.html"
    patch_index_html(
        str(index),
        base_href="/",
        pyodide=True,
        pyodide_script_path="main.py",
        app_package_url="app.zip",
        no_cdn=True,
        web_renderer=ft.WebRenderer.CANVAS_KIT,
        route_url_strategy=ft.RouteUrlStrategy.HASH,
    )
    patch_font_manifest_json(str(folder / "assets/FontManifest.json"))
    # Under the address that Flutter's loader expects, or it would wait for a different worker.
    (version,) = re.findall(
        r'serviceWorkerVersion: "(\d+)"', (folder / "flutter_bootstrap.js").read_text("utf-8")
    )
    worker = f"flutter_service_worker.js?v={version}"
    register = f'<script>navigator.serviceWorker.register("{worker}")</script>'
    index.write_text(index.read_text("utf-8").replace("</body>", register + "</body>"), "utf-8")
    files = ["./", *(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())]
    (folder / "flutter_service_worker.js").write_text(
        f"const FILES = {json.dumps(files)};{_WORKER}"
    )
    return folder

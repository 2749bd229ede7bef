import ast
import gzip
import io
import json
import tomllib
import zipfile

import pytest
from fontTools.ttLib import TTFont

from companion.app.exchange.logs.text_files import ENCODINGS
from companion.asset_folder import ASSETS
from companion.cli import main
from companion.offline.python_archive import (
    _UNUSED,
    LIBRARIES,
    READERS,
    _files_of,
    _sources,
    package_path,
)
from companion.offline.source import read_source
from companion.ui.style.theme import BOLD_FONT, FONTS, REGULAR_FONT
from scripts.pack_fonts import is_kanji, own_characters
from tests.support.browser import ROOT
from tests.support.python_archives import unpacked_archive


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build") / "site"
    assert main(["build-web", str(folder)]) == 0
    return folder


def listed(site):
    return json.loads(
        (site / "service-worker.js").read_text("utf-8").split(" = ", 1)[1].split(";\n")[0]
    )


@pytest.mark.parametrize("engine", ["wasm", "js"])
def test_the_download_and_the_fonts_are_within_their_budgets(site, engine):
    files = listed(site)["files"]
    early = (
        n for n, file in files.items() if not file["later"] and file["engine"] in (None, engine)
    )
    assert sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in early) < 12e6
    assert sum(f.stat().st_size for f in site.rglob("*") if f.suffix in (".otf", ".woff2")) < 8e6


def archive_of(site, name="python.bin"):
    with zipfile.ZipFile(io.BytesIO(unpacked_archive(site / name))) as file:
        return {name: file.read(name) for name in file.namelist()}


def test_the_readers_wait_until_the_app_has_started(site):
    first, later = archive_of(site), archive_of(site, "readers.bin")
    assert listed(site)["files"]["readers.bin"]["later"]
    assert {f"{name}/__init__.py" for name in READERS} <= later.keys()
    # Python looks for all of a package's modules in one place.
    assert {name.split("/")[0] for name in first}.isdisjoint(name.split("/")[0] for name in later)


def test_each_encoding_that_the_preview_offers_is_there(site):
    wanted = {f"encodings/{name.replace('-', '_')}.py" for name in ENCODINGS}
    assert wanted <= archive_of(site).keys()


def test_no_import_of_ours_names_a_library_that_is_left_out(site):
    """Also those inside functions. `test_offline.py` imports each module in the browser."""
    libraries = tuple(name for name in _UNUSED if not name.startswith("companion/"))
    for name, source in archive_of(site).items():
        if name.startswith(("companion/", "storage/")) and name.endswith(".py"):
            files = (file for each in read_source(source).imports for file in _files_of(each))
            assert [file for file in files if file.startswith(libraries)] == [], name


def test_shortened_modules_have_the_same_code_on_the_same_lines(site):
    def code(source):
        nodes = list(ast.walk(ast.parse(source)))
        for node in nodes:
            if isinstance(node, ast.Expr) and isinstance(getattr(node.value, "value", 0), str):
                node.value.value = node.value.kind = None
        return ast.dump(nodes[0]), [getattr(node, "lineno", 0) for node in nodes]

    with zipfile.ZipFile(package_path("flet_web") / "web/pyodide/python_stdlib.zip") as library:
        originals = {name: library.read(name) for name in library.namelist()} | dict(_sources())
    for name, source in archive_of(site).items():
        if source != originals.get(name, source):
            assert code(source) == code(originals[name]), name


def test_the_fonts_of_a_first_visit_draw_the_same_characters():
    def characters(file):
        with TTFont(ASSETS / file) as font:
            return set(font.getBestCmap())

    regular, bold = (f"fonts/first/Mplus1-{weight}.woff2" for weight in ("Regular", "Bold"))
    assert characters(regular) == characters(FONTS[REGULAR_FONT])
    left_out = characters(FONTS[BOLD_FONT]) - characters(bold)
    assert all(map(is_kanji, left_out))
    assert "".join(map(chr, left_out & own_characters())) == "", "Run scripts.pack_fonts"


def test_legal_notices_are_shipped(site):
    archive, notices = archive_of(site), (site / "NOTICES.txt").read_text("utf-8")
    originals = dict(_sources())
    for name, source in archive.items():
        assert source.count(b"Copyright") >= originals.get(name, b"").count(b"Copyright"), name
    assert b"Secret Labs" in archive["re/__init__.py"]
    assert b"Redistributions of source code" in archive["flet/controls/object_patch.py"]
    for name in ("tableside", *LIBRARIES, *READERS):
        assert f"\n{name}\n" in notices
    assert "Pyodide" in notices


def test_only_whole_lines_of_comment_are_dropped():
    kept = b"x = '''\n# text\n'''  # it's kept\n"
    assert read_source(b"# gone\n" + kept + b"  # isn't\n").code == b"\n" + kept + b"\n"


def test_building_again_is_no_new_version(site):
    before = listed(site)
    assert main(["build-web", str(site)]) == 0
    assert listed(site) == before


def test_every_icon_of_the_manifest_is_there(site):
    icons = json.loads((site / "manifest.json").read_bytes())["icons"]
    assert {icon.get("purpose") for icon in icons} == {None, "maskable"}
    assert all(icon["src"] in listed(site)["files"] for icon in icons)


def test_a_folder_with_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["build-web", str(tmp_path)]) == 1
    assert str(tmp_path) in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_native_build_finds_its_icon_and_splash_and_asks_for_no_permission():
    flet = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["flet"]
    assert (ROOT / f"{flet['app']['module']}.py").exists()
    assert flet["permissions"] == ["camera"]
    word_files = (path.relative_to(ROOT) for path in ROOT.glob("companion/**/words/*.json"))
    assert {part for path in word_files for part in path.parts}.isdisjoint(flet["app"]["exclude"])
    assert {"icon.png", "icon_android.png", "splash.png"} <= {
        path.name for path in ASSETS.iterdir()
    }

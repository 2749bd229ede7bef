"""The manual's links lead somewhere, and what it prints in bold is what the app says."""

import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
GUIDE_AND_REFERENCE = sorted((ROOT / "docs").rglob("*.md"))
README = ROOT / "README.md"


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@pytest.mark.parametrize("page", [README, ROOT / "CHANGELOG.md", *GUIDE_AND_REFERENCE], ids=name_of)
def test_every_link_leads_to_a_file_and_its_heading(page):
    assert [
        (name_of(target), anchor)
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ] == []


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    assert set(GUIDE_AND_REFERENCE) <= {target for target, _ in links(README)}
    shown = {target for page in (README, *GUIDE_AND_REFERENCE) for target, _ in links(page)}
    assert set((ROOT / "docs/pictures").iterdir()) <= shown


def test_every_bold_label_is_in_the_apps_words():
    files = (ROOT / "companion").rglob("words/en.json")
    words = {text for file in files for text in json.loads(file.read_bytes()).values()}
    pages = [page for page in (README, *GUIDE_AND_REFERENCE) if page.name != "performance.md"]
    assert [
        (name_of(page), label)
        for page in pages
        for label in re.findall(r"\*\*(.+?)\*\*", " ".join(prose(page).split()))
        if label not in words
    ] == []

"""Match files that disappear are reported on the home screen."""

from tests.support.stored_matches import create_match
from tests.support.window import Window


async def test_missing_matches_are_one_report_until_it_is_acknowledged(router, library, folder):
    for _ in range(3):
        await create_match(library, "penguin-party", ["Ann", "Ben"])
    for path in sorted(folder.glob("matches/*"))[:2]:
        path.unlink()
    await library.check_files()
    window = await Window.open(router)
    assert "2 matches are gone" in window.text()
    await window.tap("OK")
    assert ("are gone" in window.text(), await library.losses()) == (False, [])

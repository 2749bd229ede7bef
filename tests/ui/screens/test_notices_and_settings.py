import asyncio

from companion.ui import routes
from companion.ui.runtime import overlays
from companion.ui.runtime.overlays import Notice
from companion.ui.runtime.preferences import Preferences
from companion.ui.runtime.taps import do
from tests.support.window import Window, settle


async def test_an_info_notice_expires_and_a_warning_stays(router, monkeypatch):
    monkeypatch.setattr(overlays, "INFO_SECONDS", 0.01)
    window = await Window.open(router, "/settings")
    good = do(window.shell.overlays.tell, Notice("Renamed.", warning=False))
    await window.app.run(good)
    assert window.notice == "Renamed."
    await window.until(lambda: not window.notice and "Close" not in window.text())
    await window.app.run(good)
    await window.app.run(do(window.shell.overlays.tell, Notice("Full.")))
    await asyncio.sleep(0.05)
    assert window.notice == "Full."


async def test_two_tabs_keep_each_others_settings(router):
    first, second = [await Window.open(router, "/settings") for _ in range(2)]
    await first.tap("Dark")
    await second.tap("English")
    assert await router.read_preferences() == Preferences("en", "dark")
    await second.tap("Light")
    await first.tap("Dark")
    assert await router.read_preferences() == Preferences("en", "dark")


async def announced(window):
    await settle()
    (region,) = (c for c in window.controls() if getattr(c, "live_region", None))
    return region.label


async def test_an_announcement_is_not_repeated_on_later_screens(router):
    window = await Window.open(router, "/settings")
    await window.app.run(do(window.shell.overlays.tell, Notice("Full.")))
    await window.app.run(do(window.shell.navigator.reload))
    assert await announced(window) == "Full."
    await window.tap("Back")
    assert await announced(window) == ""
    await window.go("/new/stray-cat/practice-stray-cat")
    assert await announced(window)
    await window.tap("Back")
    assert await announced(window) == ""


async def test_a_notice_is_announced_whether_told_before_or_after_going_on(router):
    window = await Window.open(router, "/settings")
    tell, to = window.shell.overlays.tell, window.shell.to
    await window.app.run(do(tell, Notice("Before.")).then(to(routes.Tab("history"))))
    assert await announced(window) == "Before."
    await window.app.run(to(routes.HOME).then(do(tell, Notice("After."))))
    assert await announced(window) == "After."

"""The offline app's cover shows the running match with no help from Python."""

from tests.support.static_host import PersistentBrowser, put_in_browser
from tests.support.stored_matches import store_match

# Python's worker never answers.
NO_PYTHON = "window.Worker = class { postMessage() {} }"
NAMES = ["<i>Aki</i>", "千恵"]


def test_a_killed_page_comes_back_with_its_scores(playwright, host, tmp_path, folder):
    setup = {"pad": "star-realms"}
    journal = store_match(folder, "score-sheet", NAMES, setup=setup)
    persistent = PersistentBrowser(playwright, tmp_path / "profile")
    phone = persistent.phone.open(host.site)
    put_in_browser(phone.page, folder)
    phone.reload().tap("Continue")
    phone.tap("千恵 +5")
    assert phone.page.locator("#cover-scores").text_content() == ""
    persistent.kill()

    persistent = PersistentBrowser(playwright, tmp_path / "profile")
    persistent.context.add_init_script(NO_PYTHON)
    page = persistent.phone.page
    page.goto(f"{host.site}#/match/{journal.id}")
    page.wait_for_function("performance.getEntriesByName('scores').length")
    assert page.locator("#cover-scores li").all_text_contents() == ["<i>Aki</i> 50", "千恵 55"]
    persistent.close()

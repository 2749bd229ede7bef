"""The offline app's cover shows the running match with no help from Python."""

from tests.support.static_host import PersistentBrowser, put_in_browser
from tests.support.stored_matches import store_match

# Python's worker never answers.
NO_PYTHON = "window.Worker = class { postMessage() {} }"
COMMIT_OF_AN_OLDER_RELEASE = """() => {
    indexedDB.open("tableside").onsuccess = ({ target }) => {
        const store = target.result.transaction("files", "readwrite").objectStore("files");
        store.get("generation").onsuccess = (got) => store.put(got.target.result + 1, "generation");
        store.transaction.oncomplete = () => new BroadcastChannel("tableside").postMessage(null);
    };
}"""
NAMES = ["<i>Aki</i>", "千恵"]


def test_a_killed_page_comes_back_with_its_scores(playwright, host, tmp_path, folder):
    setup = {"pad": "star-realms"}
    journal = store_match(folder, "score-sheet", NAMES, setup=setup)
    persistent = PersistentBrowser(playwright, tmp_path / "profile")
    phone = persistent.phone.open(host.site)
    put_in_browser(phone.page, folder)
    phone.page.goto(f"{host.site}#/match/{journal.id}")
    phone.tap("千恵 +5")
    assert phone.page.locator("#cover-scores").text_content() == ""
    persistent.kill()

    persistent = PersistentBrowser(playwright, tmp_path / "profile")
    persistent.context.add_init_script(NO_PYTHON)
    page = persistent.phone.page
    page.goto(f"{host.site}#/match/{journal.id}")
    page.wait_for_function("performance.getEntriesByName('scores').length")
    scores = page.locator("#cover-scores")
    assert scores.locator("li").all_text_contents() == ["<i>Aki</i> 50", "千恵 55"]
    assert "Still starting" in page.locator("#cover").inner_text()
    for address, state in (("/open/abc", "hidden"), ("/", "visible")):
        page.evaluate("address => (location.hash = address)", address)
        scores.wait_for(state=state)
    page.evaluate(COMMIT_OF_AN_OLDER_RELEASE)
    scores.wait_for(state="hidden")
    persistent.close()

"""A hand-over between two phones with the offline app, through a picture of the screen."""

from tests.support.cameras import scans

SMALL = (360, 640)


def scanned(phone):
    phone.sees("QR code of the link")
    phone.page.wait_for_timeout(500)
    ((link, version),) = set(scans(phone.page.screenshot()))
    assert version <= 22
    return link


def test_a_match_is_scanned_carried_on_and_pasted_back(host, new_phone):
    first = new_phone(host.site, size=SMALL)
    first.tap("New match: Penguin Party")
    for name in ("千恵", "Ben"):
        first.type("Player's name", name)
    first.tap("Start", "3 cards", "5 cards", "Score the round", "4 cards")
    first.tap("Menu", "Share", "Another phone")

    # Its first visit, so the link has to outlast the download and a reload.
    second = new_phone(scanned(first), size=SMALL)
    second.sees("Nothing is saved", "Under way")
    second.tap("Carry on here", "0 cards", "Score the round")
    second.sees("Ben wins")
    second.tap("Menu", "Share", "Another phone")
    link = scanned(second)

    first.tap("Back", "Back")
    first.activate("Scan")
    first.type("Link", f"We finished! {link} See you")
    first.sees("newer than your copy")
    first.tap("Keep it")
    first.sees("Ben wins", "Your copy is up to date")

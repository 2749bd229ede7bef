from tests.support.browser import ON_LOOPBACK, free_port
from tests.support.dealing import NAMES
from tests.support.stocking import stock, stored


def test_three_screens_play_one_match_through_a_lost_network_and_a_restart(
    serve, new_phone, folder
):
    journal = stock(folder, "penguin-party", NAMES[:2])
    server = serve(*ON_LOOPBACK, "--lan-port", str(free_port()))
    links = server.links
    host = new_phone(f"{server.address}/#/match/{journal.id}")
    guest = new_phone(links[0], locale="ja-JP")
    watcher = new_phone(links[1], size=(800, 480))
    guest.tap("席を選ぶ", "Ben")

    buttons = host.button("3 cards"), guest.button("3枚")
    at_once = "(button, when) => setTimeout(() => button.click(), when - Date.now())"
    when = host.page.evaluate("Date.now() + 1500")
    for button in buttons:
        button.evaluate(at_once, when)
    watcher.sees("Aki has 3 left")
    host.page.wait_for_timeout(1500)
    assert stored(folder, journal.id).picks == {0: "3"}
    assert ("wasn't entered" in host.text()) != ("入力していません" in guest.text())

    guest.page.context.set_offline(True)
    guest.wait_out_of_touch()
    host.tap("5 cards", "Score the round")
    guest.page.context.set_offline(False)
    guest.wait_back_in_touch().sees("Ben：5点", "あなたの番です")

    server.kill()
    for phone in (host, guest, watcher):
        phone.wait_out_of_touch()
    server.start()
    assert server.links == links
    for phone in (host, guest, watcher):
        phone.wait_back_in_touch()
    guest.tap("4枚", "0枚", "得点を確定")
    watcher.sees("Ben wins!")
    host.tap("Rematch")
    guest.sees("ラウンド1/2", "Ben：0点")
    host.tap("Menu", "Share this table", "Make new links")
    assert links[0] not in host.text()
    guest.page.get_by_text("Ask the host for the new code").wait_for()

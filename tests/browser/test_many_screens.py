from contextlib import closing

import pytest

from tests.support.browser import ON_LOOPBACK, free_port
from tests.support.proxy import Proxy, wait_rejoined
from tests.support.simulated_games import NAMES
from tests.support.stored_matches import store_match, stored, tally


@pytest.mark.long
def test_three_screens_play_one_match_through_a_lost_network_and_a_restart(
    serve, new_phone, folder
):
    journal = store_match(folder, "penguin-party", NAMES[:3], [tally(3, 1, 4), tally(3, 1, 4)])
    server = serve(*ON_LOOPBACK, "--lan-port", str(free_port()))
    links = server.links
    with closing(Proxy(links[0])) as network:
        host = new_phone(f"{server.address}/#/match/{journal.id}")
        guest = new_phone(network.link, locale="ja-JP")
        watcher = new_phone(links[1], size=(800, 480))
        guest.tap("席を選ぶ", "Ben")

        # Both undo the same round. The guest's tap is held back, so it is always the slower.
        network.stall("up")
        guest.tap("取消", changes=False)
        host.tap("Undo")
        watcher.sees("Aki: 3 points")
        network.restore()
        guest.sees("Aki：3点")
        # Once a later tap has been answered, the one that was held back has been too.
        guest.tap("メニュー", "閉じる")
        assert len(stored(folder, journal.id).match.entries) == 1

        network.cut()
        guest.wait_disconnected()
        host.tap("Redo")
        network.restore()
        wait_rejoined(guest).sees("Aki：6点")

        server.kill()
        for phone in (host, guest, watcher):
            phone.wait_disconnected()
        server.start()
        assert server.links == links
        for phone in (host, guest, watcher):
            wait_rejoined(phone)
        guest.tap("0枚", "Akiの残り手札", "4枚", "千恵の残り手札", "5枚", "得点を確定")
        watcher.sees("Ben wins!")
        # A tap just after another screen's move counts as made on the screen from before it.
        host.sees("Ben wins!")
        host.page.wait_for_timeout(2000)
        host.tap("Rematch")
        guest.sees("ラウンド1/3", "Ben：0点")
        host.tap("Menu", "Share", "Another phone", "Share this table")
        host.activate("Make new links")
        assert links[0] not in host.text()
        guest.page.get_by_text("共有は終了しました").wait_for()

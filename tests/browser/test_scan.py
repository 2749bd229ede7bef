"""Scanning through Chromium's fake camera, which plays a film of the app's own screen."""

from contextlib import contextmanager

import pytest

from companion.app.exchange.links.moving_code import FRAMES_A_SECOND
from companion.app.library.data_folder import open_library
from tests.support.browser import FLAGS, Phone, context_options, launch_options
from tests.support.cameras import write_film
from tests.support.import_export import journals
from tests.support.nights import play_a_night
from tests.support.static_host import started_from, wait_until_cached
from tests.support.stored_matches import run, store_match, tally

SMALL = (360, 640)
NOTE_STREAMS = """if (navigator.mediaDevices) {
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    window.tracks = [];
    navigator.mediaDevices.getUserMedia = async (wanted) => {
        const stream = await ask(wanted);
        tracks.push(...stream.getTracks());
        return stream;
    };
}"""
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@contextmanager
def phone_filming(playwright, film):
    camera = [
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={film}",
    ]
    with playwright.chromium.launch(**launch_options() | {"args": FLAGS + camera}) as browser:
        phone = Phone(browser.new_context(**context_options(SMALL)).new_page())
        phone.page.add_init_script(NOTE_STREAMS)
        yield phone
        assert phone.foreign_requests == []


def wait_for_cameras(phone, count):
    live = "tracks.filter(track => track.readyState === 'live').length"
    phone.page.wait_for_function(f"tracks.length && {live} === {count}", polling=50)


def picture_of_a_still_code(phone):
    phone.sees("QR code of the link")
    phone.page.wait_for_timeout(500)
    return phone.page.screenshot()


@pytest.mark.long
def test_a_second_tables_night_is_kept_in_three_taps_a_phone(playwright, folder, serve, tmp_path):
    run(play_a_night(open_library(folder)))
    film, hosts_folder = tmp_path / "camera.y4m", tmp_path / "host"
    with phone_filming(playwright, film) as phone:
        phone.open(serve().address)
        phone.activate("Send the night to another phone")
        phone.sees("Pause")
        frames = {}
        while len(frames) < 14:
            frames[phone.page.screenshot()] = None
        phone.activate("Totals only")
        still = picture_of_a_still_code(phone)

        phone.open(serve(folder=hosts_folder).address)
        write_film(film, [still], FRAMES_A_SECOND)
        phone.tap("Scan")
        phone.sees("Keep 10 matches")
        assert len(phone.page.url) < 1100
        phone.tap("Back")

        write_film(film, frames, FRAMES_A_SECOND)
        before = phone.taps
        phone.tap("Scan")
        phone.sees("Keep 10 matches")
        wait_for_cameras(phone, 0)
        assert run(journals(open_library(hosts_folder))) == []
        phone.tap("Keep 10 matches")
        phone.sees("Added: 10")
        assert phone.taps - before == 2
    sent, kept = (run(journals(open_library(each))) for each in (folder, hosts_folder))
    assert moves_in(kept) == moves_in(sent)


def moves_in(matches):
    return {each.id: [moment.entry for moment in each.match.moments] for each in matches}


@pytest.mark.long
def test_the_offline_app_scans_with_no_network_and_lets_go_of_the_camera(
    playwright, folder, serve, host, tmp_path
):
    journal = store_match(folder, "penguin-party", ["千恵", "Ben"], [tally(3, 5)])
    film = tmp_path / "camera.y4m"
    with phone_filming(playwright, film) as phone:
        phone.open(f"{serve().address}#/match/{journal.id}/link")
        still = picture_of_a_still_code(phone)
        phone.open(host.site)
        write_film(film, [phone.page.screenshot()], FRAMES_A_SECOND)
        decoder = ["decoder.js", "zxing-wasm/index.js", "zxing-wasm/zxing_reader.wasm"]
        wait_until_cached(phone.page, "snapshot.bin", *(f"scanner/{name}" for name in decoder))
        host.stop()
        assert started_from(phone.reload().page) == "snapshot"

        phone.tap("Scan")
        wait_for_cameras(phone, 1)
        for hidden in (True, False):
            phone.page.evaluate(HIDE, hidden)
            wait_for_cameras(phone, int(not hidden))
        phone.page.go_back()
        wait_for_cameras(phone, 0)
        assert phone.page.locator("video").count() == 0

        write_film(film, [still], FRAMES_A_SECOND)
        phone.tap("Scan")
        phone.sees("Nothing is saved", "千恵")


@pytest.mark.long
def test_without_a_camera_a_picture_or_the_clipboard_is_read(folder, serve, new_phone, tmp_path):
    journal = store_match(folder, "penguin-party", ["千恵", "Ben"], [tally(3, 5)])
    address, picture = serve().address, tmp_path / "picture.png"
    clipboard = ["clipboard-read", "clipboard-write"]
    phone = new_phone(f"{address}#/match/{journal.id}/link", size=SMALL, permissions=clipboard)
    still = picture_of_a_still_code(phone)
    phone.page.evaluate("location.hash = '/scan'")
    phone.sees("Use the camera")
    picture.write_bytes(phone.page.screenshot())
    phone.choose_file("Read a picture", picture)
    phone.sees("No code could be read")
    picture.write_bytes(still)
    phone.choose_file("Read a picture", picture)
    phone.sees("You already have this")

    phone.page.evaluate("navigator.clipboard.writeText(location.href)")
    phone.tap("Back", "Scan")
    phone.sees("Use the camera")
    phone.tap("Paste")
    phone.sees("You already have this")

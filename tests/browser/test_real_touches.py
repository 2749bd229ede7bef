"""Quick touches on one spot, which land on whatever is under the finger by then."""

import pytest

from companion.app.library.data_folder import open_library
from tests.support.browser import Phone, Server, context_options
from tests.support.finger import Finger
from tests.support.stored_matches import run, store_match, stored

NAMES = ["Ann", "Ben", "Cy"]
ATTEMPTS = 4
SHEET = {"title": "Golf", "wins": "low"}


def sheet(folder):
    return store_match(folder, "score-sheet", NAMES, setup=SHEET)


def penguins(folder):
    return store_match(folder, "penguin-party", [*NAMES, "Di"])


def last_ten_points(folder):
    hit = {"type": "add", "seat": 1, "points": -40}
    return store_match(folder, "score-sheet", NAMES[:2], [hit], {"pad": "star-realms"})


def wizard_round(folder):
    def typed(journal):
        for row in ("bid", "tricks"):
            for seat, count in ((1, "1"), (2, "0"), (0, "0")):
                journal = journal.picking(seat, count, row)
        return journal

    journal = store_match(folder, "score-sheet", NAMES, setup={"pad": "wizard"})
    return run(open_library(folder).change(journal.id, typed))


def find_spots(phone, address, folder):
    """With the accessibility tree on, which is the only way to ask where a control is."""

    def show(make, *phrases):
        phone.page.goto(f"{address}/#/match/{make(folder).id}")
        phone.sees(*phrases)

    show(sheet, "Golf")
    one = phone.box_of(phone.button("1"))
    right, middle = one["x"] + one["width"], one["y"] + one["height"] / 2
    spots = {
        "1": phone.centre_of("1"),
        "edge of 1": (right - 4, middle),
        "edge of 2": (right + 8, middle),
    }
    show(penguins, "0 cards")
    spots["0 cards"] = phone.centre_of("0 cards")
    show(wizard_round, "Score the round")
    spots["Score"] = phone.centre_of("Score the round")
    phone.tap("Score the round")
    spots["bid"] = phone.centre_of("2")
    show(last_ten_points, "Star Realms")
    key = phone.box_of(phone.button("Ben \N{MINUS SIGN}5"))
    phone.tap(*["Ben \N{MINUS SIGN}5"] * 2)
    boxes = (key, phone.box_of(phone.button("Rematch")))
    spots["Rematch"] = tuple(
        (max(b[start] for b in boxes) + min(b[start] + b[size] for b in boxes)) / 2
        for start, size in (("x", "width"), ("y", "height"))
    )
    return spots


class Table:
    def __init__(self, finger, spots, folder):
        self.finger, self.spots, self.folder = finger, spots, folder

    def touch(self, make, names, gap_ms, *, within, delay_ms=float("inf")):
        """Tries again on a new match if a busy machine put the gaps out of range, or was slow."""
        for _ in range(ATTEMPTS):
            match_id = make(self.folder).id
            self.finger.go(f"/match/{match_id}")
            self.matches_before = self.match_count()
            gaps, delay = self.finger.tap([self.spots[name] for name in names], gap_ms)
            in_range = all(within[0] <= gap <= within[1] for gap in gaps)
            if in_range and len(gaps) == len(names) - 1 and delay <= delay_ms:
                return stored(self.folder, match_id)
        assert len(gaps) == len(names) - 1, "A touch hit no control"
        return pytest.skip(f"Too busy for touches {gap_ms} ms apart: {gaps}, answered in {delay}")

    def match_count(self):
        return len(list((self.folder / "matches").iterdir()))


@pytest.fixture(scope="module")
def table(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("touches") / "data"
    server = Server(folder)
    context = browser.new_context(**context_options(has_touch=True))
    try:
        scout = Phone(context.new_page()).open(server.address)
        spots = find_spots(scout, server.origin, folder)
        scout.page.close()
        yield Table(Finger(context.new_page(), server.address), spots, folder)
    finally:
        context.close()
        server.kill()


def test_a_keypad_takes_every_digit(table):
    assert table.touch(sheet, ["1"] * 3, 60, within=(0, 450)).picks == {0: "111"}


def test_neighbouring_keys_both_count(table):
    assert table.touch(sheet, ["edge of 1", "edge of 2"], 60, within=(0, 450)).picks == {0: "12"}


@pytest.mark.parametrize("gap_ms", [60, 120])
def test_a_double_tap_on_a_number_key_counts_once(table, gap_ms):
    journal = table.touch(penguins, ["0 cards"] * 2, gap_ms, within=(0, 160), delay_ms=160)
    assert journal.picks == {0: "0"}


@pytest.mark.parametrize("gap_ms", [280, 500])
def test_equal_numbers_in_quick_succession_all_count(table, gap_ms):
    journal = table.touch(penguins, ["0 cards"] * 3, gap_ms, within=(250, 2000), delay_ms=180)
    assert journal.picks == {0: "0", 1: "0", 2: "0"}


@pytest.mark.parametrize("gap_ms", [200, 450])
def test_scoring_twice_does_not_skip_the_first_bidder(table, gap_ms):
    journal = table.touch(wizard_round, ["Score"] * 2, gap_ms, within=(0, 480))
    table.finger.tap([table.spots["bid"]])
    assert stored(table.folder, journal.id).cells == {(2, "bid"): "2"}


def test_drumming_past_the_end_leaves_the_result_until_a_pause(table):
    journal = table.touch(last_ten_points, ["Rematch"] * 7, 330, within=(0, 850))
    assert (journal.status, table.match_count()) == ("finished", table.matches_before)
    table.finger.tap([table.spots["Rematch"]])
    assert table.match_count() == table.matches_before + 1


def test_a_touch_held_back_by_a_slow_result_is_no_rematch(table):
    def slow_to_finish(folder):
        table.finger.paint_slowly(after_touches=2, ms=1500)
        return last_ten_points(folder)

    journal = table.touch(slow_to_finish, ["Rematch"] * 3, 500, within=(0, 3000), delay_ms=250)
    assert (journal.status, table.match_count()) == ("finished", table.matches_before)

from functools import partial

from tests.support.simulated_games import NAMES
from tests.support.stored_matches import store_match


def press(phone, name):
    """Tabs to the button, whichever way is shorter, and presses Enter."""
    for _ in range(60):
        focused = phone.page.evaluate("document.activeElement.textContent")
        labels = phone.page.get_by_role("button").all_text_contents()
        if focused in labels and focused.startswith(name):
            before = phone.text()
            phone.page.keyboard.press("Enter")
            return phone.wait_for_change(before)
        wanted = next((i for i, label in enumerate(labels) if label.startswith(name)), len(labels))
        backwards = focused in labels and labels.index(focused) > wanted
        phone.page.keyboard.press("Shift+Tab" if backwards else "Tab")
        phone.page.wait_for_timeout(120)
    raise AssertionError(f"the keyboard never reached {name!r}")


def test_a_whole_match_by_keyboard_alone(serve, new_phone, folder):
    store_match(folder, "penguin-party", NAMES[:2])
    phone = new_phone(serve().address)
    for name in (
        "Continue",
        "13 cards",
        "8 cards",
        "Score the round",
        "12 cards",
        "9 cards",
        "Score the round",
    ):
        press(phone, name)
    phone.sees("Ben wins!")
    phone.page.keyboard.press("Escape")
    phone.sees("Tonight")


def test_a_whole_match_through_the_accessibility_tree_with_moves_announced(
    serve, new_phone, folder
):
    store_match(folder, "stray-cat", NAMES[:2])
    phone = new_phone(serve().address)
    phone.page.evaluate("""() => {
        window.announced = [];
        const region = document.querySelector('[aria-live=polite]');
        const note = () => announced.push(region.textContent);
        new MutationObserver(note).observe(region, {childList: true});
    }""")
    phone.activate(
        "Continue Stray Cat", "Place 1", "Place 3", "Place 3", "Place 5", "Place 3", "Place 3"
    )
    phone.activate(
        "Place 3",
        "Hold: Ben",
        "Place 1",
        "Place 2",
        "Place 5",
        "A Chase",
        "Hold: Ben",
        "No more Holds",
    )
    phone.sees("Ben wins!")
    said = "Ben +1 for a Hold. Aki: 0 points. Ben: 6 points"
    phone.page.wait_for_function("said => announced.join().includes(said)", arg=said)
    assert all(label.strip() for label in phone.page.get_by_role("button").all_text_contents())


def test_a_tick_box_says_whether_it_is_ticked_and_takes_taps_and_keys(serve, new_phone):
    phone = new_phone(f"{serve().address}#/settings")
    box = partial(phone.page.get_by_role, "checkbox", name="Large text")
    assert box().get_attribute("aria-checked") == "false"
    phone.tap("Large text")
    box(checked=True).wait_for()
    phone.activate("Large text")
    box(checked=False).wait_for()
    for _ in range(30):
        if box().evaluate("box => box === document.activeElement"):
            break
        phone.page.keyboard.press("Tab")
        phone.page.wait_for_timeout(200)
    phone.page.keyboard.press("Enter")
    box(checked=True).wait_for()

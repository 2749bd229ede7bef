"""What one tap costs in Python: check, save, build, diff and encode the next screen."""

import asyncio

import flet as ft

from benchmarks.measuring import library_with_matches, medians, report, timed
from companion.app.library.data_folder import open_library
from companion.ui.hosts.owner_router import OwnerRouter
from tests.support.simulated_games import FULL_PYRAMID, NAMES, drawn_pyramid
from tests.support.stored_matches import create_match
from tests.support.tap_sequences import penguin_script
from tests.support.window import Window, connect, settle


async def bare_rerender():
    """100 controls, half containers and half texts, with every text changing."""
    client, setters = connect(), []

    @ft.component
    def hundred():
        count, set_count = ft.use_state(0)
        setters[:] = [lambda: set_count(count + 1)]
        return ft.Column([ft.Container(ft.Text(f"{n} {count}")) for n in range(50)])

    client.session.page.render(hundred)
    # Any event will do: both sides then pay for dispatching one.
    client.session.page.on_logout = lambda: setters[0]()

    async def again():
        await client.session.dispatch_event(client.session.page._i, "logout", None)
        await settle()

    return lambda: timed(again())


async def card_timer(folder, rounds_before, *first_taps):
    """The 34th card of a six-player pyramid, after that many rounds of all 36."""
    library = open_library(folder)
    cards = [
        card for first in range(rounds_before + 1) for card in drawn_pyramid(FULL_PYRAMID, 6, first)
    ]
    journal = await create_match(library, "penguin-party", NAMES, cards[:-3])
    window = await Window.open(OwnerRouter(library), f"/match/{journal.id}")
    await window.tap(*first_taps)
    ((_, (spot, colour)),) = penguin_script(journal.match, cards[-3:-2])

    async def one_card():
        await window.tap(spot)
        window.now += 1
        spent = await timed(window.send(window.button(colour), "click"))
        await window.tap("Undo")
        return spent

    return one_card


async def cards(scratch):
    early, late = await card_timer(scratch / "early", 0), await card_timer(scratch / "late", 5)
    first, last, bare = await medians(300, early, late, await bare_rerender())
    report("A card on a full pyramid, against 100 controls", first, bare, 2)
    report("The same card in round 6, against round 1", last, first, 1.5)


async def clock(scratch):
    timed_table = await card_timer(
        scratch / "clock", 0, "Menu", "Game options", "Turn clock", "Each player's own time"
    )
    with_clock, without = await medians(300, timed_table, await card_timer(scratch / "no-clock", 0))
    report("A card with the turn clock running, against none", with_clock, without, 1.2)


async def saves(scratch):
    async def saver(library):
        journal = await create_match(library, "penguin-party", NAMES)
        return lambda: timed(
            library.change(journal.id, lambda j: j.picking(0, str(j.revision % 7)))
        )

    libraries = (
        await library_with_matches(scratch / "many", 10_000),
        open_library(scratch / "none"),
    )
    report(
        "A save with 10,000 matches, against none",
        *await medians(300, *[await saver(each) for each in libraries]),
        1.5,
    )


def run(scratch):
    asyncio.run(cards(scratch))
    asyncio.run(clock(scratch))
    asyncio.run(saves(scratch))

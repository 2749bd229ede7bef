"""What one tap costs in Python: check, save, build, diff and encode the next screen."""

import asyncio
import random
import statistics

import flet as ft

from benchmarks.measuring import medians, report, stocked, timed
from companion.app.data_folder import open_library
from companion.ui.site import OwnSite
from tests.support.dealing import FULL_PYRAMID, NAMES, drawn_pyramid, penguin_match
from tests.support.stocking import played
from tests.support.tapping import penguin_script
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


async def timed_entry(window, taps):
    """Times the tap that makes the entry."""
    await window.tap(*taps[:-1])
    window.now += 1
    return await timed(window.send(window.button(taps[-1]), "click"))


async def full_pyramid(folder):
    library, cards = open_library(folder), drawn_pyramid(FULL_PYRAMID, 6)
    journal = await played(library, "penguin-party", NAMES, cards[:33])
    window = await Window.open(OwnSite(library), f"/match/{journal.id}")
    ((_, taps),) = penguin_script(journal.match, cards[33:34])

    async def one_card():
        spent = await timed_entry(window, taps)
        await window.tap("Undo")
        return spent

    report(
        "A card on a full pyramid, against 100 controls",
        *await medians(200, one_card, await bare_rerender()),
        2,
    )


async def long_match(folder):
    library = open_library(folder)
    journal = await played(library, "penguin-party", NAMES, view={"follow": 1})
    window = await Window.open(OwnSite(library), f"/match/{journal.id}")
    cards = [entry for _, detailed in penguin_match(random.Random(1), 6)[1] for entry in detailed]
    times = {}
    for _, taps in penguin_script(journal.match, cards):
        if taps:
            number = window.journal.match.standing.round
            times.setdefault(number, []).append(await timed_entry(window, taps))
    report(
        "A card in round 6, against round 1", *(statistics.median(times[n]) for n in (6, 1)), 1.5
    )


async def saves(scratch):
    async def saver(library):
        journal = await played(library, "penguin-party", NAMES)
        return lambda: timed(
            library.change(journal.id, lambda j: j.picking(0, str(j.revision % 7)))
        )

    libraries = (await stocked(scratch / "many", 10_000), open_library(scratch / "none"))
    report(
        "A save with 10,000 matches, against none",
        *await medians(300, *[await saver(each) for each in libraries]),
        1.5,
    )


def run(scratch):
    asyncio.run(full_pyramid(scratch / "pyramid"))
    asyncio.run(long_match(scratch / "long"))
    asyncio.run(saves(scratch))

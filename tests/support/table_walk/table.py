"""What every game's walk has: people, screens, fingers, and faults of four kinds."""

import random
import re
import zlib
from collections import Counter

from companion.app.library.data_folder import open_library
from companion.ui.hosts.owner_router import OwnerRouter
from tests.support.guests import caught_up, seated_guest
from tests.support.random_walk import Fault
from tests.support.stored_matches import create_match
from tests.support.window import Window

NAMES = ["Ann", "Ben", "Cho", "Dan", "Eve"]
UNPLAYED = "only what was played is scored"
STRAY_TAP = "a tap answers the question on screen"
SEAT = "a number goes to its player"
ORDER = "the right player starts or deals"


class Table:
    game = "score-sheet"

    def __init__(self, folder, seed, with_guests=False):
        self.folder, self.rng, self.with_guests = folder, random.Random(seed), with_guests
        self.names = NAMES[: self.rng.randint(3, 4)]
        self.totals = [0] * len(self.names)
        self.counts, self.trail, self.windows = Counter(), [], []

    async def run(self):
        """Gives how often each thing was done."""
        self.router = OwnerRouter(open_library(self.folder))
        journal = await create_match(self.router.library, self.game, self.names, (), self.setup)
        self.id = journal.id
        await self.restart()
        try:
            await self.play()
        except Fault as fault:
            fault.add_note(f"After: {self.trail[-40:]}")
            raise
        finally:
            await self._close()
        return self.counts

    async def restart(self):
        await self._close()
        self.router = OwnerRouter(open_library(self.folder))
        self.host = await Window.open(self.router, f"/match/{self.id}")
        seated = self.names if self.with_guests else ()
        self.guests = [await seated_guest(self.router, self.id, name) for name in seated]
        self.windows = [self.host, *self.guests]

    async def maybe_cut(self, seat):
        """The guest loses the network and comes back, or the host starts again."""
        if self.chance(0.1, "restart"):
            await self.restart()
        elif self.chance(0.2, "cut"):
            await self.guests[seat].leave()
            self.guests[seat] = await seated_guest(self.router, self.id, self.names[seat])
            self.windows = [self.host, *self.guests]

    async def _close(self):
        while self.windows:
            await self.windows.pop().leave()

    def chance(self, share, what):
        if happens := self.rng.random() < share:
            self.counts[what] += 1
            self.trail.append(f"({what})")
        return happens

    def require(self, holds, rule, detail):
        if not holds:
            raise Fault(rule, detail)

    async def stored(self):
        return await self.router.library.peek(self.id)

    async def check_totals(self, rule):
        scores = list((await self.stored()).match.standing.scores)
        self.require(scores == self.totals, rule, f"stored {scores}, meant {self.totals}")

    async def tap(self, window, *labels, after=1.0, rule=UNPLAYED):
        """Each label has a spot of its own. `rule` is what a missing button breaks."""
        for label in labels:
            await caught_up(window)
            button = find(window, label)
            self.require(button, rule, f"no {label!r} in:\n{window.text()}")
            self._finger = divmod(zlib.crc32(label.encode()), 2**16)
            await self._touch(window, button, after)

    async def tap_again(self, window, under_finger, after):
        """On the spot of the last tap, where there is now one of these buttons."""
        await self._touch(window, self.rng.choice(under_finger), after)

    async def _touch(self, window, button, after):
        self.trail.append(f"{button.label[:30]} +{after}s")
        window.now += after
        spot = dict(zip("xy", self._finger, strict=True))
        await window.send(button.parent, "tap_down", {"k": "touch", "g": spot})
        await window.send(button.parent, "click")

    async def end_midway(self, label, lowest_wins):
        """Whatever was typed, the table means the result of the rounds that it finished."""
        await self.tap(self.host, "Menu", label)
        if find(self.host, "End without this round"):
            await self.tap(self.host, "End without this round")
        await self.check_result(lowest_wins)

    async def check_result(self, lowest_wins):
        await self.check_totals(UNPLAYED)
        standing, best = (await self.stored()).match.standing, (min if lowest_wins else max)
        winners = tuple(seat for seat, t in enumerate(self.totals) if t == best(self.totals))
        self.require(standing.over, UNPLAYED, f"not ended:\n{self.host.text()}")
        self.require(
            standing.winners == winners, UNPLAYED, f"{standing.winners} won, not {winners}"
        )


def find(window, label):
    """The button with just this label, or else the first whose label begins so."""
    begins = [b for b in window.buttons() if re.match(re.escape(label) + r"(?!\w)", b.label)]
    return next((b for b in begins if b.label == label), begins[0] if begins else None)

"""A table that takes the phone out in the middle of Penguin Party, and enters totals."""

from tests.support.guests import caught_up
from tests.support.table_walk.table import ORDER, SEAT, UNPLAYED, Table


class PenguinParty(Table):
    game = "penguin-party"

    @property
    def setup(self):
        return {}

    async def play(self):
        seats = len(self.names)
        skipped, first = self.rng.randrange(seats - 1), self.rng.randrange(seats)
        if skipped:
            self.counts["joined midway"] += 1
            await self.tap(
                self.host,
                "Menu",
                "Fix a mistake",
                "Set scores",
                *["Round: +1"] * skipped,
                "Use these",
            )
        if (await self.stored()).match.standing.first != first:
            await self.tap(self.host, f"{self.names[first]} starts", rule=ORDER)
        for played in range(seats - skipped):
            starts, meant = (await self.stored()).match.standing.first, (first + played) % seats
            self.require(starts == meant, ORDER, f"seat {starts} starts, not {meant}")
            left = [self.rng.randrange(5) for _ in self.names]
            if played and self.chance(0.3, "ended midway"):
                await self._count(left, self.rng.randrange(1, seats))
                return await self.end_midway("End the match now", lowest_wins=True)
            await self._count(left, seats)
            await self.tap(self.rng.choice(self.windows), "Score the round")
            self.totals = [
                t + n if n else max(0, t - 2) for t, n in zip(self.totals, left, strict=True)
            ]
            await self.check_totals(UNPLAYED)
        return await self.check_result(lowest_wins=True)

    async def _count(self, left, how_many):
        """Guests answer for themselves, in any order. The host answers for whoever is asked."""
        given = {}
        for seat in self.rng.sample(range(len(left)), how_many):
            if self.with_guests:
                await self.maybe_cut(seat)
                if given and self.chance(0.3, "undo"):
                    await self.tap(self.guests[seat], "Undo")
                    await self.tap(self.host, "Redo")
            else:
                await caught_up(self.host)
                rows = [b for b in self.host.buttons() if b.label.startswith("Cards left: ")]
                seat = next(n for n, row in enumerate(rows) if row.selected)
            window = self.guests[seat] if self.with_guests else self.host
            await self.tap(window, f"{left[seat]} card" + "s" * (left[seat] != 1), rule=SEAT)
            given[seat], stored = str(left[seat]), (await self.stored()).picks
            self.require(stored == given, SEAT, f"stored {stored}, meant {given}")

"""Random taps on whatever the real screens show, checked against scores that it keeps itself.

It knows the app only by spoken labels and by what is stored, and uses none of its rules for that.
"""

import random
import re
from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from companion.app.library.data_folder import open_library
from companion.ui.hosts.owner_router import OwnerRouter
from tests.support.samples import samples_of
from tests.support.stored_matches import create_match
from tests.support.window import Window, settle

NAMES = ["Ann", "Ben", "Cho", "Dan"]
ANSWERS = {"capture": b"a picture"}
KEYS = {"Plus": "+", "Minus": "-", "Decimal point": "."} | {str(n): str(n) for n in range(10)}
# How often a button is tapped, by the start of its label; any other has weight 1.
WEIGHTS = {
    r"日本語|Another phone|Share|Step through|How to play|All the rules|Rematch": 0.1,
    r"Delete|Abandon|Back$|Close|Cancel|\w+: -?[\d.]+ points?|Row \d": 0.4,
    r"\d$|\d+ cards?$|\d+ food": 0.7,
    r"Menu|Fix a mistake|Log|Undo|Points:|Place|Hold:|Left end|Right end|\w+ penguin": 2,
    r"Next player|Score the round|Take it out|Restore|Resume|Done|Back to the keys": 5,
    r"Apply|Use these numbers": 12,
}


class Fault(AssertionError):
    def __init__(self, rule, detail):
        super().__init__(f"{rule}: {detail}")
        self.rule = rule


def number(text):
    return Decimal(text.replace("\N{MINUS SIGN}", "-"))


class Scores(NamedTuple):
    """Each seat's confirmed total, and what is typed for the round in play."""

    totals: tuple
    typed: dict
    # The seat whose typing led here, as one undo takes back all of it.
    typed_for: int | None = None


@dataclass
class ExpectedScores:
    history: list
    cursor: int = 0

    @property
    def now(self):
        return self.history[self.cursor]

    def add(self, scores):
        if scores.typed_for is not None and scores.typed_for == self.now.typed_for:
            self.cursor -= 1
        self.history[self.cursor + 1 :] = [scores]
        self.cursor += 1


class Tap(NamedTuple):
    """What was on show when a button was tapped, and the stored match before and after."""

    window: Window
    label: str
    text: str
    seat: int | None
    before: object
    after: object


@dataclass
class Walk:
    folder: object
    game: str
    seed: int
    screens: int = 1
    # Rules whose faults are counted instead of raised.
    tolerated: tuple = ()
    counts: Counter = field(default_factory=Counter)
    view: dict = field(default_factory=dict)

    async def run(self, steps):
        self.samples = samples_of(self.game)
        self.rng, self.trail, self.windows = random.Random(self.seed), [], []
        self.router = OwnerRouter(open_library(self.folder))
        await self._new_match()
        try:
            for _ in range(steps):
                await self._step()
        except Fault as fault:
            fault.add_note(f"{self.game}, seed {self.seed}, after: {self.trail[-40:]}")
            raise
        finally:
            await self._close()
        return self.counts

    async def _new_match(self):
        names = NAMES[: self.rng.randint(2, 4)]
        setup = self.rng.choice(self.samples.walk_setups or self.samples.setups)
        library = self.router.library
        self.id = (await create_match(library, self.game, names, setup=setup, view=self.view)).id
        self.expected, self.steps_over = ExpectedScores([Scores((0,) * len(names), {})]), 0
        await self._restart()

    async def _restart(self):
        await self._close()
        self.router = OwnerRouter(open_library(self.folder))
        route = f"/match/{self.id}"
        self.windows = [
            await Window.open(self.router, route, answers=ANSWERS) for _ in range(self.screens)
        ]

    async def _close(self):
        while self.windows:
            await self.windows.pop().leave()

    async def _stored(self):
        return await self.router.library.peek(self.id)

    async def _is_erased(self):
        return not (self.folder / f"matches/{self.id}.json").exists()

    async def _step(self):
        window, roll = self.rng.choice(self.windows), self.rng.random()
        if roll < 0.01:
            self._log("restart")
            await self._restart()
        elif roll < 0.02 or self.id not in window.route:
            await self._go_home_and_back(window)
        elif window.fields() and roll < 0.6:
            await self._type(window)
        else:
            await self._tap(window)
        if await self._is_erased():
            return await self._new_match()
        journal = await self._stored()
        self._check_scores(journal)
        self.steps_over += journal.status != "running"
        if self.steps_over > 40:
            await self._new_match()
        return None

    def _log(self, what, kind=None):
        self.trail.append(what)
        self.counts[kind or what] += 1

    def _require(self, holds, rule, detail):
        if not holds:
            if rule not in self.tolerated:
                raise Fault(rule, detail)
            self.counts[rule] += 1

    async def _go_home_and_back(self, window):
        self._log("way out")
        for _ in range(8):
            if window.route == "/":
                break
            ways = [b for b in window.buttons() if b.label in ("Close", "Back", "Tonight")]
            # What cannot be saved is not dropped without asking.
            ways += [b for b in window.buttons() if b.label == "Discard"]
            self._require(ways, "way out", window.text())
            await window.tap(ways[-1].label)
        self._require(window.route == "/", "way out", window.text())
        await window.go(f"/match/{self.id}")

    async def _type(self, window):
        box = self.rng.choice(window.fields())
        value = f"{self.rng.choice(['Eve', 'Fay', 'Gus'])}{self.rng.randrange(99)}"
        self._log(f"type {value} in {box.label}", "typing")
        await window.type(box.label, value, submit=False)
        if box.label in ("Note", "Place"):
            await window.tap(self.rng.choice(["Back", "Save"]))
            stored = getattr((await self._stored()).notes, box.label.lower())
            self._require(stored == value, "typed text is kept", (stored, value))

    async def _tap(self, window):
        buttons = [b for b in window.buttons() if b.label != "日本語"]
        button = self.rng.choices(buttons, [_weight(b.label) for b in buttons])[0]
        text, seat, before = window.text(), _asked_seat(window), await self._stored()
        self._log(f"{self.windows.index(window)}: {button.label[:40]}", "taps")
        window.now += 1
        await window.send(button.parent, "click")
        for _ in range(3):
            await settle()
        self._require("Another screen" not in window.notice, "no needless conflict", button.label)
        if not await self._is_erased():
            self._expect(Tap(window, button.label, text, seat, before, await self._stored()))

    def _expect(self, tap):
        """Works out from the label what the tap should have done."""
        if tap.after.revision == tap.before.revision:
            return
        if tap.label.startswith("Undo"):
            self._require(tap.before.status != "deleted", "undo takes back the last step", tap.text)
            self.expected.cursor -= 1
            self.counts["undos"] += 1
        elif tap.label == "Redo":
            self.expected.cursor += 1
        elif tap.label in KEYS or tap.label == "Erase" or re.fullmatch(r"\d+ cards?", tap.label):
            self.expected.add(self._typed(tap))
        elif tap.label.startswith("Hold:") and tap.after.undoable.pick:
            self.expected.add(self._owner_toggled(tap))
        elif re.fullmatch(r"\d+ food", tap.label) and any(self.expected.now.typed.values()):
            self.expected.add(self._scored(tap))
            self.counts["rounds"] += 1
        elif tap.label.startswith("Apply"):
            self.expected.add(self._corrected(tap))
            self.counts["corrections"] += 1
        elif tap.label.startswith(("Score the round", "Score it anyway", "End the match")):
            self.expected.add(self._scored(tap))
            self.counts["rounds"] += 1
        else:
            self.expected.add(self._moved(tap))

    def _typed(self, tap):
        totals, typed, _ = self.expected.now
        seat = tap.after.undoable.pick.seat
        self._require(tap.seat in (None, seat), "a key types in the cell on show", tap.text)
        old, new = typed.get(seat, ""), tap.after.picks.get(seat)
        if key := KEYS.get(tap.label):
            fair = {key, old + key, old.rstrip("+-") + key, *([old] if key == "." else [])}
        else:
            fair = {old[:-1] if tap.label == "Erase" else tap.label.split()[0]}
        self._require(new in fair, "a key types itself", (old, tap.label, new))
        return Scores(totals, typed | {seat: new}, seat)

    def _owner_toggled(self, tap):
        totals, typed, _ = self.expected.now
        names = [each.name for each in tap.window.screen.session.seated]
        seat = names.index(tap.label.removeprefix("Hold: "))
        others = {other: value for other, value in typed.items() if other != seat}
        return Scores(totals, others | {seat: "" if typed.get(seat) else "Hold"})

    def _scored(self, tap):
        totals, typed, _ = self.expected.now
        if tap.before.match.standing.over:
            return Scores(totals, typed)
        match = tap.before.match
        # What was typed for a player before they left counts for nothing.
        kept = {
            s: text for s, text in typed.items() if s not in match.rules.left_early(match.state)
        }
        scored = self.samples.score_typed(totals, kept, match.state, tap.label)
        return Scores(totals, typed) if scored is None else Scores(scored, {})

    def _corrected(self, tap):
        totals, typed, _ = self.expected.now
        names, previewed = [each.name for each in tap.window.screen.session.seated], list(totals)
        for name, old, new in re.findall(r"(?m)^(.+): (\S+) becomes (\S+)$", tap.text):
            self._require(number(old) == totals[names.index(name)], "preview", tap.text)
            previewed[names.index(name)] = number(new)
        if self.samples.adds_up_typed:
            summed = [
                total + _listed(tap.text, "Put in", name)
                - _listed(tap.text, "Taken out", name) - _listed(tap.text, "Can't be kept", name)
                for total, name in zip(totals, names, strict=True)
            ]  # fmt: skip
            self._require(summed == previewed, "totals", tap.text)
        was, now = (each.match.standing[1:3] for each in (tap.before, tap.after))
        self._require((was != now) == ("Now: " in tap.text), "preview", tap.text)
        if not self.samples.adds_up_typed and not tap.after.match.standing.over:
            typed = typed if tap.after.picks or "no longer count" not in tap.text else {}
        elif any(typed.values()) and now[0] and not was[0]:
            self._require("no longer count" in tap.text, "typed numbers stay", tap.text)
        return Scores(tuple(previewed), self._after_a_card(tap, typed))

    def _moved(self, tap):
        """Any other tap changes the totals by its events' points, except on a score sheet."""
        totals, typed, _ = self.expected.now
        totals = [*totals, *self._starts_of_joiners(tap, totals)]
        if not self.samples.adds_up_typed:
            old, new = tap.before.match.moments, tap.after.match.moments
            for moments, sign in ((old, -1), (new, 1)):
                for seat, points in _points_said(moments):
                    totals[seat] += sign * points
        return Scores(tuple(totals), self._after_a_card(tap, typed))

    def _starts_of_joiners(self, tap, totals):
        """The table chooses between nothing and the total of the last who still plays."""
        match, starts = tap.before.match, tap.after.match.standing.scores[len(totals) :]
        left = match.rules.left_early(match.state)
        last = (max if match.lowest_wins else min)(t for s, t in enumerate(totals) if s not in left)
        self._require({*starts} <= {0, last}, "a joiner's start", (starts, last))
        return starts

    def _after_a_card(self, tap, typed):
        """Counts are for one round, so they go when its last card or drop-out scores it."""
        before, after = tap.before.match, tap.after.match
        mid_round = not before.rules.between_rounds(before.state)
        finished = after.rules.between_rounds(after.state) and not tap.after.picks
        return {} if mid_round and finished and not tap.after.undoable.label else typed

    def _check_scores(self, journal):
        totals, typed, _ = scores = self.expected.now
        standing = journal.match.standing
        if not standing.over:
            both = (journal.picks, typed)
            self._require(journal.picks.keys() <= typed.keys(), "scored numbers stay gone", both)
            self._require(journal.picks == typed, "typed numbers stay", both)
            scores = scores._replace(typed=dict(reversed(journal.picks.items())))
        self._require(standing.scores == totals, "totals", (standing.scores, totals))
        self.expected.history[self.expected.cursor] = scores._replace(totals=standing.scores)
        for window in self.windows:
            if window.route == f"/match/{self.id}" and journal.status == "running":
                shown = re.findall(r"(?m)^[^:.\n]+: (-?[\d.−]+) points?\b", _labels(window))
                fits = not shown or tuple(map(number, shown)) == standing.scores
                self._require(fits, "every screen shows the totals", window.text())


def _weight(label):
    return next((weight for start, weight in WEIGHTS.items() if re.match(start, label)), 1)


def _labels(window):
    return "\n".join(button.label for button in window.buttons())


def _asked_seat(window):
    """By name, as a sheet has no cell for one who has left, or is out of view."""
    cells = (b.label for b in window.buttons() if b.selected)
    named = (re.match(r"(?:Points|Cards left): (\w+)", label) for label in cells)
    name = next((found[1] for found in named if found), None)
    return name and [each.name for each in window.screen.session.seated].index(name)


def _listed(preview, title, name):
    """A player's points in the lines under one of a preview's titles."""
    section = re.search(rf"(?m)^{title}\n((?:(?:Round \d+|Why): .*\n)+)", preview + "\n")
    found = re.findall(rf"\b{name} ([+−]?[\d.]*\d)", section[1]) if section else []
    return sum(map(number, found))


def _points_said(moments):
    """Totals that replace a round's drop-outs also take back what those were given."""
    said = []
    for moment in moments:
        if any(event.code == "recounted" for event in moment.events):
            said = [each for each in said if each[0] != moment.round or each[1].code == "adjusted"]
        said += [(moment.round, event) for event in moment.events if event.points]
    return [(event.seat, event.points) for _, event in said]

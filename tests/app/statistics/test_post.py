"""Every sentence of a post, against what was really played on random nights."""

import random
import re
from collections import Counter
from dataclasses import replace
from datetime import date
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

import pytest

from companion.app.basics.period import Period
from companion.app.library.data_folder import open_library
from companion.app.library.seasons import Season, with_season
from companion.app.match.journal import ANONYMOUS
from companion.app.statistics.recap import recap
from companion.text.recap_text import post_of, post_text
from companion.text.translator import Translator
from tests.support.import_export import record
from tests.support.past_plays import play, store_plays

# Fin is merged into Finn.
NAMES = ["Aki", "Ben", "Cho", "Dan", "Finn", "Guest"]
TITLES = {"Lanterns": 1, "Golf": -1}
MARCH = Period(date(2026, 3, 1), date(2026, 3, 31))
POINTS = (5, 3, 1, 0, 0, 0)
KINDS = [*["plain"] * 7, "leaver", "teams", "won", "lost", "nobody", "ignored", "running", "house"]


class Played(NamedTuple):
    night: int
    title: str
    kind: str
    sides: list[list[str]]
    # Each side's total after each round.
    history: list[list[int]]

    @property
    def merits(self):
        merits = [TITLES[self.title] * total for total in self.history[-1]]
        return [-9999, *merits[1:]] if self.kind == "leaver" else merits

    @property
    def winning(self):
        return [n for n, merit in enumerate(self.merits) if merit == max(self.merits)]

    @property
    def is_contest(self):
        return self.kind not in ("won", "lost", "nobody")

    @property
    def winners(self):
        return [name for n in self.winning for name in self.sides[n]] * self.is_contest

    @property
    def full_scores(self):
        """Those that can be a record."""
        scores = [
            (side[0], total) for side, total in zip(self.sides, self.history[-1], strict=True)
        ]
        return {"plain": scores, "nobody": scores, "leaver": scores[1:]}.get(self.kind, [])


def random_play(rng, night, hour):
    kind, title = rng.choice(KINDS), rng.choice([*TITLES])
    names = rng.sample(NAMES, 4 if kind == "teams" else rng.randint(3, 5))
    sides = [names[:2], names[2:]] if kind == "teams" else [[name] for name in names]
    most = rng.choice([3, 10 * night])
    rounds = [[rng.randint(1, most) for _ in sides] for _ in range(3)]
    if kind in ("leaver", "ignored", "running", "house"):
        rounds[-1][0] = 500 * TITLES[title]
    entries = [{"type": "tally", "points": points} for points in rounds]
    entries += [{"type": "leave", "seat": 0}] * (kind == "leaver")
    named = {"won": [*range(len(names))], "lost": [], "nobody": []}
    entries += [{"type": "end", "winners": named.get(kind)}] * (kind != "running")
    setup = {
        "title": title,
        "wins": "high" if TITLES[title] > 0 else "low",
        "teams": [[0, 1], [2, 3]] if kind == "teams" else None,
        "cooperative": kind in ("won", "lost"),
        # Each has rules of its own, so that no two compare.
        "played_under": f"rule={night}{hour}" if kind == "house" else None,
    }
    stored = record(
        *entries,
        players=[rng.choice(["Fin", "Finn"]) if name == "Finn" else name for name in names],
        player_ids=[ANONYMOUS if name == "Guest" else None for name in names],
        game="score-sheet",
        started=f"2026-03-{night + hour // 24:02}T{hour % 24:02}:30:00",
        setup=setup,
        ignored=kind == "ignored",
    )
    history = [*accumulate(rounds, lambda a, b: [*map(sum, zip(a, b, strict=True))])]
    return stored, Played(night, title, kind, sides, history)


def listed(names):
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def minus(number):
    return str(number).replace("-", "\N{MINUS SIGN}")


def result_line(match):
    if not match.is_contest:
        said = f"{listed([name for side in match.sides for name in side])} {match.kind} together"
        return f"{match.title}: {'No winner' if match.kind == 'nobody' else said}"
    score, each = match.history[-1][match.winning[0]], " each" * (len(match.winning) > 1)
    return f"{match.title}: {listed(match.winners)}, with {minus(score)}{each}"


def people(matches):
    seats = Counter(name for match in matches for side in match.sides for name in side)
    return f"{'at least ' * (seats['Guest'] > 1)}{len(seats)} people"


def most_wins(matches):
    """The leaders and their wins, in words, if they stand out."""
    wins = Counter(name for match in matches for name in match.winners)
    most = max(wins.values(), default=0)
    names = sorted(name for name in wins if wins[name] == most)
    if most < 2 or len(names) > 2 or "Guest" in names:
        return None
    return listed(names), f"{most}{' each' * (len(names) > 1)}"


def most_wins_line(matches):
    against = " against others" * any(match.kind == "won" for match in matches)
    return (best := most_wins(matches)) and f"Most wins{against}: {best[0]}, with {best[1]}"


def game_line(matches):
    if len(matches) == 1:
        return result_line(matches[0])
    line = f"{matches[0].title}: {len(matches)} matches"
    if not (best := most_wins(matches)):
        return line
    if any(match.kind == "won" for match in matches):
        return f"{line} • {most_wins_line(matches)}"
    return f"{line} • {best[0]} won {best[1]}"


def true_records(matches, nights):
    for title, sign in TITLES.items():
        own = [match for match in matches if match.title == title and match.full_scores]
        scores = [(sign * s, m.night, name) for m in own for name, s in m.full_scores]
        top = max((score for score, _, _ in scores), default=None)
        holders = [(night, name) for score, night, name in scores if score == top]
        if holders and holders[0][0] in nights and sum(m.night < holders[0][0] for m in own) >= 3:
            before = max(score for score, night, _ in scores if night < holders[0][0])
            who = listed([*dict.fromkeys(name for _, name in holders)])
            record = f"A new record at {title}: {who}, with {sign * top}."
            yield f"{record} Before that night it was {sign * before}."


def true_comebacks(matches):
    for match in (each for each in matches if len(each.winners) == 1):
        first, sign = match.kind == "leaver", TITLES[match.title]
        merits = [[sign * total for total in totals] for totals in match.history]
        gap = max(max(each[first:]) - each[match.winning[0]] for each in merits)
        if gap >= max(3, max(map(abs, merits[-1][first:])) / 4):
            yield f"{match.title}: {match.winners[0]} came back from {gap} points behind."


def podium(matches, points_for):
    totals = Counter()
    for match in (each for each in matches if each.is_contest):
        for side, merit in zip(match.sides, match.merits, strict=True):
            ahead, level = sum(m > merit for m in match.merits), match.merits.count(merit)
            shared = [points_for(ahead + n, len(match.sides)) for n in range(level)]
            totals.update({name: Fraction(sum(shared), level) for name in side if name != "Guest"})
    for total in sorted({*totals.values()}, reverse=True):
        if (place := 1 + sum(other > total for other in totals.values())) <= 3:
            names = ", ".join(sorted(name for name in totals if totals[name] == total))
            yield f"{place}. {names}: {int(total * 10 + Fraction(1, 2)) / 10:g}"


async def paragraphs(library, period):
    text = post_text(post_of(await recap(library, period), "", [Translator("en")]))
    head, games, *rest = (each.splitlines() for each in text.split("\n\n"))
    league = rest.pop() if rest and re.match(r"\d\. ", rest[-1][-1]) else []
    return head, games, rest[0] if rest else [], league


async def test_all_that_is_said_of_random_nights_is_true(tmp_path):
    seen = Counter()
    for seed in range(8):
        rng, library = random.Random(seed), open_library(tmp_path / str(seed))
        await library.roster.change(lambda r: r.with_names([*NAMES[:-1], "Fin"])[0])
        await library.roster.change(lambda r: r.merging(r.named("Fin").id, r.named("Finn").id))
        seasons = with_season({}, Season("a" * 12, "Spring", MARCH, points=POINTS), None)
        await library.club.change(lambda club, seasons=seasons: replace(club, seasons=seasons))
        plays = [
            random_play(rng, night, 21 + n)
            for night in range(1, 8)
            for n in range(rng.randint(1, 6))
        ]
        await store_plays(library, *(stored for stored, _ in plays))
        counted = [match for _, match in plays if match.kind not in ("ignored", "running")]
        for night in {match.night for match in counted}:
            day, so_far = date(2026, 3, night), [m for m in counted if m.night <= night]
            tonight = [match for match in so_far if match.night == night]
            head, games, told, league = await paragraphs(library, Period(day, day))
            assert head == ["Game night", f"{day:%a} {night} March 2026 • {people(tonight)}"]
            assert games == [*map(result_line, tonight)]
            true = {
                *true_records(so_far, [night]),
                *true_comebacks(tonight),
                most_wins_line(tonight),
            }
            assert {*told} <= true
            assert len(told) == 3 or most_wins_line(tonight) in (None, *told)
            nights = {match.night for match in so_far}
            table = [f"Spring • night {len(nights)}", *podium(so_far, lambda n, _: POINTS[n])]
            assert league == table * any(match.is_contest for match in tonight)
            seen.update(
                re.findall("record|came back|Most wins|against|each|at least", str(told + head))
            )
        head, games, told, league = await paragraphs(library, MARCH)
        assert head[1] == f"March 2026 • {len(counted)} matches • {people(counted)}"
        assert {*games} == {game_line([m for m in counted if m.title == t]) for t in TITLES}
        assert {*told} <= {*true_records(counted, range(32)), most_wins_line(counted)}
        assert league == [
            "League",
            *podium(counted, lambda n, of: Fraction(10 * (of - 1 - n), of - 1)),
        ]
    assert len(seen) == 6


def night_of(day):
    return Period.around("night", date(2026, 3, day))


@pytest.mark.parametrize(("count", "step"), [(5, "P0, P1, P2, P3, P4"), (7, "7 are level")])
async def test_level_players_are_on_the_podium_together(library, count, step):
    await store_plays(library, play("2026-03-01", Ann=9, **{f"P{n}": 1 for n in range(count)}))
    *_, league = await paragraphs(library, night_of(1))
    assert [line.rpartition(":")[0] for line in league[1:]] == ["1. Ann", f"2. {step}"]


async def test_a_record_needs_three_earlier_matches_and_is_measured_against_earlier_nights(library):
    await store_plays(library, *(play(f"2026-03-0{n}", Ann=10 * n, Bob=1) for n in (1, 2, 3)))
    await store_plays(library, play("2026-03-04", Ann=40, Bob=1), play("2026-03-04", Ann=2, Bob=50))
    assert (await paragraphs(library, night_of(3)))[2] == []
    assert (await paragraphs(library, night_of(4)))[2] == [
        "A new record at Lanterns: Bob, with 50. Before that night it was 30."
    ]


async def test_a_record_under_house_rules_says_so(library):
    plays = [play(f"2026-03-0{n}", Ann=n + 1, Bob=1) for n in (1, 2, 3, 4)]
    for each in plays:
        each["setup"]["played_under"] = "rule=1"
    await store_plays(library, play("2026-02-01", Ann=99, Bob=1), *plays)
    assert (await paragraphs(library, night_of(4)))[2] == [
        "A new record at Lanterns under these rules: Ann, with 5. Before that night it was 4."
    ]


async def test_a_match_that_was_stopped_short_sets_no_record(library):
    def penguins(day, *rounds):
        entries = [{"type": "tally", "left": left} for left in rounds]
        return record(*entries, *[{"type": "end"}] * (len(rounds) < 2), started=f"2026-03-0{day}")

    whole = [penguins(day, [7 - day, 9], [7 - day, 9]) for day in (1, 2, 3, 5)]
    await store_plays(library, *whole, penguins(4, [1, 9]))
    assert (await paragraphs(library, night_of(4)))[2] == []
    assert (await paragraphs(library, night_of(5)))[2] == [
        "A new record at Penguin Party: Aki, with 4. Before that night it was 8."
    ]


async def test_a_month_names_its_most_played_games_and_counts_the_rest(library):
    together = [play(f"2026-03-0{day}", "Reef", Ann=0, Bob=0) for day in (1, 2, 3)]
    for each, winners in zip(together, ([0, 1], [], [0, 1]), strict=True):
        each["setup"]["cooperative"], each["entries"][-1]["winners"] = True, winners
    once = [play("2026-03-09", f"Game {n}", Ann=2, Bob=1) for n in range(7)]
    await store_plays(library, *together, *once)
    _, games, *_ = await paragraphs(library, MARCH)
    assert (games[0], games[6:]) == ("Reef: 3 matches • 2 won together", ["and 2 other games"])

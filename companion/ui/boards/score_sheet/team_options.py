"""Set-up's sides: each for themselves, teams that are chosen or drawn, or all together."""

import random
from typing import Any

import flet as ft

from companion.core.refusal import Code, Refusal
from companion.games.pads.pad import Pad
from companion.ui import widgets as w
from companion.ui.boards.board import SetupForm
from companion.ui.runtime import Ui, do

# Of the form's `setup`: how many teams, each name's team, and whether all play together.
KEYS = ("team_count", "team_of", "together")


def count(form: SetupForm, pad: Pad) -> int:
    """0 without teams. Until it is chosen: as last time, or as the pad has it."""
    return int(form.setup.get("team_count", usual_count(form, pad)))


def usual_count(form: SetupForm, pad: Pad) -> int:
    return len(form.setup.get("teams", ())) or pad.teams


def together(form: SetupForm, pad: Pad) -> bool:
    return bool(form.setup.get("together", form.setup.get("cooperative", pad.cooperative)))


def differ(form: SetupForm, pad: Pad) -> bool:
    """Whether there is something to show even while the other options are hidden."""
    return bool(count(form, pad)) or together(form, pad) != pad.cooperative


def answers(form: SetupForm, pad: Pad) -> dict[str, Any]:
    teams = [team for team in _teams(form, count(form, pad)) if team]
    if len(teams) == 1 < len(form.players):
        raise Refusal(Code.BAD_SETUP, "one-team")
    return {"teams": teams or None, "cooperative": together(form, pad)}


def options(ui: Ui, form: SetupForm, pad: Pad) -> list[ft.Control]:
    return [*kinds_of_side(ui, form, pad), *team_cards(ui, form, pad)]


def kinds_of_side(ui: Ui, form: SetupForm, pad: Pad) -> list[ft.Control]:
    say, teams, as_one = ui.say, count(form, pad), together(form, pad)
    kinds = {"alone": (0, False), "teams": (max(teams, 2), False), "together": (0, True)}
    chosen = "together" if as_one else "teams" if teams else "alone"
    chips = [
        w.chip(ui, say(f"setup.sides.{kind}"), do(_choose, form, *values), kind == chosen)
        for kind, values in kinds.items()
    ]
    return [w.heading(ui, say("setup.sides")), w.wrapped(chips)]


def team_cards(ui: Ui, form: SetupForm, pad: Pad) -> list[ft.Control]:
    say, teams = ui.say, count(form, pad)
    if not teams:
        return []
    parts: list[ft.Control] = []
    for number, seats in enumerate(_teams(form, teams)):
        name = say("setup.team", number=number + 1)
        members = [
            w.chip(
                ui,
                form.players[seat],
                do(_move, form, teams, seat),
                says=say("setup.team.move", name=form.players[seat], team=name),
            )
            for seat in seats
        ]
        card = w.column([w.text(ui, name, 14, bold=True), w.wrapped(members)])
        parts.append(
            w.panel(ui, card, ui.colours.ice if number % 2 else ui.colours.sand, padding=10)
        )
    buttons = [w.chip(ui, say("setup.team.draw"), do(_draw, form, teams), symbol="dice")]
    if teams < len(form.players):
        buttons.append(w.chip(ui, say("setup.team.more"), do(_choose, form, teams + 1, False)))
    if teams > 2:
        buttons.append(w.chip(ui, say("setup.team.fewer"), do(_choose, form, teams - 1, False)))
    return [*parts, w.quiet(ui, say("setup.team.hint"), 13), w.wrapped(buttons)]


def _teams(form: SetupForm, team_count: int) -> list[list[int]]:
    """Whoever has not been given a team joins the smallest, so that partners sit apart."""
    teams: list[list[int]] = [[] for _ in range(team_count)]
    given = [form.setup.get("team_of", {}).get(name) for name in form.players]
    for seat, team in enumerate(given):
        if team is not None and team < team_count:
            teams[team].append(seat)
    for seat, team in enumerate(given):
        if teams and (team is None or team >= team_count):
            min(teams, key=len).append(seat)
    return [sorted(team) for team in teams]


def _choose(form: SetupForm, team_count: int, as_one: bool) -> None:
    if team_count != form.setup.get("team_count", team_count):
        form.setup.pop("team_of", None)
    form.setup |= {"team_count": team_count, "together": as_one}


def _move(form: SetupForm, team_count: int, seat: int) -> None:
    """To the next team."""
    teams = enumerate(_teams(form, team_count))
    team_of = {form.players[member]: number for number, seats in teams for member in seats}
    name = form.players[seat]
    form.setup |= {"team_count": team_count, "team_of": team_of}
    team_of[name] = (team_of[name] + 1) % team_count


def _draw(form: SetupForm, team_count: int) -> None:
    drawn = random.sample(form.players, len(form.players))
    team_of = {name: number % team_count for number, name in enumerate(drawn)}
    form.setup |= {"team_count": team_count, "team_of": team_of}

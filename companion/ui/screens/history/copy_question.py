"""Asks which of a match's diverged copies counts."""

from collections.abc import Sequence

import flet as ft

from companion.app.history.copies import choose_copy, ranked_copies, undecided
from companion.app.index.summary import Summary
from companion.app.library.game_list import GameList
from companion.app.library.library import Library
from companion.text.line_breaks import broken
from companion.text.summaries import describe_copy
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.boards.registry import BOARDS
from companion.ui.runtime import Dialog, Ui, do
from companion.ui.runtime.screen import Shell

# A choice's padding and tick box.
_BESIDE_SCORES = 70


def copy_question(
    ui: Ui, shell: Shell, library: Library, copies: Sequence[Summary], games: GameList
) -> ft.Control:
    """A card that opens the question."""
    first = ranked_copies(copies)[0]
    hint = ui.say(
        "copies.which",
        title=ui.say.title(first.game, first.title, games),
        day=ui.say.day(first.night),
    )
    ask = do(ask_which_copy, shell, library, copies)
    return w.choice_list(ui, [w.Choice("help", ui.say("copies.question"), ask, hint)])


async def ask_which_copy(
    shell: Shell, library: Library, copies: Sequence[Summary], opens_chosen: bool = False
) -> None:
    """The copy that counts for now is ticked. The answer reloads the screen, or opens that copy."""
    roster = await library.roster.read()
    # A running match's summary does not have its present scores.
    journals = [await library.load(copy.id) for copy in ranked_copies(copies)]
    any_counts = not undecided(copies) or journals[0].status == "finished"

    async def choose(match_id: str) -> None:
        await choose_copy(library, copies, match_id)
        if opens_chosen:
            await shell.navigator.go(routes.Match(match_id))
        else:
            await shell.navigator.reload()

    def body(ui: Ui) -> list[ft.Control]:
        choices = []
        for journal in journals:
            game = journal.match.rules.id
            stage = BOARDS[game].stage(ui.say.about(game), journal.match, journal.view)
            scores, hint = describe_copy(ui.say, journal, roster, " • ".join(stage))
            room = (w.page_width(ui) - _BESIDE_SCORES) / ui.scale / 16
            label, action = broken(scores, room, len(journal.seats)), do(choose, journal.id)
            is_ticked = any_counts and journal is journals[0]
            choices.append(w.Choice("", label, ui.closing(action), hint, is_ticked))
        return [w.quiet(ui, ui.say("copies.hint"), 15, margin=6), w.choice_list(ui, choices)]

    shell.overlays.open_dialog(Dialog(shell.preferences.say("copies.question"), body))

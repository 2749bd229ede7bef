"""Asks which of a match's diverged copies counts."""

import flet as ft

from companion.app.index.summary import Summary
from companion.app.library.game_list import GameList
from companion.app.library.library import Library, MatchChanged
from companion.app.match.copies import choosing, copies_of, is_undecided
from companion.app.match.journal import Journal
from companion.text.line_breaks import broken
from companion.text.summaries import describe_copy, first_difference
from companion.ui import widgets as w
from companion.ui.boards.registry import BOARDS
from companion.ui.runtime import Dialog, Ui, do
from companion.ui.runtime.screen import Shell

# A choice's padding and tick box.
_BESIDE_SCORES = 70


def copy_question(
    ui: Ui, shell: Shell, library: Library, match: Summary, games: GameList
) -> ft.Control:
    """A card that opens the question."""
    title, time = ui.say.title(match.game, match.title, games), ui.say.time_of(match.started)
    hint = ui.say("copies.which", title=title, day=f"{ui.say.day(match.night)} {time}".strip())
    ask = do(ask_which_copy, shell, library, match.id)
    return w.choice_list(ui, [w.Choice("help", ui.say("copies.question"), ask, hint)])


async def ask_which_copy(shell: Shell, library: Library, match_id: str) -> None:
    """The copy that counts for now is ticked."""
    roster, match = await library.roster.read(), await library.load(match_id)
    journals = copies_of(match)
    any_counts = not is_undecided(match) or match.status == "finished"

    async def choose(copy: Journal) -> None:
        await library.change(match_id, lambda stored: choosing(stored, copy))
        library.announce(MatchChanged(match_id))
        await shell.navigator.reload()

    def body(ui: Ui) -> list[ft.Control]:
        choices = []
        for journal in journals:
            game = journal.match.rules.id
            stage = BOARDS[game].stage(ui.say.about(game), journal.match, journal.view)
            scores, hint = describe_copy(ui.say, journal, roster, " • ".join(stage))
            hint = "\n".join(filter(None, [hint, first_difference(ui.say, journal, journals)]))
            room = (w.page_width(ui) - _BESIDE_SCORES) / ui.scale / 16
            label, action = broken(scores, room, len(journal.seats)), do(choose, journal)
            is_ticked = any_counts and journal is journals[0]
            choices.append(w.Choice("", label, ui.closing(action), hint, is_ticked))
        return [w.quiet(ui, ui.say("copies.hint"), 15, margin=6), w.choice_list(ui, choices)]

    shell.overlays.open_dialog(Dialog(shell.preferences.say("copies.question"), body))

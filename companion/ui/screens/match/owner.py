"""What only the device that keeps a match may do with it."""

from companion.app.library.library import Library
from companion.app.match.copies import is_undecided
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Do, Notice, do
from companion.ui.screens.match.context import MatchContext
from companion.ui.screens.match.menu import MatchMenu
from companion.ui.screens.match.viewer import Viewer
from companion.ui.screens.past.usual_setup import start_again
from companion.ui.screens.settings.preferences import language_choice
from companion.ui.screens.sharing.table_host import TableHost


class Owner(Viewer):
    owns_match = True

    def __init__(self, context: MatchContext, library: Library, hosting: TableHost | None) -> None:
        super().__init__(context)
        self._library, self._hosting = library, hosting

    def add_to_menu(self, menu: MatchMenu) -> None:
        context, say, status = self.context, self.context.say, self.context.journal.status
        menu.last.append(self._share_choice)
        # Until the match is over, the room goes to what play needs.
        details = menu.last if context.match.standing.over else menu.more
        details += [
            w.Choice("pencil", say("own.notes"), context.to_page("notes")),
            w.Choice("history", say("past.date-and-length"), context.to_page("date")),
            w.Choice("players", say("roles.title"), context.to_page("roles")),
            w.Choice("play", say("own.steps"), context.to_page("steps")),
        ]
        if context.journal.other_copies:
            menu.fix.append(w.Choice("help", say("copies.question"), do(self._ask_which_copy)))
        menu.more.append(language_choice(context.shell))
        if status == "running":
            menu.dangerous.append(w.Choice("close", say("own.abandon"), self._mark(abandoned=True)))
        if status != "deleted":
            menu.dangerous.append(self._deletion("bin", "own.delete", self._mark(deleted=True)))

    def result_choices(self, common: list[w.Choice]) -> list[w.Choice]:
        context, say = self.context, self.context.say
        if context.journal.status == "deleted":
            erase = do(self._library.erase, context.route.id).then(context.shell.back)
            restore = w.Choice("", say("own.restore"), self._mark(deleted=False))
            return [self._deletion("", "own.erase", erase), restore]
        return [*common, self._share_choice, w.Choice("", say("result.rematch"), do(self._rematch))]

    @property
    def _share_choice(self) -> w.Choice:
        return w.Choice("share", self.context.say("own.share"), self.context.to_page("share"))

    def result_warning(self) -> Notice | None:
        context, say = self.context, self.context.say
        if not is_undecided(context.journal):
            return None
        return Notice(say("copies.other"), True, say("copies.choose"), do(self._ask_which_copy))

    async def _ask_which_copy(self) -> None:
        # Few matches have copies, so a match's start does without this module.
        from companion.ui.screens.history.copy_question import ask_which_copy

        await ask_which_copy(self.context.shell, self._library, self.context.route.id)

    def _mark(self, **changes: bool) -> Do:
        return do(self.context.session.annotate, lambda journal: journal.noting(**changes))

    def _deletion(self, icon: str, key: str, action: Do) -> w.Choice:
        say = self.context.say
        dialog = w.confirm_dialog(say("own.delete.question"), say(f"{key}.hint"), say(key), action)
        return w.Choice(icon, say(key), do(self.context.shell.overlays.open_dialog, dialog))

    async def _rematch(self) -> None:
        rematch = await start_again(self._library, self.context.journal, self.context.say.language)
        await self.context.shell.navigator.go(routes.Match(rematch.id))
        before, staying = self.context.session, {seat.player for seat in rematch.seats}
        seats = zip(before.journal.seats, before.seated, strict=True)
        if gone := [shown.name for s, shown in seats if before.roster.at(s).id not in staying]:
            say = self.context.say
            self.context.shell.overlays.tell(
                Notice(say("night.without", names=say.listed(gone)), False)
            )
        if self._hosting:
            await self._hosting.take_along(rematch.id, self.context.route.id)

"""The recap of a night or a period, as one picture or text for the group's chat."""

from collections.abc import Sequence
from functools import cached_property

import flet as ft

from companion.app.library.club import Club
from companion.app.statistics.recap import Recap, recap
from companion.core.names import LONGEST_TITLE
from companion.text.count_text import count_notes
from companion.text.recap_text import Post, post_of, post_text
from companion.text.translator import Translator
from companion.text.word_files import ENGLISH, LANGUAGES
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import GAP, Dialog, Ui, do
from companion.ui.screens.common.copying import copy_choice
from companion.ui.screens.common.match_watch import watch_results
from companion.ui.screens.history.copy_question import copy_question
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.statistics.post_picture import post_picture
from companion.ui.style.palette import LIGHT
from companion.ui.widgets.shared_picture import SharedPicture

# So that the picture has the same shape from any screen.
_WIDEST_PICTURE = 400
_MOST_QUESTIONS = 2


class RecapScreen(LibraryScreen):
    route: routes.Recap
    _recap: Recap
    _club: Club

    @cached_property
    def _picture(self) -> SharedPicture:
        return SharedPicture()

    @property
    def _languages(self) -> Sequence[str]:
        return [each for each in self._club.languages if each in LANGUAGES] or [self.say.language]

    async def load(self) -> None:
        self.watch = await watch_results(self.library)
        self._club = await self.library.club.read()
        above = self.route.above
        season_id = above.id if isinstance(above, routes.Season) else ""
        self._recap = await recap(self.library, self.route.period, season_id)

    def build(self, ui: Ui) -> ft.Control:
        say, told = ui.say, self._recap
        count = say("stats.plays", count=told.counted.played) if told.played else ""
        top = w.header(ui, say("recap.open"), count, self.shell.back)
        if not told.played:
            nothing = say.sentences([say.period(told.period), say("stats.none")])
            return w.page(ui, top, [w.quiet(ui, nothing, 16, centred=True, margin=30)])
        post = post_of(told, self._club.name, [*map(Translator, self._languages)])
        width = min(w.page_width(ui), _WIDEST_PICTURE) - 16
        # What is sent should not depend on the sender's theme.
        light = ui._replace(colours=LIGHT)
        picture = self._picture.of(light, post_picture(light, post, told.games, told.roster, width))
        questions = [
            copy_question(ui, self.shell, self.library, each, told.games)
            for each in told.undecided[:_MOST_QUESTIONS]
        ]
        body = [*questions, w.centred([self._choices(ui), picture], GAP)]
        if notes := count_notes(say, told.counted):
            body.append(w.quiet(ui, notes, 13, margin=4))
        return w.page(ui, top, body, [w.row(self._buttons(ui, post))])

    def _choices(self, ui: Ui) -> ft.Control:
        say, chosen = ui.say, {*self._languages}
        options = [(Translator(each)("language.name"), [each]) for each in LANGUAGES]
        # English comes first in the list, so this is the app's own language if that is another.
        other = next(each for each in (say.language, *LANGUAGES) if each != ENGLISH)
        options.append((say("post.both"), [other, ENGLISH]))
        chips = [
            w.chip(ui, label, do(self._choose, tuple(languages)), {*languages} == chosen)
            for label, languages in options
        ]
        ask, accent = do(self._ask_for_name), ui.colours.accent
        name = w.chip(ui, say("post.name.short"), ask, says=say("post.name"), colour=accent)
        return w.wrapped([*chips, name])

    def _buttons(self, ui: Ui, post: Post) -> list[ft.Control]:
        say, buttons, room = ui.say, [], w.page_width(ui) - GAP
        if self.route.period.kind == "night":
            send = self.shell.to(routes.SendLink(self.route))
            buttons.append(w.button(ui, "", send, width=ui.row, symbol="qr", says=say("link.send")))
            room -= ui.row + GAP
        text = copy_choice(self.shell, say("post.text"), post_text(post))
        copy = w.button(
            ui,
            text.label,
            text.action,
            width=0.36 * room,
            says=say("post.text.spoken"),
            client_action=text.client_action,
        )
        picture = w.button(ui, say("post.send"), do(self._share), "strong", width=0.64 * room)
        return [*buttons, copy, picture]

    async def _choose(self, languages: Sequence[str]) -> None:
        self._club = await self.library.club.change(lambda club: club.with_languages(languages))

    def _ask_for_name(self) -> None:
        typed = w.Typed(self._club.name)

        async def save() -> None:
            self._club = await self.library.club.change(lambda club: club.with_name(typed.value))
            self.overlays.close_dialog()

        def body(ui: Ui) -> list[ft.Control]:
            label = ui.say("post.name")
            return [
                w.text_field(ui, label, typed, do(save), autofocus=True, max_length=LONGEST_TITLE),
                w.quiet(ui, ui.say("post.name.hint"), 13, margin=6),
                w.button(ui, ui.say("save"), do(save), "strong"),
            ]

        self.overlays.open_dialog(Dialog(self.say("post.name"), body))

    async def _share(self) -> None:
        name = f"tableside-recap-{self.route.period.tag}.png"
        await self.shell.device.files.share(name, await self._picture.png(), "image/png")

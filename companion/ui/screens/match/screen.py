"""The only screen with a board. Its source and its viewer are passed in."""

from collections.abc import Callable, Hashable
from functools import cached_property

import flet as ft

from companion.app.library.library import MatchChanged
from companion.core.refusal import Refusal
from companion.ui import routes
from companion.ui.runtime import Do, Notice, Ui, do
from companion.ui.screens.match.dialogs import rule_dialog
from companion.ui.screens.match.session_screen import SessionScreen
from companion.ui.screens.match.source import MatchSource
from companion.ui.screens.match.viewer import Viewer
from storage.errors import StorageError


class MatchScreen(SessionScreen):
    shows_notices = True

    def __init__(
        self, route: routes.Route, viewer: Viewer, make_source: Callable[[Viewer], MatchSource]
    ) -> None:
        super().__init__(viewer.context, route)
        self._viewer, self._make_source = viewer, make_source

    @cached_property
    def source(self) -> MatchSource:
        """Made once the match has been loaded."""
        return self._make_source(self._viewer)

    @property
    def keeps_awake(self) -> bool:
        return super().keeps_awake or not self._viewer.may_play

    @property
    def question(self) -> Hashable:
        return self.source.question

    @property
    def shows_result(self) -> bool:
        return self.source.is_live and self.session.journal.status != "running"

    def check_tap(self, action: Do) -> None:
        self.source.check_tap(action)

    async def load(self) -> None:
        await super().load()
        self._viewer.loaded()
        self.source.loaded()
        self.follows_moves = self.source.follows_moves

    def build(self, ui: Ui) -> ft.Control:
        return self.source.build(ui)

    def action_for_key(self, key: str) -> Do | None:
        playing = self.source.takes_keys and self._viewer.may_play
        return self.source.board.action_for_key(key) if playing else None

    async def match_changed(self, change: MatchChanged) -> None:
        before = self.session.journal
        await super().match_changed(change)
        if self.session.journal.revision != before.revision:
            self.source.changed_elsewhere(before, change)

    def notice_for(self, problem: Refusal | StorageError) -> Notice:
        """A refusal by the rules links to its rule."""
        notice, board = super().notice_for(problem), self.source.board
        if topic := isinstance(problem, Refusal) and board.rule_topic_for(problem):
            all_rules = self.shell.to(routes.Rules(self.route, self.context.match.rules.id))
            why = do(self.overlays.open_dialog, rule_dialog(self.say, topic, all_rules))
            return notice._replace(button=self.say("rules.why"), action=why)
        return notice

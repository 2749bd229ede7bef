"""Sending one match, or a night."""

import flet as ft

from companion.app.exchange.formats.club_part import ClubPart
from companion.app.exchange.links import sending
from companion.app.exchange.links.club_sending import night_document, whole_club
from companion.app.exchange.links.encoding import Document, as_json_bytes
from companion.app.exchange.links.reading import check_count
from companion.app.history.queries import Filter, matching
from companion.app.index.summary import summarise
from companion.app.library.library import Library
from companion.app.match.journal import Journal
from companion.app.match.notes import TEXTS
from companion.core.refusal import Code, Refusal
from companion.text.summaries import scores_of
from companion.ui import routes
from companion.ui import widgets as w
from companion.ui.runtime import Ui, do
from companion.ui.runtime.screen import Shell
from companion.ui.screens.library_screen import LibraryScreen
from companion.ui.screens.links.send import SendPage


class SendMatchesScreen(LibraryScreen):
    keeps_awake = True
    _ours: ClubPart

    def __init__(
        self, shell: Shell, route: routes.SendLink, library: Library, address: str
    ) -> None:
        super().__init__(shell, route, library)
        self._page = SendPage(shell, address, self)
        self._night = route.above.period if isinstance(route.above, routes.Recap) else None
        self._match_id = route.above.id if isinstance(route.above, routes.Match) else None
        self._journals: list[Journal] = []
        # A night's place is no secret from those who are there, and a season may need it.
        self._private = ("note",) if self._night else TEXTS
        self._left_out: set[str] = set()
        self._with_notes = self._totals_only = False

    @property
    def followed_match(self) -> str | None:
        return self._match_id

    async def load(self) -> None:
        library, ids = self.library, [self._match_id]
        if self._night:
            found = reversed(await matching(library, Filter(period=self._night)))
            ids = [each.id for each in found]
        if not ids:
            raise Refusal(Code.NO_SUCH_MATCH)
        self._ours = await whole_club(library)
        self._journals = [await library.load(each) for each in ids if each]
        if not self._chosen:
            self._left_out.clear()
        self._totals_only &= self._all_finished
        self._page.make_link(self.say)

    @property
    def _chosen(self) -> list[Journal]:
        return [each for each in self._journals if each.id not in self._left_out]

    @property
    def _all_finished(self) -> bool:
        return all(each.status == "finished" for each in self._journals)

    def document(self) -> Document:
        records = [*map(sending.with_pad_by_name, self._records(), self._chosen)]
        check_count(len(records), sum(len(each["entries"]) for each in records))
        return self._together(records)

    def file(self) -> tuple[str, bytes]:
        """The name holds nothing that a user typed."""
        first = self._chosen[0]
        match = f"{first.match.rules.id}-{first.started[:10]}-{first.id[:6]}"
        stem = self._night.tag if self._night else match
        return f"tableside-{stem}.json", as_json_bytes(self._together(self._records()))

    def subtitle(self) -> str:
        return self.say.period(self._night) if self._night else self._title(self._journals[0])

    def about(self) -> str:
        say = self.say
        whole = "link.holds-moves" if self._page.has_code else "link.file-holds-moves"
        lines = [say("link.holds-totals" if self._totals_only else whole)]
        if self._night:
            lines.append(say("link.holds-night"))
            if places := dict.fromkeys(filter(None, (each.notes.place for each in self._chosen))):
                lines.append(say("link.holds-places", places=say("list.comma").join(places)))
        elif self._journals[0].status == "running":
            lines.append(say("link.hand-over"))
        if ignored := sum(each.notes.ignored for each in self._chosen):
            lines.append(say("link.holds-ignored", count=ignored))
        return "\n".join(lines)

    def build(self, ui: Ui) -> ft.Control:
        return self._page.build(ui, self._options(ui))

    def _options(self, ui: Ui) -> list[ft.Control]:
        say, switches = ui.say, []
        if self._all_finished:
            label, hint = say("link.totals"), say("link.totals.hint")
            switches.append(w.Choice("", label, do(self._switch_totals), hint, self._totals_only))
        if texts := self._private_texts():
            label = say("link.only-notes" if self._night else "link.notes")
            # Shown once they are chosen, so that the sender sees what goes.
            shown = texts * self._with_notes
            switches.append(w.Choice("", label, do(self._switch_notes), shown, self._with_notes))
        controls = [w.choice_list(ui, switches)] if switches else []
        if self._night:
            matches = [self._match_choice(each) for each in self._journals]
            controls += [w.heading(ui, say("link.matches")), w.choice_list(ui, matches)]
        return controls

    def _records(self) -> list[Document]:
        write = sending.totals_record if self._totals_only else sending.whole_record
        withheld = () if self._with_notes else self._private
        return [write(each, self._ours.roster, withheld) for each in self._chosen]

    def _together(self, records: list[Document]) -> Document:
        if not self._night:
            return records[0]
        return night_document(self._ours, self._night.first, self._chosen, records)

    def _private_texts(self) -> str:
        texts = (getattr(each.notes, key) for each in self._chosen for key in self._private)
        return "\n".join(dict.fromkeys(filter(None, texts)))

    def _title(self, journal: Journal) -> str:
        """As the link has it, whatever the game has been renamed to here."""
        return self.say.title(journal.match.rules.id, journal.match.title)

    def _match_choice(self, journal: Journal) -> w.Choice:
        scores, switch = (
            scores_of(self.say, summarise(journal), self._ours.roster),
            self._switch_match,
        )
        chosen = journal.id not in self._left_out
        return w.Choice("", self._title(journal), do(switch, journal.id), scores, chosen)

    def _switch_totals(self) -> None:
        self._totals_only = not self._totals_only
        self._page.make_link(self.say)

    def _switch_notes(self) -> None:
        self._with_notes = not self._with_notes
        self._page.make_link(self.say)

    def _switch_match(self, match_id: str) -> None:
        if [each.id for each in self._chosen] == [match_id]:
            raise Refusal(Code.BAD_LINK, "no-match")
        self._left_out ^= {match_id}
        self._page.make_link(self.say)

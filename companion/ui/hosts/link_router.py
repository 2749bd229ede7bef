"""Which screen sends or opens a link."""

from functools import partial

from companion.app.library.library import Library
from companion.core.refusal import Refusal
from companion.ui import routes
from companion.ui.runtime.screen import Screen, Shell
from companion.ui.screens.links.friend import FriendScreen
from companion.ui.screens.links.linked_club import LinkedClubScreen
from companion.ui.screens.links.linked_match import LinkedMatch, LinkedReplay, Recipient
from companion.ui.screens.links.linked_night import LinkedNightScreen
from companion.ui.screens.links.linked_pad import LinkedPadScreen
from companion.ui.screens.links.linked_table import GetDraft, LinkedTableScreen
from companion.ui.screens.links.opened import OpenedLink
from companion.ui.screens.links.scan import ScanScreen
from companion.ui.screens.links.send_club import SendClubScreen
from companion.ui.screens.links.send_matches import SendMatchesScreen
from companion.ui.screens.links.send_pad import SendPadScreen
from companion.ui.screens.links.send_table import SendTableScreen
from companion.ui.screens.match.screen import MatchScreen


def link_screen(
    shell: Shell, route: routes.Route, library: Library, address: str, setup: GetDraft
) -> Screen | None:
    """`address` is the app's own, or empty if it has no public one."""
    match route:
        case routes.Scan():
            return ScanScreen(shell, route)
        case routes.InviteFriend():
            return FriendScreen(shell, route, address)
        case routes.SendLink(routes.Game()):
            return SendPadScreen(shell, route, library, address)
        case routes.SendLink(routes.Settings()):
            return SendClubScreen(shell, route, library, address)
        case routes.SendTable():
            return SendTableScreen(shell, route, library, address)
        case routes.SendLink():
            return SendMatchesScreen(shell, route, library, address)
        case routes.Link(data):
            try:
                link = OpenedLink(shell, library, address, data)
            except Refusal as refusal:
                return ScanScreen(shell, route, refusal)
            if link.contents.pad:
                return LinkedPadScreen(shell, route, link, link.contents.pad)
            if link.contents.table:
                return LinkedTableScreen(shell, route, link, link.contents.table, setup)
            if link.contents.club and not link.contents.matches:
                return LinkedClubScreen(shell, route, link, link.contents.club)
            if not link.contents.is_one_match:
                return LinkedNightScreen(shell, route, link)
    return _match_screen(shell, route, library, address)


def _match_screen(
    shell: Shell, route: routes.Route, library: Library, address: str
) -> Screen | None:
    page = route.above if isinstance(route, routes.LinkSteps) else route
    whole, number = (page.link, page.number) if isinstance(page, routes.LinkPart) else (page, 0)
    if not isinstance(whole, routes.Link):
        return None
    try:
        link = OpenedLink(shell, library, address, whole.data)
    except Refusal:
        return None
    matches = link.contents.matches
    # The matches of a night are numbered from 1. A link's only match has no number.
    numbered = dict(enumerate(matches, int(not link.contents.is_one_match)))
    if number not in numbered:
        return None
    source = partial(LinkedMatch, link, route) if page is route else LinkedReplay
    return MatchScreen(route, Recipient(shell, link, numbered[number]), source)

"""The match menu: what the match and its viewer offer, arranged in at most eight entries."""

from collections.abc import Callable
from dataclasses import dataclass, field

from companion.ui import widgets as w
from companion.ui.runtime import Do, do
from companion.ui.screens.match.context import MatchContext

_MOST_NAMED_IN_A_HINT = 3


@dataclass
class MatchMenu:
    help: w.Choice
    end: w.Choice | None = None
    # Entries of the menu itself, above and below those that open the lists `fix` and `game`.
    first: list[w.Choice] = field(default_factory=list)
    last: list[w.Choice] = field(default_factory=list)
    fix: list[w.Choice] = field(default_factory=list)
    game: list[w.Choice] = field(default_factory=list)
    # Both are behind More.
    more: list[w.Choice] = field(default_factory=list)
    dangerous: list[w.Choice] = field(default_factory=list)


def open_menu(context: MatchContext, offered: Callable[[], MatchMenu]) -> None:
    say, open_dialog = context.say, context.shell.overlays.open_dialog

    def opening(title: str, groups: Callable[[MatchMenu], list[list[w.Choice]]]) -> Do:
        back = do(open_menu, context, offered)
        return do(open_dialog, w.menu_dialog(title, lambda: w.Menu(groups(offered()), back=back)))

    def leading_to(icon: str, key: str, part: Callable[[MatchMenu], list[w.Choice]]) -> w.Choice:
        labels = [each.label for each in part(offered())]
        hint = " • ".join(labels[:_MOST_NAMED_IN_A_HINT])
        hint += "\N{HORIZONTAL ELLIPSIS}" * (len(labels) > _MOST_NAMED_IN_A_HINT)
        return w.Choice(icon, say(key), opening(say(key), lambda menu: [part(menu)]), hint)

    def entries() -> w.Menu:
        menu = offered()
        playing, others = [*menu.first], [*menu.last, menu.help]
        if menu.fix:
            playing.append(leading_to("pencil", "menu.fix", lambda menu: menu.fix))
        if menu.game:
            playing.append(leading_to("settings", "menu.game", lambda menu: menu.game))
        if menu.more:
            more = opening(say("menu.more"), lambda menu: [menu.more, menu.dangerous])
            others.append(w.Choice("menu", say("menu.more"), more))
        return w.Menu([playing, others], menu.end)

    open_dialog(w.menu_dialog(say("menu"), entries))

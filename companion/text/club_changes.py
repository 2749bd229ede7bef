"""How a link would change the club's seasons, players, games and nights, in words."""

from collections.abc import Sequence

from companion.app.exchange.formats.club_part import ClubPart
from companion.app.library.game_list import GameList
from companion.app.library.seasons import seasons_in
from companion.app.match.journal import Seat
from companion.games import GAMES
from companion.text.import_report import rename_lines
from companion.text.translator import Translator, shortened

_MOST_NAMES = 12


def first_names(say: Translator, names: Sequence[str], most: int = _MOST_NAMES) -> str:
    more = ["…"] * (len(names) > most)
    return say("list.comma").join([*map(shortened, names[:most]), *more])


def club_lines(say: Translator, old: ClubPart, new: ClubPart) -> list[str]:
    before, after = ({s.id: s for s in seasons_in(each.club.seasons)} for each in (old, new))
    lines = [say("link.would.season", name=s.name) for s in after.values() if s != before.get(s.id)]
    lines += [
        say("link.would.delete-season", name=before[k].name) for k in before if k not in after
    ]
    if new.club.name not in ("", old.club.name):
        lines.append(say("link.would.club-name", name=new.club.name))
    active = (each for each in old.roster.players if not each.archived)
    if archived := [p.name for p in active if new.roster.at(Seat(p.id, p.name)).archived]:
        lines.append(say("link.would.archive", names=first_names(say, archived)))
    setups = ((game, each) for game, ours in old.settings.recent_setups.items() for each in ours)
    if any(each not in new.settings.recent_setups[game] for game, each in setups):
        lines.append(say("link.would.house-rules"))
    return lines + _game_lines(say, old.games, new.games)


def night_lines(say: Translator, old: ClubPart, new: ClubPart) -> list[str]:
    lines = []
    for night in (n for n, edits in new.club.nights.items() if edits != old.club.nights.get(n)):
        before, after = old.club.attendance(night), new.club.attendance(night)
        if after.place not in ("", before.place):
            lines.append(say("link.would.place", place=after.place))
        was_here, is_here = before.here(new.roster), after.here(new.roster)
        if arrived := [each.name for each in is_here if each not in was_here]:
            lines.append(say("link.would.arrive", names=first_names(say, arrived)))
        if left := [each.name for each in was_here if each not in is_here]:
            lines.append(say("link.would.leave", names=first_names(say, left)))
    return lines


def _game_lines(say: Translator, old: GameList, new: GameList) -> list[str]:
    def name(games: GameList, key: str) -> str:
        key = games.follow(key)
        return (
            say.title(key)
            if key in GAMES
            else games.name(key, say.language) or new.naming(key).spelling or key
        )

    changed = sorted(key for key in new.namings if new.naming(key) != old.naming(key))
    pairs = dict.fromkeys((name(old, key), name(new, key)) for key in changed)
    lines = rename_lines(say, [(was, now) for was, now in pairs if was != now])
    if pads := sum(own != old.pads.get(key) for key, own in new.pads.items()):
        lines.append(say("import.would.change-pads", count=pads))
    owned = (key for key in old.titles_with_facts() if old.facts_of(key).owned)
    if lost := [name(old, key) for key in owned if not new.facts_of(key).owned]:
        lines.append(say("link.would.not-own", names=first_names(say, lost)))
    return lines

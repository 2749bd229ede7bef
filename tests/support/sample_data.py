"""A data folder with something on every screen, for tests and screenshots."""

import random
from dataclasses import replace
from datetime import date, timedelta

from companion.app.basics.period import Period, tonight
from companion.app.catalogue.known_games import KnownGame, title_tag
from companion.app.catalogue.own_pads import new_pad_id, save_pad, stored_form
from companion.app.exchange.links.club_sending import roster_document, table_document, whole_club
from companion.app.exchange.links.encoding import link_to
from companion.app.history.queries import Filter, matching
from companion.app.library.attendance import Handed, Table
from companion.app.library.data_folder import open_library
from companion.app.library.seasons import Season, with_season
from companion.app.players.roster import Roster
from companion.games.pads.reader import read_pad
from companion.ui.screens.common.tonight import change_attendance
from tests.support.import_export import imported, record
from tests.support.links import ADDRESS, link_of
from tests.support.move_notation import entries
from tests.support.simulated_games import FULL_PYRAMID, MATCHES, NAMES, drawn_pyramid
from tests.support.stored_matches import create_match, tally

LONGEST = [
    "Maximiliana Wolkenstein-Oberhausen III 🐧",
    "寿限無寿限無五劫の擦り切れ海砂利水魚の水行末雲来末風来末食う寝る処に住む処やぶら",
    "Александра Константиновна Преображенская",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "Émile-Auguste de la Tour d'Auvergne père",
    "김수한무 거북이와 두루미 삼천갑자 동방삭",
]


def quick_entries(game, rng, seat_count):
    return [entry for quick, _ in MATCHES[game](rng, seat_count)[1] for entry in quick]


async def create_sample_data(folder, crowded=False):
    """Returns each screen's address by name. `crowded` is six players with the longest names."""
    library, rng = open_library(folder), random.Random(3)
    names = LONGEST if crowded else NAMES[:4]
    seat_count, past = len(names), []
    for number in range(14):
        game = list(MATCHES)[number % 2]
        players = rng.sample(names, 4)
        started = f"{date(2026, 11, 6) + timedelta(weeks=number // 3)}T{19 + number % 3}:10"
        past.append(
            record(*quick_entries(game, rng, 4), players=players, game=game, started=started)
        )
    await imported(library, *past)
    first_round = tally(*[3, 0, 6, 2, 6, 1][:seat_count])
    cat_turns = (
        "land 2, hold 1, hold 0, feed 1, feed 3, feed 3, feed 5,"
        "land 4, hold 2, hold 1, feed 5, feed 5, feed 3, feed 0, land 2, chase"
    )
    laid = "lay 0 1, lay 1 1, lay 2 4, lay 3 1, lay 0 0, lay 1 1, lay 2 4, lay 3 3, lay 0 1"
    points = [
        {"type": "tally", "points": [rng.randrange(-20, 60) for _ in names]} for _ in range(3)
    ]
    one_trick = [1, *[0] * (seat_count - 1)]
    wizard_round = {"type": "score", "fields": {"bid": one_trick[::-1], "tricks": one_trick}}
    categories = {key: [rng.randrange(5) for _ in names] for key in ("coins", "guilds", "gear")}
    wonders = {"type": "score", "fields": categories}
    teams = [list(range(first, seat_count, 2)) for first in (0, 1)]
    matches = {
        "result": ("penguin-party", names, quick_entries("penguin-party", rng, seat_count)),
        "sheet": (
            "score-sheet",
            names,
            points,
            {"title": "Skull King", "wins": "high", "rounds": 10},
        ),
        "rounds": ("score-sheet", names, [wizard_round], {"pad": "wizard"}),
        "categories": ("score-sheet", names, [], {"pad": "7-wonders"}),
        "categories-result": ("score-sheet", names, [wonders], {"pad": "7-wonders"}),
        "counter": (
            "score-sheet",
            names,
            [{"type": "add", "seat": 0, "points": 2}],
            {"pad": "catan"},
        ),
        "final-scores": ("score-sheet", names, [], {"title": "Go", "wins": "high", "rounds": 1}),
        "who-won": ("score-sheet", names, [], {"title": "Avalon", "pad": {"kind": "result"}}),
        "placing": ("score-sheet", names, [], {"pad": "codenames", "teams": teams}),
        "guided": ("stray-cat", names[:4], entries(laid), {}, {"guided": 1}),
        "catches": ("stray-cat", names[:4], [{"type": "catch", "seats": [1, 3], "food": 3}]),
        "clock": ("penguin-party", names, [first_round], {}, {"clock-limit": 1_800_000}),
        "totals": ("penguin-party", names, [first_round]),
        "cat": ("stray-cat", names[:4], entries(cat_turns)),
        "pyramid": (
            "penguin-party",
            names,
            [first_round, *drawn_pyramid(FULL_PYRAMID, seat_count, 1)[:17]],
            {},
            {"insight": crowded * 1},
        ),
    }
    routes = {
        name: f"/match/{(await create_match(library, *match)).id}"
        for name, match in matches.items()
    }
    own_pad, title = new_pad_id(), " ".join(names[:4]) if crowded else "Tea Garden"
    rows = [{"key": f"row_{n}", "label": name, "times": n} for n, name in enumerate(names, 1)]
    pad = read_pad({"kind": "categories", "title": title, "row": rows})
    await save_pad(library, own_pad, pad)
    own_game = f"/games/{title_tag(title)}"
    result, running = (routes[name].rpartition("/")[2] for name in ("result", "rounds"))
    played = await matching(library, Filter(period=Period.around("night", date(2026, 11, 6))))
    night = [each.id for each in reversed(played) if each.status == "finished"]
    links = {
        "link": await link_of(library, result),
        "link-running": await link_of(library, running),
        "link-night": await link_of(library, *night, totals=True),
        "link-pad": link_to(ADDRESS, stored_form(pad)),
    }
    links = {name: link.partition("#")[2] for name, link in links.items()}
    player = (await library.roster.read()).named(names[0])
    autumn = Period(date(2026, 11, 13), date(2027, 1, 31))
    season = Season("a" * 12, title[:60], autumn, points=(5, 3, 1), best_nights=3)
    await library.club.change(lambda club: replace(club, seasons=with_season({}, season, None)))
    others = (
        [f"{name[:36]} 2" for name in names] if crowded else ["Emi", "Finn", "Gus", "花", "Iris"]
    )
    roster = await library.roster.change(lambda roster: roster.with_names(others)[0])
    here = roster.with_names([*names, *others])[1]
    await change_attendance(library, lambda night: night.with_here(here).with_place(title))
    ours = await whole_club(library)
    table = Table(tuple(each.id for each in here[-2:]), "stray-cat", 9)
    await change_attendance(library, lambda night: night.with_handed([Handed(table, ())]))
    # As another phone has them, so that their names are asked about.
    strangers = Roster().with_names([*(f"{each.name[:38]}e" for each in here[:2]), "Zoe"])[0]
    ours = ours._replace(roster=strangers)
    table = table._replace(players=tuple(each.id for each in strangers.players))
    cat = KnownGame("stray-cat", "")
    documents = {
        "link-table": table_document(ours, tonight(), table, cat),
        "link-club": roster_document(ours),
    }
    links |= {name: link_to("", each).removeprefix("#") for name, each in documents.items()}
    return {
        "home": "/",
        **routes,
        **{tab: f"/{tab}" for tab in ("history", "stats", "players", "settings")},
        "player": f"/players/{player.id}",
        "past": "/history/past",
        "past-game": "/past/game",
        "past-players": "/past/players",
        "past-scores": "/past/scores",
        "games": "/games",
        "game": own_game,
        "game-with-rules": "/games/stray-cat",
        "pad-new": "/games/make-pad",
        "pad-own": f"{own_game}/edit-pad_{own_pad}",
        "pad-copy": "/games/7-wonders/copy-pad_7-wonders",
        "pad-counter": "/games/star-realms/copy-pad_star-realms",
        "player-edit": f"/players/{player.id}/edit",
        "game-figures": "/stats/game-penguin-party",
        "pad-figures": "/stats/game-7-wonders",
        "recap": "/stats/recap-2026-11-01_2026-11-30",
        "here": "/here",
        "tables": "/tables",
        "ratings": "/stats/ratings",
        "head-to-head": "/stats/duels",
        "season-rules": f"/stats/season-{season.id}/edit",
        "recap-season": "/stats/recap-2026-11-27",
        **links,
        "link-steps": f"{links['link']}/steps",
        "link-part": f"{links['link-night']}/2",
        "link-cut": links["link"][:60],
        "scan": "/scan",
        "friend": "/settings/friend",
        "send": f"{routes['result']}/link",
        "send-night": "/stats/recap-2026-11-06/link",
        "send-table": "/tables/9",
        "send-club": "/settings/link",
        "send-pad": f"{own_game}/link_{own_pad}",
        "recap-night": "/stats/recap-2026-11-06",
        "set-up": "/new/penguin-party",
        "set-up-sheet": "/new/score-sheet",
        "set-up-house-rules": "/new/score-sheet_riichi",
        "set-up-teams": "/new/score-sheet_codenames",
        "change": f"{routes['sheet']}/setup",
        "practice-cat": "/practice-stray-cat",
        "practice-penguin": "/practice-penguin-party",
        "log": f"{routes['cat']}/log",
        "fix": f"{routes['cat']}/fix-replace-1",
        "preview": f"{routes['cat']}/fix-remove-1",
        "table": f"{routes['totals']}/table",
        "rules": f"{routes['cat']}/rules-stray-cat",
        "roles": f"{routes['result']}/roles",
        **{part: f"{routes['result']}/{part}" for part in ("steps", "notes", "share", "date")},
    }

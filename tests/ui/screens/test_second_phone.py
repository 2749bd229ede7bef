"""Two phones run one night: a table goes out, its night comes back, and names are matched."""

import json
from dataclasses import replace
from datetime import datetime

import pytest

from companion.app.basics.period import Period, tonight
from companion.app.catalogue.own_pads import new_pad_id, save_pad
from companion.app.catalogue.starting import remembering
from companion.app.exchange.links.encoding import OPEN, document_in, fits_a_code, link_to
from companion.app.library.attendance import Table
from companion.app.library.game_facts import GameFacts, ListedGame
from companion.app.library.seasons import Season, seasons_in, with_deleted, with_season
from companion.app.match.journal import Journal
from companion.app.statistics.recap import recap
from companion.app.statistics.standings import season_matches
from companion.games import SHEET
from companion.games.pads.reader import read_pad_file
from companion.text.recap_text import post_of, post_text
from companion.text.translator import Translator
from companion.ui.hosts.owner_router import OwnerRouter
from companion.ui.screens.common.tonight import change_attendance, load_tonight
from tests.support.devices import Device, ending, noting, scoring
from tests.support.import_export import imported, journals
from tests.support.links import ADDRESS, link_of
from tests.support.own_pads import TEA, own_pads, shelf_of
from tests.support.stored_matches import contents
from tests.support.window import Window

SIX = ["Aki", "Ben", "千恵", "Dana", "Emi", "Finn"]
SEND = "Send the night to another phone"


class Phone(Device):
    def __init__(self, folder):
        super().__init__(folder)
        self.router = OwnerRouter(self.library)
        self.router.public_address = ADDRESS

    async def open(self, route="/"):
        return await Window.open(self.router, route.rpartition("#")[2], (360, 640))

    async def play(self, *names):
        match = await self.start(range(len(names)), names=names)
        await self.edit(match, ending)
        return match

    async def night_link(self):
        window = await self.open()
        await window.tap(SEND)
        return link_on(window)

    async def keep(self, link, *answers):
        window = await self.open(link)
        await window.tap(*answers, "Keep")
        return window

    async def now(self):
        return await load_tonight(self.library, Translator("en"))

    async def night(self):
        """What the first screen and the post show."""
        told = await recap(self.library, Period.around("night", tonight()))
        post = post_of(told, (await self.library.club.read()).name, [Translator("en")])
        now = await self.now()
        people = [(each.id, each.name, now.roster.colour_of(each)) for each in now.here]
        history = (await self.visible_state())["history"]
        matches = [(key, datetime.fromisoformat(at), *rest) for key, at, *rest in history]
        return matches, people, post_text(post)

    async def seat(self, game, setup=None):
        """Six at table 2 and two others, at the place of a season that only counts that place."""
        library = self.library
        roster = await library.roster.change(lambda r: r.with_names([*SIX, "Gus", "Iris"])[0])
        roster = await library.roster.change(lambda r: r.changing(r.named("Ben").id, colour=0))
        year = Period.around("year", tonight())
        season = Season("0a1b2c3d4e5f", "Winter league", year, "The Library", points=(5, 3, 1))
        await library.club.change(
            lambda c: replace(
                c.with_name("Thursday Meeples"), seasons=with_season({}, season, None)
            )
        )
        if setup:
            await library.settings.change(lambda s: remembering(s, SHEET, setup))
        ids = [each.id for each in roster.players]
        tables = [Table(tuple(ids[6:]), "stray-cat", 1), Table(tuple(ids[:6]), game, 2)]
        await change_attendance(
            library,
            lambda night: (
                night.with_arrivals(roster.players, roster)
                .with_place("The Library")
                .with_tables(tables)
            ),
        )
        window = await self.open("/tables")
        await window.tap("Hand to another phone. Table 2")
        return window


@pytest.fixture
def host(tmp_path):
    return Phone(tmp_path / "host")


@pytest.fixture
def guest(tmp_path):
    return Phone(tmp_path / "guest")


def link_on(window):
    return window.button("Copy the link").action.data


async def test_a_table_goes_in_one_code_and_its_result_counts_in_the_hosts_season(host, guest):
    rules = {"title": "Skull King", "pad_choice": "skull-king", "options": {"rascal": 1}}
    link = link_on(tables := await host.seat("skull-king", rules))
    assert fits_a_code(link)
    assert not {"Gus", "Iris"} & {each["name"] for each in data(link)["club"]["players"]}
    await tables.tap("Back")
    assert "Table 2 is on another phone" in tables.text()
    assert [each.name for each in (await host.now()).free] == ["Gus", "Iris"]

    window = await guest.open(link)
    assert all(each in window.text() for each in ("Skull King", "The Library", "Winter league"))
    assert contents(guest.folder) == {}
    await window.tap("Keep and set up", "Start")
    match, theirs, ours = window.journal, await guest.now(), await host.now()
    assert match.seats == tuple((ours.roster.named(name).id, name) for name in SIX)
    assert theirs.roster.seated(match.seats) == ours.roster.seated(match.seats)
    assert (match.match.setup["options"]["rascal"], match.notes.place) == (1, "The Library")
    assert theirs.attendance.table_number(match.id) == 2

    await guest.edit(match.id, noting(abandoned=True))
    await guest.play(*SIX)
    await guest.start((1, 2), names=SIX[:2])
    back = await host.open(await guest.night_link())
    assert "our" not in back.text().split()
    await back.tap("Keep 3 matches")
    now = await host.now()
    assert (now.handed, len(now.free), len(now.roster.everyone)) == ([], 6, 8)
    (season,) = seasons_in((await host.library.club.read()).seasons)
    assert sum(each.counts for each in await season_matches(host.library, season)) == 1
    await back.tap("Take this import back")
    assert (len((await host.now()).handed), await journals(host.library)) == (1, [])


async def test_a_tables_file_seats_it_as_its_code_does(host, guest):
    rules = {"title": "Skull King", "pad_choice": "skull-king", "options": {"rascal": 1}}
    tables = await host.seat("skull-king", rules)
    await tables.tap("Save as a file")
    await imported(guest.library, dict(tables.client.calls)["save_file"]["src_bytes"])
    window = await guest.open("/tables")
    await window.tap("Start table 2", "Start")
    match = window.journal
    assert [seat.name for seat in match.seats] == SIX
    assert (match.match.setup["options"]["rascal"], match.notes.place) == (1, "The Library")


async def test_a_handed_table_is_taken_back_on_either_phone(host, guest):
    tables = await host.seat("penguin-party")
    window = await guest.keep(link_on(tables))
    assert window.route == "/new/penguin-party"
    await window.go("/settings")
    await window.tap("Take back Table 2 (link)", "Take this import back")
    assert (await guest.names(), (await guest.library.club.read()).seasons) == ([], {})
    await tables.tap("Back", "Take it back")
    assert tables.button("Start table 2")
    assert len((await host.now()).free) == 8
    await tables.go("/tables/2")
    assert "no longer on another phone" in tables.notice


async def test_a_table_brings_its_own_pad_and_one_match_sent_back_gets_the_place(host, guest):
    await save_pad(host.library, new_pad_id(), read_pad_file(TEA))
    box = ListedGame("Tea Garden", GameFacts(2, 6, owned=True))
    await host.library.games.change(lambda games: games.with_facts([box]))
    link = link_on(await host.seat("tea garden"))
    window = await guest.keep(link)
    await window.tap("Start")
    assert window.journal.match.setup["pad"]["row"][0]["key"] == "leaves"
    assert (await shelf_of(guest.library)).titled("Tea Garden").facts == GameFacts(2, 6)
    back = await host.open(await link_of(guest.library, window.journal.id))
    await back.tap("Carry on here")
    assert (back.journal.notes.place, (await host.now()).handed) == ("The Library", [])


async def test_a_phone_that_knows_some_of_the_table_seats_each_once_in_the_hosts_colours(
    host, guest
):
    await guest.play("Zoe", "Fin", "Ben")
    window = await guest.keep(link_on(await host.seat("penguin-party")), "Yes. Is Finn our Fin?")
    await window.tap("Start")
    seated = (await guest.now()).roster.seated(window.journal.seats)
    ours = (await host.now()).roster
    assert [each.name for each in seated] == SIX
    assert [each.colour for each in seated] == [ours.colour_of(ours.named(n)) for n in SIX]


@pytest.mark.parametrize("order", ["host first", "guest first", "at once"])
async def test_two_phones_that_kept_each_others_night_show_the_same_night(host, guest, order):
    await guest.play("Zoe", "Aki", "Gus")
    await guest.keep(link_on(await host.seat("penguin-party")))
    await guest.play(*SIX)
    running = await guest.start((1, 2), names=SIX[:2])
    await host.play("Gus", "Iris")
    one, other = (guest, host) if order == "guest first" else (host, guest)
    for _ in range(2):
        early = await one.night_link()
        await one.keep(await other.night_link())
        await other.keep(early if order == "at once" else await one.night_link())
        assert await host.night() == await guest.night()
        again = await one.open(await other.night_link())
        assert ("already here" in again.text(), "Keep" in again.text()) == (True, False)
        await guest.edit(running, scoring(3, 4))
        await host.play("Iris", "Gus")
    assert "Thursday Meeples" in (await host.night())[2]
    assert "played on" in (await host.open(await guest.night_link())).text()


async def test_a_nights_notes_go_only_when_ticked(host):
    await host.edit(await host.play("Ann", "Ben"), noting(note="A secret", place="The Library"))
    window = await host.open()
    await window.tap(SEND)
    sent = json.dumps(data(link_on(window)))
    assert ("A secret" in sent, "The Library" in sent) == (False, True)
    await window.tap("With the notes")
    assert data(link_on(window))["matches"][0]["note"] == "A secret"


async def test_another_clubs_night_does_not_rename_ours(host, guest):
    for phone, name in ((host, "Aces"), (guest, "Zebras")):
        await phone.library.club.change(lambda club, name=name: club.with_name(name))
        await phone.play("Ann", "Ben")
    await host.keep(await guest.night_link())
    assert (await host.library.club.read()).name == "Aces"


@pytest.mark.parametrize("as_file", [False, True])
async def test_the_roster_and_shelf_are_sent_from_settings(host, guest, as_file):
    await save_pad(host.library, new_pad_id(), read_pad_file(TEA))
    box = ListedGame("Catan", GameFacts(3, 4, 75, 90, 12, owned=True))
    await host.library.games.change(lambda games: games.with_facts([box]))
    await host.seat("penguin-party")
    await host.play("Aki", "Ben")
    window = await host.open("/settings")
    await window.tap("Send players and games")
    if as_file:
        await window.tap("Save as a file")
        await imported(guest.library, dict(window.client.calls)["save_file"]["src_bytes"])
    else:
        assert "8 players" in (await guest.keep(link_on(window))).text()
    club, shelf = await guest.library.club.read(), await shelf_of(guest.library)
    assert await guest.library.roster.read() == await host.library.roster.read()
    assert (club.name, len(club.seasons), club.nights) == ("Thursday Meeples", 1, {})
    assert (shelf.titled("Catan").facts, shelf.titled("Azul").is_yours) == (box.facts, True)
    assert len(await own_pads(guest.library, "Tea Garden")) == 1
    assert await journals(guest.library) == []


async def test_answers_are_remembered_and_travel_and_a_guess_is_not_stored(host, guest):
    await host.play("Kenji", "Finn", "Sam", "千恵", "Dana")
    await guest.play("けんじ", "Fin", "Sam", "ちえ", "Dana")
    window = await host.open(await guest.night_link())
    await window.tap("Yes. Is けんじ our Kenji?", "No. Is Sam our Sam?")
    await window.tap("ちえ. A new player", "千恵", "Azul", "Back")
    assert "New players: Fin, Sam 2" in window.text()
    await window.tap("Keep")
    everyone = ["Dana", "Fin", "Finn", "Kenji", "Sam", "Sam 2", "千恵"]
    assert await host.names() == everyone
    await guest.play("けんじ", "Fin", "Sam", "ちえ")
    again = await host.open(await guest.night_link())
    assert " our " not in again.text()
    await again.tap("Keep")
    await guest.keep(await host.night_link())
    assert await host.names() == await guest.names() == everyone
    assert await host.night() == await guest.night()


async def test_two_who_sit_in_one_match_are_never_offered_as_one(host, guest):
    await host.play("Finn", "Kenji")
    await guest.play("Fin", "Finn", "Ken", "けんじ")
    window = await host.open(await guest.night_link())
    assert "Is Fin our" not in window.text()
    assert "Is Ken our Kenji?" in window.text()
    await window.tap("Yes. Is けんじ our Kenji?")
    assert "Is Ken our" not in window.text()
    await window.tap("Ken. A new player")
    assert [each.label for each in window.buttons()] == ["Close", "A new player"]


async def test_a_namesake_who_is_someone_else_of_ours_leaves_our_own_alone(host, guest):
    await host.play("Sam", "Samantha")
    await guest.play("Sam", "Zoe")
    await host.keep(await guest.night_link(), "Is Sam our Sam?", "Samantha")
    await host.import_from(guest)
    assert {c.player.name: c.matches for c in await host.careers()} == {
        "Sam": 1,
        "Samantha": 2,
        "Zoe": 1,
    }


async def test_a_guests_answers_rename_none_of_the_hosts_players(host, guest):
    await guest.play("Zoe", "Fin", "Ben")
    window = await guest.open(link_on(await host.seat("penguin-party")))
    await window.tap("Yes. Is Finn our Fin?", "No. Is Ben our Ben?")
    assert all(each in window.text() for each in ("Fin becomes Finn", "Ben becomes Ben 2"))
    await window.tap("Keep", "Start")
    assert [seat.name for seat in window.journal.seats] == SIX
    before = (await host.library.roster.read()).players
    await host.keep(await guest.night_link())
    after = await host.library.roster.read()
    assert [after.find(each.id).name for each in before] == [each.name for each in before]
    assert {c.player.name: c.matches for c in await host.careers()} == {
        "Ben 2": 1,
        "Finn": 1,
        "Zoe": 1,
    }


async def test_two_of_the_hosts_stay_two_on_a_phone_that_merged_their_namesakes(host, guest):
    await guest.play("Emi", "Zoe")
    await guest.play("Dana", "Zoe")
    await guest.merge_players("Emi", "Dana")
    window = await guest.keep(link_on(await host.seat("penguin-party")))
    await window.tap("Start")
    assert [seat.name for seat in window.journal.seats] == SIX
    await host.keep(await guest.night_link())
    assert await host.names() == sorted([*SIX, "Gus", "Iris", "Zoe"])


async def test_two_in_one_linked_match_stay_two_though_their_names_were_merged_here(host, guest):
    await guest.play("Emi", "Zoe")
    await guest.play("Dana", "Zoe")
    await guest.merge_players("Emi", "Dana")
    await guest.keep(await link_of(host.library, await host.play("Emi", "Dana")))
    assert await guest.names() == ["Dana", "Emi", "Zoe"]


async def test_a_night_leaves_our_place_games_archive_and_departures_alone(host, guest):
    await host.seat("penguin-party")
    ours = await host.library.roster.read()
    await change_attendance(host.library, lambda night: night.without(ours.named("Ben"), ours))
    await guest.edit(await guest.play("Zoe", "Aki", "Ben"), noting(place="12 Elm St"))
    theirs = await guest.library.roster.read()
    await change_attendance(
        guest.library, lambda night: night.with_here(theirs.players).with_place("Zoe's flat")
    )
    await guest.edit_player("Aki", archived=True)
    await guest.library.games.change(lambda games: games.with_merge("catan", "azul"))
    sending = await guest.open()
    await sending.tap(SEND)
    assert "12 Elm St" in sending.text()
    window = await host.open(link_on(sending))
    assert "To tick as here: Zoe\n" in window.text()
    await window.tap("Keep")
    now = await host.now()
    assert (now.attendance.place, now.games.follow("catan")) == ("The Library", "catan")
    assert {each.name for each in now.here} == {*SIX, "Gus", "Iris", "Zoe"} - {"Ben"}


async def test_a_roster_says_what_it_would_take_away_and_holds_no_deleted_season(host, guest):
    async def roster_link(phone):
        window = await phone.open("/settings")
        await window.tap("Send players and games")
        return link_on(window)

    await host.seat("penguin-party")
    await host.library.games.change(lambda games: games.with_own_facts("uno", {"owned": True}))
    await guest.keep(await roster_link(host))
    await guest.library.club.change(
        lambda club: replace(club, seasons=with_deleted(club.seasons, "0a1b2c3d4e5f", deleted=True))
    )
    await guest.edit_player("Gus", archived=True)
    await guest.library.games.change(
        lambda games: games.with_merge("azul", "catan").with_own_facts("uno", {"owned": False})
    )
    link = await roster_link(guest)
    assert "seasons" not in data(link)["club"]
    said = (await host.open(link)).text()
    for line in ("To archive: Gus", "Azul becomes Catan", "To mark as not owned: Uno"):
        assert line in said


async def test_a_table_says_that_it_replaces_our_house_rules(host, guest):
    mine = {"title": "Skull King", "pad_choice": "skull-king", "options": {"rascal": 0}}
    link = link_on(await host.seat("skull-king", mine | {"options": {"rascal": 1}}))
    assert "replaces" not in (await guest.open(link)).text()
    await guest.library.settings.change(lambda settings: remembering(settings, SHEET, mine))
    assert "replaces the one that you used last" in (await guest.open(link)).text()


async def test_a_night_says_which_results_changed_and_where_ours_is_newer(host, guest):
    await guest.play("Aki", "Ben")
    match = await guest.start((1, 2), names=["Aki", "Ben"])
    await guest.edit(match, ending)
    await host.keep(await guest.night_link())
    await guest.edit(match, Journal.undone)
    window = await host.open(link := await guest.night_link())
    assert "Under way. changed. Yours: Ben 2 • Aki 1" in window.text()
    await window.tap("Keep 1 match")
    await host.edit(match, Journal.undone)
    again = (await host.open(link)).text()
    assert "yours is newer. Yours: Ben 2 • Aki 1" in again
    assert "You already have this" not in again


async def test_an_answer_goes_with_the_next_table(host, guest):
    await host.play("Finn", "Gus")
    await guest.play("Fin", "Zoe")
    await host.keep(await guest.night_link(), "Yes. Is Fin our Finn?")
    window = await guest.open(link_on(await host.seat("penguin-party")))
    assert "Is Finn our" not in window.text()
    await window.tap("Keep")
    assert [name for name in await guest.names() if name.startswith("Fin")] == ["Finn"]


@pytest.mark.parametrize(
    ("part", "key", "rows", "named"),
    [
        ("club", "players", [{"id": "a", "name": "Aki", "colour": None}], "players"),
        ("club", "nights", [{"night": "31.12.2026", "edits": {}}], "club"),
        ("table", "players", ["nobody"], "table"),
    ],
)
async def test_a_damaged_table_is_refused_by_its_part(host, guest, part, key, rows, named):
    document = data(link_on(await host.seat("penguin-party")))
    document[part][key] = rows
    assert f'under "{named}" is damaged' in (await guest.open(link_to(ADDRESS, document))).text()
    report = await imported(guest.library, json.dumps(document).encode())
    assert [why.facts["key"] for _, why in report.refused] == [named]
    assert await guest.names() == []


async def test_one_match_that_comes_back_as_a_file_gets_the_place_too(host, guest):
    window = await guest.keep(link_on(await host.seat("penguin-party")))
    await window.tap("Start")
    record = data(await link_of(guest.library, window.journal.id))
    assert "place" not in record
    await imported(host.library, json.dumps(record).encode())
    assert [each.notes.place for each in await journals(host.library)] == ["The Library"]


async def test_a_backup_asks_the_same_questions(host, guest):
    await host.play("Kenji", "Sam")
    await guest.play("ケンジ", "Sam")
    window = await host.open("/settings")
    window.shell.device.files.to_import = [("backup.zip", await guest.backup())]
    await window.go("/settings/import")
    await window.tap("Yes. Is ケンジ our Kenji?", "No. Is Sam our Sam?", "Import now")
    assert await host.names() == ["Kenji", "Sam", "Sam 2"]
    await window.tap("Take this import back")
    assert len((await host.library.roster.read()).everyone) == 2


def data(link):
    return document_in(link.partition(OPEN)[2])

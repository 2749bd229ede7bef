"""Games' facts, from BG Stats and from a BoardGameGeek collection."""

import asyncio
from dataclasses import replace

import pytest

from companion.app.basics.edits import edited
from companion.app.catalogue import game_edits
from companion.app.catalogue.known_games import KnownGame
from companion.app.exchange.importing.receipts import take_back
from companion.app.exchange.logs.collection import collection_in
from companion.app.exchange.logs.table import Row, Table
from companion.app.library.box_facts import BOXES
from companion.app.library.game_facts import GameFacts, ListedGame
from companion.app.library.game_identity import is_built_in
from companion.app.library.game_list import GameList, Naming
from companion.text.import_report import import_lines, preview_lines
from companion.text.translator import Translator
from tests.support.bg_stats_plays import backup_of, hanabi
from tests.support.devices import Device, exchange_backups
from tests.support.import_export import check_progress, imported

HANABI = GameFacts(2, 5, 25, 25, 8, True, False, True, False, False, False)
COLLECTION = b"""objectname,objectid,own,minplayers,maxplayers,playingtime,bggrecagerange,itemtype
Hanabi,98778,0,2,5,30,10+,standalone
Hanabi,98778,1,2,5,30,10+,standalone
"Kites, Strings",7,0,0,0,0,,expansion
Fluegel,266192,1,1,5,70,10+,standalone
"""


async def facts(device, title="Hanabi"):
    games = await device.library.games.read()
    return games.facts_of(games.key_of("", title))


@pytest.fixture
def device(tmp_path):
    device = Device(tmp_path / "one")
    asyncio.run(device.import_from(backup_of(hanabi())))
    return device


async def test_a_backup_brings_them_once(device):
    assert await facts(device) == HANABI
    again = await imported(device.library, backup_of(hanabi()))
    assert (again.changes_anything, again.games_described) == (False, 0)


@pytest.mark.parametrize(
    ("stated", "expected"),
    [
        (
            {"minAge": 0, "maxPlayTime": "", "minPlayTime": -5},
            {"min_age": None} | dict.fromkeys(("min_minutes", "max_minutes")),
        ),
        ({"isBaseGame": 0, "isExpansion": 1}, {"expansion": True}),
        ({"isBaseGame": 1, "isExpansion": 1}, {}),
        ({"copies": [{"statusOwned": False}, {"statusOwned": 1}]}, {}),
        ({"copies": [{"statusOwned": False, "statusPrevOwned": True}]}, {"owned": False}),
        ({"copies": []}, {"owned": None}),
        ({"noPoints": True, "highestWins": False}, {"no_points": True, "lowest_wins": None}),
    ],
)
async def test_what_a_backup_states(stated, expected):
    device = Device()
    await device.import_from(backup_of(hanabi(**stated)))
    assert await facts(device) == replace(HANABI, **expected)


async def test_a_file_of_plays_erases_nothing(device):
    theirs = hanabi(minAge=0, copies=[{"statusOwned": False}])
    await device.import_from(backup_of(theirs) | {"about": "This is a Play file."})
    await device.import_from(backup_of({"id": 1, "name": "Hanabi"}))
    assert await facts(device) == HANABI


async def test_a_collection_adds_to_them_and_can_be_taken_back(device):
    report, say = await imported(device.library, COLLECTION), Translator()
    assert preview_lines(say, report, 5) == ["3 games get details, such as players and length"]
    assert import_lines(say, report) == ["Games with new details, such as players and length: 3"]
    assert await facts(device) == replace(HANABI, min_minutes=30, max_minutes=30, min_age=10)
    assert await facts(device, "Kites, Strings") == GameFacts(owned=False, expansion=True)
    assert (await facts(device, "Wingspan")).owned
    assert not (await imported(device.library, COLLECTION)).changes_anything
    await take_back(device.library, report.receipt, check_progress)
    assert await facts(device) == HANABI
    assert await facts(device, "Wingspan") == GameFacts(None, None, 40, 70, 10)


@pytest.mark.parametrize("header", [("Date", "Game", "Own"), ("objectname", "date", "player"), ()])
def test_another_table_is_no_collection(header):
    assert collection_in(Table([Row(1, header)] if header else [], ".")) is None


async def test_they_merge_between_devices(device):
    other = Device()
    await other.import_from(device)
    await other.import_from(COLLECTION)
    await device.import_from(backup_of(hanabi(maxPlayerCount=6)))
    await exchange_backups(device, other)
    assert await device.library.games.read() == await other.library.games.read()
    assert await facts(other) == replace(
        HANABI, max_players=6, min_minutes=30, max_minutes=30, min_age=10
    )
    assert not (await imported(device.library, await other.backup())).changes_anything


async def test_a_data_folders_file_brings_them_but_for_a_bad_row(device):
    other, stored = Device(), (device.folder / "games.json").read_bytes()
    bad = stored.replace(b"25", b"0")
    assert len((await imported(other.library, bad)).refused) == 1
    await other.import_from(stored)
    assert await facts(other) == HANABI


async def test_what_the_user_has_set_outranks_any_file(device):
    own = {"hanabi": Naming(edits=edited({}, {"owned": False, "min_age": 6}))}
    await device.library.games.change(lambda games: replace(games, namings=own))
    await device.import_from(COLLECTION)
    other = Device()
    await other.import_from(device)
    found = await facts(other)
    assert (found.owned, found.min_age, found.max_minutes) == (False, 6, 30)


def test_they_follow_a_rename_a_merge_and_its_undoing():
    kites, drachen = GameFacts(2, 6, owned=False), GameFacts(min_players=2, min_age=9, owned=True)
    games = GameList().with_facts([ListedGame("Kites", kites), ListedGame("Drachen", drachen)])
    games = game_edits.renamed(games, KnownGame("kites", "Kites"), "Tako")
    assert games.facts_of(games.key_of("", "Tako")) == kites
    games = game_edits.merged(games, KnownGame("drachen", "Drachen"), KnownGame("kites", "Tako"))
    assert games.facts_of("kites") == GameFacts(2, 6, min_age=9, owned=True)
    games = game_edits.separated(games, "drachen")
    assert (games.facts_of("kites"), games.facts_of("drachen")) == (kites, drachen)


def test_a_built_in_games_box_fills_only_what_no_file_or_user_has_said():
    assert all(map(is_built_in, BOXES))
    games = GameList()
    assert games.facts_of("azul") == GameFacts(min_minutes=30, max_minutes=45, min_age=8)
    assert games.facts_of("stray-cat") == GameFacts()
    games = games.with_facts([ListedGame("Azul", GameFacts(min_minutes=50))])
    assert games.facts_of("azul") == GameFacts(min_minutes=50, min_age=8)
    games = games.with_own_facts("azul", {"min_age": None})
    assert games.facts_of("azul") == GameFacts(min_minutes=50)

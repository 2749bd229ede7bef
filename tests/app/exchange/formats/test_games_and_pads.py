"""Pads as files, and games' names, merges and pads in backups and data folders."""

import json
import os
import random
import shutil
from dataclasses import replace

import pytest

from companion.app.catalogue import game_edits
from companion.app.catalogue.own_pads import delete_pad, save_pad
from companion.app.exchange.formats.pad_files import pad_file, pad_file_name
from companion.app.exchange.formats.sources import source_at
from companion.app.exchange.importing.file_import import import_files
from companion.app.library.game_list import GameList, Naming, own_pad_id, read_game_list
from companion.games.pads.builtin_pads import builtin_pad, listings
from companion.games.pads.reader import read_pad_file
from companion.text.import_report import import_lines
from companion.text.translator import Translator
from tests.support.devices import Device, exchange_backups
from tests.support.import_export import check_progress, exported, imported, play_file, zipped
from tests.support.own_pads import TEA, own_pads, shelf_of, simple_pad
from tests.support.stored_matches import contents, create_match

ONE, OTHER = own_pad_id(1), own_pad_id(2)
TITLES = ["Rummy", "rummy", "Gin", "Go Fish", "七並べ", "Wingspan", "ウイングスパン", "Stray Cat"]


def said(report):
    return "\n".join(import_lines(Translator(), report))


async def rename(library, title, name):
    game = (await shelf_of(library)).titled(title)
    await library.games.change(lambda games: game_edits.renamed(games, game, name))


async def merge(library, title, into):
    game, other = map((await shelf_of(library)).titled, (title, into))
    await library.games.change(lambda games: game_edits.merged(games, game, other))


async def multipliers(library, title):
    return sorted(pad.row[0].times for pad in await own_pads(library, title))


@pytest.mark.parametrize("pad_id", listings())
async def test_a_built_in_pad_survives_its_file_and_is_not_added_again(pad_id, library):
    data = pad_file(builtin_pad(pad_id))
    assert read_pad_file(data) == replace(builtin_pad(pad_id), id="")
    assert said(await imported(library, data)).startswith("Skipped a pad for")


def test_a_file_name_holds_only_letters_and_digits_of_the_title():
    assert pad_file_name('../CON: "茶園" 2?\u202e') == "tableside-pad-con-茶園-2.toml"
    assert pad_file_name("***") == "tableside-pad.toml"


@pytest.mark.parametrize(
    "file",
    [
        TEA,
        TEA.decode().replace("\n", "\r\n").encode("utf-16"),
        read_pad_file(TEA).to_json(),
        zipped({"pads/tea.toml": TEA}),
    ],
    ids=["toml", "notepad", "json", "zip"],
)
async def test_a_pad_is_known_by_its_content_and_added_once(file, library):
    assert said(await imported(library, file)) == "Added a pad for Tea Garden."
    assert "already here" in said(await imported(library, TEA))
    assert len(await own_pads(library, "茶園")) == 1


async def test_a_different_pad_never_overwrites_even_one_edited_since(library):
    await imported(library, TEA)
    (pad,) = await own_pads(library, "Tea Garden")
    await save_pad(library, pad.id, simple_pad("Tea Garden", 5))
    await imported(library, TEA, TEA.replace(b"= 2", b"= 3"))
    assert await multipliers(library, "Tea Garden") == [2, 3, 5]


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (TEA.replace(b"= 2", b'= "two"'), '"row[1].times" must be a number'),
        (TEA.replace(b"times", b"tims"), 'no use for "row[1].tims"'),
        (TEA.replace(b"title", b"# title"), '"title" is missing'),
        (TEA.replace(b'"leaves"', b"leaves"), "isn't valid TOML"),
        ({"format": "tableside-pad", "version": 99}, "Update Tableside"),
    ],
    ids=["number", "key", "title", "syntax", "version"],
)
async def test_a_bad_pad_is_refused_by_its_key(file, message, library):
    report = await imported(library, file)
    assert message in said(report)
    assert (len(report.refused), await library.games.read()) == (1, GameList())


@pytest.mark.parametrize("form", ["backup", "folder"])
async def test_pads_names_merges_and_setups_move_to_another_device(form, tmp_path):
    old, new = Device(tmp_path / "old"), Device(tmp_path / "new")
    await save_pad(old.library, ONE, simple_pad("Rummy"))
    await rename(old.library, "Rummy", "Gin")
    await merge(old.library, "Cats", "Stray Cat")
    for device, wins in ((old, "high"), (new, "low")):
        await create_match(
            device.library, "score-sheet", ["Ann"], [], {"title": "Go", "wins": wins}
        )
    (old.folder / "tea.toml").write_bytes(TEA)
    if form == "backup":
        report = await imported(new.library, await old.backup(), TEA)
    else:
        report = await import_files(new.library, [source_at(old.folder)], check_progress)
    assert (report.refused, report.pads_changed, len(report.pad_files)) == ([], 1, 1)
    shelf = await shelf_of(new.library)
    assert (shelf.titled("rummy").title, shelf.titled("cats").key) == ("Gin", "stray-cat")
    assert shelf.titled("Gin").setup["pad_choice"] == ONE
    assert shelf.titled("Go").setup["wins"] == "low"


async def test_a_pad_edited_on_both_devices_is_kept_twice_and_a_deletion_travels(tmp_path):
    one, other = Device(tmp_path / "one"), Device(tmp_path / "other")
    await save_pad(one.library, ONE, simple_pad("Rummy"))
    await save_pad(one.library, OTHER, simple_pad("Rummy", 9))
    await other.import_from(one)
    await save_pad(one.library, ONE, simple_pad("Rummy", 2))
    await save_pad(other.library, ONE, simple_pad("Rummy", 3))
    await delete_pad(other.library, OTHER, simple_pad("Rummy", 9))
    await exchange_backups(one, other)
    assert [await multipliers(each.library, "Rummy") for each in (one, other)] == [[2, 3]] * 2


async def test_games_merged_opposite_ways_can_be_separated(tmp_path):
    one, other = Device(tmp_path / "one"), Device(tmp_path / "other")
    await merge(one.library, "Rummy", "Gin")
    await merge(other.library, "Gin", "Rummy")
    await exchange_backups(one, other)
    games = await one.library.games.read()
    assert (games.follow("rummy"), game_edits.separable(games, "gin")) == ("gin", ["rummy"])
    games = game_edits.separated(games, "rummy")
    assert [games.follow(key) for key in ("gin", "rummy")] == ["gin", "rummy"]


async def test_a_conflicted_copy_is_merged_and_reported(tmp_path):
    one, other = Device(tmp_path / "one"), Device(tmp_path / "other")
    await save_pad(one.library, ONE, simple_pad("Rummy"))
    await save_pad(other.library, OTHER, simple_pad("Rummy", 2))
    copy = "games (Ann's conflicted copy 2026-12-01).json"
    shutil.copy(other.folder / "games.json", one.folder / copy)
    assert await one.library.check_files()
    assert one.library.repairs == [("merged", copy)]
    assert await multipliers(one.library, "Rummy") == [1, 2]


def test_a_name_follows_a_game_that_has_since_got_a_built_in_pad():
    stored = GameList({"skull king": Naming("Skull king").changing("name", "Pirates")})
    stored = stored.with_merge("pirates", "skull king")
    games = read_game_list(stored.to_tables())
    assert Translator().title("score-sheet", "スカルキング", games) == "Pirates"


async def test_bg_stats_gets_one_game_for_titles_that_were_merged(library):
    await imported(library, play_file())
    await create_match(library, "penguin-party", ["Ann", "Ben"], [{"type": "end"}])
    await merge(library, "Golf", "Penguin Party")
    await rename(library, "Long " * 15, "Short")
    games = json.loads(await exported(library, ".bgsplay"))["games"]
    assert sorted(game["name"] for game in games) == ["Penguin Party", "Short"]


def without_pad_ids(games):
    """Of a pad that became two, each device keeps the id for its own."""
    pads = (json.dumps([own.pad, own.seen], sort_keys=True) for own in games.pads.values())
    return games.namings, sorted(pads)


async def edit_at_random(dice, library):
    shelf = await shelf_of(library)
    game, other = (shelf.titled(dice.choice(TITLES)) for _ in range(2))
    pad_id, pad = own_pad_id(dice.randrange(3)), simple_pad(game.title, dice.randrange(1, 4))
    edits = [
        lambda games: game_edits.merged(games, game, other),
        lambda games: games.with_name(game.key, ""),
        *(
            lambda games, key=key: game_edits.separated(games, key)
            for key in game_edits.separable(shelf.games, game.key)
        ),
    ]
    if not (game.has_rules or shelf.rival_for(name := dice.choice([*TITLES, "A", "B"]), game)):
        edits += [lambda games: game_edits.renamed(games, game, name)] * 2
    await dice.choice(
        [
            *[lambda: library.games.change(dice.choice(edits))] * 4,
            *[lambda: save_pad(library, pad_id, pad)] * 2,
            lambda: delete_pad(library, pad_id, pad),
            lambda: imported(library, pad_file(pad)),
        ]
    )()


@pytest.mark.parametrize("seed", range(int(os.environ.get("CONVERGENCE_SEEDS", "5"))))
@pytest.mark.parametrize("count", [2, 3])
async def test_devices_come_to_agree_on_games_and_pads(tmp_path, count, seed):
    dice, backups = random.Random(seed), []
    first, *others = devices = [Device(tmp_path / str(number)) for number in range(count)]
    for _ in range(40):
        device = dice.choice(devices)
        await edit_at_random(dice, device.library)
        if dice.random() < 0.2:
            backups.append(await dice.choice(devices).backup())
            await device.import_from(dice.choice(backups[-2:]))
        shelf = await shelf_of(device.library)
        # A match is started under the title on show, which must lead back to its game.
        assert [shelf.tagged(game.tag) for game in shelf.known] == shelf.known
        assert [shelf.titled(game.title) for game in shelf.known] == shelf.known
    if count == 2:
        await exchange_backups(*devices)
    else:
        await first.import_from(*others)
        for other in others:
            await other.import_from(first)
    agreed = await first.library.games.read()
    for other in others:
        assert without_pad_ids(await other.library.games.read()) == without_pad_ids(agreed)
    before = contents(tmp_path)
    await first.import_from(*others)
    assert contents(tmp_path) == before
    await first.import_from(*backups)
    assert await first.library.games.read() == agreed

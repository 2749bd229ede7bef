"""What a link holds, what fits a QR code, and what is refused."""

import json
import os
import random
import tracemalloc

import pytest

from companion.api import Refusal
from companion.app.catalogue.own_pads import stored_form
from companion.app.exchange.links import keeping, short_form
from companion.app.exchange.links.encoding import (
    LONGEST_DATA,
    OPEN,
    data_in,
    document_in,
    fits_a_code,
    link_to,
)
from companion.app.exchange.links.reading import read_link
from companion.app.index.summary import summarise
from companion.games import GAMES
from companion.games.pads.reader import read_pad_file
from companion.text import LANGUAGES
from companion.text.translator import Translator
from tests.support.devices import Device, correcting, noting, points
from tests.support.import_export import imported, play_file, record
from tests.support.links import (
    ADDRESS,
    club_links,
    contents_of,
    data_of,
    kept,
    link_of,
    plain_document,
)
from tests.support.mutation import mutated
from tests.support.own_pads import TEA, own_pads
from tests.support.paths import FIXTURES
from tests.support.random_play import play_randomly
from tests.support.samples import samples_of
from tests.support.simulated_games import MATCHES, NAMES
from tests.support.stored_matches import contents, create_match, tally

SHORT_LINKS = json.loads((FIXTURES / "short-links.json").read_text("utf-8"))
ROUND = data_of(record(tally(3, 0)))
FUZZ_ROUNDS = int(os.environ.get("LINK_FUZZ", 300))


async def played(library, game, seats, way, seed=1):
    """`way` is 0 for the quick one, and 1 for every card."""
    rounds = MATCHES[game](random.Random(seed), seats)[1]
    return await entered_at_once(library, game, seats, [e for each in rounds for e in each[way]])


async def entered_at_once(library, game, seats, entries, setup=None):
    journal = await create_match(library, game, NAMES[:seats], setup=setup)
    return await library.change(journal.id, lambda j: j.amending("fix", j.match.enter(*entries)))


def wizard(seats):
    rng = random.Random(seats)
    for cards in range(1, 60 // seats + 1):
        won = [rng.randrange(seats) for _ in range(cards)]
        tricks = [won.count(seat) for seat in range(seats)]
        bids = [min(cards, max(0, each + rng.choice([0, 0, 1, -1]))) for each in tricks]
        yield {"type": "score", "fields": {"bid": bids, "tricks": tricks}}


def refusal_of(data, read=read_link):
    with pytest.raises(Refusal) as caught:
        read(data)
    assert all(Translator(each).problem_in_file(caught.value) for each in LANGUAGES)
    return f"{caught.value.code}.{caught.value.reason}"


def test_any_deflated_record_opens():
    (journal,) = read_link(ROUND).matches
    assert (journal.match.players, journal.match.standing.scores) == (("Aki", "Ben"), (3, 0))


async def test_a_link_is_the_record_and_holds_only_what_is_shown(tmp_path):
    host = Device(tmp_path)
    match = await host.start((111, 222), (333, 444))
    await host.edit(match, correcting(points(1, 2), points(3, 4)), lambda j: j.picking(0, "777"))
    await host.edit(match, lambda j: j.undone(), noting(note="Ann cheated", place="At Ben's"))
    await host.edit_player("Ann", name="Anna")
    document = plain_document(await link_of(host.library, match))
    assert document["players"] == ["Anna", "Ben"]
    assert document["entries"] == [points(1, 2), points(3, 4)]
    assert {*document} == {
        *("format", "version", "game", "players", "setup", "entries"),
        *("id", "player_ids", "started", "last_played", "seen", "names_seen", "typed"),
    }
    with_notes = plain_document(await link_of(host.library, match, notes=True))
    assert (with_notes["note"], with_notes["place"]) == ("Ann cheated", "At Ben's")


async def test_what_bg_stats_said_of_a_play_stays_here(library):
    await imported(library, play_file())
    first = [each async for each in library.summaries()][-1]
    text = json.dumps(plain_document(await link_of(library, first.id)))
    assert not any(word in text for word in ("Caf", "Close", "source", "DDDDDDDD"))


@pytest.mark.parametrize(
    ("game", "seats", "way"),
    [
        *(("penguin-party", seats, way) for seats in (2, 4, 6) for way in (0, 1)),
        *(("stray-cat", seats, way) for seats in (2, 4) for way in (0, 1)),
    ],
)
async def test_an_ordinary_card_game_fits_a_code_with_every_move(library, game, seats, way):
    journal = await played(library, game, seats, way)
    link = await link_of(library, journal.id)
    assert fits_a_code(link)
    assert contents_of(link).matches[0].match == journal.match


@pytest.mark.parametrize("seats", [3, 6])
async def test_a_built_in_pad_goes_by_name(library, seats):
    setup = {"pad": "wizard"}
    journal = await create_match(library, "score-sheet", NAMES[:seats], wizard(seats), setup)
    link = await link_of(library, journal.id)
    assert fits_a_code(link)
    assert contents_of(link).matches[0].match == journal.match
    document = document_in(link.partition(OPEN)[2])
    document["pad_totals"][0] += 10
    assert refusal_of(data_of(document)) == "bad-link.other-pad"


async def test_a_night_of_five_fits_a_code_by_its_totals(library):
    journals = [
        await played(library, "penguin-party", 6, 1),
        await played(library, "stray-cat", 4, 1),
        await create_match(library, "score-sheet", NAMES, wizard(6), {"pad": "wizard"}),
        await played(library, "penguin-party", 5, 0),
        await create_match(
            library,
            "score-sheet",
            NAMES[::-1],
            [points(81, 64, 77, 102, 58, 93), {"type": "end"}],
            {"title": "テラフォーミング・マーズ", "wins": "high"},
        ),
    ]
    link = await link_of(library, *(each.id for each in journals), totals=True)
    assert fits_a_code(link)
    arrived = [each.match.standing.scores for each in contents_of(link).matches]
    assert arrived == [each.match.standing.scores for each in journals]


@pytest.mark.parametrize("game", GAMES)
async def test_totals_keep_the_outcome_and_give_way_to_the_whole_match(tmp_path, game):
    one, other, rng = Device(tmp_path / "one"), Device(tmp_path / "other"), random.Random(5)
    for setup in samples_of(game).setups * 2:
        match = play_randomly(game, 4, rng, setup)
        whole = summarise(await entered_at_once(one.library, game, 4, match.entries, setup))
        totals = await link_of(one.library, whole.id, totals=True)
        bare = summarise((await kept(other.library, totals)).matches[0])
        facts = ("scores", "ranks", "winners", "sides", "lowest_wins", "night", "status")
        assert [getattr(bare, each) for each in facts] == [getattr(whole, each) for each in facts]
        games = await other.library.games.read()
        assert games.key_of(bare.game, bare.title) == games.key_of(whole.game, whole.title)
        assert (await kept(one.library, totals)).outcomes == ("skipped",)
        assert (await kept(other.library, await link_of(one.library, whole.id))).outcomes == (
            "updated",
        )
        assert (await kept(other.library, totals)).outcomes == ("skipped",)
        assert (await other.library.load(whole.id)).match.entries == match.entries


async def test_a_pad_travels_and_is_added_once(library):
    pad = read_pad_file(TEA)
    link = link_to(ADDRESS, stored_form(pad))
    assert [(await kept(library, link)).outcomes for _ in range(2)] == [("added",), ("skipped",)]
    assert [stored_form(each) for each in await own_pads(library, "茶園")] == [stored_form(pad)]


async def test_a_preview_writes_nothing(library, folder):
    await create_match(library, "penguin-party", ["Aki", "Cleo"])
    before = contents(folder)
    seen = await keeping.preview(library, read_link(ROUND))
    await keeping.preview(library, read_link(data_of(stored_form(read_pad_file(TEA)))))
    new = [each.name for each in seen.newcomers if not each.player]
    assert (seen.outcomes, new, contents(folder)) == (("added",), ["Ben"], before)


@pytest.mark.parametrize("sent", SHORT_LINKS)
def test_links_that_have_been_sent_in_the_short_form_still_open(sent):
    scores = [list(each.match.standing.scores) for each in read_link(sent["data"]).matches]
    assert scores == sent["scores"]


@pytest.mark.parametrize(
    "pasted",
    [
        "{0}",
        "  {0}\n",
        "Look who won: {0}. See you on Friday!",
        "<{0}> and more words",
        "見て！「{0}」どう？",
        "{0}?utm_source=chat",
        "{0}==",
    ],
)
@pytest.mark.parametrize("data", [ROUND, SHORT_LINKS[0]["data"]])
def test_a_link_is_found_in_a_message(pasted, data):
    link = ADDRESS + OPEN + data
    broken = "\r\n> ".join(link[start : start + 72] for start in range(0, len(link), 72))
    forms = [link, broken, link.replace("#", "%23"), link.replace("A", "\u200bA")]
    assert {data_in(pasted.format(each)) for each in forms} == {data}


@pytest.mark.parametrize(
    ("pasted", "refusal"),
    [
        (" ", "bad-link.empty"),
        ("hello", "bad-link.none"),
        (ADDRESS, "bad-link.none"),
        ("http://192.168.1.2:8551/?key=abc", "bad-link.table"),
        (ADDRESS + OPEN + ROUND[:-9], "bad-link.cut-short"),
        ("x" * 200_000, "too-large.link"),
    ],
    ids=range(6),
)
def test_what_is_no_whole_link_is_refused_when_pasted(pasted, refusal):
    assert refusal_of(pasted, data_in) == refusal


@pytest.mark.parametrize("data", [ROUND, SHORT_LINKS[0]["data"]])
def test_a_link_that_is_cut_anywhere_says_so(data):
    assert {refusal_of(data[:length]) for length in range(len(data))} == {"bad-link.cut-short"}


@pytest.mark.parametrize(
    ("document", "refusal"),
    [
        (record(version=4), "newer-version.link"),
        (record(game="chess"), "newer-version.link"),
        (record(game="score-sheet", setup={"pad": "next-year"}), "newer-version.link"),
        ({"format": "tableside-season", "version": 1}, "newer-version.link"),
        ({"format": "tableside-pad", "version": 99}, "newer-version.link"),
        ({"format": "tableside-matches", "version": 4}, "newer-version.link"),
        ({"format": "tableside-matches", "version": 1, "matches": []}, "bad-link.damaged"),
        (
            {"format": "tableside-matches", "version": 1, "matches": [record()] * 51},
            "too-large.link-matches",
        ),
        (record(*[tally(1, 1)] * 10_002), "too-large.link-matches"),
        (record(tally(1, 99)), "bad-tally.too-many"),
        ([1], "bad-link.damaged"),
        (b"\xff\xfe{", "bad-link.damaged"),
        (b"[" * 100_000, "bad-link.damaged"),
    ],
    ids=range(13),
)
def test_refusals(document, refusal):
    assert refusal_of(data_of(document)).startswith(refusal.partition(".too-many")[0])


def test_a_later_form_and_a_long_link_are_refused():
    assert refusal_of(f"5.{ROUND}") == "newer-version.link"
    assert refusal_of("A" * (LONGEST_DATA + 1)) == "too-large.link"
    with pytest.raises(Refusal, match="too-large"):
        link_to(ADDRESS, record(note=random.Random(1).randbytes(30_000).hex()))


def test_a_small_link_that_stands_for_a_lot_is_refused_in_little_memory():
    zeros = data_of(b" " * 20 * 2**20)
    columns = record() | {"entries": {"type": [["x" * 50_000], "0" * 10_000]}}
    repeats = f"2.{data_of(columns)}"
    assert len(zeros) < LONGEST_DATA
    tracemalloc.start()
    refusals = refusal_of(zeros), refusal_of(repeats)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert refusals == ("too-large.link", "too-large.link-unpacked")
    assert peak < 4 * 2**20


async def test_fuzzed_links_open_or_are_refused(library):
    running = await create_match(
        library, "score-sheet", NAMES[:3], [*wizard(3)][:2], {"pad": "wizard"}
    )
    await library.change(running.id, lambda j: j.picking(1, "2", "bid").noting(note="Hi"))
    ids = [running.id, (await played(library, "stray-cat", 2, 0)).id]
    links = [
        await link_of(library, ids[0], notes=True),
        await link_of(library, *ids),
        await link_of(library, ids[1], totals=True),
        link_to(ADDRESS, stored_form(read_pad_file(TEA))),
        *await club_links(library, ids),
    ]
    datas = [each.partition(OPEN)[2] for each in links]
    rng, opened = random.Random(16), 0
    for _ in range(FUZZ_ROUNDS):
        data = rng.choice(datas)
        document, at = document_in(data), rng.randrange(len(data))
        broken = rng.choice(
            [
                data[:at] + rng.choice("Aa0_-.%/é") + data[at + rng.randrange(2) :],
                data_of(mutated(document, rng)),
                f"2.{data_of(mutated(short_form.packed(document), rng))}",
            ]
        )
        try:
            await keeping.keep(library, read_link(broken), "link")
            opened += 1
        except Refusal as refusal:
            assert all(Translator(each).problem_in_file(refusal) for each in LANGUAGES)  # noqa: PT017
    assert not await library.check_files()
    assert await library.losses() == []
    assert FUZZ_ROUNDS / 10 < opened < FUZZ_ROUNDS

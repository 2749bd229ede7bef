"""Making and reading links without the screens, and by the format's description alone."""

import base64
import json
import zlib
from dataclasses import replace

from companion.app.basics.period import Period, tonight
from companion.app.catalogue.own_pads import new_pad_id, save_pad
from companion.app.exchange.links import keeping, sending
from companion.app.exchange.links.club_sending import (
    night_document,
    roster_document,
    table_document,
    whole_club,
)
from companion.app.exchange.links.encoding import OPEN, link_to
from companion.app.exchange.links.reading import read_link
from companion.app.library.attendance import Table
from companion.app.library.seasons import Season, with_season
from companion.app.match.notes import TEXTS
from companion.games.pads.reader import read_pad_file
from tests.support.own_pads import TEA, shelf_of

# As long as a project's address on GitHub Pages usually is.
ADDRESS = "https://a-game-night-host.example/tableside/"


def data_of(document):
    text = document if isinstance(document, bytes) else json.dumps(document).encode()
    return base64.urlsafe_b64encode(zlib.compress(text, 9, wbits=-15)).decode().rstrip("=")


def plain_document(link):
    data = link.partition(OPEN)[2]
    # The letter that follows a last `-` or `_` may hold no whole byte.
    data = data[:-1] if len(data) % 4 == 1 else data
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(data + "=="), wbits=-15))


async def link_of(library, *match_ids, notes=False, totals=False):
    write = sending.totals_record if totals else sending.whole_record
    roster, journals = await library.roster.read(), [await library.load(each) for each in match_ids]
    withheld = () if notes else TEXTS
    records = [sending.with_pad_by_name(write(each, roster, withheld), each) for each in journals]
    several = {"format": "tableside-matches", "version": 3, "matches": records}
    return link_to(ADDRESS, several if len(records) > 1 else records[0])


async def club_links(library, match_ids):
    """Tonight with these matches, a table of Tea Garden, and the roster and shelf."""
    await save_pad(library, new_pad_id(), read_pad_file(TEA))
    roster, night = await library.roster.read(), tonight()
    season = Season("a" * 12, "Winter", Period.around("year", night), points=(5, 3, 1))

    def opened(club):
        club = replace(club.with_name("Meeples"), seasons=with_season({}, season, None))
        return club.changing(night, lambda n: n.with_here(roster.players).with_place("Library"))

    await library.club.change(opened)
    ours, game = await whole_club(library), (await shelf_of(library)).titled("Tea Garden")
    table = Table(tuple(each.id for each in roster.players), game.key, 2)
    journals = [await library.load(each) for each in match_ids]
    records = [sending.whole_record(each, roster, ["note"]) for each in journals]
    documents = [
        night_document(ours, night, journals, records),
        table_document(ours, night, table, game),
        roster_document(ours),
    ]
    return [link_to(ADDRESS, each) for each in documents]


def contents_of(link):
    return read_link(link.partition(OPEN)[2])


async def kept(library, link):
    return await keeping.keep(library, contents_of(link), "link")


async def send(sender, receiver, match, **options):
    link = await link_of(sender.library, match, **options)
    (outcome,) = (await kept(receiver.library, link)).outcomes
    return outcome


async def handed_to_a_friend(host, friend):
    match = await host.start((1, 2), (3, 4))
    assert await send(host, friend, match) == "added"
    return match

"""Making and reading links without the screens, and by the format's description alone."""

import base64
import json
import zlib

from companion.app.exchange.links import keeping, sending
from companion.app.exchange.links.encoding import OPEN, link_to
from companion.app.exchange.links.reading import read_link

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
    records = [sending.with_pad_by_name(write(each, roster, notes), each) for each in journals]
    return link_to(ADDRESS, sending.together(records))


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

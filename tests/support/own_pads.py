"""Pads of the user's own, and games as the screens find them."""

from companion.app.catalogue.shelf import read_shelf
from companion.games.pads.reader import read_pad

TEA = """# A pad as someone might type it.
kind = "categories"
title = { en = "Tea Garden", ja = "茶園" }

[[row]]
key = "leaves"
label = "Leaves"
times = 2
""".encode()


def simple_pad(title, times=1):
    return read_pad({"kind": "rounds", "title": title, "row": [{"key": "fish", "times": times}]})


async def shelf_of(library, language="en"):
    cards = {"stray-cat": "Stray Cat", "penguin-party": "Penguin Party"}
    return await read_shelf(library, language, cards)


async def own_pads(library, title):
    game = (await shelf_of(library)).titled(title)
    return [pad for pad_id, pad in game.pads.items() if pad_id not in game.builtin_ids]

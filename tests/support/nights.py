"""A night of card games with every card entered, which is too much for one QR code."""

import random

from tests.support.import_export import imported, record
from tests.support.simulated_games import NAMES, penguin_match


async def play_a_night(library, matches=10):
    for seed in range(matches):
        cards = [card for _, each in penguin_match(random.Random(seed), 4)[1] for card in each]
        await imported(library, record(*cards, players=NAMES[:4]))

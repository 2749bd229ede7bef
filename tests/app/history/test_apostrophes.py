"""Either apostrophe finds the other, and nothing stored changes by it."""

import pytest

from companion.app.catalogue.search import searching, words_in
from companion.app.catalogue.shelf import read_shelf
from companion.app.history.queries import Filter
from companion.app.players.name_search import found
from tests.support.stored_matches import create_match

MARKS = "'\N{RIGHT SINGLE QUOTATION MARK}"


@pytest.mark.parametrize(("stored", "typed"), [MARKS, MARKS[::-1]])
async def test_players_games_places_and_notes_are_found(stored, typed, library):
    name, title = f"O{stored}Neil", f"Liar{stored}s Dice"
    setup = {"title": title, "wins": "high"}
    journal = await create_match(library, "score-sheet", [name, "Ben"], setup=setup)
    notes = {"place": f"Jo{stored}s", "note": f"It{stored}s late"}
    await library.change(journal.id, lambda journal: journal.noting(**notes))

    players = (await library.roster.read()).players
    assert [player.name for player in found(players, f"o{typed}n")] == [name]
    for word in ("o{}neil", "liar{}s", "jo{}s", "it{}s"):
        search = searching(library, Filter(), words_in(word.format(typed)))
        assert [each.id async for each in search if each] == [journal.id]
    game = (await read_shelf(library, "en", {})).titled(f"Liar{typed}s Dice")
    assert (game.title, game.key, game.plays) == (title, title.lower(), 1)

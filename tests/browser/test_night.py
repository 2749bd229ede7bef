from datetime import timedelta

from companion.app.basics.period import tonight
from companion.app.library.data_folder import open_library
from tests.support.import_export import journals
from tests.support.past_plays import play, store_plays
from tests.support.stored_matches import run

TEN = ["Aki", "Ben", "千恵", "Dana", "Emi", "Finn", "Gus", "花", "Iris", "Jun"]


async def last_week_at_the_library(folder):
    library, scores = open_library(folder), {name: n for n, name in enumerate(TEN)}
    await store_plays(library, play(f"{tonight() - timedelta(7)}T20:00", **scores))
    (journal,) = await journals(library)
    await library.change(journal.id, lambda each: each.noting(place="The Library"))


def test_last_weeks_people_take_four_taps_and_their_first_table_three(serve, new_phone, folder):
    run(last_week_at_the_library(folder))
    phone = new_phone(serve().address, size=(360, 640))
    phone.tap("Who is here?", "Same as last time", "Jun", "9 are here")
    phone.sees("9 here", "The Library")
    assert phone.taps == 4
    phone.tap("Make tables", "Start table 1", "Start")
    phone.sees("Undo")
    assert phone.taps == 4 + 3
    phone.tap("Back")
    phone.sees("For the 4 who are free", "1 table is waiting")

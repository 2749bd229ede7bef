import re

from tests.support.stored_matches import create_match
from tests.support.window import Window


async def test_the_rating_table_reaches_every_player(router):
    for group in "AB":
        names = [f"{group}{n}" for n in range(8)]
        entries = [{"type": "tally", "points": list(range(8))}, {"type": "end"}]
        await create_match(
            router.library, "score-sheet", names, entries, {"title": "Go", "wins": "high"}
        )
    window = await Window.open(router, "/stats/ratings")

    def ratings():
        return [
            int(each) for each in re.findall(r"(?m)^[AB]\d\. \d+\. Rating (\d+)", window.text())
        ]

    first_page = ratings()
    more, *_ = (each for each in window.buttons() if each.label == "Show more")
    await window.send(more.parent, "click")
    assert len(ratings()) == 16
    assert first_page == sorted(ratings(), reverse=True)[:8]

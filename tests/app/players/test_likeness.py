"""Which player a name may be another spelling of."""

import pytest

from companion.app.players.likeness import Likeness
from companion.app.players.roster import Roster


def suggestion(name, *ours):
    player = Likeness(Roster().with_names(ours)[0].players).likeliest(name)
    return player and player.name


@pytest.mark.parametrize(
    "pair",
    [
        *("けんじ/Kenji", "ｹﾝｼﾞ/けんじ", "ＫＥＮＪＩ/kenji", "しょうた/Shota", "ゆうこ/Yūko"),
        *("ちえ/Chie", "Tie/Chie", "じゅん/Jun", "シュン/Shun", "ふみ/Fumi", "はっとり/Hattori"),
        *("なつみ/Natsumi", "リョーコ/Ryoko", "Zoë/Zoe", "Fin/Finn", "Ken/Kenji", "K./Kenji"),
        *("Ann B./Ann Brown", "Ann/Ann Brown", "山田/山田太郎", "Jon/John", "Cathy/Kathy"),
        *("Micheal/Michael", "Dana/Dina"),
    ],
)
def test_alike_in_both_directions(pair):
    one, other = pair.split("/")
    assert (suggestion(one, other, "Xu"), suggestion(other, one, "Xu")) == (other, one)


@pytest.mark.parametrize(
    "pair",
    ["Ben/Ken", "Ann B/Ann C", "Sam/Sam 2", "Player 1/Player 2", "Dana/Dirk", "🐱/🐧", "千恵/千花"],
)
def test_not_alike(pair):
    assert suggestion(*pair.split("/")) is None


def test_the_same_sound_comes_before_a_short_form_and_a_slip():
    assert suggestion("けんじ", "Kenjiro", "Kanji", "Kenji") == "Kenji"
    assert suggestion("けんじ", "Kanji", "Kenjiro") == "Kenjiro"

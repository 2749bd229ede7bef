import pytest

from companion.core.match import wrong_player_count
from companion.text.translator import Translator


@pytest.mark.parametrize(
    ("language", "allowed", "said"),
    [
        ("en", range(4, 5), "takes 4 players, not 3"),
        ("en", range(1, 2), "takes 1 player, not 3"),
        ("en", range(4, 7), "takes 4 to 6 players, not 3"),
        ("ja", range(4, 5), "は4人用"),
        ("ja", range(4, 7), "は4〜6人用"),
    ],
)
def test_a_single_player_count_is_no_range(language, allowed, said):
    assert said in Translator(language).problem(wrong_player_count(allowed, 3))

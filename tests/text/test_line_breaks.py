import pytest

from companion.text.line_breaks import broken, scores_kept_with_names
from companion.text.translator import Translator
from companion.text.width import first_sentences


@pytest.mark.parametrize(
    ("value", "room", "lines"),
    [
        ("Danaと千恵の同時勝利！", 8.7, ["Danaと千恵の", "同時勝利！"]),
        ("途中参加のプレイヤーを追加", 8.1, ["途中参加の", "プレイヤーを追加"]),
        ("まだ入力はありません", 8.7, ["まだ入力は", "ありません"]),
        ("はじめて？ 2ふんで れんしゅう", 14, ["はじめて？ 2ふんで", "れんしゅう"]),
        ("Aki 10 • 田中 千恵 12 • Ben 9", 9.9, ["Aki 10", "田中 千恵 12 • Ben 9"]),
    ],
)
def test_a_line_ends_after_a_phrase_or_an_item(value, room, lines):
    assert broken(value, room, 2).split("\n") == lines


@pytest.mark.parametrize(
    "value",
    ["得点を確定", "Score round", "ペンギンパーティー", "名前と終了条件と勝ち方の変更"],
)
def test_what_fits_one_line_or_would_not_fit_two_is_left_to_flutter(value):
    assert broken(value, 6, 2) == value


def test_a_score_is_tied_to_its_name():
    kept = scores_kept_with_names("Dr. Cho 2.5 • Ben \N{MINUS SIGN}3")
    assert kept.split(" ") == ["Dr.", "Cho\xa02.5", "•", "Ben\xa0\N{MINUS SIGN}3"]


def test_an_exclamation_mark_in_a_name_or_a_title_ends_no_sentence():
    say = Translator("en")
    assert first_sentences(say, "Ben: 3 points. Go! Team: 5 points", 12) == "Ben: 3 points. …"

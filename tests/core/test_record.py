import json

import pytest

from companion.api import Refusal, read_record, result
from companion.text.translator import Translator
from tests.support.move_notation import entries

CLEAN = {
    "format": "tableside-match",
    "version": 1,
    "game": "penguin-party",
    "players": ["Aki", "千恵"],
    "entries": entries("play 0 0 0 green, play 1 0 -1 red"),
}
TEXT = json.dumps(CLEAN, ensure_ascii=False, indent=2)


def refused(data):
    with pytest.raises(Refusal) as caught:
        read_record(json.dumps(CLEAN | data) if isinstance(data, dict) else data)
    return caught.value


@pytest.mark.parametrize(
    "data",
    [
        *(
            TEXT.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        TEXT.replace("\n", "\r\n"),
        json.dumps(CLEAN, sort_keys=True, indent="\t"),
        TEXT.replace('"green"', '"Green"').replace('"red"', '" red "'),
        TEXT.replace("colour", "color"),
        TEXT.replace('"seat": 1', '"seat": 1.0').replace("-1", '"-1"'),
        TEXT.replace('"seat": 1', '"Seat": "１"').replace('"version": 1', '"version": "1"'),
        TEXT.replace('"Aki"', '" Aki "').replace("penguin-party", "Penguin Party"),
        json.dumps(CLEAN | {"setup": None, "mood": "merry"}),
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(data):
    match = read_record(data)
    assert (match.players, match.entries) == (("Aki", "千恵"), read_record(TEXT).entries)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "malformed"),
        (b"[]", "malformed"),
        (TEXT[:-9], "malformed"),
        (TEXT.encode("shift-jis"), "malformed"),
        pytest.param("[" * 100_000, "malformed", id="deep"),
        pytest.param("9" * 100_000, "malformed", id="long"),
        ({"format": "other"}, "malformed"),
        ({"version": 0}, "malformed"),
        ({"entries": {}}, "malformed"),
        ({"players": ["Aki", 7]}, "malformed"),
        ({"setup": {"first": 2}}, "malformed"),
        ({"setup": {"eight": "pink"}}, "malformed"),
        ({"version": 4, "entries": "whatever comes next"}, "newer-version"),
        ({"entries": [{}] * 10_001}, "too-large"),
        ({"note": "x" * 2**21}, "too-large"),
        ({"game": "chess"}, "bad-setup"),
        ({"players": ["Aki"]}, "bad-setup"),
        ({"players": ["Aki", " "]}, "bad-setup"),
        ({"players": ["Aki", "x" * 41]}, "bad-setup"),
        ({"players": ["Aki", "ＡＫＩ "]}, "bad-setup"),
    ],
)
def test_faults_outside_the_entries(data, code):
    refusal = refused(data)
    assert (refusal.code, refusal.entry) == (code, None)
    assert Translator("en").problem(refusal) != Translator("ja").problem(refusal)


@pytest.mark.parametrize(
    ("change", "key"),
    [
        ({"seat": 0.5}, "seat"),
        ({"seat": True}, "seat"),
        ({"seat": "1,0"}, "seat"),
        ({"seat": float("nan")}, "seat"),
        ({"row": None}, "row"),
        ({"row": -1}, "row"),
        ({"color": "blue"}, "colour"),
        ({"type": "pass"}, "type"),
    ],
)
def test_anything_ambiguous_is_refused_with_the_key_and_entry_named(change, key):
    first, second = CLEAN["entries"]
    refusal = refused({"entries": [first, second | change]})
    assert (refusal.code, refusal.entry) == ("malformed", 1)
    assert f'"{key}"' in Translator().problem(refusal)


def test_a_key_written_twice_is_refused():
    assert refused(TEXT.replace('"seat": 1', '"seat": 0, "seat": 1')).reason == "repeated-key"


def test_ten_thousand_entries_are_within_the_limit():
    record = CLEAN | {"entries": [{"type": "first", "seat": 1}] * 10_000}
    assert result(read_record(json.dumps(record)))["first"] == 1

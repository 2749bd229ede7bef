import json
import os
import re
import shutil
import subprocess
import sys
from datetime import date, datetime
from decimal import Decimal

import pytest

from companion.api import new_match, write_record
from companion.games import GAMES
from companion.text import LANGUAGES
from companion.text.translator import Translator, language_of
from companion.text.word_files import ROOT, read_words
from tests.support.pseudo_language import PSEUDO, AppCopy, lengthened
from tests.support.python_archives import unpacked_archive

POLISH = {
    "language.plural": "n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2",
    "result.points": "{score:number} {score:punkt|punkty|punktów|punktu}",
    "date.months-short": "sty|lut|mar|kwi|maj|cze|lip|sie|wrz|paź|lis|gru",
    "date.short": "{day:02} {month} {year} r.",
    "date.time": "{hour}.{minute:02}",
    "list.and": "{most} i {last}",
    "back": "",
}


@pytest.fixture(scope="module")
def app_with_drafts(tmp_path_factory):
    app = AppCopy(tmp_path_factory.mktemp("drafts"))
    app.add_words("pl", POLISH)
    for language in ("pt", "pt-BR", "fil", "._pl"):
        app.add_words(language, {})
    return app


@pytest.fixture
def polish(app_with_drafts):
    with app_with_drafts.words_in_use():
        yield Translator("pl")


def test_languages_are_found_from_their_files(polish):
    assert LANGUAGES[0] == "en"
    assert {"fil", "ja", "pl", "pt", "pt-BR"} <= set(LANGUAGES)
    assert "._pl" not in LANGUAGES


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        (["qaa", "ja-JP", "en"], "ja"),
        (["en", "ja"], "en"),
        (["qaa"], "en"),
        ([""], "en"),
        (["pt_BR.UTF-8"], "pt-BR"),
        (["pt-PT"], "pt"),
        (["fil-PH"], "fil"),
    ],
)
def test_the_first_language_that_we_speak_wins(polish, tags, language):
    assert language_of(tags) == language


def test_a_language_with_three_plural_forms_and_one_for_fractions(polish):
    said = [polish("result.points", score=n) for n in (1, 2, 5, 12, 22, Decimal("1.5"))]
    assert said == ["1 punkt", "2 punkty", "5 punktów", "12 punktów", "22 punkty", "1.5 punktu"]


def test_only_one_is_singular_in_english():
    said = [Translator()("result.points", score=n) for n in (0, 1, Decimal("1.0"), -1)]
    assert said == ["0 points", "1 point", "1 point", "−1 points"]


def test_dates_and_times_follow_the_file(polish):
    assert polish.short_day(date(2026, 10, 3)) == "03 paź 2026 r."
    assert polish.time(datetime(2026, 10, 3, 9, 5)) == "9.05"


def test_a_missing_or_empty_sentence_is_said_in_english_by_english_rules(polish):
    assert polish("back") == "Back"
    assert polish.title("stray-cat") == "Stray Cat"
    assert polish.about("stray-cat").knows("rule.win.ruling")
    assert polish.about("", ["A", "B"])("event.won", seats=[0, 1]) == "Won by A and B"


def test_an_unknown_key_is_an_error(polish):
    assert not polish.knows("no-such-key")
    with pytest.raises(KeyError):
        polish("no-such-key")


def test_the_translator_speaks_the_pseudo_language(pseudo_language):
    say = Translator(language_of([pseudo_language])).about("penguin-party", ["Aki"])
    assert say("match.undo") == lengthened("Undo") == "Undodo"
    assert say("board.cards", count=3) == "3 cardsds"
    assert say("board.penguin", colour="red") == "Reded penguinuin"
    assert say("event.dropped", seat=0) == "Aki dropsps outut"
    for game in ("", *GAMES):
        assert read_words(game, PSEUDO).keys() == read_words(game, "en").keys()


def test_the_pseudo_language_is_40_percent_longer():
    templates = " ".join(text for game in ("", *GAMES) for text in read_words(game, "en").values())
    prose = " ".join(re.sub(r"\{.*?\}", "", templates).split())
    assert 1.35 < len(lengthened(prose)) / len(prose) < 1.45


def test_the_command_line_speaks_the_pseudo_language(pseudo_app, tmp_path):
    record = tmp_path / "match.json"
    record.write_text(json.dumps(write_record(new_match("stray-cat", ["Aki", "Ben"]))))
    printed = subprocess.check_output(
        [*pseudo_app.command, "replay", record], env=os.environ | {"LC_ALL": PSEUDO}, text=True
    )
    assert all(lengthened(text) in printed for text in ("Stray Cat", "Total", "Unfinished"))


def run_from_zip(archive, program):
    # Last on the path, as the offline archive also holds another Python's standard library.
    start = (
        f"import sys; sys.path.append({str(archive)!r}); from companion.text.translator import *"
    )
    command = [sys.executable, "-I", "-S", "-X", "utf8", "-c", f"{start}\n{program}"]
    return subprocess.check_output(command, encoding="utf-8").strip()


def test_the_offline_app_gets_a_new_language(pseudo_app, pseudo_language, tmp_path):
    subprocess.check_output([*pseudo_app.command, "build-web", tmp_path])
    program = f"print(*LANGUAGES, Translator({PSEUDO!r}).title('stray-cat'))"
    expected = " ".join([*LANGUAGES, lengthened("Stray Cat")])
    (tmp_path / "python.zip").write_bytes(unpacked_archive(tmp_path / "python.bin"))
    assert run_from_zip(tmp_path / "python.zip", program) == expected
    assert lengthened("Setting the table") in (tmp_path / "index.html").read_text("utf-8")


def test_a_zipped_app_finds_its_languages_and_reads_only_the_one_in_use(tmp_path):
    for package in ("companion", "storage"):
        shutil.copytree(ROOT.parent / package, tmp_path / "app" / package)
    for file in tmp_path.rglob("words/en.json"):
        file.write_text("Reading this fails.")
    archive = shutil.make_archive(tmp_path / "app", "zip", tmp_path / "app")
    program = "print(*LANGUAGES, Translator('ja').about('stray-cat')('match.rounds', count=2))"
    assert run_from_zip(archive, program) == " ".join([*LANGUAGES, "2ターン"])


@pytest.mark.parametrize(
    ("language", "parts", "said"),
    [
        ("en", ["Aki wins!", "", "Who?", "Ben Jr.", "Azul", "3"], "Aki wins! Who? Ben Jr. Azul. 3"),
        ("ja", ["勝ち！", "逆転しました。", "アズール", "3"], "勝ち！逆転しました。アズール。3"),
    ],
)
def test_a_sentence_keeps_its_own_ending(language, parts, said):
    assert Translator(language).sentences(parts) == said


@pytest.mark.parametrize(("language", "six"), [("en", "6 matches"), ("ja", "6試合")])
def test_matches_are_counted_with_one_word(language, six):
    say = Translator(language)
    assert say("stats.plays", count=6) == say("home.matches", count=6) == six
    assert six in say("stats.plays", count=6)

"""What a column's heading says that it holds, in English, German and Japanese."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from companion.app.exchange.logs.cells import plain, unquoted, words
from companion.app.exchange.logs.play import player_name

# A `player` column has the scores of the player who heads it. A `name` column has names.
Meaning = Literal[
    "player", "name", "score", "rank", "winner", "date", "time", "game",
    "id", "round", "location", "minutes", "note", "status", "skip",
]  # fmt: skip

# Without spaces or punctuation. Of two columns with one meaning, the earlier word here wins.
_WORDS: dict[Meaning, str] = {
    "name": "player playername name players person who spieler spielerin spielername "
    "プレイヤー プレイヤー名 プレーヤー 名前 なまえ 氏名 参加者 メンバー",
    "score": "totalpoints totalscore finalscore finalpoints score total points pts vp "
    "victorypoints playerscore scores gesamtpunkte punkte punktzahl siegpunkte gesamt summe "
    "合計点 総得点 得点 合計 点数 スコア ポイント 点",
    "rank": "rank place finalrank ranking placement placing finish position pos "
    "platz platzierung rang 順位 着順",
    "winner": "winner winners iswinner winningplayer winnername wonby won win victor result "
    "sieger siegerin gewinner gewonnen sieg ergebnis 勝者 優勝 優勝者 勝敗 勝利 勝ち 結果",
    "date": "date playdate dateplayed gamedate matchdate datetime played playedon playedat when "
    "timestamp day datum spieldatum tag 日付 日時 年月日 プレイ日 対戦日 開催日 日にち 日",
    "time": "time starttime uhrzeit zeit 時刻 開始時刻 時間",
    "game": "game gamename gametitle boardgame title spiel spielname titel "
    "ゲーム ゲーム名 タイトル",
    "id": "match matchid playid gameid id gameno gamenumber gamenum matchno matchnumber play "
    "session sessionid no nr number partie spielnr 試合 試合id ゲームid 試合番号 番号 対局",
    "round": "round hand turn deal runde ラウンド 回 回戦 局",
    "location": "location venue where ort spielort 場所 会場",
    "minutes": "minutes duration length mins playtime dauer minuten 所要時間 プレイ時間",
    "note": "note notes comment comments remarks notiz notizen kommentar bemerkung "
    "メモ 備考 コメント",
    "status": "status",
    "skip": "seat map board rounds turns hands year month week weekday season sum average avg mean "
    "median margin diff difference spread wins losses games plays count rating elo totals subtotal "
    "highscore lowscore highest lowest best worst streak playercount numplayers numberofplayers "
    "expansion variant dealer color colour faction team percent rate cumulative running winning "
    "index unnamed karte runden jahr monat schnitt durchschnitt differenz siege anzahl "
    "spieleranzahl マップ 人数 平均 差 点差 勝率 勝数 勝利数 年 月 曜日 計 総計 小計 累計 席",
}


class _KnownWord(NamedTuple):
    meaning: Meaning
    preference: int


_UNKNOWN_PREFERENCE = 99
_KNOWN = {
    word: _KnownWord(meaning, order)
    for meaning, spaced in _WORDS.items()
    for order, word in enumerate(spaced.split())
}
_NUMBERED = re.compile(r"(?P<before>\D*?)(?P<number>\d{1,2})(?P<after>\D*)")
_SEAT_LETTER = re.compile(r"(?<=.)(?<![a-z])[a-h](?![a-z])")
_GERMAN = words(
    "datum spieldatum spiel spielname spieler spielerin spielername punkte punktzahl gesamtpunkte "
    "siegpunkte platz platzierung sieger siegerin gewinner ergebnis runde partie uhrzeit"
)
_SEAT_WORDS = ("p", "seat", "席")
_SCORE_WORD = "total score|total points|score|points|pts|punkte|得点|点数|スコア"
_OWN_SCORE = re.compile(
    rf"(?:{_SCORE_WORD})[ _:(（-]+(.+?)[)）]?"
    rf"|(.+?)(?:['’]s|の)?(?:[ _:(（-]+|(?<![a-z]))(?:{_SCORE_WORD})[)）]?",
    re.IGNORECASE,
)
_TOTALS = words(
    "total totals grandtotal subtotal totalscore totalpoints final "
    "finalscore sum average averages avg mean median wins losses highest lowest gamesplayed summe "
    "gesamt schnitt durchschnitt siege endstand 合計 合計点 総計 小計 計 平均 勝数 勝利数"
)


@lru_cache(maxsize=1024)
def _bare(heading: str) -> str:
    return "".join(filter(str.isalnum, re.sub(r"(?<=\w) ?[(\[].*[)\]]$", "", plain(heading))))


def meaning_of(heading: str) -> Meaning | None:
    """What a column with this heading holds. None if the heading may be somebody's name."""
    word = _bare(heading)
    if word in _KNOWN:
        return _KNOWN[word].meaning
    if "#" in heading and not word:
        return "id"
    if found := _NUMBERED.fullmatch(word):
        before, after = (
            "name" if w in _SEAT_WORDS else _word_meaning(w) for w in found.group("before", "after")
        )
        meaning = (after if before in ("name", None) else None) if found["after"] else before
        if meaning in ("name", "score", "rank", "skip"):
            return meaning
    return None


def _word_meaning(word: str) -> Meaning | None:
    known = _KNOWN.get(word.removeprefix("の"))
    return known.meaning if known else None


def preference(heading: str) -> int:
    """Ranks the headings that have one meaning. The most usual one is 0."""
    known = _KNOWN.get(_bare(heading))
    return known.preference if known else _UNKNOWN_PREFERENCE


def seat_number(heading: str) -> int | None:
    found = _NUMBERED.fullmatch(_bare(heading)) or _NUMBERED.fullmatch(_bare(numbered(heading)))
    return int(found["number"]) if found else None


def numbered(heading: str) -> str:
    """Turns a seat's letter into its number: `Player B` becomes `player 2`."""
    return _SEAT_LETTER.sub(lambda letter: str(ord(letter[0]) - ord("a") + 1), plain(heading))


def is_german(heading: str) -> bool:
    return _bare(heading).rstrip("0123456789") in _GERMAN


def scorer_in(heading: str) -> str:
    """The name in a heading such as `Ann Score`. Empty for any other heading."""
    found = _OWN_SCORE.fullmatch(heading[:100])
    name = (found[1] or found[2]) if found else ""
    return "" if meaning_of(name) or plain(name) in ("high", "low", "top", "max", "min") else name


def player_of(heading: str) -> str:
    return player_name(unquoted(scorer_in(heading) or heading))


def has_known_word(heading: str) -> bool:
    """Whether a longer heading holds a known word, as `Ann wins` does. It then names no player."""
    parts = re.findall(r"[^\W_]+", plain(heading))
    return len(parts) > 1 and not meaning_of(heading) and any(part in _KNOWN for part in parts)


def is_total(cell: str, *, may_be_a_name: bool) -> bool:
    word = _bare(cell)
    return word in _TOTALS or (not may_be_a_name and word in ("max", "min", "best"))

"""The short form of a link: entries in columns, deflated with a dictionary of common words."""

import json
from collections.abc import Callable
from typing import Any

from companion.core.match import MOST_ENTRIES
from companion.core.refusal import BadInput, Code

# Part of the format. Deflate counts back from its end, so words may be added only at the front.
DICTIONARY = (
    b'{"format":"tableside-club","version":1,"club":{"players":[{"id":"","name":"","colour":1},'
    b'"games":[{"key":"","spelling":"","edits":{}}],"pads":[{"id":"own-","pad":{"split_from":""}],'
    b'"facts":[{"key":"","title":"","edits":{"max_minutes":0,"max_players":,"min_age":'
    b',"min_minutes":0,"min_players":2}}],"seasons":[{"id":"","edits":{"name":[["",{"":1}]],'
    b'"dates":[["2027-01-01_2027-03-31",{"":1}]],"place":[["",{"":1}]],"members":[[[],{"":1}]],'
    b'"games":[[[],{"":1}]],"points":[["5, 3, 1",{"":1}]],"best_nights":[[0,{"":1}]]}}],"nights":'
    b'[{"night":"2027-","edits":{"here ":[[true,{"":1}]],"colour ":[[[0,1],{"":1}]]}}],"details":'
    b'[{"edits":{"name":[["languages":[[["ja","en"]}}]},"table":{"number":2,"players":["'
    b'"pad_choice":"","options":{"'
    b'{"format":"tableside-matches","version":3,"matches":[{"format":"tableside-match","version":3'
    b',"typed":{"1 0 ":1},"names_seen":[{},{"":1}],"origin":{"kind":"totals"},"seen":[{"":1,"":1}]}'
    b'{"format":"tableside-pad","version":1,"kind":"categories","kind":"rounds","title":{"en":"'
    b'","ja":"","row":[{"key":"row_1","label":"","times":},{"key":"row_2","label":"'
    b'"part":[{"points":"","check":[{"sum":"","equals":"","target":"rounds":"teams":[[0,2],[1,3]]'
    b',"cooperative":true,"pad":"","pad_totals":["fields":[[{"bid":[0,1,"tricks":[0,1,'
    b'"in_play":{"typed":[[0,"","view":{"guided":1,"catches":1,"follow":1}},"note":"","place":"'
    b'"game":"stray-cat","setup":{"first":0,"cat":0},"entries":{"type":[["lay","step","land",'
    b'"chase","hold","feed","catch","adjust","first","end"],"by":[[null,1,-1],"place":[[0,1,2,3,4,5,'
    b'"seats":[[[0,1],"food":[[0,1,2,'
    b'"game":"penguin-party","setup":{"first":0,"eight":"green"},"entries":{"type":[["starter",'
    b'"play","drop","tally"],"seat":[[0,1,2,3,null],"row":[[0,1,2,3,4,5,6,null],"col":[[0,-1,1,-2,'
    b'2,-3,3,null],"colour":[["green","yellow","red","purple","blue",null],"left":[[[0,1,'
    b'00000000-0000-0000-0000-000000000000{"format":"tableside-matches","version":1,"matches":['
    b'{"format":"tableside-match","version":2,"game":"score-sheet","players":["'
    b'"],"setup":{"title":"Stray Cat","title":"Penguin Party","wins":"low","wins":"high"},'
    b'"entries":{"type":[["tally","end"],"01"],"points":[[[0,1,null],"01"],"winners":[[null,[0]],'
    b'"01"],"places":[[null,[1,2,3,4]],"01"]},"player_ids":["","id":"","started":"2027-01-01T19:00:'
    b'00.000+09:00","last_played":"2026-12-","source":"{\\"version\\":2,\\"game\\":{},\\"play\\":{},'
    b'\\"seats\\":[],\\"marks\\":{\\"csv\\":true}}","edits":{"handovers":{"":1}}}'
)
_FIRST_LETTER = ord("0")
_MOST_COLUMNS = 32


def packed(document: dict[str, Any]) -> dict[str, Any]:
    return _with_entries(document, _columns)


def unpacked(document: dict[str, Any], most_bytes: int) -> dict[str, Any]:
    """One letter can stand for a long value, so the size is counted before it is written out."""
    size = 0

    def rows(columns: Any) -> list[dict[str, Any]]:
        nonlocal size
        if len(columns) > _MOST_COLUMNS:
            raise ValueError("columns")
        cells = []
        for key, (values, letters) in columns.items():
            if len(letters) > MOST_ENTRIES + 1:
                raise BadInput(Code.TOO_LARGE, "entries", most=MOST_ENTRIES)
            by_letter = {chr(_FIRST_LETTER + n): value for n, value in enumerate([*values])}
            sizes = {letter: len(key) + len(str(value)) for letter, value in by_letter.items()}
            size += sum(sizes[letter] if by_letter[letter] is not None else 1 for letter in letters)
            if size > most_bytes:
                raise BadInput(Code.TOO_LARGE, "link-unpacked", megabytes=most_bytes // 2**20)
            cells.append([by_letter[letter] for letter in letters])
        return [
            {key: value for key, value in zip(columns, row, strict=True) if value is not None}
            for row in zip(*cells, strict=True)
        ]

    try:
        return _with_entries(document, rows)
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise BadInput(Code.BAD_LINK, "damaged") from None


def _with_entries(document: dict[str, Any], convert: Callable[[Any], Any]) -> dict[str, Any]:
    def converted(record: dict[str, Any]) -> dict[str, Any]:
        return {**record, "entries": convert(record["entries"])} if "entries" in record else record

    if "matches" in document:
        return {**document, "matches": [*map(converted, document["matches"])]}
    return converted(document)


def _columns(entries: list[dict[str, Any]]) -> dict[str, Any]:
    """For each key, its different values, and a letter an entry that picks one of them."""
    columns = {}
    for key in dict.fromkeys(key for entry in entries for key in entry):
        texts = [json.dumps(entry.get(key)) for entry in entries]
        letters = {text: chr(_FIRST_LETTER + n) for n, text in enumerate(dict.fromkeys(texts))}
        columns[key] = [[*map(json.loads, letters)], "".join(letters[text] for text in texts)]
    return columns

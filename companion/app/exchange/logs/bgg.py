"""Plays in BoardGameGeek's XML."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from companion.app.basics.derived_id import derived_id
from companion.app.exchange.formats.limits import MOST_MATCHES, MOST_REPEATS
from companion.app.exchange.logs.bgg_expansions import Entry, with_expansions_joined
from companion.app.exchange.logs.cells import flag_in, score_in
from companion.app.exchange.logs.dates import date_in
from companion.app.exchange.logs.file_kinds import other_kind
from companion.app.exchange.logs.play import Log, Play, Result, player_name
from companion.app.exchange.logs.questions import Asker
from companion.app.exchange.logs.text_files import decoded
from companion.app.exchange.logs.xml_elements import CHUNK, Element, elements, refuse_dtd
from companion.core.fields import quoted
from companion.core.refusal import BadInput, Code, Refusal

_DECLARATION = re.compile(r"\ufeff|<\?xml\s[^<>]{0,200}\?>")
_HEAD = re.compile(r"<plays\s[^<>]{0,2000}>")
_ATTRIBUTE = re.compile(r"""\s(username|total)\s*=\s*["']([^"']*)""")
_BARE_AMPERSAND = re.compile(r"&(?!(amp|lt|gt|quot|apos|#\d+|#x[0-9a-fA-F]+);)")


class Pages(NamedTuple):
    """One file, which holds one or more of the site's pages of 100 plays."""

    name: str
    # For each account whose plays these are, how many it has in all.
    totals: dict[str, int]
    entries: list[Entry]
    # By the id of each play that could not be read.
    refused: dict[str, Refusal]


def read_pages(name: str, data: bytes) -> Pages:
    text = decoded(data)
    if re.search(r"<!(DOCTYPE|ENTITY)", text, re.IGNORECASE):
        refuse_dtd()
    if "<plays" not in text:
        raise other_kind("xml")
    pages, count = Pages(name, _totals(text), [], {}), 0
    for number, element in enumerate(elements(_as_one_document(text), "play"), 1):
        key = element.get("id") or f"{name} {number}"
        try:
            plays = _plays(element)
        except BadInput as problem:
            problem.facts["in_play"] = quoted(element.get("id") or number)
            pages.refused[key] = problem.with_traceback(None)
        else:
            pages.entries.append(Entry(key, plays))
            count += len(plays)
        if count + len(pages.refused) > MOST_MATCHES:
            raise BadInput(Code.TOO_LARGE, "matches", most=MOST_MATCHES)
    if not pages.entries and not pages.refused:
        raise BadInput(Code.MALFORMED, "no-plays")
    return pages


def logs_of(files: Sequence[Pages]) -> list[Log]:
    """A log for each file, in their order. The files of one account are judged together."""
    logs = [Log(each.name, refused=[*each.refused.values()]) for each in files]
    by_account: defaultdict[frozenset[str], list[int]] = defaultdict(list)
    for number, each in enumerate(files):
        by_account[frozenset(each.totals)].append(number)
    for account, numbers in by_account.items():
        own = [files[number] for number in numbers]
        entries = [*{each.key: each for file in own for each in file.entries}.values()]
        plays = with_expansions_joined(entries)
        marks_wins = any(result.won for each in entries for result in each.plays[0].results)
        for number in numbers:
            logs[number].account, logs[number].marks_wins = " ".join(sorted(account)), marks_wins
            logs[number].plays = [p for each in files[number].entries for p in plays[each.key]]
        logs[numbers[0]].notes = _missing_pages(own)
    return logs


def _missing_pages(files: Sequence[Pages]) -> list[Refusal]:
    total = max(sum(each.totals.values()) for each in files)
    keys = {entry.key for each in files for entry in each.entries}
    count = len(keys.union(*(each.refused for each in files)))
    return [Refusal(Code.ASSUMED, "pages", count=count, total=total)] if count < total else []


def with_wins_as_marked(log: Log, asker: Asker) -> Log:
    """The site writes win="0" by itself, so that is a loss only in a log that marks wins.

    That is remembered, as a later page may happen to have no win on it.
    """
    if log.marks_wins or asker.answer("marks-wins"):
        asker.used["marks-wins"] = "yes"
        return log

    def unmarked(play: Play) -> Play:
        return play._replace(results=tuple(each._replace(won=None) for each in play.results))

    return replace(log, plays=[*map(unmarked, log.plays)])


def _totals(text: str) -> dict[str, int]:
    """From the tags alone, as parsing a `plays` element would hold all of its plays in memory."""
    totals: dict[str, int] = {}
    for head in _HEAD.finditer(text):
        said = dict(_ATTRIBUTE.findall(head[0]))
        account = said.get("username", "").casefold()
        totals[account] = max(totals.get(account, 0), _whole(said.get("total", "")))
    return totals


def _as_one_document(text: str) -> Iterator[str]:
    """Joins pages that were pasted together. Text outside their tags is ignored."""
    text = _DECLARATION.sub("", text)
    if "<![CDATA[" not in text:
        # A browser shows `&amp;` as `&`, and that is what is copied from it.
        text = _BARE_AMPERSAND.sub("&amp;", text)
    yield "<pages>"
    yield from (text[start : start + CHUNK] for start in range(0, len(text), CHUNK))
    yield "</pages>"


def _is_expansion(play: Element) -> bool:
    subtypes = play.first("item").first("subtypes").all("subtype")
    return any(each.get("value") == "boardgameexpansion" for each in subtypes)


def _plays(element: Element) -> list[Play]:
    """A play has one result whatever its `quantity`, so its repeats have none."""
    item, date = element.first("item"), element.get("date")
    if not item.get("name"):
        raise BadInput(Code.MALFORMED, "missing", key="item")
    started = date_in(date, "ymd")
    if started is None and date.strip("0-"):
        raise BadInput(Code.MALFORMED, "not-date", value=quoted(date))
    if (quantity := _whole(element.get("quantity"))) > MOST_REPEATS:
        raise BadInput(Code.TOO_LARGE, "quantity", most=MOST_REPEATS)
    results = tuple(map(_result, element.first("players").all("player"))) or (Result(""),)
    # Some apps write 0 for every score that was not entered.
    if not any(each.total for each in results):
        results = tuple(each._replace(points=(None,)) for each in results)
    play_id = element.get("id")
    play = Play(
        item.get("name"),
        started,
        results,
        play_id and derived_id("boardgamegeek", play_id),
        element.get("location"),
        element.first("comments").text,
        _whole(element.get("length")),
        _whole(item.get("objectid")),
        ignored=any(flag_in(element.get(key)) for key in ("nowinstats", "incomplete")),
        is_expansion=_is_expansion(element),
    ).checked()
    players = tuple(Result(each.name, account=each.account) for each in results)
    repeat = play._replace(results=players, note="", minutes=0, has_result=False)
    ids = (play.id and derived_id("boardgamegeek", play_id, n) for n in range(1, quantity))
    return [play, *(repeat._replace(id=each) for each in ids)]


def _result(player: Element) -> Result:
    name = player_name(player.get("name")) or player_name(player.get("username"))
    points = score_in(player.get("score"))
    return Result(
        name,
        (points,),
        won=flag_in(player.get("win")),
        remark=player.get("score") if points is None else "",
        started=player.get("startposition") == "1",
        account=player.get("username").casefold(),
    )


def _whole(text: str) -> int:
    return int(score_in(text) or 0)

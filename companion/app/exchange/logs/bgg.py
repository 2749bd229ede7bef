"""Plays in BoardGameGeek's XML."""

import re
from collections.abc import Iterator

from companion.app.basics.derived_id import derived_id
from companion.app.exchange.formats.limits import MOST_MATCHES, MOST_REPEATS
from companion.app.exchange.logs.cells import flag_in, score_in
from companion.app.exchange.logs.dates import date_in
from companion.app.exchange.logs.file_kinds import other_kind
from companion.app.exchange.logs.play import Log, Play, Result, player_name
from companion.app.exchange.logs.text_files import decoded
from companion.app.exchange.logs.xml_elements import CHUNK, Element, elements, refuse_dtd
from companion.core.fields import quoted
from companion.core.refusal import BadInput, Code

_DECLARATION = re.compile(r"\ufeff|<\?xml\s[^<>]{0,200}\?>")


def read_bgg(name: str, data: bytes) -> Log:
    text, log = decoded(data), Log(name)
    if re.search(r"<!(DOCTYPE|ENTITY)", text, re.IGNORECASE):
        refuse_dtd()
    if "<plays" not in text:
        raise other_kind("xml")
    for number, element in enumerate(elements(_as_one_document(text), "play"), 1):
        try:
            log.plays += _plays(element)
        except BadInput as problem:
            log.refuse(problem, in_play=quoted(element.get("id") or number))
        if len(log.plays) + len(log.refused) > MOST_MATCHES:
            raise BadInput(Code.TOO_LARGE, "matches", most=MOST_MATCHES)
    if not log.plays and not log.refused:
        raise BadInput(Code.MALFORMED, "no-plays")
    return log


def _as_one_document(text: str) -> Iterator[str]:
    """Joins pages that were pasted together, as the site gives only 100 plays a page."""
    text = _DECLARATION.sub("", text)
    yield "<pages>"
    yield from (text[start : start + CHUNK] for start in range(0, len(text), CHUNK))
    yield "</pages>"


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
    ).checked()
    repeat = play._replace(
        results=tuple(Result(each.name) for each in results), note="", minutes=0, has_result=False
    )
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
    )


def _whole(text: str) -> int:
    return int(score_in(text) or 0)

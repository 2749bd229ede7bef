"""Fits scores, board, question and controls on one screen that does not scroll."""

import math
from typing import Any, NamedTuple

import flet as ft

from companion.core.fields import Score
from companion.text.translator import number
from companion.ui import widgets as w
from companion.ui.boards.board import Badge, Board
from companion.ui.runtime import GAP, Do, Notice, Ui, memo, named
from companion.ui.style.shapes import Drawing, Outline
from companion.ui.widgets.scrolling import scrolling
from companion.ui.widgets.undo_bar import bar_height

EDGE = 8
_SCORES_A_ROW = 6
_SCORE_GAP = 4
_CARD_RADIUS = 14
# Rather than show a score smaller than this, put fewer in a row.
_SMALLEST_SCORE = 10
_WIDEST_SIDE = 440
# Below this height, in pixels of ordinary text, the score cards give way to Undo.
_LOW_SCREEN = 450
_ABOVE, _BELOW = ft.Margin.only(top=GAP), ft.Margin.only(bottom=GAP)


class _Card(NamedTuple):
    score: Score
    colour: str
    badge: Badge
    action: Do | None


def side_width(ui: Ui) -> float:
    """The width of the controls."""
    return min(_WIDEST_SIDE, max(344, ui.width * 0.45)) if ui.wide else ui.width - 2 * EDGE


def board_width(ui: Ui, board: Board[Any]) -> float:
    """The width of the play area, and of the header above it."""
    is_beside_controls = ui.wide and not board.fills_screen
    return ui.width - side_width(ui) - 2 * EDGE if is_beside_controls else ui.width


def table_layout(
    ui: Ui,
    board: Board[Any],
    top: ft.Control,
    bar: ft.Control | None,
    notice: Notice | None,
    *,
    caption: tuple[str, str] | None = None,
    explain: list[Do] | None = None,
    rows: list[ft.Control] | None = None,
    under_header: float = 0,
) -> ft.Control:
    """A `caption` replaces the question, and `rows`, or else nothing, then replace the controls.

    `under_header` is how much higher `top` is than a header.
    """
    width = side_width(ui)
    if board.fills_screen:
        said = [_question_slot(ui, board, caption or ("", ""), notice)] if caption or notice else []
        return _filled_screen(ui, board, top, [*said, *filter(None, [bar])], explain)
    rows = (rows or []) if caption else board.controls(ui, width)
    keys = [*rows, bar] if bar else rows
    lower_height = _question_height(ui) + len(rows) * ui.row + GAP * (len(keys) + 1)
    lower_height += bar_height(ui) if bar else 0
    area_width = board_width(ui, board)
    area_height = ui.height - w.header_height(ui) - under_header - EDGE
    beside_height = _scores_height(ui, board, width) + GAP + lower_height + EDGE
    scores_beside = ui.wide and not board.shows_scores and beside_height <= ui.height
    scores_width = width if scores_beside else area_width - 2 * EDGE
    scores_height = 0 if board.shows_scores else _scores_height(ui, board, scores_width) + GAP
    area_height -= (0 if scores_beside else scores_height) + (0 if ui.wide else lower_height)
    smallest = board.least_height(ui)
    overflows = area_height < smallest or lower_height > ui.height
    area_height = max(area_height, smallest)

    question, slot = caption or board.question(ui.say), _question_height(ui)
    lower = [_question_slot(ui, board, question, notice), *keys]
    if notice and notice.keeps_question:
        # No key may move, as the first digit of the answer takes the notice away.
        stacked = [w.notice_box(ui, notice, slot), question_box(ui, *question, width), *keys]
        if not ui.wide and area_height - slot - GAP >= smallest:
            lower, area_height = stacked, area_height - slot - GAP
        elif ui.wide and not scores_beside and lower_height + 2 * (slot + GAP) <= ui.height:
            lower = [*stacked, w.blank(width, slot)]

    if board.shows_scores:
        area, scores = board.area_with_scores(ui, area_width, area_height, explain), w.blank(0, 0)
    else:
        area = board.play_area(ui, area_width, area_height)
        scores = score_strip(ui, board, scores_width, explain)
    if not ui.wide:
        controls = w.column(lower, width=width, margin=_ABOVE)
        parts = [top, scores, area, controls]
        if overflows:
            return scrolling(ui, parts, horizontal_alignment=w.ACROSS_MIDDLE)
        return w.column(parts, 0, horizontal_alignment=w.ACROSS_MIDDLE)
    left = w.column(
        [top, area] if scores_beside else [top, scores, area],
        0,
        width=area_width,
        horizontal_alignment=w.ACROSS_MIDDLE,
    )
    right = w.column([scores, *lower] if scores_beside else lower, width=width)
    # Controls that are higher than the screen would otherwise push the header down.
    alignment = ft.CrossAxisAlignment.START if lower_height > ui.height else w.ACROSS_MIDDLE
    both = w.row([left, right], EDGE, vertical_alignment=alignment)
    return scrolling(ui, [both]) if overflows else w.column([both])


def _filled_screen(
    ui: Ui, board: Board[Any], top: ft.Control, lower: list[ft.Control], explain: list[Do] | None
) -> ft.Control:
    """No row of `lower` is higher than the bar."""
    height = ui.height - w.header_height(ui) - EDGE - len(lower) * (bar_height(ui) + GAP)
    area = board.area_with_scores(ui, ui.width, height, explain)
    below = w.column(lower, width=side_width(ui), margin=_ABOVE)
    return w.column([top, area, below], 0, horizontal_alignment=w.ACROSS_MIDDLE)


def score_strip(ui: Ui, board: Board[Any], width: float, explain: list[Do] | None) -> ft.Control:
    scores = board.shown.match.standing.scores
    lines = _score_lines(board, width)
    across = math.ceil(len(scores) / lines)
    each, height = math.floor(w.shares(width, across, _SCORE_GAP)), _card_height(ui, board)
    cards = [
        _Card(
            score,
            board.shown.colour(ui, seat),
            board.badge(ui, seat, each - 8),
            explain[seat] if explain else None,
        )
        for seat, score in enumerate(scores)
    ]
    strip_width = across * (each + _SCORE_GAP) - _SCORE_GAP

    def outline(seat: int, colour: str, thickness: float = 1) -> Outline:
        line, position = divmod(seat, across)
        left, top = position * (each + _SCORE_GAP), line * (height + _SCORE_GAP)
        return Outline(left, top, each, height, _CARD_RADIUS, colour, thickness)

    edges = [outline(seat, ui.colours.line) for seat in range(len(scores))]
    if (active := board.active_seat()) is not None:
        edges.append(outline(active, board.shown.colour(ui, active), 3))
    layers = [
        _score_cards(ui, cards, (each, height), lines),
        w.outlines(strip_width, _scores_height(ui, board, width), edges),
    ]
    return ft.Stack(layers, width=strip_width, margin=_BELOW)


def _card_height(ui: Ui, board: Board[Any]) -> float:
    base = 48 if len(board.shown.match.players) > _SCORES_A_ROW else 64 if ui.height < 700 else 72
    return ((44 if _is_low(ui) else base) + board.badge_height) * ui.scale


def _is_low(ui: Ui) -> bool:
    return not ui.wide and ui.height / ui.scale < _LOW_SCREEN


def _score_lines(board: Board[Any], width: float) -> int:
    scores = board.shown.match.standing.scores
    card = max(w.ems(number(score)) for score in scores) * _SMALLEST_SCORE + 10
    across = int((width + _SCORE_GAP) / (card + _SCORE_GAP))
    return math.ceil(len(scores) / max(1, min(across, _SCORES_A_ROW)))


def _scores_height(ui: Ui, board: Board[Any], width: float) -> float:
    lines = _score_lines(board, width)
    return lines * (_card_height(ui, board) + _SCORE_GAP) - _SCORE_GAP


@memo
def _score_cards(ui: Ui, cards: list[_Card], size: tuple[float, float], lines: int) -> ft.Control:
    built = [_score_card(ui, seat, card, size) for seat, card in enumerate(cards)]
    return w.row(built, _SCORE_GAP, wrap=lines > 1, run_spacing=_SCORE_GAP)


@memo
def _score_card(ui: Ui, seat: int, view: _Card, size: tuple[float, float]) -> ft.Control:
    (score, colour, badge, action), (width, height) = view, size
    said = [ui.say("match.score-spoken", seat=seat, score=score), badge.said or badge.caption]
    label, box = ui.say.sentences(said), w.surface(ui, ui.colours.card, _CARD_RADIUS)
    card = w.tappable(ui, label, action, w.blank(width, height), width=width, height=height, **box)
    largest = 20 if height < 60 * ui.scale or _is_low(ui) else 27 if ui.height < 700 else 32
    figure = number(score)
    parts = [
        w.player_name(ui, seat, colour, width, 14),
        w.text(ui, figure, w.fitting(ui, figure, width - 10, largest, 8), bold=True, lines=1),
    ]
    if badge.drawing:
        parts.append(_popping_in(badge.drawing) if badge.pops else w.drawn(badge.drawing))
    if badge.caption:
        small = w.fitting(ui, badge.caption, width - 6, 11, 8)
        parts.append(w.quiet(ui, badge.caption, small, lines=1))
    # Not inside the card: a new label there would rebuild this and replay the animation.
    face = ft.Semantics(
        content=w.centred(parts, width=width, height=height), exclude_semantics=True
    )
    return ft.Stack([card, ft.TransparentPointer(face)])


@memo
def _popping_in(drawing: Drawing) -> ft.Control:
    """Animates a changed drawing, without delaying input."""
    chips = ft.Container(w.drawn(drawing), key=str(hash(drawing)))
    scale = ft.AnimatedSwitcherTransition.SCALE
    return ft.AnimatedSwitcher(chips, duration=200, reverse_duration=0, transition=scale)


def _question_height(ui: Ui) -> float:
    return 50 * ui.scale


def _question_slot(
    ui: Ui, board: Board[Any], question: tuple[str, str], notice: Notice | None
) -> ft.Control:
    width, height = side_width(ui), _question_height(ui)
    if notice:
        # By name, or Flet would match it with the first row of keys, and send every row again.
        return named("notice", w.notice_box, ui, notice, height)
    if board.shown.read_only and w.ems(question[1]) * 12 * ui.scale > width:
        return w.caption_box(ui, ui.say.sentences(question), width, height)
    return question_box(ui, *question, width)


@memo
def question_box(ui: Ui, question: str, hint: str, width: float) -> ft.Control:
    long_hint = w.fitting(ui, hint, width, 14, 0) < 11 / ui.scale
    size = w.fitting(ui, question, width, 17 if long_hint else 19, 13)
    lines = [
        w.text(ui, question, size, bold=True, lines=1 if size > 13 else 2, centred=True, room=width)
    ]
    if hint:
        # A hint may end in the result of a sum, so it shrinks rather than being cut.
        small = w.fitting(ui, hint, width, 14, 1 if hint[-1].isdigit() else 11 / ui.scale)
        lines.append(
            w.quiet(ui, hint, small, lines=2 if size > 13 else 1, centred=True, room=width)
        )
    label = ui.say.sentences([question, hint])
    return w.spoken(label, w.centred(lines, height=_question_height(ui)))

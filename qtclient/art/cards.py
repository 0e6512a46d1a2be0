"""Drawing cards: any game's CardFace, the back, and their pixmaps."""

from functools import cache, partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap
from PySide6.QtSvg import QSvgRenderer

from engine.cards.model import Card
from engine.presentation.game_ui import GameUi
from engine.presentation.layout import DETAILED_FROM, CardFace
from qtclient.art import colours
from qtclient.art.paint import (
    BOLD,
    LEFT,
    around,
    box,
    cached,
    downward,
    font,
    grown,
    ink,
    painted,
    part,
    pen,
    saved,
    write,
)
from qtclient.system.resources import resource

_BACK_LIT, _BACK_DARK, _BACK_LINE = QColor("#2f4272"), QColor("#202d52"), QColor("#8fa3d9")
_PATTERNED_FROM = 40


def corner(rect: QRectF) -> float:
    return rect.width() * 0.1 + 1


def paint_card(
    painter: QPainter, ui: GameUi, rect: QRectF, card: Card | None, *, chosen: bool = False
) -> None:
    if card is None:
        paint_back(painter, rect)
    else:
        paint_face(painter, rect, ui.layout.face(card), chosen)


def paint_face(painter: QPainter, rect: QRectF, face: CardFace, chosen: bool) -> None:
    width, colour = rect.width(), colours.CHOSEN_INK if chosen else QColor(face.ink)
    paper = colours.CHOSEN if chosen else QColor(face.paper)
    edge = pen(QColor("white"), 2) if chosen else pen(colours.faded("black", 0.22), 0.8)
    box(painter, rect, corner(rect), downward(rect, paper.lighter(104), paper.darker(105)), edge)
    if face.trim == "outline" and not chosen:
        box(painter, grown(rect, -0.6), corner(rect), None, pen(colours.faded(colour, 0.6), 1.2))
    if width < DETAILED_FROM:
        write(painter, grown(rect, -1), face.text, font(width * 0.62, BOLD), colour)
        return
    if face.trim == "frame":
        line = pen(colours.faded("white", 0.4), width / 60)
        box(painter, grown(rect, -width * 0.065), corner(rect) * 0.6, None, line)
    elif face.trim == "underline":
        box(painter, part(rect, 0.36, 0.84, 0.28, 0.028), width * 0.02, colours.faded(colour, 0.55))
    size = width * (0.52 if face.trim == "frame" else 0.56)
    write(painter, part(rect, 0.03, 0, 0.94, 1), face.text, font(size, BOLD), colour)
    if face.corner:
        corner_area = QRectF(
            rect.left() + width * 0.09, rect.top() + width * 0.04, width / 2, width * 0.24
        )
        write(painter, corner_area, face.corner, font(max(11, width * 0.19), BOLD), colour, LEFT)
    if face.icon:
        at = rect.topRight() + QPointF(-0.19, 0.18) * width
        _icon(face.icon, colour.name()).render(painter, around(at, width * 0.24, width * 0.24))
    if face.label:
        small = font(width * 0.135, BOLD, 0.3)
        write(painter, part(rect, 0.06, 0.78, 0.88, 0.14), face.label, small, colour, shrink=0.6)


def paint_shadow(painter: QPainter, rect: QRectF) -> None:
    for spread, opacity in ((2.4, 0.07), (1.4, 0.1), (0.4, 0.16)):
        shade = grown(rect, spread).translated(0, 1.6)
        box(painter, shade, corner(rect) + spread, colours.faded("black", opacity))


def paint_back(painter: QPainter, rect: QRectF) -> None:
    width = rect.width()
    edge = pen(colours.faded(_BACK_LINE, 0.6), max(0.8, width / 80))
    box(painter, rect, corner(rect), downward(rect, _BACK_LIT, _BACK_DARK), edge)
    if width >= _PATTERNED_FROM:
        _paint_lattice(painter, grown(rect, -width * 0.08))
    with saved(painter):
        painter.translate(rect.center())
        painter.rotate(45)
        outer, inner = (around(QPointF(), width * side, width * side) for side in (0.3, 0.11))
        box(painter, outer, width * 0.05, _BACK_DARK, pen(_BACK_LINE, max(1, width / 45)))
        box(painter, inner, width * 0.02, _BACK_LINE)


def paint_glimpse(painter: QPainter, ui: GameUi, back: QRectF, card: Card) -> None:
    """A face-down card's face in a replay, smaller and dimmer than a face-up card."""
    window = grown(back, -back.width() * 0.13)
    paint_card(painter, ui, window, card)
    box(painter, window, corner(window), colours.faded(_BACK_DARK, 0.36))


def paint_fan(painter: QPainter, ui: GameUi, foot: QPointF, width: float) -> None:
    """The game's emblem, fanned out above `foot`."""
    for index, card in enumerate(ui.layout.emblem):
        with saved(painter):
            offset = index - (len(ui.layout.emblem) - 1) / 2
            painter.translate(
                foot + QPointF(offset * width * 0.74, abs(offset) ** 2 * width * 0.07)
            )
            painter.rotate(offset * 10)
            rect = QRectF(-width / 2, -width * ui.layout.aspect, width, width * ui.layout.aspect)
            paint_shadow(painter, rect)
            paint_card(painter, ui, rect, card)


def card_pixmap(
    ui: GameUi, card: Card | None, width: float, density: float, chosen: bool = False
) -> QPixmap:
    """A cached card, with `density` pixels to a unit of width and a margin of one unit."""
    rect = QRectF(1, 1, width, width * ui.layout.aspect)
    size = (grown(rect, 1).size() * density).toSize()
    draw = partial(paint_card, ui=ui, rect=rect, card=card, chosen=chosen)
    key = f"{ui.game.name} {card} {width} {density} {chosen}"
    return cached(key, lambda: painted(size, draw, density))


@cache
def _icon(name: str, colour: str) -> QSvgRenderer:
    svg = Path(resource(f"art/{name}.svg")).read_bytes()
    return QSvgRenderer(svg.replace(b"currentColor", colour.encode()))


def _paint_lattice(painter: QPainter, rect: QRectF) -> None:
    outline = QPainterPath()
    outline.addRoundedRect(rect, corner(rect) * 0.6, corner(rect) * 0.6)
    with saved(painter):
        ink(painter, None, pen(colours.faded(_BACK_LINE, 0.3), 0.8))
        painter.drawPath(outline)
        painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        painter.setPen(pen(colours.faded(_BACK_LINE, 0.13), 0.8))
        painter.translate(rect.center())
        painter.rotate(45)
        reach, step = rect.height(), rect.width() / 6
        for line in range(-7, 7):
            at = (line + 0.5) * step
            painter.drawLine(QPointF(at, -reach), QPointF(at, reach))
            painter.drawLine(QPointF(-reach, at), QPointF(reach, at))

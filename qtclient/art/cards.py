"""Drawing cards: any game's CardFace, little cards for a turn, and their pixmaps."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPixmap, QRadialGradient

from engine.cards.model import Card
from engine.presentation.game_ui import GameUi
from engine.presentation.layout import DETAILED_FROM, CardFace
from engine.presentation.words import TurnCard
from qtclient.art import colours
from qtclient.art.backs import back_colour, paint_back
from qtclient.art.icons import paint_icon
from qtclient.art.paint import (
    BOLD,
    LEFT,
    around,
    box,
    cached,
    corner,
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

_HEAVY = QFont.Weight.ExtraBold
_LITTLE_ASPECT, _LITTLE_STEP = 1.16, 1.13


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
    edge = pen(QColor("white"), 2) if chosen else pen(colours.faded("black", 0.28), 0.7)
    box(painter, rect, corner(rect), downward(rect, paper.lighter(106), paper.darker(107)), edge)
    if width < DETAILED_FROM:
        if face.trim == "outline" and not chosen:
            box(
                painter, grown(rect, -0.6), corner(rect), None, pen(colours.faded(colour, 0.7), 1.2)
            )
        write(painter, grown(rect, -1), face.text, font(width * 0.62, BOLD), colour)
        return
    _paint_trim(painter, rect, face, colour)
    size = width * (0.5 if face.trim == "frame" else 0.54)
    write(painter, part(rect, 0.06, 0, 0.88, 1), face.text, font(size, _HEAVY), colour)
    if face.corner:
        area = QRectF(
            rect.left() + width * 0.1, rect.top() + width * 0.045, width / 2, width * 0.24
        )
        write(painter, area, face.corner, font(max(11, width * 0.19), BOLD), colour, LEFT)
    if face.icon:
        at = rect.topRight() + QPointF(-0.19, 0.18) * width
        paint_icon(painter, around(at, width * 0.22, width * 0.22), face.icon, colour)
    if face.label:
        small = font(width * 0.125, BOLD, 0.4)
        write(painter, part(rect, 0.1, 0.79, 0.8, 0.14), face.label, small, colour, shrink=0.6)


def _paint_trim(painter: QPainter, rect: QRectF, face: CardFace, colour: QColor) -> None:
    width, inner = rect.width(), grown(rect, -rect.width() * 0.045)
    if face.trim == "frame":
        line = pen(colours.faded("white", 0.45), width / 60)
        box(painter, grown(rect, -width * 0.065), corner(rect) * 0.6, None, line)
    elif face.trim == "outline":
        halo = QRadialGradient(rect.center(), width * 0.62)
        halo.setColorAt(0, colours.faded(colour, 0.34))
        halo.setColorAt(1, colours.faded(colour, 0))
        box(painter, inner, corner(rect) * 0.6, halo, pen(colours.faded(colour, 0.75), width / 70))
    elif face.trim == "underline":
        with saved(painter):
            painter.setClipRect(part(rect, 0, 0.855, 1, 0.2), Qt.ClipOperation.IntersectClip)
            box(painter, inner, corner(rect) * 0.6, colours.faded(colour, 0.88))
        ink(painter, colours.faded(colour, 0.075), pen(colours.faded(colour, 0.2), width / 90))
        painter.drawEllipse(rect.center(), width * 0.39, width * 0.39)
        for across in (-0.1, 0, 0.1):
            dot = part(rect, 0.5 + across, 0.912, 0, 0).topLeft()
            ink(painter, colours.faded("white", 0.55 if across else 0.95))
            painter.drawEllipse(dot, width * 0.019, width * 0.019)


def paint_turn(painter: QPainter, ui: GameUi, line: QRectF, cards: Sequence[TurnCard]) -> None:
    """A turn's little cards, as high as the line. Those that do not fit are counted instead."""
    width = line.height() / _LITTLE_ASPECT
    places = max(1, int(line.width() / (width * _LITTLE_STEP)))
    shown = cards if len(cards) <= places else cards[len(cards) - places + 1 :]
    rect = QRectF(line.left(), line.top(), width, line.height())
    if len(shown) < len(cards):
        more, face = f"+{len(cards) - len(shown)}", font(width * 0.66, BOLD)
        write(painter, grown(rect, 1), more, face, colours.FELT_TEXT, shrink=0.6)
        rect.translate(width * _LITTLE_STEP, 0)
    for card, style in shown:
        with saved(painter):
            painter.setOpacity(0.72 if style == "discarded" else 1)
            paint_card(painter, ui, grown(rect, -1) if style == "discarded" else rect, card)
        if style == "prized":
            box(painter, rect, corner(rect), None, pen(colours.GILT.darker(112), 2))
        rect.translate(width * _LITTLE_STEP, 0)


def turn_width(cards: int, height: float) -> float:
    return cards * height / _LITTLE_ASPECT * _LITTLE_STEP + 0.01


def paint_shadow(painter: QPainter, rect: QRectF) -> None:
    for spread, opacity in ((2.4, 0.07), (1.4, 0.1), (0.4, 0.16)):
        shade = grown(rect, spread).translated(0, 1.6)
        box(painter, shade, corner(rect) + spread, colours.faded("black", opacity))


def paint_glimpse(painter: QPainter, ui: GameUi, back: QRectF, card: Card) -> None:
    """A face-down card's face in a replay, smaller and dimmer than a face-up card."""
    window = grown(back, -back.width() * 0.13)
    paint_card(painter, ui, window, card)
    box(painter, window, corner(window), colours.faded(back_colour(), 0.36))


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

"""Stools, and the people and bots who sit on them. Drawn in a box of 100 by 100."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from engine.presentation.poses import POSES, Stance
from engine.table.messages import Figure
from qtclient.art import colours
from qtclient.art.paint import BOLD, around, box, downward, font, ink, pen, saved, write

FRAMES = 20


class _Appearance(NamedTuple):
    skin: str
    hair: str
    cut: str
    glasses: bool = False


APPEARANCES = (
    _Appearance("#f6d2b3", "#4a2f22", "short"),
    _Appearance("#c68a5e", "#24202a", "long"),
    _Appearance("#8d5a3b", "#1d1a1c", "curls"),
    _Appearance("#f3cfb6", "#d9d4cc", "bun", glasses=True),
    _Appearance("#fadfc9", "#c4622d", "bunches"),
    _Appearance("#eab98f", "#c9c5bd", "beard", glasses=True),
    _Appearance("#f6d2b3", "#e2bd63", "long"),
    _Appearance("#a86e48", "#2f2a25", "beard"),
)

_STEEL = QColor("#d3dde3")
_LEATHER = QColor("#a8694a")
_TROUSERS = QColor("#4a5d7e")


def paint_figure(
    painter: QPainter, rect: QRectF, figure: Figure | None, bot: bool, cards: int, frame: int
) -> None:
    """With no figure, paints only the stool. The figure holds `cards` cards, face down."""
    with saved(painter):
        painter.translate(rect.topLeft())
        painter.scale(rect.width() / 100, rect.height() / 100)
        _stool(painter)
        if figure is not None:
            stance = POSES[figure.pose % len(POSES)](frame / FRAMES)
            appearance = None if bot else APPEARANCES[figure.look % len(APPEARANCES)]
            _legs(painter, stance)
            _upper_body(painter, stance, colours.shirt(figure.colour), appearance)
            _hand_of_cards(painter, min(cards, 5))


def _stool(painter: QPainter) -> None:
    ink(painter, colours.faded("black", 0.22))
    painter.drawEllipse(QPointF(50, 95), 33, 4.5)
    ink(painter, None, pen(colours.STOOL.darker(112), 6))
    for side in (-1, 1):
        painter.drawLine(QPointF(50 + 20 * side, 76), QPointF(50 + 26 * side, 94))
    ink(painter, None, pen(colours.STOOL.darker(125), 3.5))
    painter.drawLine(QPointF(27, 87), QPointF(73, 87))
    ink(painter, colours.STOOL)
    painter.drawEllipse(QPointF(50, 73), 30, 10)
    cushion = QRectF(21, 58, 58, 20)
    ink(painter, downward(cushion, _LEATHER.lighter(125), _LEATHER))
    painter.drawEllipse(cushion)


def _legs(painter: QPainter, stance: Stance) -> None:
    for hip, (knee, foot) in zip((43, 57), stance.legs, strict=True):
        ink(painter, None, pen(_TROUSERS, 11.5))
        painter.drawPolyline([QPointF(hip, 66), QPointF(*knee), QPointF(foot[0], foot[1] - 2)])
        shoe = around(QPointF(foot[0], foot[1] + 2), 14, 7.5)
        box(painter, shoe, 3.7, colours.PAPER, pen(colours.faded("black", 0.25), 0.8))


def _upper_body(
    painter: QPainter, stance: Stance, shirt: QColor, appearance: _Appearance | None
) -> None:
    with saved(painter):
        painter.translate(50, 68)
        painter.rotate(stance.lean)
        painter.translate(-50, -68)
        top = 39 + stance.sink
        torso = QPainterPath(QPointF(32, 66))
        torso.cubicTo(29, top + 4, 36, top, 50, top)
        torso.cubicTo(64, top, 71, top + 4, 68, 66)
        torso.cubicTo(68, 73, 32, 73, 32, 66)
        ink(painter, downward(torso.boundingRect(), shirt, shirt.darker(118)))
        painter.drawPath(torso)
        hands = QColor(appearance.skin) if appearance else _STEEL
        if stance.hands_behind:
            _arms(painter, stance, shirt, hands)
        with saved(painter):
            painter.translate(50, top + stance.nod)
            painter.rotate(stance.tilt)
            painter.translate(-50, -38)
            if appearance is None:
                _robot_head(painter, shirt, stance.eyes_shut)
            else:
                _head(painter, appearance, stance.eyes_shut)
        if not stance.hands_behind:
            _arms(painter, stance, shirt, hands)
    if stance.snore:
        at, colour = QPointF(84 + 6 * stance.snore, 26 - 17 * stance.snore), QColor("#8fb0d9")
        write(painter, around(at, 30, 30), "z", font(13 + 9 * stance.snore, BOLD), colour)


def _arms(painter: QPainter, stance: Stance, shirt: QColor, hands: QColor) -> None:
    for shoulder, (elbow, hand) in zip((35, 65), stance.arms, strict=True):
        ink(painter, None, pen(shirt.darker(114), 8.5))
        painter.drawPolyline([QPointF(shoulder, 46 + stance.sink), QPointF(*elbow), QPointF(*hand)])
        ink(painter, hands)
        painter.drawEllipse(QPointF(*hand), 5, 5)


def _head(painter: QPainter, appearance: _Appearance, eyes_shut: bool) -> None:
    hair = QColor(appearance.hair)
    ink(painter, hair)
    if appearance.cut == "long":
        painter.drawRoundedRect(QRectF(30, 8, 40, 37), 14, 14)
    tufts = {
        "bun": ((50, 6, 6),),
        "bunches": ((28, 24, 7), (72, 24, 7)),
        "curls": ((33, 21, 7), (37, 12, 8), (50, 8, 8), (63, 12, 8), (67, 21, 7)),
    }
    for *centre, radius in (*tufts.get(appearance.cut, ()), (50, 23, 18)):
        painter.drawEllipse(QPointF(*centre), radius, radius)
    ink(painter, QColor(appearance.skin))
    painter.drawEllipse(QPointF(50, 26), 16.5, 16)
    ink(painter, hair)
    painter.drawChord(QRectF(32, 6, 36, 30), 15 * 16, 160 * 16)
    if appearance.cut == "beard":
        painter.drawChord(QRectF(33.5, 11, 33, 34), 195 * 16, 150 * 16)
    for x in (43.5, 56.5):
        box(
            painter,
            around(QPointF(x, 26), 4.6 if eyes_shut else 3.8, 1.4 if eyes_shut else 4.4),
            2,
            colours.INK,
        )
        if appearance.glasses:
            ink(painter, None, pen(colours.INK, 1.2))
            painter.drawEllipse(QPointF(x, 26), 5.6, 5.2)
    ink(
        painter,
        None,
        pen(
            colours.INK if hair.lightness() > 120 or appearance.cut != "beard" else colours.PAPER,
            1.6,
        ),
    )
    painter.drawArc(QRectF(45, 29, 10, 8), 205 * 16, 130 * 16)


def _robot_head(painter: QPainter, shirt: QColor, eyes_shut: bool) -> None:
    ink(painter, shirt, pen(_STEEL.darker(120), 2.2))
    painter.drawLine(QPointF(50, 5), QPointF(50, 13))
    ink(painter, shirt)
    painter.drawEllipse(QPointF(50, 5), 3.8, 3.8)
    box(painter, QRectF(27, 21, 46, 11), 4, _STEEL.darker(135))
    head = QRectF(31, 11, 38, 30)
    box(painter, head, 10, downward(head, _STEEL.lighter(104), _STEEL.darker(116)))
    box(painter, QRectF(35.5, 18, 29, 15), 7, colours.INK)
    for x in (43.5, 56.5):
        box(
            painter, around(QPointF(x, 25.5), 5.5, 1.8 if eyes_shut else 7), 2.5, shirt.lighter(115)
        )


def _hand_of_cards(painter: QPainter, cards: int) -> None:
    for index in range(cards):
        with saved(painter):
            painter.translate(50, 80)
            painter.rotate((index - (cards - 1) / 2) * 16)
            box(painter, QRectF(-7, -25, 14, 19), 2.5, _TROUSERS.darker(), pen(colours.PAPER, 2.4))

"""What the cards of every game share: their shape, their back, and their pixmaps."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QPixmapCache

from engine.cards.model import Card
from engine.presentation.game_ui import GameUi
from qtclient.art import colours
from qtclient.art.paint import around, box, downward, grown, ink, painting, pen, saved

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
        ui.paint_face(painter, rect, card, chosen)


def paint_blank(painter: QPainter, rect: QRectF, colour: QColor, chosen: bool) -> None:
    """The paper of a face."""
    fill = colours.CHOSEN if chosen else colour
    edge = pen(QColor("white"), 2) if chosen else pen(colours.faded("black", 0.22), 0.8)
    box(painter, rect, corner(rect), downward(rect, fill.lighter(104), fill.darker(105)), edge)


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
    """A face that shows through its back, smaller and dimmer than any that is up."""
    window = grown(back, -back.width() * 0.13)
    paint_card(painter, ui, window, card)
    box(painter, window, corner(window), colours.faded(_BACK_DARK, 0.36))


def paint_fan(painter: QPainter, ui: GameUi, foot: QPointF, width: float) -> None:
    """The game's emblem, fanned out above this point."""
    for index, card in enumerate(ui.emblem):
        with saved(painter):
            offset = index - (len(ui.emblem) - 1) / 2
            painter.translate(
                foot + QPointF(offset * width * 0.74, abs(offset) ** 2 * width * 0.07)
            )
            painter.rotate(offset * 10)
            rect = QRectF(-width / 2, -width * ui.aspect, width, width * ui.aspect)
            paint_shadow(painter, rect)
            paint_card(painter, ui, rect, card)


def card_pixmap(
    ui: GameUi, card: Card | None, width: float, density: float, chosen: bool = False
) -> QPixmap:
    """With `density` pixels to each unit of width, and a margin of one unit."""
    key, pixmap = f"{ui.game.name} {card} {width} {density} {chosen}", QPixmap()
    if not QPixmapCache.find(key, pixmap):
        rect = QRectF(1, 1, width, width * ui.aspect)
        pixmap = QPixmap((grown(rect, 1).size() * density).toSize())
        pixmap.setDevicePixelRatio(density)
        pixmap.fill(Qt.GlobalColor.transparent)
        with painting(pixmap) as painter:
            paint_card(painter, ui, rect, card, chosen=chosen)
        QPixmapCache.insert(key, pixmap)
    return pixmap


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

"""A game as a picture, which is one of a group of radio buttons."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QRadioButton, QSizePolicy

from engine.presentation.game_ui import GameUi
from qtclient.art import colours
from qtclient.art.paint import BOLD, box, font, grown, ink, painting, pen, write
from qtclient.art.theme import scaled
from qtclient.lobby.pictures import paint_emblem

_WRAPPED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
_LEAST_PICTURE = 84
_MARGIN = 14


class GameTile(QRadioButton):
    def __init__(self, ui: GameUi) -> None:
        super().__init__(ui.words.title())
        self.ui = ui
        self.setAccessibleDescription(ui.words.blurb())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(self.minimumSizeHint())
        self.toggled.connect(self._offer_tab_stop)
        self._offer_tab_stop()

    def minimumSizeHint(self) -> QSize:
        return QSize(scaled(64), _LEAST_PICTURE + scaled(30) + _MARGIN)

    def hitButton(self, place: QPoint) -> bool:
        return self.rect().contains(place)

    def paintEvent(self, _event: QPaintEvent) -> None:
        chosen, area = self.isChecked(), grown(QRectF(self.rect()), -2)
        edge = pen(colours.ACCENT, 3) if chosen else pen(colours.FELT_LINE, 1 + self.underMouse())
        if self.hasFocus():
            edge = pen(colours.FELT_INK, 3)
            edge.setStyle(Qt.PenStyle.DashLine)
        inside, blurb = grown(area, -_MARGIN), self.accessibleDescription()
        words = QFontMetricsF(self.font()).boundingRect(inside, _WRAPPED, blurb).height()
        words = max(words, 2 * self.fontMetrics().lineSpacing())  # so that the titles are level
        if inside.height() - words - scaled(34) < _LEAST_PICTURE * 1.2:
            words = 0
        title = QRectF(
            inside.left(), inside.bottom() - words - scaled(32), inside.width(), scaled(30)
        )
        with painting(self) as painter:
            box(painter, area, 16, colours.SEAT, edge)
            share = 1 if chosen or self.underMouse() else 0.9
            paint_emblem(painter, self.ui, QRectF(inside.topLeft(), title.topRight()), share)
            write(painter, title, self.text(), font(scaled(22), BOLD), colours.FELT_INK)
            if words:
                painter.setFont(self.font())
                painter.setPen(colours.FELT_TEXT)
                painter.drawText(inside.adjusted(0, inside.height() - words, 0, 0), _WRAPPED, blurb)
            if chosen:
                _paint_tick(painter, area.topRight() + QPointF(-20, 20))

    def _offer_tab_stop(self) -> None:
        """Tab stops at the chosen game, and the arrow keys choose another."""
        policy = Qt.FocusPolicy.StrongFocus if self.isChecked() else Qt.FocusPolicy.ClickFocus
        self.setFocusPolicy(policy)


def _paint_tick(painter: QPainter, centre: QPointF) -> None:
    ink(painter, colours.ACCENT)
    painter.drawEllipse(centre, 11, 11)
    painter.setPen(pen(colours.ON_ACCENT, 2.4))
    painter.drawPolyline([centre + QPointF(x, y) for x, y in ((-5, 0.5), (-1.5, 4), (5, -3.5))])

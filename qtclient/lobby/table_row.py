"""One live table in the lobby. The whole row is a button."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from engine.presentation.game_ui import GameUi
from engine.table.text import one_line
from qtclient.art import colours
from qtclient.art.cards import paint_fan
from qtclient.art.paint import BOLD, LEFT, RIGHT, box, font, grown, ink, painting, pen, write
from qtclient.art.theme import scaled

_HEIGHT = 78

if TYPE_CHECKING:
    from engine.net.discovery.browser import Listing


class TableRow(QAbstractButton):
    def __init__(self, listing: "Listing", ui: GameUi | None) -> None:
        super().__init__()
        self.setFixedHeight(scaled(_HEIGHT))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.show_listing(listing, ui)

    def show_listing(self, listing: "Listing", ui: GameUi | None) -> None:
        self.listing, self._ui, table = listing, ui, listing.table
        self.title = one_line(table.title)
        game = ui.words.title() if ui else one_line(table.game)
        self.byline = self.tr("{0} · hosted by {1}").format(game, one_line(table.host))
        self.seats = self.tr("{0} of {1} seats").format(table.players, table.seats)
        self.joinable = not table.started and table.players < table.seats
        waiting = self.tr("Needs a code") if table.locked else self.tr("Waiting")
        waiting = waiting if self.joinable else self.tr("Full")
        self.state = self.tr("Playing") if table.started else waiting
        self.setAccessibleName(f"{self.title}, {self.byline}, {self.seats}, {self.state}")
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        scale, highlighted = self.height() / _HEIGHT, self.underMouse() or self.hasFocus()
        rect = grown(QRectF(0, 0, self.width() / scale, _HEIGHT), -1)
        right = rect.right() - 18
        with painting(self) as painter:
            painter.scale(scale, scale)
            box(
                painter,
                rect,
                12,
                colours.RAISED,
                pen(colours.ACCENT if highlighted else colours.BUTTON_EDGE, 2),
            )
            box(painter, QRectF(10, 10, 76, 58), 9, colours.FELT_LIT.darker(115))
            if self._ui is not None:
                paint_fan(painter, self._ui, QPointF(48, 54), 23)
            words = QRectF(102, 16, right - 226, 24)
            write(painter, words, self.title, font(17, BOLD), colours.TEXT, LEFT, shrink=1)
            write(painter, words.translated(0, 23), self.byline, font(13), colours.MUTED, LEFT)
            state, colour = QRectF(right - 116, 12, 116, 20), colours.ACCENT
            write(
                painter,
                state,
                self.state,
                font(14, BOLD),
                colour if self.joinable else colours.MUTED,
                RIGHT,
            )
            write(painter, state.translated(0, 20), self.seats, font(12), colours.MUTED, RIGHT)
            self._paint_seats(painter, right)

    def _paint_seats(self, painter: QPainter, right: float) -> None:
        seats = min(self.listing.table.seats, 12)
        for seat in range(seats):
            ink(painter, colours.TEXT if seat < self.listing.table.players else colours.LINE)
            painter.drawEllipse(QPointF(right - 3 - (seats - 1 - seat) * 9.5, 60), 3, 3)

"""The table between games: twelve stools round it, and the Start legend."""

from math import cos, pi, sin, tau

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem

from engine.cards.model import MOST_SEATS
from engine.i18n import translate
from engine.presentation.game_ui import GameUi
from engine.presentation.gestures import START
from engine.presentation.screen import StoolState
from engine.presentation.seats import stool_states
from engine.presentation.viewer import Viewer
from engine.table.messages import Stool
from qtclient.art import colours
from qtclient.art.cards import paint_fan
from qtclient.art.paint import BOLD, around, box, font, grown, ink, pen, write
from qtclient.art.qr_code import paint_qr_code
from qtclient.scene.chip import Chip, ChipState
from qtclient.scene.figure_item import FigureItem
from qtclient.scene.items import CachedItem, Group
from qtclient.scene.legend import Inscription, Legend

_STOOL = QRectF(-66, -62, 132, 124)

_ASIDE = 140
"""How far the middle moves to make room for the phones' code."""


class StoolItem(CachedItem[StoolState]):
    def __init__(self, parent: QGraphicsItem, stool: Stool) -> None:
        super().__init__(parent, grown(_STOOL, 2), StoolState())
        self.stool = stool
        self._hovered = False
        self.figure = FigureItem(self, QRectF(-42, -60, 84, 84))
        self.chip = Chip(self, QPointF(48, -44), 38)

    @property
    def area(self) -> QRectF:
        return _STOOL.translated(self.pos())

    def display(self, state: StoolState) -> None:
        super().display(state)
        self.figure.seat(state.sitter)
        self.figure.setY(0 if state.sitter else -18)
        self.chip.setVisible(state.sitter is not None)
        self.chip.display(ChipState(ready=state.sitter is not None and state.sitter.ready))

    def hover(self, hovered: bool) -> None:
        if hovered != self._hovered:
            self._hovered = hovered
            self.update()

    def draw(self, painter: QPainter) -> None:
        sitter, role, own = self.state.sitter, self.state.role, self.state.own
        offered = self.state.offer if self._hovered else ""
        if sitter or offered:
            line = pen(colours.faded(colours.FELT_INK, 0.6) if own else colours.SEAT_EDGE, 1.4)
            box(painter, _STOOL, 16, colours.SEAT, line)
        name = QRectF(-61, 25, 122, 18)
        if sitter:
            write(painter, name, sitter.name, font(15, BOLD), colours.FELT_INK, shrink=0.85)
        colour = colours.GOLD if offered else colours.FELT_TEXT
        write(painter, name.translated(0, 17 if sitter else -6), offered or role, font(12), colour)


class _Emblem(CachedItem[GameUi | None]):
    def draw(self, painter: QPainter) -> None:
        if self.state is not None:
            paint_fan(
                painter,
                self.state,
                QPointF(self.rect().center().x(), self.rect().bottom() - 18),
                62,
            )


class _Invitation(CachedItem[str]):
    """Its state is the address for phones, or empty."""

    def draw(self, painter: QPainter) -> None:
        if self.state:
            rect, text = self.rect(), translate("StoolRing", "Scan to play on your phone")
            square = QRectF(rect.left() + 15, rect.top(), 260, 260)
            paint_qr_code(painter, square, self.state)
            line = QRectF(rect.left(), square.bottom() + 10, rect.width(), 26)
            write(painter, line, text, font(18, BOLD), colours.FELT_INK, shrink=0.6)
            address = self.state.partition("#")[0].removeprefix("http://").rstrip("/")
            write(painter, line.translated(0, 26), address, font(15), colours.FELT_TEXT)


class _Track(CachedItem[None]):
    def draw(self, painter: QPainter) -> None:
        ink(painter, None, pen(colours.faded(colours.FELT_TEXT, 0.12), 2))
        painter.drawPath(_oval(grown(self.rect(), -2)))


class StoolRing(Group):
    def __init__(self, felt: QRectF) -> None:
        super().__init__()
        self._path = _oval(felt.adjusted(74, 64, -74, -64))
        _Track(self, felt.adjusted(158, 140, -158, -140), None)
        self.stools = [StoolItem(self, stool) for stool in range(MOST_SEATS)]
        middle = felt.center()

        def line(down: float, width: float, height: float) -> QRectF:
            return around(middle + QPointF(0, down), width, height)

        self._middle = Group(self)
        self._invitation = _Invitation(self, around(middle - QPointF(_ASIDE + 30, 4), 290, 330), "")
        self._emblem = _Emblem(self._middle, line(-102, 220, 124), None)
        self._title = Inscription(self._middle, line(-20, 480, 44), font(34, BOLD, 7), 1)
        self._rules = Inscription(self._middle, line(18, 540, 24), font(16), 0.9)
        self._start_area = line(76, 280, 54)
        self.legends = [Legend(self, START, self._start_area)]
        self._hint = Inscription(self._middle, line(128, 500, 22), font(14), 0.8)

    def turn_to(self, bottom: float) -> None:
        """Put this stool at the bottom. It lies between two while the view is turning."""
        for item in self.stools:
            item.setPos(self._path.pointAtPercent((item.stool - bottom) / MOST_SEATS % 1))

    def show_invitation(self, url: str) -> None:
        if url == self._invitation.state:
            return
        self._invitation.display(url)
        for words in (self._title, self._rules, self._hint):
            line = words.rect()
            words.setRect(around(line.center(), 340 if url else 540, line.height()))
        self._middle.setX(_ASIDE if url else 0)
        self.legends[0].area = self._start_area.translated(self._middle.pos())
        self.legends[0].setRect(grown(self.legends[0].area, 6))

    def show_stools(self, viewer: Viewer, hint: str) -> None:
        ui, rules = viewer.ui, viewer.roster.rules if viewer.roster else {}
        self._emblem.display(ui)
        self._title.display((ui.words.title().upper(), False))
        self._rules.display((" · ".join(ui.rules.rules_in_brief(rules)), False))
        self._hint.display((hint, False))
        for item, state in zip(self.stools, stool_states(viewer), strict=True):
            item.display(state)


def _oval(rect: QRectF) -> QPainterPath:
    """A squarish oval, clockwise from the bottom."""
    path = QPainterPath()
    for step in range(121):
        x, y = cos(pi / 2 + tau * step / 120), sin(pi / 2 + tau * step / 120)
        reach = (abs(x) ** 3.4 + abs(y) ** 3.4) ** (-1 / 3.4)
        point = rect.center() + QPointF(x * rect.width(), y * rect.height()) * (reach / 2)
        if step:
            path.lineTo(point)
        else:
            path.moveTo(point)
    return path

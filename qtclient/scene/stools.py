"""The table between games: twelve stools round it, and the Start legend."""

from math import ceil, cos, pi, sin, tau

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem

from engine.cards.model import MOST_SEATS
from engine.i18n import translate
from engine.presentation.game_ui import GameUi
from engine.presentation.gestures import START
from engine.presentation.results import match_standings
from engine.presentation.screen import MatchStandings, StoolState
from engine.presentation.seats import stool_sitters, stool_states
from engine.presentation.viewer import Viewer
from engine.table.messages import Stool
from qtclient.art import colours
from qtclient.art.cards import paint_fan
from qtclient.art.paint import BOLD, around, box, font, grown, pen, write
from qtclient.art.qr_code import paint_qr_code
from qtclient.scene.badges import BadgesItem
from qtclient.scene.chip import Chip, ChipState
from qtclient.scene.figure_item import FigureItem
from qtclient.scene.items import CachedItem, Group
from qtclient.scene.legend import Inscription, Legend
from qtclient.scene.result import paint_standing

_STOOL = QRectF(-64, -62, 128, 124)
CORNER = 130.0
"""Of the table, which is rounder between games."""

_ASIDE = 150
"""How far the middle moves to make room for the phones' code."""


class StoolItem(CachedItem[StoolState]):
    def __init__(self, parent: QGraphicsItem, stool: Stool) -> None:
        super().__init__(parent, grown(_STOOL, 2), StoolState())
        self.stool = stool
        self._hovered = False
        self.figure = FigureItem(self, QRectF(-58, -62, 88, 88))
        self.badges = BadgesItem(self, QRectF(20, -24, 56, 42))
        self.chip = Chip(self, QPointF(44, -44), 38)

    @property
    def area(self) -> QRectF:
        return _STOOL.translated(self.pos())

    def display(self, state: StoolState) -> None:
        super().display(state)
        self.figure.seat(state.sitter)
        self.figure.setPos(QPointF() if state.sitter else QPointF(14, -18))
        self.badges.show_badges(state.badges)
        self.chip.setVisible(state.sitter is not None)
        self.chip.display(ChipState(ready=state.sitter is not None and state.sitter.ready))

    def hover(self, hovered: bool) -> None:
        if hovered != self._hovered:
            self._hovered = hovered
            self.update()

    def draw(self, painter: QPainter) -> None:
        sitter, role, own = self.state.sitter, self.state.role, self.state.own
        offered = self.state.offer if self._hovered else ""
        name = QRectF(-58, 26, 116, 18)
        if sitter:
            shirt = colours.shirt(sitter.figure.colour)
            plate = QRectF(-62, 24, 124, 38 if offered or role else 23)
            box(painter, plate, 11, colours.PANEL, pen(shirt, 2.4 if own else 1.2))
            write(painter, name, sitter.name, font(15, BOLD), colours.TEXT, shrink=0.85)
        colour = colours.GOLD if offered else colours.MUTED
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


class _Standings(CachedItem[MatchStandings | None]):
    def draw(self, painter: QPainter) -> None:
        if self.state is None:
            return
        area, rows = self.rect(), self.state.standings
        line = QRectF(area.left(), area.top(), area.width(), 26)
        write(painter, line, self.state.verdict, font(21, BOLD), colours.GOLD, shrink=0.6)
        columns = 1 if len(rows) <= 4 else 2
        down, width = ceil(len(rows) / columns), min(250, area.width() / columns)
        height = min(28, (area.height() - 32) / down)
        for index, row in enumerate(rows):
            left = area.center().x() + (index // down - columns / 2) * width
            place = QRectF(left + 8, area.top() + 32 + index % down * height, width - 16, height)
            paint_standing(painter, place, row, on_felt=True)


class StoolRing(Group):
    def __init__(self, room: QRectF) -> None:
        super().__init__()
        self.table = room.adjusted(142, 130, -142, -130)
        self._path = _oval(room.adjusted(76, 63, -76, -63))
        self.stools = [StoolItem(self, stool) for stool in range(MOST_SEATS)]
        middle = room.center()

        def line(down: float, width: float, height: float) -> QRectF:
            return around(middle + QPointF(0, down), width, height)

        self._middle = Group(self)
        self._invitation = _Invitation(self, around(middle - QPointF(_ASIDE + 20, 8), 290, 316), "")
        self._emblem = _Emblem(self._middle, line(-112, 220, 124), None)
        self._standings = _Standings(self._middle, line(-98, 540, 164), None)
        self._title = Inscription(self._middle, line(-30, 480, 44), font(34, BOLD, 7), 1)
        self._rules = Inscription(self._middle, line(8, 540, 24), font(16), 0.9)
        self._start_area = line(64, 280, 54)
        self.legends = [Legend(self, START, self._start_area)]
        self._hint = Inscription(self._middle, line(114, 500, 22), font(15), 0.9)
        self.caption = line(170, self.table.width() - 220, 32)

    def turn_to(self, bottom: float) -> None:
        """Put this stool at the bottom. It lies between two while the view is turning."""
        for item in self.stools:
            item.setPos(self._path.pointAtPercent((item.stool - bottom) / MOST_SEATS % 1))

    def show_invitation(self, url: str) -> None:
        if url == self._invitation.state:
            return
        self._invitation.display(url)
        for words in (self._standings, self._title, self._rules, self._hint):
            line = words.rect()
            words.setRect(around(line.center(), 330 if url else 540, line.height()))
        self._middle.setX(_ASIDE if url else 0)
        self.legends[0].area = self._start_area.translated(self._middle.pos())
        self.legends[0].setRect(grown(self.legends[0].area, 6))

    def show_stools(self, viewer: Viewer, hint: str) -> None:
        ui, rules = viewer.ui, viewer.roster.rules if viewer.roster else {}
        match = match_standings(viewer, stool_sitters(viewer))
        standings = match if match and match.verdict else None
        self._standings.display(standings)
        self._emblem.display(None if standings else ui)
        self._title.display(("" if standings else ui.words.title().upper(), False))
        parts = [*ui.rules.rules_in_brief(rules), *([match.title] if match else ())]
        self._rules.display((" · ".join([ui.words.title(), *parts] if standings else parts), False))
        self._hint.display((hint, False))
        for item, state in zip(self.stools, stool_states(viewer), strict=True):
            item.display(state)


def _oval(rect: QRectF) -> QPainterPath:
    """A squarish oval, clockwise from the bottom."""
    path = QPainterPath()
    for step in range(121):
        x, y = cos(pi / 2 + tau * step / 120), sin(pi / 2 + tau * step / 120)
        reach = (abs(x) ** 5.5 + abs(y) ** 5.5) ** (-1 / 5.5)
        point = rect.center() + QPointF(x * rect.width(), y * rect.height()) * (reach / 2)
        if step:
            path.lineTo(point)
        else:
            path.moveTo(point)
    return path

"""The table between games: twelve stools round it, and the Start legend."""

from math import cos, pi, sin, tau
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsItem

from engine.cards.vocabulary import MOST_SEATS
from engine.table.messages import Roster, Sitter, Stool
from qtclient import colours
from qtclient.cardart import paint_fan
from qtclient.look import START, Look
from qtclient.paint import BOLD, around, box, font, grown, ink, pen, saved, write
from qtclient.scene.chip import Chip, ChipState
from qtclient.scene.drawn import Drawn, Group
from qtclient.scene.figure import paint_figure
from qtclient.scene.legend import Inscription, Legend
from qtclient.words import translate

_STOOL = QRectF(-66, -62, 132, 124)


class StoolState(NamedTuple):
    sitter: Sitter | None = None
    role: str = ""
    own: bool = False
    offer: str = ""
    """What a click would do, shown under the pointer."""
    hovered: bool = False


class StoolItem(Drawn[StoolState]):
    def __init__(self, parent: QGraphicsItem, stool: Stool) -> None:
        super().__init__(parent, grown(_STOOL, 2), StoolState())
        self.stool = stool
        self.chip = Chip(self, QPointF(44, 6), 38)

    @property
    def area(self) -> QRectF:
        return _STOOL.translated(self.pos())

    def hover(self, hovered: bool) -> None:
        self.display(self.state._replace(hovered=hovered))

    def draw(self, painter: QPainter) -> None:
        sitter, role, own, offer, hovered = self.state
        offered = offer if hovered else ""
        if sitter or offered:
            line = pen(colours.faded("white", 0.5 if own else 0.07), 1.4)
            box(painter, _STOOL, 16, colours.faded("#03181a", 0.34), line)
        with saved(painter):
            painter.setOpacity(1 if sitter or offered else 0.8)
            paint_figure(painter, QRectF(-40, -58 if sitter else -72, 80, 80), sitter)
        name = QRectF(-61, 24, 122, 18)
        if sitter:
            write(painter, name, sitter.name, font(15, BOLD), colours.TEXT, shrink=0.85)
        colour = colours.GOLD if offered else colours.FELT_TEXT
        write(painter, name.translated(0, 17 if sitter else 0), offered or role, font(12), colour)


class _Emblem(Drawn[Look | None]):
    def draw(self, painter: QPainter) -> None:
        if self.state is not None:
            paint_fan(
                painter,
                self.state,
                QPointF(self.rect().center().x(), self.rect().bottom() - 18),
                62,
            )


class _Track(Drawn[None]):
    def draw(self, painter: QPainter) -> None:
        ink(painter, None, pen(colours.faded(colours.FELT_TEXT, 0.12), 2))
        painter.drawPath(_oval(grown(self.rect(), -2)))


class Ring(Group):
    def __init__(self, felt: QRectF) -> None:
        super().__init__()
        self._path = _oval(felt.adjusted(74, 64, -74, -64))
        _Track(self, felt.adjusted(158, 140, -158, -140), None)
        self.stools = [StoolItem(self, stool) for stool in range(MOST_SEATS)]
        middle = felt.center()

        def line(down: float, width: float, height: float) -> QRectF:
            return around(middle + QPointF(0, down), width, height)

        self._emblem = _Emblem(self, line(-102, 220, 124), None)
        self._title = Inscription(self, line(-20, 480, 44), font(34, BOLD, 7), 1)
        self._rules = Inscription(self, line(18, 540, 24), font(16), 0.9)
        self.legends = [Legend(self, START, line(76, 280, 54))]
        self._hint = Inscription(self, line(128, 500, 22), font(14), 0.8)

    def turn_to(self, bottom: float) -> None:
        """Put this stool at the bottom. It lies between two while the view is turning."""
        for item in self.stools:
            item.setPos(self._path.pointAtPercent((item.stool - bottom) / MOST_SEATS % 1))

    def show_roster(self, roster: Roster, own: Stool | None, look: Look, hint: str) -> None:
        self._emblem.display(look)
        self._title.display((look.title().upper(), False))
        self._rules.display((" · ".join(look.rules_in_brief(roster.rules)), False))
        self._hint.display((hint, False))
        for item in self.stools:
            sitter = roster.sitter(item.stool)
            role = _role(sitter, item.stool == own, item.stool == roster.host)
            offer = _offer(sitter) if own == roster.host else ""
            item.display(StoolState(sitter, role, item.stool == own, offer, item.state.hovered))
            item.chip.setVisible(sitter is not None)
            item.chip.display(ChipState(ready=sitter is not None and sitter.ready))


def _role(sitter: Sitter | None, own: bool, host: bool) -> str:
    if own:
        return translate("Ring", "you, the host") if host else translate("Ring", "you")
    if host:
        return translate("Ring", "host")
    return translate("Ring", "bot") if sitter and sitter.bot else ""


def _offer(sitter: Sitter | None) -> str:
    if sitter is None:
        return translate("Ring", "Add a bot")
    return translate("Ring", "Remove this bot") if sitter.bot else ""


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

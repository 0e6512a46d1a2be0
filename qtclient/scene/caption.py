"""Under the middle of a watcher's table: whose turn it is and the last move, in large letters."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem

from qtclient.art import colours
from qtclient.art.paint import BOLD, font, part, write
from qtclient.scene.items import CachedItem


class CaptionState(NamedTuple):
    turn: str = ""
    last_move: str = ""


class Caption(CachedItem[CaptionState]):
    def __init__(self, parent: QGraphicsItem, area: QRectF) -> None:
        super().__init__(parent, area, CaptionState())

    def draw(self, painter: QPainter) -> None:
        upper, lower = (part(self.rect(), 0.02, top, 0.96, 0.46) for top in (0.06, 0.54))
        write(painter, upper, self.state.turn, font(28, BOLD), colours.TURN, shrink=0.6)
        write(painter, lower, self.state.last_move, font(23), colours.FELT_INK, shrink=0.6)

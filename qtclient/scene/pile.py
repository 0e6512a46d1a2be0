"""One pile of cards, with its count, its caption, and its mark when it is a target."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from engine.presentation.game_ui import GameUi
from engine.presentation.layout import Slot
from engine.presentation.screen import PileState
from qtclient.art import colours
from qtclient.art.backs import paint_back
from qtclient.art.cards import paint_card, paint_glimpse, paint_shadow
from qtclient.art.paint import BOLD, box, corner, font, grown, ink, part, pen, pill, write
from qtclient.scene.items import CachedItem
from qtclient.scene.pixmap_cache import align, draw_cached

FAN_STEP = 0.28
"""In card widths: enough to show the corner of the card beneath."""

_DEEPEST_EDGE = 3


class PileItem(CachedItem[PileState]):
    def __init__(self, parent: QGraphicsItem, ui: GameUi, slot: Slot, first: QRectF) -> None:
        self.slot = slot
        self._ui = ui
        self._first = first
        self._step = FAN_STEP * first.width()
        self._fanned = 1 + int(slot.fan / FAN_STEP + 0.01)
        self.area = first.adjusted(0, 0, 0, (self._fanned - 1) * self._step)
        below = first.width() * 0.4 if slot.counted or slot.captioned else 0
        super().__init__(parent, grown(self.area, 11).adjusted(0, 0, 0, below), PileState())
        self._hovered = False
        self.setOpacity(0.45 if slot.out_of_play else 1)

    @property
    def hides_cards(self) -> bool:
        return self.state.size > self._fanned

    def display(self, state: PileState) -> None:
        """The window does not mark sources, so becoming one needs no repaint."""
        super().display(replace(state, mark="") if state.mark == "source" else state)

    def hover(self, hovered: bool) -> None:
        """A card that can be played rises under the pointer."""
        if hovered != self._hovered:
            self._hovered = hovered
            self.update()

    def card_rect(self, size: int) -> QRectF:
        """Where the top card of a pile of this size lies."""
        return self._first.translated(0, self._step * max(0, min(size, self._fanned) - 1))

    def draw(self, painter: QPainter) -> None:
        state, first = self.state, self._first
        width, top = first.width(), self.card_rect(state.size)
        align(painter, first.topLeft())
        buried = max(0, state.size - self._fanned)
        edges = min(buried, 1 if self.slot.fan else _DEEPEST_EDGE, 1 + buried // 5)
        key = f"base {self.slot.mat} {self._fanned} {min(state.size, 1)} {edges} {state.urgent}"
        base = grown(first.united(top), 6 + width / 8)
        draw_cached(painter, key, base, partial(self._draw_base, top, edges))
        if state.size:
            self._draw_cards(painter, top)
        if (state.mark == "target" or state.inviting) and not state.hinted:
            self._draw_mark(painter, first.united(top))
        if state.hinted:
            ring = grown(first.united(top), 3)
            box(painter, ring, corner(ring), None, pen(colours.faded(colours.HINT, 0.3), 9))
            box(painter, ring, corner(ring), None, pen(colours.HINT, 3))
        if self.slot.counted:
            self._draw_count(painter)
        elif self.slot.browsable and self.hides_cards:
            at = QPointF(top.center().x(), top.bottom() - 1)
            pill(painter, at, str(state.size), 7.5 + width * 0.06, colours.INK, colours.PAPER)
        if state.changed and not self.slot.out_of_play:
            ink(painter, QColor("white"), pen(colours.INK, 1.6))
            painter.drawEllipse(first.topRight() + QPointF(-1.5, 1.5), *[2.6 + width * 0.04] * 2)
        if state.caption:
            caption_area = QRectF(first.left() - 7, first.bottom() + 7, width + 14, width * 0.26)
            colour = colours.TARGET if state.mark == "target" else colours.FELT_TEXT
            write(painter, caption_area, state.caption, font(8 + width * 0.075, BOLD), colour)

    def _draw_base(self, top: QRectF, edges: int, painter: QPainter) -> None:
        """Buried cards show as edges: above a fanned pile, and below a squared one."""
        first, width = self._first, top.width()
        if self.slot.mat:
            mat, gold = grown(first, width * 0.075), colours.GOLD
            mat.setBottom(mat.bottom() + width * 0.05)
            if self.state.urgent:
                glow = pen(colours.faded(colours.URGENT, 0.45), 8)
                box(painter, mat, corner(mat), colours.URGENT, glow)
            box(painter, mat, corner(mat), colours.faded(colours.GILT, 0.34), pen(gold, 1.2))
        if not self.state.size:
            line = pen(colours.FELT_LINE, 1.1)
            box(painter, first, corner(first), colours.faded("black", 0.1), line)
            return
        shift = max(1.1, width * 0.018) * (-2 if self.slot.fan else 1)
        paint_shadow(painter, first.united(top).adjusted(0, 0, 0, max(0, edges * shift)))
        line = pen(colours.faded("black", 0.3), 0.6)
        for depth in range(edges, 0, -1):
            paper = colours.PAPER.darker(108 + 10 * depth)
            box(painter, first.translated(0, depth * shift), corner(top), paper, line)

    def _draw_count(self, painter: QPainter) -> None:
        first, rim = self._first, pen(colours.GILT, 1.2)
        at = QPointF(first.center().x(), first.bottom() + max(5, first.width() * 0.06))
        size = (9 + first.width() * 0.085) * (1.2 if self.state.urgent else 1)
        fill = colours.URGENT.darker(120) if self.state.urgent else colours.INK
        pill(painter, at, str(self.state.size), size, fill, colours.PAPER, rim)

    def _draw_cards(self, painter: QPainter, top: QRectF) -> None:
        state, width = self.state, top.width()
        shown = state.cards[-self._fanned :]
        for index, card in enumerate(shown, 1):
            rect = self.card_rect(index)
            chosen = state.mark == "chosen" and index == len(shown)
            if chosen or (self._hovered and index == len(shown)):
                rect = grown(rect, 1.5).translated(0, -min(6.0, width * 0.07))
                paint_shadow(painter, rect)
            if card is None:
                draw_cached(painter, "back", grown(rect, 1), partial(paint_back, rect=rect))
            else:
                paint_card(painter, self._ui, rect, card, chosen=chosen)
        if state.glimpse is not None and shown[-1] is None:
            paint_glimpse(painter, self._ui, top, state.glimpse)
        if state.stands_for:
            tag = part(top, 0.12, 0.735, 0.76, 0.2)
            box(painter, tag, tag.height() / 2, colours.PAPER)
            write(painter, tag, state.stands_for, font(width * 0.22, BOLD), colours.INK)

    def _draw_mark(self, painter: QPainter, cards: QRectF) -> None:
        if self.state.mark != "target":
            box(painter, grown(cards, 1.8), corner(cards) + 2, None, pen(colours.FELT_INK, 1.6))
            return
        reach, line = cards.width() * 0.035, pen(colours.TARGET, 2.2)
        line.setDashPattern([3.2, 2.6])
        fill = None if self.state.size else colours.faded(colours.CHOSEN, 0.14)
        box(painter, grown(cards, reach), corner(cards) + reach, fill, line)


class HeldItem(PileItem):
    """A hand of one card, shown in the middle. It leaves no outline while it is empty."""

    def draw(self, painter: QPainter) -> None:
        if self.state.size:
            super().draw(painter)

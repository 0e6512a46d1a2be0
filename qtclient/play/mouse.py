"""The mouse on the table and in the HUD: clicks, drags, pans, and looking through piles."""

from dataclasses import dataclass

from PySide6.QtCore import (
    QEasingCurve,
    QEvent,
    QObject,
    QPoint,
    QPropertyAnimation,
    QRectF,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from engine.cards.model import Card, Spot
from engine.presentation.game_ui import GameUi
from engine.presentation.gestures import Pick
from qtclient.art.cards import card_pixmap
from qtclient.art.paint import around
from qtclient.hud.hand import Hand
from qtclient.play.controller import PlayController
from qtclient.scene import timing
from qtclient.scene.legend import Legend
from qtclient.scene.stools import StoolItem
from qtclient.scene.table import Button
from qtclient.scene.view import TableView


class DraggedCard(QLabel):
    """The card under the mouse during a drag, above both the table and the docks."""

    def __init__(
        self, parent: QWidget, ui: GameUi, card: Card | None, width: int, origin: QPoint
    ) -> None:
        super().__init__(parent)
        self._parent = parent
        self._origin = origin
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setPixmap(card_pixmap(ui, card, width, parent.devicePixelRatioF(), chosen=True))
        self.adjustSize()
        self.follow(origin)
        self.show()

    def follow(self, on_screen: QPoint) -> None:
        self.move(self._corner_for(on_screen))

    def snap_back(self) -> None:
        """Flies back to where the drag began, and then deletes itself."""
        flight = QPropertyAnimation(self, b"pos", self)
        flight.setDuration(timing.ms(timing.SNAP_BACK))
        flight.setEasingCurve(QEasingCurve.Type.OutCubic)
        flight.setEndValue(self._corner_for(self._origin))
        flight.finished.connect(self.deleteLater)
        flight.start()

    def _corner_for(self, on_screen: QPoint) -> QPoint:
        return self._parent.mapFromGlobal(on_screen) - self.rect().center()


_PRESSES = QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick


@dataclass
class _Press:
    at: QPoint
    pick: Pick | None
    in_hud: bool
    repeat: bool
    """The second half of a double click."""
    dragged: DraggedCard | None = None
    panning: bool = False


class MouseInput(QObject):
    legend_pressed = Signal(str)
    stool_pressed = Signal(int)
    felt_pressed = Signal()
    used = Signal()

    def __init__(
        self, controller: PlayController, view: TableView, hand: Hand, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._controller = controller
        self._scene = controller.scene
        self._view = view
        self._hand = hand
        self._parent = parent
        self._press: _Press | None = None
        self._hovered: Spot | None = None
        self._preview_timer = QTimer(
            self, interval=timing.ms(timing.PREVIEW_DELAY), singleShot=True
        )
        self._preview_timer.timeout.connect(self._preview_pile)
        self._scene.hud_rect = self._hud_rect
        view.viewport().installEventFilter(self)
        hand.installEventFilter(self)

    def cancel(self) -> None:
        press, self._press = self._press, None
        if press is not None and press.dragged is not None:
            self._snap_back(press.dragged)
        self._scene.look_through(None)
        self._controller.put_back()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._hover(None)
        if not isinstance(event, QMouseEvent):
            return False
        at = event.globalPosition().toPoint()
        if event.type() == QEvent.Type.MouseMove:
            self._moved(at)
        elif event.button() != Qt.MouseButton.LeftButton:
            if event.type() in _PRESSES:
                self.cancel()
        elif event.type() in _PRESSES:
            self._pressed(at, watched is self._hand, event.type() == _PRESSES[1])
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._released(at)
        return True

    def _pressed(self, at: QPoint, in_hud: bool, repeat: bool) -> None:
        self._scene.look_through(None)
        self.used.emit()
        self._view.setFocus()  # this removes the keyboard's focus ring
        if in_hud or self._spot_at(at):
            self._controller.hurry()
        pick = self._hand_pick(at) if in_hud else self._table_pick(at)
        self._press = _Press(at, pick, in_hud, repeat)

    def _moved(self, at: QPoint) -> None:
        press = self._press
        if press is None:
            self._hover(at)
        elif press.dragged is not None:
            press.dragged.follow(at)
        elif press.panning:
            self._view.pan_by(at - press.at)
            press.at = at
        elif (at - press.at).manhattanLength() >= QApplication.startDragDistance():
            if press.pick is not None and self._controller.carry(press.pick):
                press.dragged = self._dragged(press.pick, press.in_hud)
                press.dragged.follow(at)
            elif press.pick is None and not press.in_hud and not self._button_at(press.at):
                press.panning = True

    def _released(self, at: QPoint) -> None:
        press, self._press = self._press, None
        if press is None or press.panning:
            return
        pick = self._hand_pick(at) if self._hand_has(at) else self._table_pick(at)
        if press.dragged is not None and press.pick is not None:
            self._drop(press.dragged, press.pick, pick, at)
        elif press.pick is not None:
            if pick == press.pick:
                self._controller.click(pick, again=press.repeat)
        elif press.in_hud or (button := self._button_at(at)) is None:
            self._controller.put_back()
            self.felt_pressed.emit()
        elif button is self._button_at(press.at) and not press.repeat:
            if isinstance(button, Legend):
                self.legend_pressed.emit(button.key)
            else:
                self.stool_pressed.emit(button.stool)

    def _drop(self, dragged: DraggedCard, carried: Pick, target: Pick | None, at: QPoint) -> None:
        if target is None or target.spot == carried.spot:
            self._snap_back(dragged)  # the card stays chosen, as after a click
            return
        width = dragged.width() / self._view.transform().m11()
        rect = around(
            self._view.to_scene(at), width, width * self._controller.viewer.ui.layout.aspect
        )
        if self._controller.drop(target):
            self._scene.dropped = carried.spot, rect
            dragged.deleteLater()
        elif len(self._controller.viewer.chosen) > 1:  # the move needs another step
            dragged.deleteLater()
        else:
            self._snap_back(dragged)

    def _snap_back(self, dragged: DraggedCard) -> None:
        dragged.snap_back()
        QTimer.singleShot(timing.ms(timing.SNAP_BACK), self, self._snapped_back)

    def _snapped_back(self) -> None:
        if self._press is None or self._press.dragged is None:
            self._controller.stop_carrying()

    def _hover(self, at: QPoint | None) -> None:
        button = None if at is None else self._button_at(at)
        for item in self._scene.buttons:
            if isinstance(item, Legend | StoolItem):
                item.hover(item is button)
        spot = None if at is None else self._spot_at(at)
        live = button.state.live if isinstance(button, Legend) else button is not None
        pointing = live or (spot is not None and self._controller.viewer.can_use(Pick(spot)))
        shape = Qt.CursorShape.PointingHandCursor if pointing else Qt.CursorShape.ArrowCursor
        self._view.viewport().setCursor(shape)
        if spot != self._hovered:
            self._hovered = spot
            self._scene.look_through(None)
            self._preview_timer.start()

    def _preview_pile(self) -> None:
        spot, board = self._hovered, self._scene.board
        if board is None or spot is None or self._press or self._controller.viewer.chosen:
            return
        if self._controller.viewer.browsable(spot) and board.piles[spot].hides_cards:
            self._scene.look_through(spot)

    def _spot_at(self, at: QPoint) -> Spot | None:
        inside = self._view.viewport().rect().contains(self._view.viewport().mapFromGlobal(at))
        return self._scene.spot_at(self._view.to_scene(at)) if inside else None

    def _button_at(self, at: QPoint) -> Button | None:
        return self._scene.button_at(self._view.to_scene(at))

    def _table_pick(self, at: QPoint) -> Pick | None:
        spot = self._spot_at(at)
        return None if spot is None else Pick(spot)

    def _hand_has(self, at: QPoint) -> bool:
        return self._hand.isVisible() and self._hand.rect().contains(self._hand.mapFromGlobal(at))

    def _hand_pick(self, at: QPoint) -> Pick | None:
        index = self._hand.index_at(self._hand.mapFromGlobal(at))
        return None if index is None else self._controller.viewer.touch(index)

    def _dragged(self, pick: Pick, in_hud: bool) -> DraggedCard:
        board, known = self._scene.board, self._controller.viewer.known
        assert board is not None
        card = pick.card_in(known)
        rect = self._hud_rect(card) if in_hud else None
        rect = rect or board.card_rect(pick.spot, known.count(pick.spot))
        width = round(board.centre.unit * self._view.transform().m11())
        return DraggedCard(self._parent, board.ui, card, width, self._view.to_screen(rect.center()))

    def _hud_rect(self, card: Card | None) -> QRectF | None:
        if not self._hand.isVisible():
            return None
        rect = self._hand.rect_of(card).toRect()
        corners = (
            self._hand.mapToGlobal(corner) for corner in (rect.topLeft(), rect.bottomRight())
        )
        return QRectF(*map(self._view.to_scene, corners))

"""The mouse on the table and in the HUD: clicks, drags, pans, and looking through piles."""

from dataclasses import dataclass

from PySide6.QtCore import (
    QEvent,
    QObject,
    QPoint,
    QRectF,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QDropEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from engine.cards.model import Card, Spot
from engine.presentation.gestures import Pick
from qtclient.art.cards import card_pixmap
from qtclient.art.paint import around
from qtclient.hud.hand import Hand
from qtclient.play.controller import PlayController
from qtclient.play.dragging import CARD_TYPE, DraggedCard, drag_between_windows
from qtclient.scene import timing
from qtclient.scene.legend import Legend
from qtclient.scene.stools import StoolItem
from qtclient.scene.table import Button
from qtclient.scene.view import TableView
from qtclient.widgets.windowing import share_coordinates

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
        view.viewport().setAcceptDrops(True)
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
            self._hand.hover(None)
        if isinstance(event, QDropEvent) and event.mimeData().hasFormat(CARD_TYPE):
            self._take_system_drop(event)
            return True
        if not isinstance(event, QMouseEvent):
            return False
        at = event.globalPosition().toPoint()
        if event.type() == QEvent.Type.MouseMove and watched is self._hand and not self._press:
            self._hand.hover(self._hand.index_at(event.position().toPoint()))
        elif event.type() == QEvent.Type.MouseMove:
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
        self._hover(None)
        self._hand.hover(None)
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
            press.dragged.follow(at, self._target_under(at))
        elif press.panning:
            self._view.pan_by(at - press.at)
            press.at = at
        elif (at - press.at).manhattanLength() >= QApplication.startDragDistance():
            if press.pick is not None and self._controller.carry(press.pick):
                self._begin_drag(press, press.pick, at)
            elif press.pick is None and not press.in_hud and not self._button_at(press.at):
                press.panning = True

    def _released(self, at: QPoint) -> None:
        press, self._press = self._press, None
        if press is None or press.panning:
            return
        apart = not share_coordinates(self._hand, self._view)
        in_hud = press.in_hud if apart else self._hand_has(at)
        pick = self._hand_pick(at) if in_hud else self._table_pick(at)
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
        width = dragged.card_width / self._view.transform().m11()
        centre = self._view.to_scene(self._target_under(at) or at)
        rect = around(centre, width, width * self._controller.viewer.ui.layout.aspect)
        if self._controller.drop(target):
            self._scene.dropped = carried.spot, rect
            dragged.put_down()
        elif len(self._controller.viewer.chosen) > 1:  # the move needs another step
            dragged.put_down()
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
        usable = spot is not None and self._controller.viewer.can_use(Pick(spot))
        for each, pile in self._scene.board.piles.items() if self._scene.board else ():
            pile.hover(usable and each == spot and self._controller.viewer.state.in_turn)
        pointing = live or usable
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
        if (
            spot in board.piles
            and self._controller.viewer.browsable(spot)
            and board.piles[spot].hides_cards
        ):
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

    def _begin_drag(self, press: _Press, pick: Pick, at: QPoint) -> None:
        board, known = self._scene.board, self._controller.viewer.known
        assert board is not None
        card = pick.card_in(known)
        width = round(board.centre.unit * self._view.transform().m11())
        picture = card_pixmap(board.ui, card, width, self._parent.devicePixelRatioF(), chosen=True)
        if press.in_hud and not share_coordinates(self._hand, self._view):
            self._press = None
            drag_between_windows(self._hand, picture)
            self._snapped_back()
            return
        rect = self._hud_rect(card) if press.in_hud else None
        rect = rect or board.card_rect(pick.spot, known.count(pick.spot))
        press.dragged = DraggedCard(self._parent, picture, self._view.to_screen(rect.center()))
        press.dragged.follow(at)

    def _take_system_drop(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        spot = self._scene.spot_at(self._view.mapToScene(event.position().toPoint()))
        if (
            event.type() == QEvent.Type.Drop
            and spot is not None
            and self._controller.viewer.carried
        ):
            self._controller.drop(Pick(spot))

    def _target_under(self, at: QPoint) -> QPoint | None:
        """Where the dragged card would come to lie, if this pile takes it."""
        spot, board, viewer = self._spot_at(at), self._scene.board, self._controller.viewer
        if board is None or spot is None or spot not in viewer.targets:
            return None
        return self._view.to_screen(board.card_rect(spot, viewer.known.count(spot) + 1).center())

    def _hud_rect(self, card: Card | None) -> QRectF | None:
        if not (self._hand.isVisible() and share_coordinates(self._hand, self._view)):
            return None
        rect = self._hand.rect_of(card).toRect()
        corners = (
            self._hand.mapToGlobal(corner) for corner in (rect.topLeft(), rect.bottomRight())
        )
        return QRectF(*map(self._view.to_scene, corners))

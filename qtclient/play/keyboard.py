"""Playing by keyboard: moving the focus between handles, and pressing them."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from engine.cards.model import Spot
from qtclient.hud.hud import Hud
from qtclient.look import Pick
from qtclient.play.accessibility import Handle, Handles, Key
from qtclient.play.controller import Stage
from qtclient.scene.view import TableView
from qtclient.widgets.basic import announce

_ARROWS = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}
_PRESSES = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space
_CHORDS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class Keyboard(QObject):
    legend_pressed = Signal(str)
    stool_pressed = Signal(int)
    situation_asked = Signal()
    chat_asked = Signal()

    def __init__(self, stage: Stage, view: TableView, hud: Hud) -> None:
        super().__init__(stage)
        self.handles = Handles(stage, view, hud.hand)
        self.in_use = False
        """Only then does the focus follow the game. A mouse player never sees its ring."""
        self._stage = stage
        self._view = view
        self._hud = hud
        self._moment: object = None
        self._keys: dict[int, Callable[[], object]] = {
            Qt.Key.Key_H: lambda: self._cycle(self._of_kind("card")),
            Qt.Key.Key_M: lambda: self._cycle([*self._piles_of(None), *self._of_kind("legend")]),
            Qt.Key.Key_O: lambda: self._cycle(self._piles_of(stage.picture.seat)),
            Qt.Key.Key_N: lambda: self._cycle(self._of_kind("stool")),
            Qt.Key.Key_T: lambda: self._cycle(self._wanted()),
            Qt.Key.Key_L: self._look_through,
            Qt.Key.Key_S: self.situation_asked.emit,
            Qt.Key.Key_C: self.chat_asked.emit,
        }
        self._keys |= {key: partial(self._go, way) for key, way in _ARROWS.items()}
        self._keys |= {Qt.Key.Key_1 + index: partial(self._choose, index) for index in range(9)}
        self.handles.pressed.connect(self._press)
        self.handles.made.connect(self._adopt)
        self.handles.renewed.connect(self._follow)
        for widget in (view, hud.reveal):
            widget.installEventFilter(self)

    def put_aside(self) -> None:
        self.in_use = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        if event.modifiers() & _CHORDS:
            return False
        if action := self._keys.get(event.key()):
            self._stage.hurry()
            self.handles.renew()
            self.in_use = True
            action()
            return True
        if event.key() in _PRESSES and event.isAutoRepeat():
            return True  # the focus moves on, so a held key would play move after move
        if event.key() in _PRESSES and watched is self._view:
            self.handles.renew()
            self.in_use = True
            self._cycle(self._wanted())
            return True
        return False

    def _adopt(self, handle: Handle) -> None:
        handle.installEventFilter(self)
        handle.focused.connect(partial(self._arrived, handle.key))

    def _arrived(self, key: Key) -> None:
        self.in_use = True
        self._stage.scene.look_through(None)
        if key.kind != "card":
            self._view.bring_into_view(self.handles.all[key].geometry())

    def _press(self, key: Key) -> None:
        stage, hand = self._stage, self._hud.hand
        match key:
            case Key("legend", str(legend)):
                self.legend_pressed.emit(legend)
            case Key("stool", int(stool)):
                self.stool_pressed.emit(stool)
            case Key("pile", Spot() as spot):
                stage.hurry()
                stage.click(Pick(spot))
                self._read_peek()
            case Key("card", int(index)) if index < len(hand.cards):
                card = hand.touch(index)
                stage.hurry()
                stage.click(stage.hand_pick(card))
        self.handles.renew()

    def _follow(self) -> None:
        """When the choice or the game moves on, so does the focus, unless it is busy elsewhere."""
        stage, here = self._stage, self.handles.focused
        wanted, uncover = self._wanted(), stage.in_turn and stage.covered
        before = self._moment
        self._moment = stage.chosen, [handle.key for handle in wanted], uncover, stage.in_turn
        ours = here is not None or self._view.hasFocus() or self._hud.reveal.hasFocus()
        if not (self.in_use and ours) or (before == self._moment and here is not None):
            return
        if uncover:
            _focus(self._hud.reveal)
        elif wanted and here not in wanted:
            _focus(wanted[0])

    def _wanted(self) -> list[Handle]:
        """Where the next step of a move can be made."""
        stage = self._stage
        spots: Collection[Spot] = stage.targets or stage.inviting
        due = [legend.key for legend in stage.scene.legends if legend.state.due]
        wanted = [h for key, h in self.handles.all.items() if key.which in (*spots, *due)]
        if stage.step is not None and not wanted:
            cards = zip(self._of_kind("card"), self._hud.hand.cards, strict=False)
            return [handle for handle, card in cards if card == stage.step.move.card]
        if wanted or not stage.in_turn or stage.chosen:
            return wanted
        own = (
            h for h in self._piles_of(stage.picture.seat) if h.spot and stage.can_use(Pick(h.spot))
        )
        return [*self._of_kind("card"), *own]

    def _of_kind(self, kind: str) -> list[Handle]:
        found = [handle for key, handle in self.handles.all.items() if key.kind == kind]
        return sorted(found, key=lambda handle: str(handle.key.which).zfill(2))

    def _piles_of(self, seat: int | None) -> list[Handle]:
        found = [h for h in self.handles.all.values() if h.spot and h.spot.seat == seat]
        return sorted(found, key=lambda handle: (handle.geometry().center().x(), handle.y()))

    def _cycle(self, handles: Sequence[Handle]) -> None:
        here = self.handles.focused
        if shown := [handle for handle in handles if handle.isVisible()]:
            _focus(shown[(shown.index(here) + 1) % len(shown) if here in shown else 0])

    def _go(self, way: QPoint) -> None:
        here = self.handles.focused
        if here is None:
            self._cycle(self._wanted() or list(self.handles.all.values()))
            return
        costs = {}
        for handle in self.handles.all.values():
            step = _centre(handle) - _centre(here)
            ahead = QPoint.dotProduct(step, way)
            aside = abs(step.x() * way.y() - step.y() * way.x())
            if ahead > min(here.width(), here.height()) / 3 and handle.isVisible():
                costs[handle] = ahead + 2.5 * aside
        if costs:
            _focus(min(costs, key=costs.__getitem__))

    def _choose(self, index: int) -> None:
        if handle := self.handles.all.get(Key("card", index)):
            _focus(handle)
            self._press(handle.key)

    def _look_through(self) -> None:
        here, scene = self.handles.focused, self._stage.scene
        if here and here.spot and scene.board and scene.board.browsable(here.spot):
            scene.look_through(here.spot)
            self._read_peek()

    def _read_peek(self) -> None:
        if (peek := self._stage.scene.peek) is not None:
            cards = (
                self._stage.look.card_name(card)
                for card in reversed(peek.state)
                if card is not None
            )
            announce(self._view, self.tr("From the top down: {0}").format(", ".join(cards)))


def _focus(handle: QWidget) -> None:
    if QApplication.activeWindow() not in (None, handle.window()):
        handle.activateWindow()  # the HUD is floating
    handle.setFocus(Qt.FocusReason.OtherFocusReason)


def _centre(handle: Handle) -> QPoint:
    return handle.mapToGlobal(handle.rect().center())

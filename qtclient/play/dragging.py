"""The card under the pointer during a drag."""

from PySide6.QtCore import QEasingCurve, QMimeData, QPoint, QPropertyAnimation, QRectF, Qt, QTimer
from PySide6.QtGui import QDrag, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from qtclient.art import colours
from qtclient.art.paint import box, corner, grown, painting
from qtclient.scene import timing

CARD_TYPE = "application/x-tableside-card"

_MOST_TILT = 16.0
_RESTING_TILT = 3.0


class DraggedCard(QWidget):
    """It lies above both the table and the docks, and leans into the way that it is moved."""

    def __init__(self, parent: QWidget, card: QPixmap, origin: QPoint) -> None:
        super().__init__(parent)
        self.tilt = 0.0
        self.snapped = False
        self._parent = parent
        self._card = card
        self._origin = self._last = origin
        self.card_width = card.deviceIndependentSize().width()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize((card.deviceIndependentSize() * 1.6).toSize())
        self._settling = QTimer(self, interval=timing.ms(timing.FRAME))
        self._settling.timeout.connect(self._settle)
        self._settling.start()
        self.move(self._corner_for(origin))
        self.show()

    def follow(self, on_screen: QPoint, target: QPoint | None = None) -> None:
        """Over a pile that takes it, it snaps to the middle of that `target`."""
        swung = self.tilt + (on_screen.x() - self._last.x()) * 0.25
        self.tilt = min(max(swung, -_MOST_TILT), _MOST_TILT)
        self.snapped, self._last = target is not None, on_screen
        self.move(self._corner_for(on_screen if target is None else target))
        self.update()

    def snap_back(self) -> None:
        """Flies back to where the drag began, and then deletes itself."""
        self._settling.stop()
        flight = QPropertyAnimation(self, b"pos", self)
        flight.setDuration(timing.ms(timing.SNAP_BACK))
        flight.setEasingCurve(QEasingCurve.Type.OutCubic)
        flight.setEndValue(self._corner_for(self._origin))
        flight.finished.connect(self.deleteLater)
        flight.start()

    def put_down(self) -> None:
        self._settling.stop()
        self.deleteLater()

    def paintEvent(self, _event: QPaintEvent) -> None:
        size, height = self._card.deviceIndependentSize(), 3 if self.snapped else 10
        card = QRectF(-size.width() / 2, -size.height() / 2, size.width(), size.height())
        with painting(self) as painter:
            painter.translate(QRectF(self.rect()).center())
            painter.rotate(0 if self.snapped else self.tilt)
            for spread in (0.1, 0.35, 0.6, 0.85):
                shadow = grown(card, spread * height - 3).translated(height / 3, height)
                box(painter, shadow, corner(card) + spread * height, colours.faded("black", 0.11))
            painter.drawPixmap(card.topLeft(), self._card)

    def _settle(self) -> None:
        if abs(self.tilt - _RESTING_TILT) > 0.1:
            self.tilt += (_RESTING_TILT - self.tilt) * 0.15
            self.update()

    def _corner_for(self, on_screen: QPoint) -> QPoint:
        return self._parent.mapFromGlobal(on_screen) - self.rect().center()


def drag_between_windows(source: QWidget, card: QPixmap) -> None:
    """The system's own drag, for windows whose places are unknown. It returns after the drop."""
    drag, data = QDrag(source), QMimeData()
    data.setData(CARD_TYPE, b"")
    drag.setMimeData(data)
    drag.setPixmap(card)
    size = card.deviceIndependentSize().toSize()
    drag.setHotSpot(QPoint(size.width() // 2, size.height() // 2))
    drag.exec(Qt.DropAction.MoveAction)

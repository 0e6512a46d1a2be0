"""The card under the pointer during a drag. It floats over the table and the docks alike."""

from PySide6.QtCore import QEasingCurve, QPoint, QPropertyAnimation, Qt
from PySide6.QtWidgets import QLabel, QWidget

from engine.cards.vocabulary import Card
from qtclient.cardart import card_pixmap
from qtclient.look import Look
from qtclient.scene import timing


class Ghost(QLabel):
    def __init__(
        self, over: QWidget, look: Look, card: Card | None, width: int, home: QPoint
    ) -> None:
        super().__init__(over)
        self._over = over
        self._home = home
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setPixmap(card_pixmap(look, card, width, over.devicePixelRatioF(), chosen=True))
        self.adjustSize()
        self.follow(home)
        self.show()

    def follow(self, on_screen: QPoint) -> None:
        self.move(self._corner_for(on_screen))

    def go_home(self) -> None:
        """It deletes itself on arrival."""
        flight = QPropertyAnimation(self, b"pos", self)
        flight.setDuration(timing.ms(timing.SNAP_BACK))
        flight.setEasingCurve(QEasingCurve.Type.OutCubic)
        flight.setEndValue(self._corner_for(self._home))
        flight.finished.connect(self.deleteLater)
        flight.start()

    def _corner_for(self, on_screen: QPoint) -> QPoint:
        return self._over.mapFromGlobal(on_screen) - self.rect().center()

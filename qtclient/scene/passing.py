"""What shows for a moment and then goes by itself: messages, reactions, effects and confetti."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, QVariantAnimation

from qtclient.scene import timing


class Passing(QObject):
    """Each thing has a name. Showing it again ends its last showing first."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._showing: dict[object, tuple[QTimer | QVariantAnimation, Callable[[], object]]] = {}

    def hold(self, name: object, seconds: float, end: Callable[[], object]) -> None:
        self.end(name)
        timer = QTimer(self, interval=timing.ms(seconds), singleShot=True)
        timer.timeout.connect(partial(self.end, name))
        self._showing[name] = timer, end
        timer.start()

    def animate(
        self,
        name: object,
        seconds: float,
        step: Callable[[float], object],
        end: Callable[[], object],
    ) -> None:
        """`step` gets the progress, from 0 to 1."""
        self.end(name)
        animation = QVariantAnimation(self)
        animation.setStartValue(0.0)
        animation.setEndValue(1.0)
        animation.setDuration(timing.ms(seconds))
        animation.valueChanged.connect(step)
        animation.finished.connect(partial(self.end, name))
        self._showing[name] = animation, end
        animation.start()

    def end(self, name: object) -> None:
        if name in self._showing:
            clock, end = self._showing.pop(name)
            clock.stop()
            clock.deleteLater()
            end()

    def end_all(self) -> None:
        for name in list(self._showing):
            self.end(name)

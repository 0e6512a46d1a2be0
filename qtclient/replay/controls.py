"""The bar under a replay: play, pause, step, and a slider."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QIcon
from PySide6.QtWidgets import QFrame, QPushButton, QSlider

from qtclient.art.theme import scaled
from qtclient.replay.controller import ReplayController
from qtclient.system.resources import resource
from qtclient.widgets.basic import button, label, make_action, row


class PlaybackControls(QFrame):
    def __init__(self, controller: ReplayController) -> None:
        super().__init__()
        self.setProperty("kind", "panel")
        self._controller = controller
        self.play = make_action(self, "play", "", controller.play_or_pause, "Ctrl+P")
        self.back = make_action(self, "back", self.tr("Step Back"), controller.step_back, ",")
        self.on = make_action(
            self, "forward", self.tr("Step Forward"), controller.step_forward, "."
        )
        self.play_button = button("", self.play.trigger, "primary")
        self.play_button.setMinimumWidth(scaled(96))
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, controller.last)
        self.slider.setAccessibleName(self.tr("Move"))
        self.slider.valueChanged.connect(self._slider_changed)
        self.slider.sliderReleased.connect(self._show)
        self.place = label(kind="muted")
        self.place.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        widest = self._position_text(controller.replay.moves * 10)
        self.place.setMinimumWidth(self.fontMetrics().horizontalAdvance(widest))
        parts = _stepper(self.back), self.play_button, _stepper(self.on), self.slider, self.place
        bar = row(*parts, margin=10)
        bar.setStretchFactor(self.slider, 1)
        self.setLayout(bar)
        controller.changed.connect(self._show)

    def _slider_changed(self, step: int) -> None:
        if step == self._controller.step + 1 and not self.slider.isSliderDown():
            self._controller.step_forward()
        else:
            self._controller.jump_to(step)

    def _show(self) -> None:
        controller = self._controller
        self.play.setText(self.tr("Pause") if controller.playing else self.tr("Play"))
        self.play_button.setText(self.play.text())
        self.place.setText(self._position_text(controller.replay.number_at(controller.step)))
        if not self.slider.isSliderDown():
            with QSignalBlocker(self.slider):
                self.slider.setValue(controller.step)

    def _position_text(self, number: int) -> str:
        return self.tr("Move {0} of {1}").format(number, self._controller.replay.moves)


def _stepper(action: QAction) -> QPushButton:
    action.setAutoRepeat(True)
    stepper = button("", action.trigger)
    stepper.setObjectName(action.objectName())
    stepper.setIcon(QIcon(resource(f"art/{action.objectName()}.svg")))
    stepper.setIconSize(QSize(scaled(18), scaled(18)))
    stepper.setToolTip(action.text())
    stepper.setAccessibleName(action.text())
    return stepper

"""Where the docks are: their default places, remembering them, and offering a closed HUD again."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMainWindow, QWidget

from qtclient.art.theme import scaled
from qtclient.config.settings import Settings
from qtclient.hud.hud import Hud
from qtclient.hud.side import SidePanel
from qtclient.scene import timing
from qtclient.widgets.basic import button, frame, label, row

_NARROWEST = 300
_WIDTH_FRACTION = 0.22


class Docks(QObject):
    hud_toggled = Signal(bool)

    def __init__(self, page: QMainWindow, hud: Hud, side: SidePanel, settings: Settings) -> None:
        super().__init__(page)
        self.has_hand = False
        """False for a watcher, who is not offered a closed HUD again."""
        self._page = page
        self._hud = hud
        self._stowed = False
        self._side = side
        self._settings = settings
        show = button(self.tr("Show HUD"), self.open_hud, "primary")
        show.setObjectName("show_hud")
        later = button(self.tr("Not Now"), lambda: self.offer.hide())
        text = label(self.tr("Your hand is in the HUD, which is closed."))
        self.offer: QWidget = frame(row(text, later, show, margin=10), "notice")
        self.offer.setParent(page)
        self.offer.hide()
        self._offer_timer = QTimer(
            self, interval=timing.ms(timing.BEFORE_HUD_OFFER), singleShot=True
        )
        self._offer_timer.timeout.connect(self._make_offer)
        hud.toggleViewAction().toggled.connect(self._toggled)

    def restore(self) -> None:
        self.reset()
        if self._page.restoreState(self._settings.blob("docks")) and scaled(100) > 100:
            self._resize(self._hud.width())  # it may have been saved with smaller text
        for dock in (self._hud, self._side):
            if dock.isFloating() and QGuiApplication.screenAt(dock.geometry().center()) is None:
                dock.setFloating(False)
        self._toggled(not self._hud.isHidden())

    def stow(self, stowed: bool) -> None:
        """A big screen has no docks. That is not remembered, and they come back as they were."""
        if stowed != self._stowed:
            self._stowed = stowed
            if stowed:
                self._hud.hide()
                self._side.hide()
            else:
                self.restore()

    def remember(self) -> None:
        if self._stowed:
            return
        self._settings.keep("docks", self._page.saveState())

    def reset(self) -> None:
        for dock in (self._hud, self._side):
            dock.setFloating(False)
            self._page.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
            dock.show()
        self._resize(round(self._page.window().width() * _WIDTH_FRACTION))

    def follow(self, growth: float) -> None:
        """Scales the docks with the window, so the hand's cards keep step with the table's."""
        if self._hud.height() < self._page.height():
            self._resize(round(self._hud.width() * growth))

    def open_hud(self) -> None:
        if self._stowed:
            return
        if not self._hud.isVisible() or self._page.tabifiedDockWidgets(self._hud):
            self._hud.show()
            self._hud.raise_()

    def place_offer(self) -> None:
        table = (self._page.centralWidget() or self._page).geometry()
        self.offer.adjustSize()
        self.offer.move(table.center().x() - self.offer.width() // 2, table.top() + 20)

    def _resize(self, width: int) -> None:
        if any(dock.isFloating() or dock.isHidden() for dock in (self._hud, self._side)):
            return
        width = max(width, (_NARROWEST + 2 * scaled(_NARROWEST)) // 3)
        height = self._hud.minimumSizeHint().height() + (width - _NARROWEST) // 4
        rest = self._page.window().height() - height
        self._page.resizeDocks([self._hud], [width], Qt.Orientation.Horizontal)
        self._page.resizeDocks([self._hud, self._side], [height, rest], Qt.Orientation.Vertical)

    def _toggled(self, hud_open: bool) -> None:
        self.offer.hide()
        if hud_open:
            self._offer_timer.stop()
        else:
            self._offer_timer.start()
        self.hud_toggled.emit(hud_open)

    def _make_offer(self) -> None:
        if not self.has_hand:
            return
        self.place_offer()
        self.offer.show()
        self.offer.raise_()

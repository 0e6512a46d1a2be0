"""Where the docks are: their default places, remembering them, and offering a closed HUD again."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout, QMainWindow

from engine.presentation.game_ui import GameUi
from qtclient.art.theme import scaled
from qtclient.config.settings import Settings
from qtclient.hud.hud import Hud
from qtclient.hud.side import SidePanel
from qtclient.play.banners import InfoBar
from qtclient.scene import timing

_NARROWEST = 304
_WIDTH_FRACTION = 0.222
_SEPARATOR = 8
_NARROWEST_CARD = 86
_CARD_FRACTION = 0.063
_RIGHT = Qt.DockWidgetArea.RightDockWidgetArea
_NOWHERE = Qt.DockWidgetArea.NoDockWidgetArea
_STRIP_AREAS = Qt.DockWidgetArea.BottomDockWidgetArea, Qt.DockWidgetArea.TopDockWidgetArea


class Docks(QObject):
    hud_toggled = Signal(bool)

    def __init__(self, page: QMainWindow, hud: Hud, side: SidePanel, settings: Settings) -> None:
        super().__init__(page)
        self._page = page
        self._hud = hud
        self._stowed = False
        self._side = side
        self._settings = settings
        self._has_hand = False
        self._fitted_to: tuple[bool, GameUi] | None = None
        self.offer = InfoBar(page)
        self._choices = (
            self.offer.add_button(self.tr("Not Now"), self.offer.withdraw),
            self.offer.add_button(self.tr("Show HUD"), self.open_hud, "primary"),
        )
        self._choices[1].setObjectName("show_hud")
        self._offer_timer = QTimer(
            self, interval=timing.ms(timing.BEFORE_HUD_OFFER), singleShot=True
        )
        self._offer_timer.timeout.connect(self._make_offer)
        for corner in (Qt.Corner.TopRightCorner, Qt.Corner.BottomRightCorner):
            page.setCorner(corner, Qt.DockWidgetArea.RightDockWidgetArea)
        hud.toggleViewAction().toggled.connect(self._toggled)
        hud.mover.clicked.connect(self.move_hud)
        for moved in (hud.dockLocationChanged, hud.topLevelChanged):
            moved.connect(self._hud_moved, Qt.ConnectionType.QueuedConnection)

    def show_hand(self, *, seated: bool, dealt_in: bool) -> None:
        """A watcher is not offered a closed HUD again."""
        self._has_hand = seated
        self._hud.show_hand(dealt_in)
        if (dealt_in, self._hud.hand.ui) != self._fitted_to:
            self._fitted_to = dealt_in, self._hud.hand.ui
            self._fit_hud()

    def move_hud(self) -> None:
        """From the corner to a strip under one's own seat, or back."""
        hud, page, strip = self._hud, self._page, self._hud.strip
        hud.setFloating(False)
        hud.set_strip(not strip)
        if not strip:
            page.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, hud)
        elif page.dockWidgetArea(self._side) == _RIGHT and not self._side.isFloating():
            page.addDockWidget(_RIGHT, hud)
            page.addDockWidget(_RIGHT, self._side)
        else:
            page.addDockWidget(_RIGHT, hud)
        self.open_hud()
        self._resize(self._usual_width())
        self.remember()

    def restore(self) -> None:
        self.reset()
        if self._page.restoreState(self._settings.blob("docks")) and scaled(100) > 100:
            self._resize(self._side.width())  # it may have been saved with smaller text
        for dock in (self._hud, self._side):
            if dock.isFloating() and QGuiApplication.screenAt(dock.geometry().center()) is None:
                dock.setFloating(False)
        self._hud_moved()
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
        self._hud.set_strip(False)
        for dock in (self._hud, self._side):
            dock.setFloating(False)
            self._page.addDockWidget(_RIGHT, dock)
            dock.show()
        self._resize(self._usual_width())

    def follow(self, growth: float) -> None:
        """Scales the docks with the window, so the hand's cards keep step with the table's."""
        if self._hud.height() < self._page.height():
            self._resize(round(self._side.width() * growth))

    def open_hud(self) -> None:
        if self._stowed:
            return
        if not self._hud.isVisible() or self._page.tabifiedDockWidgets(self._hud):
            self._hud.show()
            self._hud.raise_()

    def _usual_width(self) -> int:
        return round(self._page.window().width() * _WIDTH_FRACTION)

    def _hud_moved(self) -> None:
        docked = not self._hud.isFloating()
        self._hud.set_strip(docked and self._page.dockWidgetArea(self._hud) in _STRIP_AREAS)
        self._hud.show_hand(bool(self._fitted_to and self._fitted_to[0]))
        self._fit_hud()

    def _resize(self, width: int) -> None:
        if not (self._side.isFloating() or self._side.isHidden()):
            width = max(width, (_NARROWEST + 2 * scaled(_NARROWEST)) // 3)
            self._page.resizeDocks([self._side], [width], Qt.Orientation.Horizontal)
            self._fit_hud(width)

    def _fit_hud(self, width: int = 0) -> None:
        """It is as high as its hand needs, and the side panel gets the rest."""
        hud, page = self._hud, self._page
        if hud.isHidden() or hud.isFloating() or page.dockWidgetArea(hud) == _NOWHERE:
            return
        for layout in hud.findChildren(QLayout)[::-1]:
            layout.activate()
        card = max(_NARROWEST_CARD, page.window().width() * _CARD_FRACTION)
        height = hud.height_for(width or hud.width(), card)
        if hud.strip:
            page.resizeDocks([hud], [height], Qt.Orientation.Vertical)
        elif page.dockWidgetArea(hud) == page.dockWidgetArea(self._side):
            margins = page.contentsMargins()
            rest = max(1, page.height() - margins.top() - margins.bottom() - height - _SEPARATOR)
            page.resizeDocks([hud, self._side], [height, rest], Qt.Orientation.Vertical)

    def _toggled(self, hud_open: bool) -> None:
        self.offer.withdraw()
        if hud_open:
            self._offer_timer.stop()
        else:
            self._offer_timer.start()
        self.hud_toggled.emit(hud_open)

    def _make_offer(self) -> None:
        if self._has_hand:
            self.offer.say("", self.tr("Your hand is in the HUD, which is closed."), *self._choices)

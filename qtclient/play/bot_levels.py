"""Choosing how well each bot plays: from the menu bar, or by a click on the bot."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from engine.presentation.texts import level_name
from engine.table.messages import SetLevel, Sitter
from qtclient.config.preferences import LEVEL
from qtclient.config.settings import Settings
from qtclient.play.controller import PlayController
from qtclient.widgets.basic import make_action, menu_text


class BotLevels(QObject):
    removal_asked = Signal(object)

    def __init__(self, controller: PlayController, settings: Settings, page: QWidget) -> None:
        super().__init__(controller)
        self._controller = controller
        self._session = controller.session
        self._settings = settings
        self._page = page
        self.menu = QMenu(self.tr("Bots’ Levels"), page)
        self.menu.aboutToShow.connect(self._list_bots)

    def show(self) -> None:
        self.menu.menuAction().setEnabled(self._session.host is not None and bool(self._bots()))

    def offer(self, bot: Sitter) -> None:
        popup = QMenu(self._page)
        popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._fill(popup, bot)
        if self._session.roster is not None and not self._session.roster.playing:
            remove = partial(self.removal_asked.emit, bot)
            popup.addSeparator()
            popup.addAction(make_action(popup, "remove", self.tr("Remove"), remove))
        scene = self._controller.scene
        view, at = scene.views()[0], (p.area.center() for p in scene.places if p.stool == bot.stool)
        popup.popup(view.viewport().mapToGlobal(view.mapFromScene(next(at, scene.felt.center()))))

    def _bots(self) -> list[Sitter]:
        roster = self._session.roster
        return [sitter for sitter in (roster.sitters if roster else ()) if sitter.level]

    def _list_bots(self) -> None:
        for old in self.menu.findChildren(QMenu):
            old.deleteLater()
        self.menu.clear()
        for bot in self._bots():
            self._fill(self.menu.addMenu(menu_text(bot.name)), bot)

    def _fill(self, menu: QMenu, bot: Sitter) -> None:
        group = QActionGroup(menu)
        for level in self._controller.viewer.ui.game.bots:
            action = make_action(menu, level, level_name(level), partial(self._choose, bot, level))
            action.setCheckable(True)
            action.setChecked(level == bot.level)
            menu.addAction(group.addAction(action))

    def _choose(self, bot: Sitter, level: str) -> None:
        self._session.ask_as_host(SetLevel(bot.stool, level))
        self._settings.set(LEVEL, level)  # the next bot is likely to be wanted at it too

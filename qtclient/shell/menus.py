"""The menu bar, for the lobby and for a table. Its dialogs are imported on first use."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QMenuBar

from engine.i18n import LANGUAGES, translate
from engine.presentation.finishes import finish_names
from engine.presentation.game_ui import GameUis
from qtclient.config import preferences
from qtclient.config.settings import Preference, Settings, T
from qtclient.lobby.lobby import Lobby
from qtclient.widgets.basic import make_action

if TYPE_CHECKING:
    from qtclient.play.page import TablePage
    from qtclient.replay.page import ReplayPage
    from qtclient.scene.view import TableView

_ROLES = {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}
_HISTORY_KEY = "Ctrl+Y" if sys.platform == "darwin" else "Ctrl+H"  # there, Cmd+H hides the app


class WindowCommands(NamedTuple):
    """What the window itself does for its menus."""

    leave: Callable[[], object]
    quit: Callable[[], object]
    toggle_full_screen: Callable[[], object]
    show_history: Callable[[], object]
    show_player_menu: Callable[[], object]
    show_instructions: Callable[[], object]
    show_doctor: Callable[[], object]


class Pages(NamedTuple):
    """The lobby is showing unless one of the others is."""

    lobby: Lobby
    table: "TablePage | None"
    replay: "ReplayPage | None"


def fill_menus(
    bar: QMenuBar, commands: WindowCommands, pages: Pages, uis: GameUis, settings: Settings
) -> None:
    for old in bar.actions():
        bar.removeAction(old)
        if (menu := _menu_of(old)) is not None:
            for action in menu.actions():
                menu.removeAction(action)  # at once, or its key would be taken twice
            menu.deleteLater()
    _fill_table(bar.addMenu(translate("Menus", "&Table")), commands, pages)
    _fill_view(bar.addMenu(translate("Menus", "&View")), commands, pages, settings)
    _fill_player(bar.addMenu(translate("Menus", "&Player")), commands, settings)
    _fill_help(bar.addMenu(translate("Menus", "&Help")), commands, pages.lobby, uis)
    _give_roles(bar)


def _menu_of(action: QAction) -> QMenu | None:
    """With PySide 6.10, `action.menu()` ties the menu's life to the action's Python wrapper."""
    return QMenu.menuInAction(action)


def _give_roles(holder: QMenuBar | QMenu) -> None:
    """On macOS, Qt would guess them from the texts, and take "Quitter la table" for Quit."""
    for action in holder.actions():
        action.setMenuRole(_ROLES.get(action.objectName(), QAction.MenuRole.NoRole))
        if (menu := _menu_of(action)) is not None:
            _give_roles(menu)


def _fill_table(menu: QMenu, commands: WindowCommands, pages: Pages) -> None:
    if (replay_page := pages.replay) is not None:
        menu.addActions(
            [replay_page.controls.play, replay_page.controls.back, replay_page.controls.on]
        )
        _add(
            menu,
            "leave",
            translate("Menus", "Close Replay"),
            commands.leave,
            "Ctrl+W",
        )
    elif (page := pages.table) is None:
        lobby = pages.lobby
        _add(menu, "host", translate("Menus", "Host a Table…"), lobby.ask_to_host, "Ctrl+N")
        big_screen = translate("Menus", "Host on the Big Screen")
        _add(menu, "big_screen", big_screen, lobby.host_on_big_screen)
        _add(menu, "join", translate("Menus", "Join by Address…"), lobby.ask_for_address, "Ctrl+J")
    else:
        menu.addActions(list(page.legends.actions.values()))
        menu.addAction(page.pacing.skip)
        page.table_actions.fill_menu(menu)
        _add(
            menu,
            "leave",
            translate("Menus", "Leave Table"),
            commands.leave,
            "Ctrl+W",
        )
    menu.addSeparator()
    _add(menu, "history", translate("Menus", "History…"), commands.show_history, _HISTORY_KEY)
    _add(menu, "quit", translate("Menus", "Quit"), commands.quit, "Ctrl+Q")


def _fill_view(menu: QMenu, commands: WindowCommands, pages: Pages, settings: Settings) -> None:
    if pages.table is not None:
        _fill_table_view(menu, pages.table)
    elif pages.replay is not None:
        _fill_camera(menu, pages.replay.view, pages.replay.view.show_whole_table)
    themes = {
        "evening": translate("Menus", "Evening"),
        "daylight": translate("Menus", "Daylight"),
        "contrast": translate("Menus", "High Contrast"),
    }
    _choice(menu, translate("Menus", "Theme"), settings, preferences.THEME, themes)
    finishes = (
        (preferences.FELT, translate("Menus", "Felt")),
        (preferences.BACK, translate("Menus", "Card Backs")),
    )
    for finish, title in finishes:
        _choice(menu, title, settings, finish, {key: finish_names()[key] for key in finish.choices})
    sizes = {size: f"{size} %" for size in preferences.TEXT_SIZE.choices}
    _choice(menu, translate("Menus", "Text Size"), settings, preferences.TEXT_SIZE, sizes)
    speeds = {
        "slow": translate("Menus", "Slow"),
        "normal": translate("Menus", "Normal"),
        "fast": translate("Menus", "Fast"),
        "instant": translate("Menus", "Instant"),
    }
    _choice(menu, translate("Menus", "Speed"), settings, preferences.SPEED, speeds)
    _switch(menu, translate("Menus", "Reduced Motion"), settings, preferences.REDUCED_MOTION)
    _switch(menu, translate("Menus", "Keep Sums Showing"), settings, preferences.KEEP_SUMS)
    _add(menu, "full_screen", translate("Menus", "Full Screen"), commands.toggle_full_screen, "F11")


def _fill_table_view(menu: QMenu, page: "TablePage") -> None:
    hud = page.hud.toggleViewAction()
    hud.setShortcut("Ctrl+D")
    hud.setAutoRepeat(False)
    menu.addActions([hud, page.side.toggleViewAction()])
    _add(menu, "strip", translate("Menus", "Move the HUD"), page.docks.move_hud)
    _add(menu, "dock_hud", translate("Menus", "Dock the HUD"), partial(page.hud.setFloating, False))
    _add(menu, "reset_layout", translate("Menus", "Reset Layout"), page.docks.reset)
    menu.addSeparator()
    _fill_camera(menu, page.view, page.escape)


def _fill_camera(menu: QMenu, view: "TableView", escape: Callable[[], None]) -> None:
    zoom = view.zoom_by_steps
    _add(menu, "zoom_in", translate("Menus", "Zoom In"), partial(zoom, 1), "Ctrl++")
    _add(menu, "zoom_out", translate("Menus", "Zoom Out"), partial(zoom, -1), "Ctrl+-")
    _add(menu, "table_view", translate("Menus", "Table View"), escape, "Esc")
    menu.addSeparator()


def _fill_player(menu: QMenu, commands: WindowCommands, settings: Settings) -> None:
    _add(menu, "player_menu", translate("Menus", "Player Menu…"), commands.show_player_menu, "F5")
    _switch(menu, translate("Menus", "Warn Before a Hasty Discard"), settings, preferences.WARNINGS)
    languages = {"": translate("Menus", "As the System"), **LANGUAGES}
    # Each translation keeps the English word beside its own, so that anyone finds the way back.
    _choice(menu, translate("Menus", "Language"), settings, preferences.LANGUAGE, languages)


def _fill_help(menu: QMenu, commands: WindowCommands, lobby: Lobby, uis: GameUis) -> None:
    _add(menu, "instructions", translate("Menus", "How to Play"), commands.show_instructions, "F1")
    for ui in uis.values():
        if ui.help.guide():
            text = translate("Menus", "Guided Game of {0}").format(ui.words.title())
            _add(menu, f"learn_{ui.game.name}", text, partial(lobby.learn.emit, ui))
    _add(
        menu,
        "keys",
        translate("Menus", "Keys"),
        partial(_show_keys, lobby),
        "Ctrl+K",
    )
    _add(menu, "doctor", translate("Menus", "Check This Computer…"), commands.show_doctor)
    _add(
        menu,
        "about",
        translate("Menus", "About Tableside"),
        partial(_show_about, lobby),
    )


def _show_keys(lobby: Lobby) -> None:
    from qtclient.shell.shortcuts_dialog import ShortcutsDialog

    ShortcutsDialog(lobby.window()).open()


def _show_about(lobby: Lobby) -> None:
    from qtclient.shell.about import AboutDialog

    AboutDialog(lobby.window()).open()


def _add(menu: QMenu, key: str, text: str, chosen: Callable[[], object], keys: str = "") -> QAction:
    action = make_action(menu, key, text, chosen, keys)
    menu.addAction(action)
    return action


def _switch(menu: QMenu, text: str, settings: Settings, preference: Preference[bool]) -> None:
    action = _add(menu, preference.key, text, lambda: settings.set(preference, action.isChecked()))
    action.setCheckable(True)
    action.setChecked(settings.get(preference))


def _choice(
    menu: QMenu, text: str, settings: Settings, preference: Preference[T], names: Mapping[T, str]
) -> None:
    choices = menu.addMenu(text)
    group = QActionGroup(choices)
    for value, name in names.items():
        action = _add(
            choices, f"{preference.key}_{value}", name, partial(settings.set, preference, value)
        )
        action.setCheckable(True)
        action.setChecked(settings.get(preference) == value)
        group.addAction(action)

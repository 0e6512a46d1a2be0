"""The menu bar, for the lobby and for a table."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu

from qtclient.room.room import Room
from qtclient.scene.view import ZOOM_STEP
from qtclient.widgets import make_action
from qtclient.words import translate

if TYPE_CHECKING:
    from qtclient.window import Window


def fill_menus(window: "Window") -> None:
    bar, room = window.menuBar(), window.room
    for old in bar.actions():
        bar.removeAction(old)
        if menu := old.menu():
            menu.deleteLater()
    table = bar.addMenu(translate("Menus", "&Table"))
    if room is None:
        _add(table, "host", translate("Menus", "Host a Table…"), window.lobby.ask_to_host, "Ctrl+N")
        join = translate("Menus", "Join by Address…")
        _add(table, "join", join, window.lobby.ask_for_address, "Ctrl+J")
    else:
        commands = room.commands
        table.addActions(list(commands.legends.values()))
        table.addSeparator()
        table.addActions(
            [commands.add_bot, commands.remove_bot, commands.publish, commands.abandon]
        )
        table.addSeparator()
        _add(table, "leave", translate("Menus", "Leave Table"), window.ask_to_leave, "Ctrl+W")
        _fill_view(bar.addMenu(translate("Menus", "&View")), room)
    table.addSeparator()
    _add(table, "quit", translate("Menus", "Quit"), window.close, "Ctrl+Q")
    help_ = bar.addMenu(translate("Menus", "&Help"))
    _add(help_, "instructions", translate("Menus", "How to Play"), window.show_instructions, "F1")


def _fill_view(menu: QMenu, room: Room) -> None:
    room.hud.toggleViewAction().setShortcut("Ctrl+H")
    menu.addActions([room.hud.toggleViewAction(), room.side.toggleViewAction()])
    _add(menu, "dock_hud", translate("Menus", "Dock the HUD"), partial(room.hud.setFloating, False))
    _add(menu, "reset_layout", translate("Menus", "Reset Layout"), room.docks.reset)
    menu.addSeparator()
    zoom = room.view.zoom_by
    _add(menu, "zoom_in", translate("Menus", "Zoom In"), partial(zoom, ZOOM_STEP), "Ctrl++")
    _add(menu, "zoom_out", translate("Menus", "Zoom Out"), partial(zoom, 1 / ZOOM_STEP), "Ctrl+-")
    _add(menu, "table_view", translate("Menus", "Table View"), room.escape, "Esc")
    menu.addSeparator()
    menu.addAction(room.commands.keep_sums)


def _add(menu: QMenu, key: str, text: str, chosen: Callable[[], object], keys: str = "") -> None:
    menu.addAction(make_action(menu, key, text, chosen, keys))

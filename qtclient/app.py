"""Wires the desktop app together and runs it."""

import os
import signal
import sys
from argparse import Namespace
from functools import partial
from importlib import import_module
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QEvent, QLibraryInfo, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from engine import __version__
from engine.games.uis import UIS
from engine.store.paths import home
from qtclient.config.settings import Settings
from qtclient.shell.error_dialog import ErrorReporter
from qtclient.shell.main_window import MainWindow
from qtclient.system.input_method import reach_fcitx_through_ibus


class _Application(QApplication):
    file_opened = Signal(object)
    network_loaded = Signal()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):  # macOS does not pass a clicked file as an argument
            self.file_opened.emit(Path(event.file()))
        return super().event(event)

    def load_network(self) -> None:
        """TLS and zeroconf take longer than the whole lobby, which takes clicks meanwhile."""

        def load() -> None:
            try:
                import_module("engine.net.discovery.browser")
            finally:
                self.network_loaded.emit()

        Thread(target=load, name="loading").start()


def run(flags: Namespace) -> int:
    if sys.platform == "linux":
        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        reach_fcitx_through_ibus(os.environ, plugins)
    app = _Application(["tableside"])
    app.setApplicationName("Tableside")
    app.setApplicationVersion(__version__)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python would not notice Ctrl+C inside Qt's loop
    window = MainWindow(UIS, Settings(home(), app))
    try:
        ErrorReporter(home(), window).catch_all()
        app.file_opened.connect(window.watch_file)
        _obey(flags, app, window)
        window.show()
        return app.exec()
    finally:
        window.shut_down()


def _obey(flags: Namespace, app: _Application, window: MainWindow) -> None:
    def browse() -> None:
        if window.session is None and window.replay_page is None:
            window.navigator.look_for_tables()

    if getattr(flags, "name", None):
        window.lobby.name.setText(flags.name)
    match flags.command:
        case "replay":
            from engine.table.replay import load_replay

            window.watch(load_replay(flags.file, window.games))
        case "host":
            from engine.cli.table_options import setup_from

            setup = setup_from(
                flags, window.lobby.default_title, people=0 if flags.big_screen else 1
            )
            window.navigator.host(
                setup,
                public=True,
                port=flags.port,
                phones=flags.phones,
                big_screen=flags.big_screen,
            )
            if window.session is not None:
                window.session.pace_given = flags.pace is not None
        case "join":
            browse()
            window.navigator.join(flags.table, flags.code, watch=flags.watch)
        case _:
            app.network_loaded.connect(browse, Qt.ConnectionType.QueuedConnection)
            after_this_paint = partial(QTimer.singleShot, 0, app, app.load_network)
            window.lobby.painted.connect(after_this_paint, Qt.ConnectionType.SingleShotConnection)

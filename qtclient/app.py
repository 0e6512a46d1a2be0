"""Wires the desktop app together and runs it."""

import signal
from argparse import Namespace
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from engine import __version__
from engine.cli.table_options import setup_from
from engine.games import GAMES
from engine.store.home import home
from engine.table.replay import load_replay
from qtclient.games import LOOKS
from qtclient.mishaps import Mishaps
from qtclient.network import Network
from qtclient.settings import Settings
from qtclient.window import Window


class _Application(QApplication):
    file_opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):  # macOS does not pass a clicked file as an argument
            self.file_opened.emit(Path(event.file()))
        return super().event(event)


def run(flags: Namespace) -> int:
    app = _Application(["tableside"])
    app.setApplicationName("Tableside")
    app.setApplicationVersion(__version__)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python would not notice Ctrl+C inside Qt's loop
    network = Network(app)
    try:
        window = Window(LOOKS, Settings(home(), app), network)
        Mishaps(home(), window).catch_all()
        app.file_opened.connect(window.watch_file)
        _obey(flags, window)
        window.show()
        return app.exec()
    finally:
        network.stop()


def _obey(flags: Namespace, window: Window) -> None:
    if getattr(flags, "name", None):
        window.lobby.name.setText(flags.name)
    if flags.command == "replay":
        window.watch(load_replay(flags.file, GAMES))
        return
    if flags.command == "host":
        setup = setup_from(flags, window.lobby.default_title, people=1)
        window.host(setup, public=True, port=flags.port)
        return
    window.look_for_tables()
    if flags.command == "join":
        window.join(flags.table, flags.code)

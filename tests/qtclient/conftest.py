import asyncio

import pytest
from PySide6.QtCore import QEvent, QObject

from engine.net.discovery import browser
from qtclient.config.settings import Settings
from qtclient.shell.main_window import MainWindow
from tests.support.player import Player
from tests.support.topper_ui import ALL_UIS


@pytest.fixture
def launch(qapp, qtbot, home, monkeypatch):
    """Opens a window that finds no tables and makes no sound. Call it again for another."""

    async def browse_nowhere(*_):
        await asyncio.Event().wait()

    monkeypatch.setattr(browser, "browse", browse_nowhere)
    monkeypatch.setattr("qtclient.audio.sounds.has_multimedia", lambda: False)
    owner, windows = QObject(qapp), []

    def launch(name="Ada", folder=home, size=(1366, 728)):
        window = MainWindow(ALL_UIS, Settings(folder, owner))
        windows.append(window)
        if name:
            window.lobby.name.setText(name)
        window.showNormal()
        window.resize(*size)
        return Player(window, qtbot)

    yield launch
    for window in windows:
        window.navigator.leave()
        window.close()
    for window in windows:
        window.shut_down()
        window.deleteLater()
    owner.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def ada(launch):
    return launch()


@pytest.fixture
def pair(launch, isolated, tmp_path):
    """Two windows at one table, over a real socket."""

    def pair(*arguments, **setup):
        ada, bruno = launch(), launch("Bruno", tmp_path / "bruno")
        ada.host(*arguments, public=True, **setup)
        bruno.join(ada)
        return ada, bruno

    return pair

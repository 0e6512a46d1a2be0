"""Telling why the window did not open, to someone who has no terminal to read it in."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from engine.i18n import translate
from engine.store.paths import home
from qtclient.art.theme import apply_theme, scaled
from qtclient.config.language import install_translators
from qtclient.config.preferences import LANGUAGE, TEXT_SIZE, THEME
from qtclient.config.settings import Settings
from qtclient.system.probe import HEADLESS_PLATFORMS


def show_start_failure(cause: str, *, replay: bool) -> None:
    """Returns when it has been read."""
    app = QApplication.instance() or QApplication(["Tableside"])
    assert isinstance(app, QApplication)
    if app.platformName() in HEADLESS_PLATFORMS:
        return
    settings = Settings(home(), app)
    install_translators(app, settings.get(LANGUAGE))
    apply_theme(app, settings.get(THEME), settings.get(TEXT_SIZE))
    heading = (
        translate("StartFailure", "This replay cannot be opened.")
        if replay
        else translate("StartFailure", "Tableside could not start.")
    )
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Tableside", f"{heading}\n\n{cause}")
    box.setIconPixmap(app.windowIcon().pixmap(scaled(48)))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()

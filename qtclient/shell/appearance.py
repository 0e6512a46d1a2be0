"""The preferences that every widget is made with: theme, finishes, text size and language."""

from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from qtclient.art.backs import set_back
from qtclient.art.colours import set_felt
from qtclient.art.theme import apply_theme
from qtclient.config.language import install_translators
from qtclient.config.preferences import BACK, FELT, LANGUAGE, TEXT_SIZE, THEME
from qtclient.config.settings import Settings
from qtclient.scene.items import cached_frame

APPEARANCE = (THEME, FELT, BACK, TEXT_SIZE, LANGUAGE)

_PIXMAP_KILOBYTES = 48 * 1024  # with less, a full table on a large screen is drawn again and again


def apply_appearance(settings: Settings) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    QPixmapCache.clear()  # cached cards carry translated text
    cached_frame.cache_clear()
    QPixmapCache.setCacheLimit(_PIXMAP_KILOBYTES)
    install_translators(app, settings.get(LANGUAGE))
    set_felt(settings.get(FELT))
    set_back(settings.get(BACK))
    apply_theme(app, settings.get(THEME), settings.get(TEXT_SIZE))

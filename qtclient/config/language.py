"""The language of the window. Guests with different ones share a table, as the host sends keys."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from engine.i18n import best_language, use_language
from qtclient.system.resources import TRANSLATIONS


def install_translators(app: QCoreApplication, language: str) -> None:
    """With no language given, the first of the system's that Tableside has."""
    language = language or best_language(QLocale.system().uiLanguages())
    use_language(language, TRANSLATIONS)
    QLocale.setDefault(QLocale(language))
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.deleteLater()
    qts_own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for catalogue, folder in (("qtbase", qts_own), ("tableside", TRANSLATIONS.as_posix())):
        translator = QTranslator(app)
        if translator.load(f"{catalogue}_{language}", folder):
            app.installTranslator(translator)

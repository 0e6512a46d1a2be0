"""The window's language. Each guest has their own, since a host sends keys and not sentences."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from engine.i18n import best_language, use_language
from qtclient.system.resources import TRANSLATIONS


def install_translators(app: QCoreApplication, language: str) -> None:
    """With no language given, uses the first system language that Tableside has."""
    language = language or best_language(QLocale.system().uiLanguages())
    use_language(language, TRANSLATIONS)
    region = QLocale.system()  # dates and numbers follow it in any language, if there is one
    QLocale.setDefault(QLocale(language) if region.language() is QLocale.Language.C else region)
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.deleteLater()
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for catalogue, folder in (("qtbase", qt_folder), ("tableside", TRANSLATIONS.as_posix())):
        translator = QTranslator(app)
        if translator.load(f"{catalogue}_{language}", folder):
            app.installTranslator(translator)

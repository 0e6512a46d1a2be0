"""The language of the window. Guests with different ones share a table, as the host sends keys."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from qtclient.system.resources import translations

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "zh_CN": "简体中文",
}


def install_translators(app: QCoreApplication, language: str) -> None:
    """With no language given, the first of the system's that Tableside has."""
    language = language or _of_system()
    QLocale.setDefault(QLocale(language))
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.deleteLater()
    qts_own = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for catalogue, folder in (("qtbase", qts_own), ("tableside", translations())):
        translator = QTranslator(app)
        if translator.load(f"{catalogue}_{language}", folder):
            app.installTranslator(translator)


def _of_system() -> str:
    ours = {QLocale(code).language(): code for code in LANGUAGES}
    wanted = (QLocale(name).language() for name in QLocale.system().uiLanguages())
    return next((ours[language] for language in wanted if language in ours), "en")

from contextvars import Context
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QTranslator

from engine.i18n import LANGUAGES, best_language, listed, translate, use_language
from qtclient.system.resources import TRANSLATIONS


def speaking(language):
    context = Context()
    context.run(use_language, language, TRANSLATIONS)
    return context


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_the_engine_translates_every_string_as_qt_does(language):
    qt, engine = QTranslator(), speaking(language)
    assert qt.load(f"tableside_{language}", str(TRANSLATIONS))
    for context in ElementTree.parse(TRANSLATIONS / f"tableside_{language}.ts").iter("context"):
        for message in context.iter("message"):
            name, text = context.findtext("name"), message.findtext("source")
            for count in (0, 1, 2, 5, 22) if message.get("numerus") else (-1,):
                wanted = qt.translate(name, text, "", count).replace("%n", str(count))
                assert engine.run(translate, name, text, "", count) == wanted


@pytest.mark.parametrize("language", LANGUAGES)
def test_lists_read_as_the_locale_writes_them(language):
    for names in ([], ["A"], ["A", "{0}"], ["A", "B", "C"], ["A", "B", "C", "D"]):
        assert speaking(language).run(listed, names) == QLocale(language).createSeparatedList(names)


def test_the_first_language_that_we_speak_is_chosen():
    assert best_language(["tlh", "zh-Hans-CN", "de"]) == "zh_CN"
    assert (best_language(["DE-at"]), best_language(["tlh"]), best_language([])) == (
        "de",
        "en",
        "en",
    )

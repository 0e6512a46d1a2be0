"""The catalogues, as Qt and the engine read them, and the choice between them."""

import re
from contextvars import Context
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from engine.i18n import LANGUAGES, best_language, listed, translate, use_language
from qtclient.config.language import install_translators
from qtclient.system.resources import TRANSLATIONS

TRANSLATED = sorted(LANGUAGES.keys() - {"en"})
COUNTS = 0, 1, 2, 5, 12, 21, 22, 112, 1_000_000


def speaking(language):
    context = Context()
    context.run(use_language, language, TRANSLATIONS)
    return context


def messages(language):
    """Each message, after the name of its context."""
    for context in ElementTree.parse(TRANSLATIONS / f"tableside_{language}.ts").iter("context"):
        for message in context.iter("message"):
            yield context.findtext("name"), message


def test_the_catalogues_are_those_of_the_languages_on_offer():
    assert sorted(path.stem.partition("_")[2] for path in TRANSLATIONS.glob("*.ts")) == TRANSLATED


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_engine_translates_every_string_as_qt_does(language):
    qt, engine = QTranslator(), speaking(language)
    assert qt.load(f"tableside_{language}", str(TRANSLATIONS))
    for name, message in messages(language):
        text = message.findtext("source")
        for count in COUNTS if message.get("numerus") else (-1,):
            wanted = qt.translate(name, text, "", count).replace("%n", str(count))
            assert engine.run(translate, name, text, "", count) == wanted


@pytest.mark.parametrize(
    ("language", "wanted"),
    [
        ("de", "0 Karten, 1 Karte, 2 Karten, 5 Karten, 12 Karten, 22 Karten"),
        ("es", "0 cartas, 1 carta, 2 cartas, 5 cartas, 12 cartas, 22 cartas"),
        ("fr", "0 carte, 1 carte, 2 cartes, 5 cartes, 12 cartes, 22 cartes"),
        ("it", "0 carte, 1 carta, 2 carte, 5 carte, 12 carte, 22 carte"),
        ("ja", "0枚, 1枚, 2枚, 5枚, 12枚, 22枚"),
        ("nl", "0 kaarten, 1 kaart, 2 kaarten, 5 kaarten, 12 kaarten, 22 kaarten"),
        ("pl", "0 kart, 1 karta, 2 karty, 5 kart, 12 kart, 22 karty"),
        ("pt_BR", "0 carta, 1 carta, 2 cartas, 5 cartas, 12 cartas, 22 cartas"),
        ("zh_CN", "0 张牌, 1 张牌, 2 张牌, 5 张牌, 12 张牌, 22 张牌"),
    ],
)
def test_cards_are_counted_in_the_languages_own_plural_forms(language, wanted):
    engine = speaking(language)
    counted = [engine.run(translate, "Piles", "%n cards", "", n) for n in (0, 1, 2, 5, 12, 22)]
    assert counted == wanted.split(", ")


@pytest.mark.parametrize("language", LANGUAGES)
def test_lists_read_as_the_locale_writes_them(language):
    for names in ([], ["A"], ["A", "{0}"], ["A", "B", "C"], ["A", "B", "C", "D"]):
        assert speaking(language).run(listed, names) == QLocale(language).createSeparatedList(names)


@pytest.mark.parametrize("language", TRANSLATED)
def test_each_menu_has_a_key_of_its_own(language):
    titles = [
        message.findtext("translation")
        for name, message in messages(language)
        if name == "Menus" and "&" in message.findtext("source")
    ]
    keys = {key for title in titles for key in re.findall("&([A-Z])", title.upper())}
    assert len(keys) == len(titles) > 0


@pytest.mark.parametrize("language", TRANSLATED)
def test_qts_own_buttons_are_translated(qapp, language):
    try:
        install_translators(qapp, language)
        assert QCoreApplication.translate("QPlatformTheme", "Cancel") == translate("Page", "Cancel")
        assert translate("Page", "Cancel") != "Cancel"
    finally:
        install_translators(qapp, "en")


@pytest.mark.parametrize(
    ("tags", "language"),
    [
        (["tlh", "zh-Hans-CN", "de"], "zh_CN"),
        (["DE-at"], "de"),
        (["pt"], "pt_BR"),
        (["pt-BR"], "pt_BR"),
        (["pt-PT", "en"], "pt_BR"),
        (["nl-BE", "fr-BE"], "nl"),
        (["it_CH"], "it"),
        (["pl-PL"], "pl"),
        (["ja-JP"], "ja"),
        (["en-GB", "ja"], "en"),
        (["tlh"], "en"),
        ([], "en"),
    ],
)
def test_the_first_language_that_we_speak_is_chosen(tags, language):
    assert best_language(tags) == language


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_system_in_one_of_our_languages_gets_it(language):
    assert best_language(QLocale(language).uiLanguages()) == language

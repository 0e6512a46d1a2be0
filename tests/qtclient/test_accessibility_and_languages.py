"""Themes, text size, motion, the keyboard, and languages."""

import re
import runpy
import shutil
import xml.etree.ElementTree as ET

import pytest
from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QRect
from PySide6.QtGui import QFontMetricsF, QImage
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu, QScrollArea

from engine.games.skippy.cards import BUILDS, HANDS, STOCKS
from engine.i18n import LANGUAGES
from engine.presentation.gestures import START, Pick
from engine.table.scoreboard import Match
from qtclient.art import colours
from qtclient.config.preferences import LANGUAGE, THEME
from qtclient.scene.sprite import Sprite
from tests.support.games import skippy, skyjo
from tests.support.lan import ROOT

TOOLS = runpy.run_path(str(ROOT / "packaging" / "catalogues.py"))
RIVAL = ("8 8", "", "2 3 4")


@pytest.fixture(scope="module", autouse=True)
def compiled():
    TOOLS["compile_stale"]()


def prefer(player, preference, value):
    lobby = player.window.lobby
    player.action(f"{preference.key}_{value}").trigger()
    player.wait(lambda: player.window.lobby is not lobby)


def contrast(one, other):
    def luminance(colour):
        r, g, b = (
            ((c + 0.055) / 1.055) ** 2.4 if c > 0.04 else c / 12.92 for c in colour.getRgbF()[:3]
        )
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


@pytest.mark.parametrize(("theme", "least"), [("evening", 3.8), ("daylight", 3.8), ("contrast", 7)])
def test_text_stands_out_in_every_theme(theme, least):
    colours.set_theme(theme)
    c = colours
    pairs = [(ink, c.PANEL) for ink in (c.TEXT, c.MUTED, c.TURN, c.GOLD, c.ALARM, c.ACCENT)]
    pairs += [
        (ink, felt) for ink in (c.FELT_INK, c.FELT_TEXT) for felt in (c.FELT_LIT, c.FELT_DARK)
    ]
    assert min(contrast(*pair) for pair in [*pairs, (c.ON_ACCENT, c.ACCENT)]) >= least


def test_theme_and_language_change_in_the_middle_of_a_game(ada):
    ada.host(skippy(("9 2", "1 7"), RIVAL))
    ada.move(Pick(HANDS[0], 1), BUILDS[0])
    dark = ada.window.grab().toImage().pixelColor(40, 400)

    prefer(ada, THEME, "daylight")
    prefer(ada, LANGUAGE, "de")

    assert ada.window.grab().toImage().pixelColor(40, 400).lightness() > dark.lightness() + 100
    assert (ada.page.hud.heading.text(), ada.rings) == ("Du bist dran", 1)
    assert ada.board.seats[0].state.detail == "1 Handkarte"
    ada.move(STOCKS[0], BUILDS[0])
    assert ada.log[-2:] == ["Ada built 1", "Ada legt 2 vom Vorrat an"]


def clipped(window):
    """Texts that are wider than their place, or cut off by the side of a scrolling area."""
    for _ in range(4):  # a new size passes through one layout at a time
        QApplication.processEvents()
    faults = []
    for widget in [*window.findChildren(QLabel), *window.findChildren(QAbstractButton)]:
        wraps = isinstance(widget, QLabel) and widget.wordWrap()
        if widget.isVisible() and widget.text() and widget.property("kind") != "tile":
            short = wraps and widget.heightForWidth(widget.width()) > widget.height()
            if short or (not wraps and widget.minimumSizeHint().width() > widget.width()):
                faults.append(widget.text())
    areas = [area for area in window.findChildren(QScrollArea) if area.isVisible()]
    return faults + [a.widget() for a in areas if a.widget().width() > a.viewport().width()]


@pytest.mark.parametrize("size", [pytest.param(100, marks=pytest.mark.full), 200])
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_clipped_on_a_small_laptop(launch, qapp, home, language, size):
    home.mkdir()
    (home / "settings.ini").write_text(f"[General]\nlanguage={language}\ntext_size={size}\n")
    ada = launch()
    assert qapp.font().pointSizeF() == pytest.approx(10.5 * size / 100)
    assert clipped(ada.window) == []
    for game, bots in (("skippy", 10), ("skyjo", 3)):
        ada.host(game, bots=bots)
        assert clipped(ada.window) == []
    ada.host(skyjo("5 ?3 ?12", "?0 ?1 ?1"))
    for tab in range(4):
        ada.page.side.tabs.setCurrentIndex(tab)
        assert clipped(ada.window) == []
    assert ada.window.size().toTuple() == (1366, 728)


@pytest.mark.parametrize("language", ["de", "fr"])
def test_long_words_on_the_felt_shrink_and_are_shown_whole(launch, home, monkeypatch, language):
    class Metrics(QFontMetricsF):
        def elidedText(self, text, *rest):
            drawn[text] = super().elidedText(text, *rest)
            return drawn[text]

    monkeypatch.setattr("qtclient.art.paint.QFontMetricsF", Metrics)
    home.mkdir()
    (home / "settings.ini").write_text(f"[General]\nlanguage={language}\nspeed=instant\n")
    drawn, ada = {}, launch()
    ada.host(skippy(("1", "7"), RIVAL), match=Match("wins", 2))
    ada.click(STOCKS[0], BUILDS[0])
    ada.wait(lambda: ada.page.scene.result_panel and ada.guest.roster.scoreboard.games)
    ada.window.grab()
    assert ada.legend(START).state.text.upper() in drawn
    assert [text for text, shown in drawn.items() if shown != text] == []


def test_reduced_motion_moves_nothing_and_the_game_goes_on(ada):
    ada.host(skippy(("9 2 1", "7"), RIVAL))
    ada.action("reduced_motion").trigger()
    ada.await_move(lambda: ada.click(STOCKS[0], BUILDS[0]))
    assert not any(isinstance(item, Sprite) for item in ada.page.scene.items())
    assert not ada.page.scene.moving
    ada.wait(lambda: ada.known.top(STOCKS[0]) == 2)


def test_speed_and_full_screen(ada):
    ada.host()
    ada.action("speed_fast").trigger()
    assert ada.page.controller.playback.speed > 1
    ada.action("full_screen").trigger()
    assert ada.window.isFullScreen()


def test_a_window_and_a_hud_saved_on_a_screen_that_is_gone_come_back(launch, qapp):
    ada = launch()
    ada.host()
    ada.page.hud.setFloating(True)
    ada.page.hud.move(9000, 9000)
    ada.window.move(9000, 9000)
    ada.window.close()

    again = launch(size=(700, 500))
    again.host()
    screen = qapp.primaryScreen().geometry()
    assert screen.contains(again.window.pos())
    assert screen.intersects(
        QRect(again.page.hud.mapToGlobal(again.page.hud.rect().topLeft()), again.page.hud.size())
    )


def test_in_greyscale_chosen_playable_in_turn_and_ready_can_be_told_apart(ada):
    ada.host(skippy(("9 1", "7"), RIVAL))
    ada.action("reduced_motion").trigger()

    def grey(item, **state):
        changed = replace if isinstance(item.state, Struct) else type(item.state)._replace
        item.display(changed(item.state, **state))
        area = ada.page.view.mapFromScene(item.sceneBoundingRect()).boundingRect()
        image = ada.page.view.grab(area).toImage().convertToFormat(QImage.Format.Format_Grayscale8)
        return [
            image.pixelColor(x, y).red()
            for x in range(image.width())
            for y in range(image.height())
        ]

    def differ(one, other):
        return sum(abs(a - b) > 50 for a, b in zip(one, other, strict=True)) > 60

    pile, seat = ada.board.piles[STOCKS[0]], ada.board.seats[1]
    plain, chosen, target = (
        grey(pile),
        grey(pile, mark="chosen"),
        grey(pile, mark="target"),
    )
    assert differ(plain, chosen)
    assert differ(plain, target)
    assert differ(chosen, target)
    assert differ(grey(seat, spin=0), grey(seat, spin=1))
    assert differ(grey(seat.chip, ready=True), grey(seat.chip, ready=False))


def at_the_table(player, scenario):
    player.host(scenario)
    player.wait(lambda: player.page.view.hasFocus())


def test_the_keyboard_allows_exactly_the_legal_moves(ada):
    at_the_table(ada, skippy(("9 3", "1 7 R", "W", "5", "3"), RIVAL, builds=["1 2", "1 N"]))
    made, proxies = [], ada.page.keyboard.proxies
    ada.page.controller.played.disconnect()
    ada.page.controller.played.connect(lambda play: made.append(play.move))
    proxies.renew()
    keys = [key for key in proxies.all if key.kind in ("card", "pile")]
    for source in keys:
        for target in keys:
            ada.page.escape()
            for key in (source, target):
                proxies.all[key].setFocus()
                ada.type("Space")
    assert sorted(map(repr, made)) == sorted(map(repr, ada.guest.legal))


def test_arrows_reach_every_card_pile_and_seat(ada):
    at_the_table(ada, skippy(("9 3", "1 7 R"), RIVAL, RIVAL, RIVAL))
    ada.type("Down")
    proxies = ada.page.keyboard.proxies
    reached, frontier = set(), [proxies.focused]
    while frontier:
        reached.add(here := frontier.pop())
        for arrow in ("Left", "Right", "Up", "Down"):
            here.setFocus()
            ada.type(arrow)
            frontier += {proxies.focused} - reached
    assert reached == set(proxies.all.values())


def test_the_focus_shows_follows_the_move_and_names_what_it_is_on(ada):
    at_the_table(ada, skippy(("9 3", "7 W"), RIVAL, builds=["1 N", "1 2"]))
    ada.type("O")
    assert ada.focus == "Ada’s stock: 3, 2 cards"
    ring = ada.page.keyboard.proxies.focused.geometry()
    assert ada.page.view.grab(ring).toImage().pixelColor(1, ring.height() // 2) == colours.ACCENT

    ada.type("Return")
    assert ada.focus == "Build pile 1: No Wilds, 2 cards, 3 only, possible target"
    ada.type("T")
    ada.await_move(lambda: ada.type("Return"))
    ada.catch_up()
    ada.wait(lambda: ada.focus == "Hand: 7")
    assert ada.known.visible(BUILDS[1]) == [1, 2, 3]


def test_the_sheet_of_keys_opens(ada):
    ada.action("keys").trigger()
    assert "Go from card to card" in [label.text() for label in ada.dialog.findChildren(QLabel)]


def messages(path):
    contexts = ET.parse(path).getroot().iter("context")
    return {
        (c.findtext("name"), m.findtext("source")): m for c in contexts for m in c.iter("message")
    }


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_no_translation_is_missing_stale_or_broken(tmp_path, language):
    catalogue = ROOT / "translations" / f"tableside_{language}.ts"
    fresh = tmp_path / catalogue.name
    shutil.copy(catalogue, fresh)
    TOOLS["update"]([fresh])
    assert messages(catalogue).keys() == messages(fresh).keys(), (
        "run packaging/catalogues.py update"
    )
    assert "Model-written" in catalogue.read_text()
    for (_, source), message in messages(catalogue).items():
        translation = message.find("translation")
        assert translation.get("type") is None, source
        for text in [form.text for form in translation] or [translation.text]:
            assert text, source
            assert sorted(re.findall(r"\{\d\}|%n", text)) == sorted(
                re.findall(r"\{\d\}|%n", source)
            )


def test_every_visible_string_is_translated(ada):
    """In Chinese, any English word that is left was missed."""
    prefer(ada, LANGUAGE, "zh_CN")
    ada.window.lobby.name.setText("阿")
    ada.host(skyjo("5 ?3 ?12", "?0 ?1 ?1"))
    for key in ("player_menu", "keys", "abandon"):
        ada.action(key).trigger()
    ada.page.keyboard.proxies.renew()
    widgets = [*ada.window.findChildren(QLabel), *ada.window.findChildren(QAbstractButton)]
    texts = [text for w in widgets for text in (w.text(), w.accessibleName(), w.toolTip())]
    texts += [action.text() for menu in ada.window.findChildren(QMenu) for action in menu.actions()]
    words = {word for text in [*texts, *ada.log] for word in re.findall(r"[A-Za-z]{3,}", text)}
    names = {
        "Tableside",
        "Skippy",
        "Skyjo",
        "Topper",
        "Kitchen",
        "Pip",
        "Ctrl",
        "Esc",
        "Tab",
        "VPN",
    }
    assert words - names == {"Language", *re.findall(r"[A-Za-z]{3,}", " ".join(LANGUAGES.values()))}


def test_return_as_the_first_key_goes_to_where_a_move_begins(ada):
    ada.host("skyjo", bots=1, deal_at_once=True)
    ada.window.activateWindow()
    ada.wait(ada.page.view.hasFocus)
    ada.type("Return")
    assert ada.page.keyboard.proxies.focused.spot in ada.page.controller.viewer.inviting

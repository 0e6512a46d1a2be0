import shutil
import wave

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage

from engine.presentation.figures import FRAMES
from engine.presentation.poses import POSES
from engine.table.messages import Figure
from qtclient.art.figure import paint_figure
from qtclient.art.paint import painting
from qtclient.config import preferences
from qtclient.config.preferences import BELL, BELLS
from qtclient.config.settings import Preference, Settings
from qtclient.system.resources import resource

PREFERENCES = [value for value in vars(preferences).values() if isinstance(value, Preference)]


def pick(page, name):
    next(tile for tile in page.tiles if tile.accessibleName() == name).click()


def test_a_vacant_stool_is_one_click_away_and_becomes_the_favourite(launch):
    ada = launch()
    ada.host()
    ada.press_stool(2)
    ada.wait(lambda: ada.guest.stool == 2)

    again = launch()
    again.host()
    assert again.guest.stool == 2


def test_ones_own_stool_opens_the_menu_and_a_move_waits_for_the_games_end(ada):
    ada.host(bots=1, deal_at_once=True)
    ada.press_stool(0)
    seat = ada.dialog.seat
    assert seat.note.text() == "You move when this game ends, so that the order of play holds."
    assert not seat.stools[6].isEnabled()

    ada.press("Stool 4")
    ada.wait(lambda: seat.stools[3].isChecked())
    assert ada.guest.stool == 0
    ada.press("Close")
    ada.action("abandon").trigger()
    ada.press("Abandon Game")
    ada.wait(lambda: ada.guest.stool == 3)


def test_everyone_sees_a_figure_and_it_survives_a_restart(pair, launch):
    ada, bruno = pair()
    ada.action("player_menu").trigger()
    for name in ("Lounging", "Red", "Curls"):
        pick(ada.dialog.pose, name)
    bruno.wait(lambda: bruno.page.scene.ring.stools[0].figure.state.figure == Figure(2, 3, 2))

    again = launch()
    again.host()
    assert again.guest.sitter.figure == Figure(2, 3, 2)


def test_the_poses_differ_clearly_and_each_moves(qapp):
    def pixels(pose, frame):
        image = QImage(48, 48, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with painting(image) as painter:
            paint_figure(painter, QRectF(image.rect()), Figure(pose), False, 0, frame)
        return [image.pixelColor(x, y).getRgb() for x in range(48) for y in range(48)]

    def unlike(one, other):
        return sum(
            max(abs(a - b) for a, b in zip(p, q, strict=True)) > 60
            for p, q in zip(one, other, strict=True)
        )

    stills = [pixels(pose, 2) for pose in range(len(POSES))]
    assert len(stills) >= 5
    for pose, still in enumerate(stills):
        assert all(unlike(still, other) > 150 for other in stills[:pose])
        assert unlike(still, pixels(pose, FRAMES * 3 // 4 + 2)) > 10


def test_figures_stand_still_while_the_window_is_hidden(ada):
    ada.host()
    ada.wait(lambda: ada.page.scene.ring.stools[0].figure.state.frame)
    ada.window.setWindowState(Qt.WindowState.WindowMinimized)
    assert not ada.page.scene.moving
    ada.window.showNormal()
    assert ada.page.scene.moving


def test_a_bell_is_previewed_as_it_is_chosen(ada):
    ada.action("player_menu").trigger()
    ada.dialog.bell.bells["harp"].click()
    ada.dialog.bell.volume.setValue(30)
    assert (ada.window.settings.get(BELL), ada.rings) == ("harp", 2)


@pytest.fixture
def bell_page(ada, monkeypatch):
    monkeypatch.setattr("qtclient.player.bell_page.has_multimedia", lambda: True)
    ada.action("player_menu").trigger()
    return ada.dialog.bell


@pytest.mark.qt_log_ignore(".*")  # the sound library describes each file and each missing server
class TestOwnBell:
    def test_it_is_copied_so_that_the_original_may_go(self, ada, bell_page, tmp_path):
        shutil.copy(resource("sounds/bird.wav"), mine := tmp_path / "Tweet & co.WAV")
        bell_page.use_file(str(mine))
        ada.wait(lambda: ada.window.settings.get(BELL) == "own")
        mine.unlink()
        with wave.open(str(ada.window.sounds.own_bell)) as copy:
            assert copy.getnframes() / copy.getframerate() == pytest.approx(0.8, abs=0.02)

    @pytest.mark.parametrize(
        ("samples", "reason"),
        [
            (None, "it is not a sound in a known format"),
            (b"\0\0" * 8000, "it is silent"),
            (b"\0\x10\0\xf0" * 48_000, "it is longer than 10 seconds"),
        ],
        ids=["text", "silent", "long"],
    )
    def test_one_that_cannot_be_played_is_refused(self, ada, bell_page, tmp_path, samples, reason):
        (mine := tmp_path / "mine.wav").write_text("a shopping list")
        if samples:
            with wave.open(str(mine), "wb") as file:
                file.setparams((1, 2, 8000, 0, "NONE", ""))
                file.writeframes(samples)
        bell_page.use_file(str(mine))
        ada.wait(
            lambda: bell_page.fault.text().startswith(f"mine.wav cannot be your bell: {reason}")
        )
        assert ada.window.settings.get(BELL) == BELLS[0]


@pytest.mark.parametrize("preference", PREFERENCES, ids=lambda preference: preference.key)
def test_every_choice_survives_a_restart(qapp, home, tmp_path, preference):
    other = next(choice for choice in reversed(preference.choices) if choice != preference.default)
    Settings(home, qapp).set(preference, other)
    shutil.copytree(home, tmp_path / "later")  # so that nothing comes from Qt's cache
    assert Settings(tmp_path / "later", qapp).get(preference) == other


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_settings_saved_by_an_editor_read_like_clean_ones(qapp, home, encoding):
    home.mkdir()
    text = "[General]\r\nversion=1\r\nname = Zoë\r\ntheme=Daylight\r\nvolume=loud\r\n"
    (home / "settings.ini").write_bytes(text.encode(encoding))
    settings = Settings(home, qapp)
    assert (settings.name(), settings.get(preferences.THEME)) == ("Zoë", "daylight")
    assert (settings.get(preferences.VOLUME), settings.damage) == (80, None)


@pytest.mark.parametrize(
    "damage", [b"[General]\nname=Ada\n\0\0\0\0", b"\x89PNG\r\n\x1a\n", b"[Gener"]
)
def test_a_damaged_settings_file_is_kept_aside_and_reported(launch, home, damage):
    home.mkdir()
    (home / "settings.ini").write_bytes(damage)
    (home / "settings.damaged-1.ini").write_text("an earlier one")
    ada = launch()
    assert (home / "settings.damaged-2.ini").read_bytes() == damage
    assert "settings.damaged-2.ini" in ada.window.lobby.message.text()

"""The window's font, and its size."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QListView, QMenu, QMessageBox, QStatusBar, QTableView, QToolTip

from qtclient.config.preferences import TEXT_SIZE
from qtclient.system.resources import FONTS
from tests.support.lan import ROOT

INTER = FONTS if FONTS.exists() else Path("/usr/share/fonts/opentype/inter")
NAME_THE_FACES = """
import pathlib, sys
from PySide6.QtGui import QFont, QRawFont
from PySide6.QtWidgets import QApplication
from qtclient.art import theme
theme.FONTS = pathlib.Path(sys.argv[1])
theme.apply_theme(app := QApplication(), "evening", 100)
for weight in range(400, 900, 100):
    (font := app.font()).setWeight(QFont.Weight(weight))
    print(bytes(QRawFont.fromFont(font).fontTable("OS/2").data()[4:6]).hex())
"""


@pytest.mark.skipif(not INTER.exists(), reason="needs the Inter font")
def test_a_system_with_no_fonts_gets_each_weight_from_the_bundled_folder(tmp_path):
    (no_fonts := tmp_path / "fonts.conf").write_text("<fontconfig/>")
    env = os.environ | {"FONTCONFIG_FILE": str(no_fonts), "QT_QPA_FONTDIR": str(tmp_path)}
    said = subprocess.check_output([sys.executable, "-c", NAME_THE_FACES, INTER], cwd=ROOT, env=env)
    assert [int(weight, 16) for weight in said.split()] == [400, 500, 600, 700, 800]


def test_text_size_reaches_menus_lists_and_tips(ada, qapp, qtbot):
    window = ada.window
    window.settings.set(TEXT_SIZE, 200)
    qtbot.waitUntil(lambda: qapp.font().pointSizeF() >= 21)
    made = [kind(window) for kind in (QMenu, QListView, QTableView, QMessageBox, QStatusBar)]
    widgets = window, window.menuBar(), made[2].horizontalHeader(), *made
    for widget in widgets:
        widget.ensurePolished()
    fonts = QToolTip.font(), *(widget.font() for widget in widgets)
    assert {(f.family(), f.pointSizeF()) for f in fonts} == {("Inter", qapp.font().pointSizeF())}

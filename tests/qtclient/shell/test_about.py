"""The About box."""

import shutil

import pytest
from PySide6.QtWidgets import QWidget

from engine import __version__
from qtclient.shell.about import AboutDialog
from qtclient.system import resources


@pytest.fixture
def parent(qtbot):
    qtbot.addWidget(widget := QWidget())
    return widget


def test_it_gives_the_version_and_the_licence_and_closes(parent):
    about = AboutDialog(parent)
    about.open()
    assert about.version.text() == f"Version {__version__}"
    assert about.notices.toPlainText().startswith("MIT License")
    assert "GNU LGPL" in about.accessibleDescription()

    about.yes.click()
    assert not about.isVisible()


def test_in_a_bundle_it_shows_the_bundles_notices_as_plain_text(parent, tmp_path, monkeypatch):
    shutil.copytree(resources.resource("art"), tmp_path / "resources" / "art")
    (tmp_path / "resources" / "NOTICES.txt").write_text("© <b>Qt</b>", encoding="utf-8")
    monkeypatch.setattr(resources, "RESOURCES", tmp_path / "resources")
    about = AboutDialog(parent)
    assert about.notices.toPlainText() == "© <b>Qt</b>"
    assert about.notices.isReadOnly()

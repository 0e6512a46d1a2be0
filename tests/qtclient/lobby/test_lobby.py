import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from engine.net.address import Endpoint
from engine.net.discovery.browser import Listing
from engine.net.invitation import write_invitation
from engine.net.transport.handshake import TableInfo
from qtclient.shell.error_dialog import ErrorReporter
from tests.support.games import SAMPLES


def listing(title, table="a", started=False, game="skippy"):
    return Listing(
        TableInfo(table, title, game, "Chen", 3, 12, started), Endpoint(("127.0.0.1",), 9)
    )


def open_ports():
    rows = (
        row
        for name in ("tcp", "tcp6", "udp")
        for row in Path("/proc/net", name).read_text().splitlines()[1:]
    )
    return {row.split()[1] for row in rows if row.split()[3] in ("0A", "07")}


def test_an_empty_list_says_what_to_try_and_a_table_replaces_it(ada):
    tables = ada.window.lobby.tables
    assert any("same network" in text.text() for text in tables.empty.findChildren(QLabel))
    assert tables.empty.isVisible()

    tables.show_listings([listing("Attic"), listing("Attic", "b", True, "chess")])

    assert not tables.empty.isVisible()
    assert [row.main.accessibleName() for row in tables.rows.values()] == [
        "Attic, Skippy · hosted by Chen, 3 of 12 seats, Waiting",
        "Attic, chess · hosted by Chen, 3 of 12 seats, Playing",
    ]


@pytest.mark.parametrize("text", ["<b>x</b>", "A & B {0} %n [*]", "🃏🎲🎉🐙" * 4])
def test_names_and_titles_stay_text(launch, text):
    ada = launch(text)
    ada.press("Play against Bots")
    ada.wait(lambda: ada.page)
    ada.see_the_deal()
    assert ada.page.side.heading.text() == f"{text}’s table"
    assert ada.window.windowHandle().title() == f"{text}’s table – Tableside"
    showing = [label for label in ada.window.findChildren(QLabel) if text in label.text()]
    assert {label.textFormat() for label in showing} == {Qt.TextFormat.PlainText}


def test_play_against_bots_is_one_click_and_opens_no_port(ada, isolated):
    before = open_ports()
    ada.press("Play against Bots")
    ada.wait(lambda: ada.page)
    ada.see_the_deal()
    assert len(ada.board.seats) == 4
    assert open_ports() == before

    ada.action("publish").trigger()
    ada.wait(lambda: ada.page.session.owner.connection.address == "127.0.0.1")
    assert open_ports() > before


def test_host_a_table_and_join_by_address(launch, isolated, tmp_path):
    ada, bruno = launch(), launch("Bruno", tmp_path / "bruno")
    ada.press("Host a Table")
    ada.dialog.title.setText("Attic")
    ada.press("Open the Table")
    ada.wait(lambda: ada.page and "127.0.0.1" in ada.page.side.host_panel.address.text())

    bruno.press("Join by Address")
    bruno.dialog.address.setText("not an address")
    assert not bruno.dialog.yes.isEnabled()
    bruno.dialog.address.setText(ada.page.session.owner.connection.address)
    bruno.press("Join")
    bruno.wait(lambda: bruno.window.windowTitle() == "Attic – Tableside")


def test_a_pasted_invitation_brings_its_code_which_is_not_kept(launch, isolated, tmp_path):
    ada, bruno = launch(), launch("Bruno", tmp_path / "bruno")
    ada.host(public=True, code="Open Sesame!")
    address = ada.page.session.owner.connection.address
    QApplication.clipboard().setText(f"Hello,\n{write_invitation(address, 'Open Sesame!')}\nAda")

    bruno.press("Join by Address")
    bruno.dialog.address.paste()
    assert bruno.dialog.verdict.text() == f"An invitation to {address}, with its code."
    bruno.press("Join")

    bruno.wait(lambda: bruno.page and bruno.guest.roster)
    assert [sitter.name for sitter in bruno.guest.roster.sitters] == ["Ada", "Bruno"]
    assert bruno.window.settings.text("address") == address


def test_a_table_that_has_closed_gives_a_plain_message(ada, isolated):
    ada.window.lobby.tables.show_listings([listing("Attic")])
    QTest.mouseClick(ada.window.lobby.tables.rows["a"], Qt.MouseButton.LeftButton)
    ada.wait(lambda: ada.window.lobby.message.text().startswith("No table is open at 127.0.0.1:9"))


def test_a_format_1_settings_file_opens_whole(launch, home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings-1.ini", home / "settings.ini")
    zoe = launch(name=None)
    assert zoe.window.lobby.player == "Zoë, the 2nd"

    zoe.press("Play against Bots")
    zoe.wait(lambda: zoe.page and zoe.guest.roster)
    kept = {"target": 50, "doubling": True, "starter": "highest"}
    assert zoe.guest.roster.rules == kept | {"rounds": None}
    assert zoe.page.dockWidgetArea(zoe.page.hud) == Qt.DockWidgetArea.LeftDockWidgetArea
    assert zoe.action("keep_sums").isChecked()


def test_instructions_cover_every_game_with_pictures(ada):
    ada.action("instructions").trigger()
    tabs = ada.dialog.instructions
    assert tabs.isVisible()
    assert [tabs.tabText(tab) for tab in range(2)] == ["Skippy", "Skyjo"]
    for tab in range(2):
        assert "Tips" in [label.text() for label in tabs.widget(tab).findChildren(QLabel)]


def test_an_unexpected_error_is_logged_without_its_values_and_shown_once(ada, home):
    mishaps, hidden = ErrorReporter(home, ada.window), 6 * 7
    for _ in range(2):
        with pytest.raises(KeyError) as raised:
            {}[f"card {hidden}"]
        mishaps.note(raised.value)
    ada.wait(lambda: ada.dialog)
    log = (home / "errors.log").read_text()
    assert (log.count("KeyError"), "card 42" in log) == (2, False)
    assert any("errors.log" in text.text() for text in ada.dialog.findChildren(QLabel))
    ada.press("Close")
    assert ada.dialog is None

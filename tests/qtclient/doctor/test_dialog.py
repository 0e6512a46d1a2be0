"""The doctor's dialog."""

import asyncio
from threading import Event

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from engine.doctor.finding import Check, Finding, Verdict, said
from qtclient.art.colours import THEMES
from qtclient.art.theme import apply_theme
from qtclient.doctor.dialog import DoctorDialog
from qtclient.session.network_thread import NetworkThread


@pytest.fixture
def open_dialog(qapp, home):
    apply_theme(qapp, THEMES[0], 100)  # an earlier test may have left large text
    network, parent = NetworkThread(qapp), QWidget()

    def open_dialog():
        dialog = DoctorDialog(parent, network, home)
        dialog.open()
        return dialog

    yield open_dialog
    network.stop()
    for thing in (parent, network):
        thing.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.mark.usefixtures("isolated")
def test_the_real_checks_fill_the_rows_and_can_be_copied(
    open_dialog, qtbot, qapp, home, monkeypatch
):
    monkeypatch.setattr("engine.doctor.tables._LISTENING", 0.1)
    monkeypatch.setenv("PULSE_SERVER", "unix:/none")
    dialog = open_dialog()
    assert {row.fact.text() for row in dialog.rows.values()} == {"Checking…"}

    qtbot.waitUntil(dialog.copy.isEnabled, timeout=30_000)
    dialog.copy.click()

    assert dialog.summary.text().startswith("Problems found")
    report = qapp.clipboard().text()
    assert "Network (Problem): This computer is on no network.\nJoin the same Wi-Fi" in report
    assert f"Saving (Fine): Settings and games can be saved in {home}." in report


def test_titles_are_plain_text_and_a_second_check_replaces_the_first(
    open_dialog, qtbot, monkeypatch
):
    rounds = iter([(Verdict.PROBLEM, (said("other_port"),)), (Verdict.OK, ())])

    async def check_up(port, _home, _probe, found):
        verdict, advice = next(rounds)
        for check in Check:
            found(Finding(check, verdict, said("port_hosting", port, "<b>{0}</b>"), advice))

    monkeypatch.setattr("qtclient.doctor.dialog.check_up", check_up)
    dialog = open_dialog()
    row = dialog.rows[Check.PORT]
    qtbot.waitUntil(dialog.again.isEnabled)
    assert (dialog.summary.text(), row.advice.isVisible()) == ("Problems found: 9.", True)
    assert "“<b>{0}</b>”" in row.fact.text()
    assert row.fact.textFormat() == Qt.TextFormat.PlainText

    dialog.again.click()
    qtbot.waitUntil(dialog.again.isEnabled)
    assert (dialog.summary.text(), row.advice.isVisible()) == ("No problem was found.", False)


def test_the_dialog_grows_to_show_the_advice_and_then_rests(open_dialog, qtbot, monkeypatch):
    async def check_up(*arguments):
        for index, check in enumerate(Check):
            advice = (said("connect"),) * (index < 4)  # all nine would not fit a small screen
            arguments[-1](Finding(check, Verdict.PROBLEM, said("no_network"), advice))

    monkeypatch.setattr("qtclient.doctor.dialog.check_up", check_up)
    dialog = open_dialog()
    before = dialog.height()
    qtbot.waitUntil(dialog.again.isEnabled)
    area = dialog.findChild(QScrollArea)
    for _ in range(10):  # each layout asks the one around it in turn
        qtbot.wait(1)
    assert dialog.height() > before
    assert area.viewport().height() >= area.widget().heightForWidth(area.viewport().width())

    measured = []
    monkeypatch.setattr(dialog, "_needed", lambda size: measured.append(size) or size)
    qtbot.wait(100)
    assert measured == []


def test_closing_stops_the_checks(open_dialog, qtbot, monkeypatch):
    begun, stopped = Event(), Event()

    async def check_up(*_):
        begun.set()
        try:
            await asyncio.Event().wait()
        finally:
            stopped.set()

    monkeypatch.setattr("qtclient.doctor.dialog.check_up", check_up)
    dialog = open_dialog()
    assert begun.wait(10)
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    assert stopped.wait(10)

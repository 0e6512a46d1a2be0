"""Tries the display or the sound for the doctor, in a process of its own: Qt aborts on failure."""

import os
import sys
from typing import NoReturn

from engine.doctor.finding import MARK, Answer, Check
from qtclient.system.helper_process import exit_at_once

HEADLESS_PLATFORMS = ("offscreen", "minimal")
_DUMMY_SPEAKER = "auto_null"  # what PulseAudio and PipeWire offer when they have none


def has_display() -> bool:
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(map(os.environ.get, displays))


def probe(check: str) -> NoReturn:
    try:
        _answer(*(_try_display() if check == Check.DISPLAY else _try_sound()))
    except ImportError as error:
        _answer(Answer.FAILS, str(error))


def _try_display() -> tuple[Answer, str]:
    if not has_display():
        return Answer.ABSENT, ""
    from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    messages: list[str] = []

    def collect_message(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        messages.append(message)
        # On Windows, a message box would come between this warning and the fatal one.
        no_plugin = sys.platform == "win32" and context.category == "qt.qpa.plugin"
        if kind is QtMsgType.QtFatalMsg or no_plugin:
            _answer(Answer.FAILS, messages[0])  # before Qt aborts

    qInstallMessageHandler(collect_message)
    app = QApplication(["tableside"])
    if app.platformName() in HEADLESS_PLATFORMS or not app.screens():
        return Answer.ABSENT, ""
    size = app.primaryScreen().size()
    return Answer.WORKS, f"{size.width()} × {size.height()}, {app.platformName()}"


def _try_sound() -> tuple[Answer, str]:
    from PySide6.QtCore import QCoreApplication
    from PySide6.QtMultimedia import QMediaDevices

    QCoreApplication(["tableside"])
    speaker = QMediaDevices.defaultAudioOutput()
    if speaker.isNull() or speaker.id().toStdString() == _DUMMY_SPEAKER:
        return Answer.ABSENT, ""
    return Answer.WORKS, speaker.description()


def _answer(answer: Answer, detail: str) -> NoReturn:
    """Prints the answer and exits at once: a Qt that failed to start may also fail to stop."""
    os.write(1, f"{MARK} {answer} {detail}\n".encode(errors="replace"))
    exit_at_once(0)

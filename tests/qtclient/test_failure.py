"""A start that fails is told in a message box, unless somebody reads standard error."""

import os
import sys

import pytest
from PySide6.QtCore import QTimer

from engine.games import GAMES
from engine.table.replay import load_replay
from qtclient import main
from qtclient.shell import start_failure
from qtclient.system import streams


@pytest.fixture
def boxes(monkeypatch, qapp):
    """The text of each box that was shown. In place of the window, a replay is only loaded."""
    texts = []

    def read_and_close():
        if box := qapp.activeModalWidget():
            texts.append(box.text())
            box.accept()

    def open_window(flags):
        if flags.command != "replay":
            raise ZeroDivisionError
        load_replay(flags.file, GAMES)

    monkeypatch.setattr(main, "_open_window", open_window)
    monkeypatch.setattr(start_failure, "HEADLESS_PLATFORMS", ())
    reader = QTimer(interval=10, timeout=read_and_close)
    reader.start()
    yield texts
    reader.stop()


@pytest.fixture
def errors_to(monkeypatch, tmp_path):
    reading, writing = os.pipe()
    with (tmp_path / "log").open("w") as log, os.fdopen(writing, "w") as pipe, os.fdopen(reading):

        def errors_to(place):
            monkeypatch.setattr(sys, "stderr", pipe if place == "pipe" else log)
            monkeypatch.setattr(streams, "has_no_error_stream", lambda: place == "nowhere")
            monkeypatch.setattr(streams, "errors_go_to_a_terminal", lambda: place == "terminal")

        yield errors_to


@pytest.mark.parametrize("place", ["log", "pipe", "nowhere"])
def test_a_damaged_replay_that_was_double_clicked(boxes, errors_to, tmp_path, place):
    (damaged := tmp_path / "game.tableside").write_text("{")
    errors_to(place)
    assert main.main([str(damaged)]) == 2
    [text] = boxes
    assert text.startswith(f"This replay cannot be opened.\n\n{damaged}")


def test_an_error_of_the_apps_own_names_the_log(boxes, errors_to, home):
    errors_to("log")
    assert main.main([]) == 1
    [text] = boxes
    assert text.startswith("Tableside could not start.")
    assert text.endswith(str(home / "errors.log"))


@pytest.mark.parametrize(
    ("words", "place", "shown"),
    [
        ("host --bots 99", "log", True),
        ("dance", "nowhere", True),
        ("host --bots 99", "pipe", False),
        ("missing.tableside", "terminal", False),
        ("replay missing.tableside", "pipe", False),
        ("replay missing.tableside --json", "log", False),
        ("serve --bots 99", "log", False),
    ],
)
def test_scripts_and_terminals_get_no_box(boxes, errors_to, words, place, shown):
    errors_to(place)
    assert main.main(words.split()) == 2
    assert len(boxes) == shown

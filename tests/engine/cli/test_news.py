"""Output that fails or blocks."""

import errno
import io
import json
from threading import Event
from types import SimpleNamespace

import pytest

from engine.cli import news
from engine.table import reports


class Stream(io.BytesIO):
    """It takes a few bytes at a time, once it works."""

    def __init__(self, fault):
        super().__init__()
        self.fault, self.works = fault, Event()

    def write(self, data):
        if self.fault == "full" and not self.works.is_set():
            raise OSError(errno.ENOSPC, "No space left on device")
        if self.fault == "closed":
            raise BrokenPipeError
        self.works.wait()
        return super().write(data[:7])


def printer_on(monkeypatch, stream):
    monkeypatch.setattr(news, "MOST_WAITING", 3)
    monkeypatch.setattr(news, "_FOR_A_LINE", 0.01)
    monkeypatch.setattr(news, "_BETWEEN_TRIES", 0.01)
    with monkeypatch.context() as patch:
        patch.setattr("sys.stdout", SimpleNamespace(buffer=stream, encoding="utf-8"))
        return news.NewsPrinter(as_json=True)


@pytest.mark.parametrize("fault", ["full", "blocked"])
def test_lines_wait_whole_and_in_order_and_those_past_the_limit_are_counted(monkeypatch, fault):
    printer = printer_on(monkeypatch, stream := Stream(fault))
    for number in range(1, 6):
        printer.tell(reports.MovePlayed(number))
    stream.works.set()
    with printer._out._changed:
        printer._out._changed.wait_for(lambda: not printer._out._lines, 10)
    printer.tell(reports.Abandoned())
    printer.close()
    assert [json.loads(line) for line in stream.getvalue().splitlines()] == [
        *({"event": "move", "number": number} for number in (1, 2, 3)),
        {"event": "dropped", "lines": 2},
        {"event": "abandoned"},
    ]


def test_a_reader_that_has_gone_stops_nothing(monkeypatch):
    printer = printer_on(monkeypatch, stream := Stream("closed"))
    for number in range(9):
        printer.tell(reports.MovePlayed(number))
    printer.close()
    assert stream.getvalue() == b""

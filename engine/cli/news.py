"""Printing a table's news while it plays. Output that fails or blocks never holds up a game."""

import json
import os
import sys
import time
from collections import deque
from threading import Condition, Thread
from typing import TextIO

import msgspec

from engine.table import reports
from engine.table.text import one_line
from engine.web.qr_code import as_text

MOST_WAITING = 10_000
"""Lines. Past this they are dropped, and counted."""

_FOR_A_LINE = 0.5
_AT_THE_END = 5.0
_BETWEEN_TRIES = 0.5

_SENTENCES: dict[type[reports.Report], str] = {
    reports.Listening: "Listening on port {port}.",
    reports.Phones: "Phones open {url} (their cards are not encrypted).",
    reports.Seated: "{name} sat down.",
    reports.Left: "{name} left.",
    reports.Away: "{name} lost the connection.",
    reports.Back: "{name} is back.",
    reports.Outdated: "{name} needs a newer Tableside to play with {needs}.",
    reports.Uninformed: "{name} plays along, but needs a newer Tableside to see the standings.",
    reports.Standings: "Standings: {scores}.",
    reports.Started: "A game began: {players}.",
    reports.Finished: "Won by {winners}.",
    reports.Abandoned: "The game was abandoned.",
    reports.Deserted: "Everyone is gone, so the game was put aside at move {number}.",
    reports.Restored: "The game that was put aside goes on from move {number}.",
    reports.SavedAgain: "The game is being saved again.",
    reports.TookOver: "The game goes on here, on port {port}.",
    reports.Redealt: "{host} hosts the game now, and the unseen cards were dealt afresh.",
    reports.CaughtUp: "Play goes on from move {number}, and the unseen cards were dealt afresh.",
    reports.AlreadyOver: "A guest saw this game end, so it is kept as an earlier version.",
    reports.VersionKept: "Another version goes on. The one at move {number} is kept here.",
    reports.Tied: "{host} hosts another version of this game, at move {theirs}.",
    reports.LinesDropped: "{lines} lines could not be written.",
}
_WARNINGS: dict[type[reports.Report], str] = {
    reports.Unsaved: "this game is not being saved ({cause}); play goes on",
    reports.Damaged: "the saved game is damaged after move {number}, and goes on from there",
}


class NewsPrinter:
    """JSON lines for programs, or sentences for people."""

    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._out, self._err = _LineWriter(sys.stdout), _LineWriter(sys.stderr)
        self._dropped = 0

    def tell(self, report: reports.Report) -> None:
        if type(report) in _WARNINGS:
            self.warn(_in_words(_WARNINGS, report))
        if not (self._as_json or type(report) in _SENTENCES):
            return
        if self._dropped and self._out.write(self._line(reports.LinesDropped(self._dropped))):
            self._dropped = 0
        if isinstance(report, reports.Phones) and not self._as_json:
            self._out.write(as_text(report.url, coloured=sys.stdout.isatty()))
        self._dropped += not self._out.write(self._line(report))

    def warn(self, problem: str) -> None:
        self._err.write(f"tableside: {one_line(problem)}")

    def close(self) -> None:
        self._out.close()
        self._err.close()

    def _line(self, report: reports.Report) -> str:
        if self._as_json:
            return json.dumps(msgspec.to_builtins(report))
        return one_line(_in_words(_SENTENCES, report))


def _in_words(sentences: dict[type[reports.Report], str], report: reports.Report) -> str:
    words = {key: _listed(value) for key, value in msgspec.structs.asdict(report).items()}
    text = sentences[type(report)].format(**words)
    if isinstance(report, reports.Standings) and report.winners:
        return f"{text} The match is won by {words['winners']}."
    return text


def _listed(value: object) -> object:
    if isinstance(value, dict):
        return ", ".join(f"{name} {count}" for name, count in value.items())
    return ", ".join(value) if isinstance(value, list) else value


class _LineWriter:
    """A line is written before `write` returns, unless the stream is stuck. Then lines queue up."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream
        self._lines: deque[bytes] = deque()
        self._changed = Condition()
        self._open = stream is not None
        if stream is not None:
            Thread(target=self._run, args=(stream,), name="output", daemon=True).start()

    def write(self, line: str) -> bool:
        """Says whether there was room for it."""
        with self._changed:
            if len(self._lines) >= MOST_WAITING:
                return False
            if self._open and self._stream is not None:
                self._lines.append(
                    (line + os.linesep).encode(self._stream.encoding, "backslashreplace")
                )
                self._changed.notify_all()
                if len(self._lines) == 1:
                    self._changed.wait_for(lambda: not self._lines, _FOR_A_LINE)
            return True

    def close(self) -> None:
        """It waits for as long as lines are still being taken."""
        with self._changed:
            while self._lines and self._changed.wait(_AT_THE_END):
                pass
            self._open = False
            self._changed.notify_all()

    def _run(self, stream: TextIO) -> None:
        # Past the stream's buffer, whose lock a stuck write would still hold when Python exits.
        raw = getattr(stream.buffer, "raw", stream.buffer)
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._lines or not self._open)
                if not self._open:
                    return
                rest = self._lines[0]
            while rest and self._open:
                try:
                    written = raw.write(rest) or 0
                except (BrokenPipeError, ValueError):  # nobody will ever read it
                    written, self._open = 0, False
                except OSError:
                    written = 0
                rest = rest[written:]
                if self._open and not written:
                    time.sleep(_BETWEEN_TRIES)
            with self._changed:
                self._lines.popleft()
                if not self._open:
                    self._lines.clear()
                self._changed.notify_all()

"""A player's own sound file, decoded once into a short WAV that outlasts the original."""

import secrets
import wave
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, Signal

from qtclient.audio.mixer import RATE, SAMPLE_BYTES
from qtclient.system.helper_process import DECODE, helper_command

LONGEST_SECONDS = 10
MOST_MEGABYTES = 50


class BellImport(QObject):
    """Import this module only if `has_multimedia()`."""

    done = Signal(object)
    """Carries the Path of the copy."""
    failed = Signal(str)

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = folder
        self._samples = bytearray()
        self._finished = False
        self._decoder = QProcess(self)
        self._decoder.setStandardErrorFile(QProcess.nullDevice())
        self._decoder.readyReadStandardOutput.connect(self._read_samples)
        self._decoder.finished.connect(self._decoded)
        self._decoder.errorOccurred.connect(self._decoded)

    def start(self, source: Path) -> None:
        try:
            with source.open("rb") as file:
                size = file.seek(0, 2)
        except OSError as error:
            self._fail(self.tr("it cannot be read ({0})").format(error.strerror))
            return
        if size > MOST_MEGABYTES * 1_000_000:
            self._fail(self.tr("it is larger than {0} MB").format(MOST_MEGABYTES))
            return
        program, *arguments = helper_command(DECODE)
        self._decoder.start(program, [*arguments, str(source.absolute())])

    def _read_samples(self) -> None:
        self._samples += self._decoder.readAllStandardOutput().data()
        if len(self._samples) > LONGEST_SECONDS * RATE * SAMPLE_BYTES:
            self._fail(self.tr("it is longer than {0} seconds").format(LONGEST_SECONDS))

    def _decoded(self, fault: object) -> None:
        """`fault` is an exit status, or an error of QProcess."""
        if fault != 0:
            self._fail(
                self.tr("it is not a sound in a known format, such as WAV, MP3, Ogg or FLAC")
            )
        elif not any(self._samples):
            self._fail(self.tr("it is silent"))
        elif not self._finished:
            self._save()

    def _save(self) -> None:
        # A new name each time, because Sounds remembers samples by their file's name.
        copy = self._folder / f"bell-{secrets.token_hex(4)}.wav"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with copy.open("wb") as raw, wave.open(raw, "wb") as file:
                file.setparams((1, SAMPLE_BYTES, RATE, 0, "NONE", ""))
                file.writeframes(self._samples)
        except OSError as error:
            self._fail(self.tr("its copy cannot be saved ({0})").format(error.strerror))
        else:
            self._finished = True
            self.done.emit(copy)
            self.deleteLater()

    def _fail(self, why: str) -> None:
        if not self._finished:
            self._finished = True
            self._decoder.kill()
            self._decoder.waitForFinished()
            self.failed.emit(why)
            self.deleteLater()

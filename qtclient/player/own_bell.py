"""A player's own sound file, decoded once into a short WAV that keeps if the original goes."""

import secrets
import wave
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtMultimedia import QAudioDecoder

from qtclient.voice import RATE, SAMPLE_BYTES, sound_format

LONGEST_SECONDS = 10
MOST_MEGABYTES = 50


class BellImport(QObject):
    """Import this module only if `has_multimedia()`."""

    done = Signal(object)
    """The Path of the copy."""
    failed = Signal(str)

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._folder = folder
        self._samples = bytearray()
        self._over = False
        self._decoder = QAudioDecoder(self)
        self._decoder.setAudioFormat(sound_format())
        self._decoder.bufferReady.connect(self._take)
        self._decoder.finished.connect(self._save)
        self._decoder.isDecodingChanged.connect(self._check)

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
        self._decoder.setSource(QUrl.fromLocalFile(source))
        self._decoder.start()
        self._check()

    def _check(self) -> None:
        if self._decoder.errorString():  # in PySide, the signal `error` hides the method
            self._fail(
                self.tr("it is not a sound in a known format, such as WAV, MP3, Ogg or FLAC")
            )

    def _take(self) -> None:
        self._samples += self._decoder.read().constData()
        if len(self._samples) > LONGEST_SECONDS * RATE * SAMPLE_BYTES:
            self._fail(self.tr("it is longer than {0} seconds").format(LONGEST_SECONDS))

    def _save(self) -> None:
        if not any(self._samples):
            self._fail(self.tr("it is silent"))
        if self._over:
            return
        # A new name each time, because Qt remembers a sound by its name.
        copy = self._folder / f"bell-{secrets.token_hex(4)}.wav"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with copy.open("wb") as raw, wave.open(raw, "wb") as file:
                file.setparams((1, SAMPLE_BYTES, RATE, 0, "NONE", ""))
                file.writeframes(self._samples)
        except OSError as error:
            self._fail(self.tr("its copy cannot be saved ({0})").format(error.strerror))
        else:
            self._over = True
            self.done.emit(copy)
            self.deleteLater()

    def _fail(self, why: str) -> None:
        if not self._over:
            self._over = True
            self.failed.emit(why)
            self.deleteLater()

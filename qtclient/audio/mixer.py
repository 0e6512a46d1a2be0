"""One stream to the speaker, into which sounds are mixed.

QSoundEffect would do this, but in Qt 6.12 it can destroy a socket notifier on the audio thread,
and that freezes the window.
"""

from array import array
from contextlib import suppress
from operator import add

from PySide6.QtCore import QIODevice, QObject, QTimer
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink, QMediaDevices, QtAudio

RATE = 44_100
SAMPLE_BYTES = 2

_BEFORE_RESTING = 2000  # ms; a running stream takes CPU even when it is silent


def sound_format() -> QAudioFormat:
    """That of all our WAV files."""
    shape = QAudioFormat()
    shape.setSampleRate(RATE)
    shape.setChannelCount(1)
    shape.setSampleFormat(QAudioFormat.SampleFormat.Int16)
    return shape


class Mixer(QObject):
    """Import this module only if `has_multimedia()`.

    It stays `ahead` seconds ahead: a stall that long is not heard, but an overlap comes that late.
    """

    def __init__(self, ahead: float, parent: QObject) -> None:
        super().__init__(parent)
        self._ahead = round(ahead * RATE) * SAMPLE_BYTES
        self._waiting = array("h")
        self._speaker = QAudioDevice()
        self._sink: QAudioSink | None = None
        self._stream: QIODevice | None = None
        self._feeding = QTimer(self, interval=round(ahead * 1000 / 4))
        self._feeding.timeout.connect(self._feed)
        self._resting = QTimer(self, interval=_BEFORE_RESTING, singleShot=True)
        self._resting.timeout.connect(lambda: self._sink and self._sink.suspend())

    def play(self, samples: "array[int]", volume: float) -> None:
        if (sink := self._working_sink()) is None:
            return
        with suppress(OverflowError):  # together they would be too loud, so this one is left out
            mixed = array("h", list(map(add, self._waiting, samples)))
            self._waiting = mixed + max(self._waiting, samples, key=len)[len(mixed) :]
        sink.setVolume(volume)
        if sink.state() is QtAudio.State.SuspendedState:
            sink.resume()
        self._feeding.start()
        self._resting.start()
        self._feed()

    def hush(self) -> None:
        del self._waiting[:]

    def _working_sink(self) -> QAudioSink | None:
        """A new one if headphones were plugged in, or the sound server has restarted."""
        speaker, sink = QMediaDevices.defaultAudioOutput(), self._sink
        if sink and (speaker != self._speaker or sink.state() is QtAudio.State.StoppedState):
            sink.reset()
            sink.deleteLater()
            self._sink = self._stream = None
        if self._sink is None and not speaker.isNull():
            self._speaker, self._sink = speaker, QAudioSink(speaker, sound_format(), self)
            self._sink.setBufferSize(self._ahead)
            self._stream = self._sink.start()
        return self._sink

    def _feed(self) -> None:
        sink, stream = self._sink, self._stream
        if sink is None or stream is None or sink.state() is QtAudio.State.StoppedState:
            self.hush()
        elif fitting := self._waiting[: sink.bytesFree() // SAMPLE_BYTES]:
            del self._waiting[: max(0, stream.write(fitting.tobytes())) // SAMPLE_BYTES]
            self._resting.start()
        if not self._waiting:
            self._feeding.stop()

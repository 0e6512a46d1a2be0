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

_SUSPEND_AFTER = 2000  # ms; a running stream takes CPU even when it is silent


def sound_format() -> QAudioFormat:
    """The format of all the app's WAV files."""
    audio_format = QAudioFormat()
    audio_format.setSampleRate(RATE)
    audio_format.setChannelCount(1)
    audio_format.setSampleFormat(QAudioFormat.SampleFormat.Int16)
    return audio_format


class Mixer(QObject):
    """Import this module only if `has_multimedia()`.

    `ahead` is the buffer in seconds: it hides stalls that long, and delays an overlapping sound.
    """

    def __init__(self, ahead: float, parent: QObject) -> None:
        super().__init__(parent)
        self._ahead = round(ahead * RATE) * SAMPLE_BYTES
        self._queued = array("h")
        self._speaker = QAudioDevice()
        self._sink: QAudioSink | None = None
        self._stream: QIODevice | None = None
        self._feed_timer = QTimer(self, interval=round(ahead * 1000 / 4))
        self._feed_timer.timeout.connect(self._feed)
        self._suspend_timer = QTimer(self, interval=_SUSPEND_AFTER, singleShot=True)
        self._suspend_timer.timeout.connect(lambda: self._sink and self._sink.suspend())

    def play(self, samples: "array[int]", volume: float) -> None:
        if (sink := self._working_sink()) is None:
            return
        with suppress(OverflowError):  # together they would be too loud, so this one is left out
            mixed = array("h", list(map(add, self._queued, samples)))
            self._queued = mixed + max(self._queued, samples, key=len)[len(mixed) :]
        sink.setVolume(volume)
        if sink.state() is QtAudio.State.SuspendedState:
            sink.resume()
        self._feed_timer.start()
        self._suspend_timer.start()
        self._feed()

    def clear(self) -> None:
        del self._queued[:]

    def _working_sink(self) -> QAudioSink | None:
        """The sink, renewed if the default speaker has changed or the sound server restarted."""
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
            self.clear()
        elif fitting := self._queued[: sink.bytesFree() // SAMPLE_BYTES]:
            del self._queued[: max(0, stream.write(fitting.tobytes())) // SAMPLE_BYTES]
            self._suspend_timer.start()
        if not self._queued:
            self._feed_timer.stop()

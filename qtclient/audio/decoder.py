"""A helper process that writes a sound file's samples to standard output, or fails.

In the app's own process, FFmpeg would keep 10 MB, and a crash in it would end a hosted table.
"""

from typing import NoReturn

from PySide6.QtCore import QCoreApplication, QTimer, QUrl
from PySide6.QtMultimedia import QAudioDecoder

from qtclient.audio.mixer import sound_format
from qtclient.system.helper_process import exit_at_once


def decode(source: str) -> NoReturn:
    app, decoder = QCoreApplication(["tableside"]), QAudioDecoder()

    def exit_on_error() -> None:
        if decoder.errorString():  # in PySide, the signal `error` hides the method
            exit_at_once(1)

    with open(1, "wb") as output:  # a windowed program has no sys.stdout
        decoder.setAudioFormat(sound_format())
        decoder.bufferReady.connect(lambda: output.write(bytes(decoder.read().constData())))
        decoder.finished.connect(app.quit)
        error_poll = QTimer(interval=50)
        error_poll.timeout.connect(exit_on_error)
        error_poll.start()
        decoder.setSource(QUrl.fromLocalFile(source))
        decoder.start()
        app.exec()
    exit_at_once(0)

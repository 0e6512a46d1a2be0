"""A helper that writes a sound file's samples to standard output, or fails.

FFmpeg takes 10 MB for good, and a file that crashed it would take a hosted table along.
"""

import os
from typing import NoReturn

from PySide6.QtCore import QCoreApplication, QTimer, QUrl
from PySide6.QtMultimedia import QAudioDecoder

from qtclient.audio.mixer import sound_format


def decode(source: str) -> NoReturn:
    app, decoder = QCoreApplication(["tableside"]), QAudioDecoder()

    def leave_if_failed() -> None:
        if decoder.errorString():  # in PySide, the signal `error` hides the method
            os._exit(1)

    with open(1, "wb") as output:  # a windowed program has no sys.stdout
        decoder.setAudioFormat(sound_format())
        decoder.bufferReady.connect(lambda: output.write(bytes(decoder.read().constData())))
        decoder.finished.connect(app.quit)
        watch = QTimer(interval=50)
        watch.timeout.connect(leave_if_failed)
        watch.start()
        decoder.setSource(QUrl.fromLocalFile(source))
        decoder.start()
        app.exec()
    os._exit(0)

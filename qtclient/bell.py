"""The turn bell. Without a sound library or a speaker, the game plays on in silence."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from qtclient.data import resource

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


class Bell(QObject):
    def prepare(self) -> bool:
        """Load the sound ahead of its first use. Says whether there is any."""
        return self._sound is not None

    def ring(self) -> None:
        if self._sound is not None:
            self._sound.play()

    @cached_property
    def _sound(self) -> "QSoundEffect | None":
        QLoggingCategory.setFilterRules("qt.multimedia.*=false")  # it lists what it did not need
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return None
        if not QMediaDevices.audioOutputs():
            return None
        sound = QSoundEffect(self)
        sound.setSource(QUrl.fromLocalFile(resource("sounds/bell.wav")))
        return sound

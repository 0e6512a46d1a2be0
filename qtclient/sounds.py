"""The turn bell and the cards' sounds. With no sound library or speaker, all is silent."""

from functools import cache
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from qtclient.data import resource
from qtclient.preferences import BELL, BELLS, CARD_SOUNDS, NO_BELL, OWN_BELL, VOLUME
from qtclient.settings import Settings

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

_BETWEEN_CARDS = 0.07  # a deal would otherwise be a buzz


@cache
def has_multimedia() -> bool:
    QLoggingCategory.setFilterRules("qt.multimedia.*=false")  # it lists what it did not need
    try:
        import PySide6.QtMultimedia  # noqa: F401
    except ImportError:
        return False
    return True


def has_speaker() -> bool:
    if not has_multimedia():
        return False
    from PySide6.QtMultimedia import QMediaDevices

    return bool(QMediaDevices.audioOutputs())


class Sounds(QObject):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._loaded: dict[Path, QSoundEffect] = {}
        self._last_card = 0.0

    @property
    def own_bell(self) -> Path:
        return self._settings.folder / Path(self._settings.text("bell_copy") or "bell.wav").name

    def prepare(self) -> None:
        """Load the bell ahead of its first use."""
        self._effect(self._bell())

    def ring(self) -> None:
        self._play(self._bell())

    def card(self, sound: str) -> None:
        if self._settings.get(CARD_SOUNDS) and monotonic() - self._last_card >= _BETWEEN_CARDS:
            self._last_card = monotonic()
            self._play(_ours(sound))

    def _bell(self) -> Path | None:
        bell = self._settings.get(BELL)
        if bell == OWN_BELL:
            return self.own_bell if self.own_bell.is_file() else _ours(BELLS[0])
        return None if bell == NO_BELL else _ours(bell)

    def _play(self, path: Path | None) -> None:
        if effect := self._effect(path):
            effect.setVolume((self._settings.get(VOLUME) / 100) ** 2)  # as the ear hears it
            effect.play()

    def _effect(self, path: Path | None) -> "QSoundEffect | None":
        if path is None or not has_speaker():
            return None
        if path not in self._loaded:
            from PySide6.QtMultimedia import QSoundEffect

            self._loaded[path] = QSoundEffect(self)
            self._loaded[path].setSource(QUrl.fromLocalFile(path))
        return self._loaded[path]


def _ours(name: str) -> Path:
    return Path(resource(f"sounds/{name}.wav"))

"""The turn bell and the cards' sounds. With no sound library or speaker, all is silent."""

import wave
from array import array
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from itertools import compress
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject

from qtclient.config.preferences import BELL, BELLS, CARD_SOUNDS, NO_BELL, OWN_BELL, VOLUME
from qtclient.config.settings import Settings
from qtclient.system.resources import resource

if TYPE_CHECKING:
    from qtclient.audio.mixer import Mixer

_BETWEEN_CARDS = 0.07  # a deal would otherwise be a buzz
_RUSTLES = "slide", "flip", "shuffle"
_MOST_SAMPLES = 500_000
_LOG_RULES = "qt.multimedia.*=false"  # Qt logs each optional library that is missing


@cache
def has_multimedia() -> bool:
    """The first call starts Qt Multimedia without plugins, since only decoding needs FFmpeg."""
    plugins = QCoreApplication.libraryPaths()
    try:
        QLoggingCategory.setFilterRules(f"{_LOG_RULES}\ndefault.warning=false")
        from PySide6.QtMultimedia import QMediaDevices

        QCoreApplication.setLibraryPaths([])
        QMediaDevices.audioOutputs()
    except ImportError:
        return False
    finally:
        QCoreApplication.setLibraryPaths(plugins)
        QLoggingCategory.setFilterRules(_LOG_RULES)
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
        self._last_card = "", 0.0

    @property
    def own_bell(self) -> Path:
        return self._settings.folder / Path(self._settings.text("bell_copy") or "bell.wav").name

    def prepare(self) -> None:
        """Loading the library and opening the streams would otherwise stall the first deal."""
        wanted = self._settings.get(CARD_SOUNDS), self._settings.get(BELL) != NO_BELL
        for mixer in compress((self._card_mixer, self._bell_mixer), wanted):
            if mixer is not None:
                mixer.play(array("h"), 0)

    def ring(self) -> None:
        if self._bell_mixer is not None:
            self._bell_mixer.clear()
        self._play(self._bell(), self._bell_mixer)

    def card(self, sound: str) -> None:
        last, when = self._last_card
        due = monotonic() - when >= _BETWEEN_CARDS or (sound != last and sound not in _RUSTLES)
        if sound and due and self._settings.get(CARD_SOUNDS):
            self._last_card = sound, monotonic()
            self._play(_built_in(sound), self._card_mixer)

    def _bell(self) -> Path | None:
        bell = self._settings.get(BELL)
        if bell == OWN_BELL:
            return self.own_bell if self.own_bell.is_file() else _built_in(BELLS[0])
        return None if bell == NO_BELL else _built_in(bell)

    def _play(self, path: Path | None, mixer: "Mixer | None") -> None:
        if path is not None and mixer is not None:
            volume = (self._settings.get(VOLUME) / 100) ** 2  # squared, to match perceived loudness
            mixer.play(_samples(path), volume)

    @cached_property
    def _bell_mixer(self) -> "Mixer | None":
        return self._new_mixer(0.4)

    @cached_property
    def _card_mixer(self) -> "Mixer | None":
        return self._new_mixer(0.08)

    def _new_mixer(self, ahead: float) -> "Mixer | None":
        if not has_multimedia():
            return None
        from qtclient.audio.mixer import Mixer

        return Mixer(ahead, self)


def _built_in(name: str) -> Path:
    return Path(resource(f"sounds/{name}.wav"))


@lru_cache(maxsize=8)
def _samples(path: Path) -> "array[int]":
    """A damaged file is silent."""
    with suppress(OSError, EOFError, ValueError, wave.Error), wave.open(str(path)) as file:
        return array("h", file.readframes(_MOST_SAMPLES))
    return array("h")

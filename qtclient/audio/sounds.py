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
_MOST_SAMPLES = 500_000
_QUIET = "qt.multimedia.*=false"  # it lists what it did not need


@cache
def has_multimedia() -> bool:
    """The first call starts it with no plugin in sight, since only decoding needs FFmpeg."""
    plugins = QCoreApplication.libraryPaths()
    try:
        QLoggingCategory.setFilterRules(f"{_QUIET}\ndefault.warning=false")
        from PySide6.QtMultimedia import QMediaDevices

        QCoreApplication.setLibraryPaths([])
        QMediaDevices.audioOutputs()
    except ImportError:
        return False
    finally:
        QCoreApplication.setLibraryPaths(plugins)
        QLoggingCategory.setFilterRules(_QUIET)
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
        self._last_card = 0.0

    @property
    def own_bell(self) -> Path:
        return self._settings.folder / Path(self._settings.text("bell_copy") or "bell.wav").name

    def prepare(self) -> None:
        """Loading the library and opening the streams would otherwise stall the first deal."""
        wanted = self._settings.get(CARD_SOUNDS), self._settings.get(BELL) != NO_BELL
        for mixer in compress((self._dealer, self._ringer), wanted):
            if mixer is not None:
                mixer.play(array("h"), 0)

    def ring(self) -> None:
        if self._ringer is not None:
            self._ringer.hush()
        self._play(self._bell(), self._ringer)

    def card(self, sound: str) -> None:
        due = monotonic() - self._last_card >= _BETWEEN_CARDS
        if sound and due and self._settings.get(CARD_SOUNDS):
            self._last_card = monotonic()
            self._play(_ours(sound), self._dealer)

    def _bell(self) -> Path | None:
        bell = self._settings.get(BELL)
        if bell == OWN_BELL:
            return self.own_bell if self.own_bell.is_file() else _ours(BELLS[0])
        return None if bell == NO_BELL else _ours(bell)

    def _play(self, path: Path | None, mixer: "Mixer | None") -> None:
        if path is not None and mixer is not None:
            mixer.play(_samples(path), (self._settings.get(VOLUME) / 100) ** 2)  # as the ear hears

    @cached_property
    def _ringer(self) -> "Mixer | None":
        return self._new_mixer(0.4)

    @cached_property
    def _dealer(self) -> "Mixer | None":
        return self._new_mixer(0.08)

    def _new_mixer(self, ahead: float) -> "Mixer | None":
        if not has_multimedia():
            return None
        from qtclient.audio.mixer import Mixer

        return Mixer(ahead, self)


def _ours(name: str) -> Path:
    return Path(resource(f"sounds/{name}.wav"))


@lru_cache(maxsize=8)
def _samples(path: Path) -> "array[int]":
    """A damaged file is silent."""
    with suppress(OSError, EOFError, ValueError, wave.Error), wave.open(str(path)) as file:
        return array("h", file.readframes(_MOST_SAMPLES))
    return array("h")

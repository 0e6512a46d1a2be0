"""What this desktop remembers. docs/files.md describes the file."""

import getpass
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from engine.cards.game import Game
from engine.cards.model import Reason
from engine.cards.options import Rules
from engine.decoding import decode
from engine.errors import BadInput
from engine.store.paths import rename_damaged
from engine.table.text import LONGEST_NAME, one_line

FORMAT_VERSION = 1
MOST_BYTES = 256 * 1024
UNFINISHED = "unfinished"
"""The setting that names a table where this player was in a game, if the app did not end well."""

T = TypeVar("T", bool, int, str)


@dataclass(frozen=True)
class Preference(Generic[T]):
    key: str
    default: T
    choices: Sequence[T]


class Settings(QObject):
    """A value that is missing or unreadable gives its default, and the rest are kept."""

    changed = Signal(object)
    """A Preference."""
    troubled = Signal(object)
    """A Reason, the first time that a change cannot be saved."""

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.folder = folder
        self._path = folder / "settings.ini"
        self.damage = mend(self._path)
        self._file = QSettings(str(self._path), QSettings.Format.IniFormat, self)
        self._unsaved = False

    def get(self, preference: Preference[T]) -> T:
        kept = self.text(preference.key).lower()
        matching = (choice for choice in preference.choices if str(choice).lower() == kept)
        return next(matching, preference.default)

    def set(self, preference: Preference[T], value: T) -> None:
        if value != self.get(preference):
            self.keep(preference.key, str(value))
            self.changed.emit(preference)

    def text(self, key: str) -> str:
        value = self._file.value(key)
        if isinstance(value, list):  # QSettings splits a hand-typed value at its commas
            return ", ".join(map(str, value))
        return value if isinstance(value, str) else ""

    def blob(self, key: str) -> QByteArray:
        value = self._file.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def keep(self, key: str, value: str | QByteArray) -> None:
        if not self._file.contains("version"):
            self._file.setValue("version", FORMAT_VERSION)
        self._file.setValue(key, value)
        self._file.sync()
        if self._file.status() == QSettings.Status.AccessError and not self._unsaved:
            self._unsaved = True
            self.troubled.emit(Reason("settings_unsaved", (str(self._path),)))

    def name(self) -> str:
        return one_line(self.text("name") or _login_name())[:LONGEST_NAME]

    def rules(self, game: Game[Any]) -> Rules:
        with suppress(ValueError, RecursionError):
            kept = json.loads(self.text(f"rules/{game.name}"))
            if isinstance(kept, dict):
                return game.house_rules.settle(kept)
        return game.house_rules.settle({})

    def keep_rules(self, game: str, rules: Rules) -> None:
        self.keep("game", game)
        self.keep(f"rules/{game}", json.dumps(rules))


def mend(path: Path) -> Reason | None:
    """Turn whatever an editor saved into UTF-8, or move a damaged file aside and say so."""
    with suppress(OSError):
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        with suppress(BadInput):
            text = decode(data)
            if len(data) <= MOST_BYTES and all(map(_is_ini, text.splitlines())):
                if text.encode() != data:
                    path.write_bytes(text.encode())
                return None
        return Reason("settings_damaged", (str(rename_damaged(path)),))
    return None


def _is_ini(line: str) -> bool:
    line = line.strip()
    shaped = "=" in line or line[:1] in ("", ";", "#") or (line[0], line[-1]) == ("[", "]")
    return shaped and "\0" not in line


def _login_name() -> str:
    try:
        return getpass.getuser().capitalize()
    except (OSError, KeyError):
        return ""

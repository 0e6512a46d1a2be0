"""This desktop's settings. docs/files.md describes the file."""

import getpass
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from engine.cards.game import Game
from engine.cards.model import Reason
from engine.cards.options import Rules
from engine.decoding import TooLarge, check_json, decode, read_file
from engine.errors import BadInput
from engine.store.paths import rename_damaged, rename_numbered
from engine.table.text import LONGEST_NAME, one_line

FORMAT_VERSION = 1
MOST_BYTES = 256 * 1024
UNFINISHED = "unfinished"
"""The setting that names a table where this player was in a game, if the app did not end well."""

# A NUL, a BOM, or what "surrogateescape" makes of a byte that is not UTF-8.
_NOT_PLAIN_UTF_8 = re.compile("\0|^\ufeff|[\udc80-\udcff]")

T = TypeVar("T", bool, int, str)


@dataclass(frozen=True)
class Preference(Generic[T]):
    key: str
    default: T
    choices: Sequence[T]


class Settings(QObject):
    """A value that is missing or unreadable gives its default, and the rest are kept."""

    changed = Signal(object)
    """Carries the Preference that changed."""
    troubled = Signal(object)
    """Carries a Reason, the first time that a change cannot be saved."""

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.folder = folder
        self._path = folder / "settings.ini"
        self.damage = mend(self._path)
        self._file = QSettings(str(self._path), QSettings.Format.IniFormat, self)
        self._unsaved = False
        self._capitalised = {key.lower(): key for key in self._file.allKeys() if key != key.lower()}

    def get(self, preference: Preference[T]) -> T:
        kept = self.text(preference.key).lower()
        matching = (choice for choice in preference.choices if str(choice).lower() == kept)
        return next(matching, preference.default)

    def set(self, preference: Preference[T], value: T) -> None:
        if value != self.get(preference):
            self.keep(preference.key, str(value))
            self.changed.emit(preference)

    def text(self, key: str) -> str:
        value = self._value(key)
        if isinstance(value, list):  # QSettings splits a hand-typed value at its commas
            return ", ".join(map(str, value))
        return value if isinstance(value, str) else ""

    def blob(self, key: str) -> QByteArray:
        value = self._value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def keep(self, key: str, value: str | QByteArray) -> None:
        if not self._file.contains("version"):
            self._file.setValue("version", FORMAT_VERSION)
        if typed := self._capitalised.pop(key, None):
            self._file.remove(typed)
        self._file.setValue(key, value)
        self._file.sync()
        if self._file.status() == QSettings.Status.AccessError and not self._unsaved:
            self._unsaved = True
            self.troubled.emit(Reason("settings_unsaved", (str(self._path),)))

    def name(self) -> str:
        return one_line(self.text("name") or _login_name())[:LONGEST_NAME]

    def rules(self, game: Game[Any]) -> Rules:
        with suppress(ValueError):
            check_json(data := self.text(f"rules/{game.name}").encode())
            kept = json.loads(data)
            if isinstance(kept, dict):
                return game.house_rules.settle(kept)
        return game.house_rules.settle({})

    def keep_rules(self, game: str, rules: Rules) -> None:
        self.keep("game", game)
        self.keep(f"rules/{game}", json.dumps(rules))

    def _value(self, key: str) -> object:
        """A key typed by hand may be in any case."""
        spelt = key if self._file.contains(key) else self._capitalised.get(key, key)
        return self._file.value(spelt)


def mend(path: Path) -> Reason | None:
    """Make the file INI in UTF-8, as Qt needs, and keep the original under another name.

    Gives a reason if the settings start afresh.
    """
    try:
        data = read_file(path, MOST_BYTES)
    except TooLarge:
        return _replace(path, None)
    except BadInput:  # there is no file, or it may not be read
        return None
    lines = _lines(data.decode(errors="surrogateescape"))
    if all(map(_is_ini, lines)):
        return None  # as for every file that Qt wrote, so a usual launch loads no decoder
    with suppress(BadInput):
        decoded = _lines(decode(data))
        if len(decoded) == len(lines):  # one stray byte must not garble the other lines
            decoded = [
                old if _is_ini(old) else new for old, new in zip(lines, decoded, strict=True)
            ]
        if all(map(_is_ini, decoded)):
            return _replace(path, decoded)
    return _replace(path, None)


def _replace(path: Path, lines: list[str] | None) -> Reason | None:
    try:
        kept = rename_damaged(path) if lines is None else rename_numbered(path, "original")
    except OSError:
        return None
    if lines is not None:
        with suppress(OSError):
            path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
            return None
    return Reason("settings_damaged", (str(kept),))


def _lines(text: str) -> list[str]:
    """As Qt sees them. `splitlines` also splits at characters that a value may hold."""
    return re.split(r"\r\n?|\n", text.rstrip("\r\n"))


def _is_ini(line: str) -> bool:
    line = line.strip()
    shaped = "=" in line or line[:1] in ("", ";", "#") or (line[0], line[-1]) == ("[", "]")
    return shaped and not _NOT_PLAIN_UTF_8.search(line)


def _login_name() -> str:
    try:
        return getpass.getuser().capitalize()
    except (OSError, KeyError):
        return ""

"""What this desktop remembers. docs/files.md describes the file."""

import getpass
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_config_path
from PySide6.QtCore import QByteArray, QObject, QSettings

from engine.cards.errors import BadInput
from engine.cards.game import Game
from engine.cards.options import Rules
from engine.table.names import LONGEST_NAME, one_line

FORMAT_VERSION = 1


def home() -> Path:
    chosen = os.environ.get("TABLESIDE_HOME")
    return Path(chosen).expanduser() if chosen else user_config_path("tableside", appauthor=False)


class Settings(QObject):
    """A value that is missing or unreadable gives its default, and the rest are kept."""

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._file = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat, self)

    def text(self, key: str) -> str:
        value = self._file.value(key)
        if isinstance(value, list):  # QSettings splits a hand-typed value at its commas
            return ", ".join(map(str, value))
        return value if isinstance(value, str) else ""

    def flag(self, key: str) -> bool:
        return str(self._file.value(key)).lower() == "true"

    def blob(self, key: str) -> QByteArray:
        value = self._file.value(key)
        return value if isinstance(value, QByteArray) else QByteArray()

    def keep(self, key: str, value: str | bool | QByteArray) -> None:
        if not self._file.contains("version"):
            self._file.setValue("version", FORMAT_VERSION)
        self._file.setValue(key, value)
        self._file.sync()

    def name(self) -> str:
        return one_line(self.text("name") or _login_name())[:LONGEST_NAME]

    def rules(self, game: Game[Any]) -> Rules:
        with suppress(ValueError, BadInput, RecursionError):
            kept = json.loads(self.text(f"rules/{game.name}"))
            if isinstance(kept, dict):
                return game.house_rules.settle(kept)
        return game.house_rules.settle({})

    def keep_rules(self, game: str, rules: Rules) -> None:
        self.keep("game", game)
        self.keep(f"rules/{game}", json.dumps(rules))


def _login_name() -> str:
    try:
        return getpass.getuser().capitalize()
    except (OSError, KeyError):
        return ""

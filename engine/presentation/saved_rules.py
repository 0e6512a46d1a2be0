"""House rules that a player has saved under a name. docs/files.md describes the entries."""

import json
from contextlib import suppress
from typing import Any, Protocol

from engine.cards.game import Game
from engine.cards.options import Rules
from engine.decoding import check_json
from engine.errors import BadInput
from engine.i18n import translate
from engine.table.text import LONGEST_NAME, one_line

MOST_SAVED = 20
"""For each game."""


class TextStore(Protocol):
    def text(self, key: str) -> str: ...

    def keep(self, key: str, value: str) -> None: ...


class SavedRules:
    """Each entry has a key of its own, so a damaged one loses only itself."""

    def __init__(self, store: TextStore, game: Game[Any]) -> None:
        self._store = store
        self._game = game
        self._keys = [f"saved_rules/{game.name}/{place + 1}" for place in range(MOST_SAVED)]

    def by_name(self) -> dict[str, Rules]:
        entries = filter(None, map(self._entry, self._keys))
        return dict(sorted(entries, key=lambda entry: entry[0].casefold()))

    def save(self, name: str, rules: Rules) -> None:
        """Replaces the rules of that name. Raises BadInput, worded for the player."""
        name = one_line(name)
        if not 0 < len(name) <= LONGEST_NAME:
            text = translate("SavedRules", "A name needs 1 to {0} characters.")
            raise BadInput(text.format(LONGEST_NAME))
        # An unreadable entry may be a later release's, so it is the last to be overwritten.
        free = [key for key in self._keys if self._entry(key) is None]
        keys = self._keys_of(name) or sorted(free, key=lambda key: bool(self._store.text(key)))[:1]
        if not keys:
            raise BadInput(no_room())
        for key in keys:
            self._store.keep(key, json.dumps({"name": name, "rules": rules}))

    def delete(self, name: str) -> None:
        for key in self._keys_of(name):
            self._store.keep(key, "")

    def _keys_of(self, name: str) -> list[str]:
        return [key for key in self._keys if (entry := self._entry(key)) and entry[0] == name]

    def _entry(self, key: str) -> tuple[str, Rules] | None:
        with suppress(ValueError):
            check_json(data := self._store.text(key).encode())
            match json.loads(data):
                case {"name": str(name), "rules": dict(rules)} if one_line(name):
                    return one_line(name)[:LONGEST_NAME], self._game.house_rules.settle(rules)
        return None


def no_room() -> str:
    text = translate("SavedRules", "A game can have {0} sets of saved rules. Delete one first.")
    return text.format(MOST_SAVED)


def saving_words() -> dict[str, str]:
    """For the window and the page alike."""
    return {
        "save_rules": translate("SavedRules", "Save These Rules"),
        "rules_name": translate("SavedRules", "Name for these rules"),
        "save": translate("SavedRules", "Save"),
        "replace": translate("SavedRules", "Replace"),
        "delete_rules": translate("SavedRules", "Delete Saved Rules"),
        "delete_question": translate(
            "SavedRules", "“{0}” will be deleted. The table keeps its present rules."
        ),
        "no_room": no_room(),
    }

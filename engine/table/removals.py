"""Whom the host has removed. They stay out, as players and as watchers, until let back in."""

from collections.abc import Iterable

from engine.table.effects import Refusal
from engine.table.messages import MOST_REMOVED, Removed
from engine.table.text import skeleton, unique_name


class Removals:
    def __init__(self, removed: Iterable[Removed]) -> None:
        self.removed = tuple(removed)

    def add(self, name: str, key: str | None, address: str | None) -> None:
        """Another name brings another key, so the address counts too, if it is theirs alone."""
        own_machine = address is not None and (address == "::1" or address.startswith("127."))
        name = unique_name(name, [other.name for other in self.removed])
        removed = Removed(name, key, None if own_machine else address)
        self.removed = (*self.removed, removed)[-MOST_REMOVED:]

    def bars(self, name: str, key: str | None, address: str | None) -> bool:
        return any(
            (key == removed.key if removed.key else skeleton(name) == skeleton(removed.name))
            or (address is not None and address == removed.address)
            for removed in self.removed
        )

    def lift(self, name: str) -> Removed:
        found = next((removed for removed in self.removed if removed.name == name), None)
        if found is None:
            raise Refusal("not_removed")
        self.removed = tuple(removed for removed in self.removed if removed is not found)
        return found

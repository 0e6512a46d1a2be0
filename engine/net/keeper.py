"""Saving a table's game as it is played, and reading saved games back."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from engine.cards.errors import BadInput
from engine.store.games import GameStore, StoreError
from engine.table.effects import Forget, Keep, Record
from engine.table.saved import Deal, Logged
from engine.table.setup import Setup


class Header(msgspec.Struct, frozen=True):
    """`owner` is the key of the person at the hosting desktop, if there is one."""

    title: str
    level: str
    pace: float
    start_at: int | None
    certificate: str
    owner: str | None
    deal: Deal


@dataclass(frozen=True)
class SavedGame:
    id: str
    began: float
    header: Header
    log: list[Logged]

    def setup(self, start_at: int | None = None, games: int | None = None) -> Setup:
        kept, deal = self.header, self.header.deal
        return Setup(
            kept.title,
            deal.game,
            deal.rules,
            level=kept.level,
            pace=kept.pace,
            start_at=start_at or kept.start_at,
            games=games,
        )


def saved_games(home: Path) -> list[SavedGame]:
    """Those that no process is hosting, newest first. Raises BadInput."""
    try:
        with closing(GameStore(home)) as store:
            return [
                SavedGame(
                    row.id,
                    row.began,
                    msgspec.json.decode(row.header, type=Header),
                    [msgspec.json.decode(move, type=Logged) for move in row.moves],
                )
                for row in store.unclaimed()
            ]
    except (msgspec.DecodeError, TypeError, RecursionError) as error:
        raise BadInput(f"a saved game in {home} is damaged: {error}") from error


def discard_game(home: Path, game: str) -> None:
    with suppress(StoreError), closing(GameStore(home)) as store:
        store.claim(game)
        store.forget(game)


class Keeper:
    """After a failure it warns once and saves no more of that game, whose log would have a gap."""

    def __init__(
        self, home: Path, table: str, header: Callable[[Deal], Header], warn: Callable[[str], None]
    ) -> None:
        self._store = GameStore(home)
        self.saving = False
        self._table = table
        self._header = header
        self._warn = warn
        self._failed = False

    def claim(self) -> None:
        """For a resumed game, before anyone hears of it. Raises BadInput."""
        self._store.claim(self._table)

    def close(self) -> None:
        self._store.close()

    def carry_out(self, effect: Keep | Record | Forget) -> None:
        try:
            match effect:
                case Keep(deal) if not self._failed:
                    self._store.keep(self._table, msgspec.json.encode(self._header(deal)).decode())
                    self.saving = True
                case Record(number, logged) if self.saving:
                    self._store.record(self._table, number, msgspec.json.encode(logged).decode())
                case Forget():
                    self.saving = False
                    self._store.forget(self._table)
                    self._failed = False
        except StoreError as error:
            if not self._failed:
                self._warn(str(error))
            self._failed, self.saving = True, False

"""Saving a table's game as it is played, and reading saved games back."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec

from engine.cards.model import Key
from engine.errors import BadInput
from engine.net.hosting.history import add_to_history
from engine.net.transport.certificate import new_certificate, pin_in
from engine.net.transport.host_claim import Claim, KnownTable
from engine.store.database import StoreError
from engine.store.saved_games import GameStore, Stored
from engine.table import messages as m
from engine.table.effects import AddToHistory, DeleteSave, SaveDeal, SaveMove
from engine.table.saved import Deal, Logged
from engine.table.setup import Setup

_Date = Annotated[float, msgspec.Meta(ge=0, le=2**33)]


class PhoneAccess(msgspec.Struct, frozen=True):
    """What phones need to find a resumed table at the address that they have."""

    port: Annotated[int, msgspec.Meta(gt=0, lt=2**16)]
    invitation: Key | None
    """None once it is withdrawn."""


class Header(msgspec.Struct, frozen=True):
    """`owner` is the key of the person at the hosting desktop, if there is one."""

    title: m.Title
    level: Key
    pace: m.Pace
    start_at: m.Headcount | None
    certificate: str
    owner: Key | None
    deal: Deal
    claim: Claim = Claim()
    timer: m.TurnTime | None = None
    code: Key | None = None
    hints: bool = True
    phones: PhoneAccess | None = None

    @classmethod
    def of(
        cls, roster: m.Roster, certificate: str, owner: str | None, deal: Deal, claim: Claim
    ) -> "Header":
        table = roster.title, roster.level, roster.pace, roster.start_at
        options = roster.timer, roster.code, roster.hints
        return cls(*table, certificate, owner, deal, claim, *options)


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
            timer=kept.timer,
            code=kept.code,
            hints=kept.hints,
        )

    def players_here(self) -> list[m.Sitter]:
        """Those who sat at the hosting desktop, its owner first."""
        owner, players = self.header.owner, self.header.deal.players
        here = [p for p in players if owner and p.key and (p.desktop == owner or _is_local(p.key))]
        return sorted(here, key=lambda player: player.key != owner)

    def known_table(self) -> KnownTable:
        kept = self.header
        return KnownTable(self.id, kept.deal.players, kept.claim, pin_in(kept.certificate))


def _is_local(key: str) -> bool:
    """A saved game may have such a stand-in for the key of a player at the hosting desktop."""
    return key.startswith("here:")


def saved_games(home: Path, damaged: Callable[[str], None] = lambda _: None) -> list[SavedGame]:
    """Those that no process is hosting, newest first. Raises BadInput if none can be read."""
    games = []
    with closing(GameStore(home)) as store:
        for row in store.unclaimed():
            try:
                games.append(read_saved(row))
            except BadInput as error:
                damaged(f"{home}: {error}")
    return games


def read_saved(row: Stored) -> SavedGame:
    try:
        header = msgspec.json.decode(row.header, type=Header)
        log = [msgspec.json.decode(move, type=Logged) for move in row.moves]
        table, began = msgspec.convert((row.id, row.began), tuple[Key, _Date])
    except (msgspec.DecodeError, TypeError, ValueError, RecursionError) as error:
        raise BadInput(f"a saved game is damaged: {error}") from error
    try:
        pin_in(header.certificate)
    except ValueError:  # the game is still good, though its guests must join it by hand
        header = msgspec.structs.replace(header, certificate=new_certificate())
    return SavedGame(table, began, header, log)


def discard_game(home: Path, game: str) -> None:
    with suppress(StoreError), closing(GameStore(home)) as store:
        store.claim(game)
        store.forget(game)


class Autosaver:
    """After a failure it warns once and saves no more of that game, whose log would have a gap."""

    def __init__(
        self, home: Path, table: str, header: Callable[[Deal], Header], warn: Callable[[str], None]
    ) -> None:
        self._store = GameStore(home)
        self.saving = False
        self._home = home
        self._table = table
        self._header = header
        self._warn = warn
        self._failed = False

    def claim(self) -> None:
        """For a resumed game, before anyone hears of it. Raises BadInput."""
        self._store.claim(self._table)

    def close(self) -> None:
        self._store.close()

    def carry_out(self, effect: SaveDeal | SaveMove | AddToHistory | DeleteSave) -> None:
        try:
            match effect:
                case SaveDeal(deal) if not self._failed:
                    self._store.keep(self._table, msgspec.json.encode(self._header(deal)).decode())
                    self.saving = True
                case SaveMove(number, logged) if self.saving:
                    self._store.record(self._table, number, msgspec.json.encode(logged).decode())
                case AddToHistory(record):
                    add_to_history(self._home, record)
                case DeleteSave():
                    self.saving = False
                    self._store.forget(self._table)
                    self._failed = False
        except StoreError as error:
            if not self._failed:
                self._warn(str(error))
            self._failed, self.saving = True, False

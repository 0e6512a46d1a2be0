"""Saved games as a host needs them: read back up to their last good move, and put aside."""

import secrets
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace as changed

from engine.cards.game import Games
from engine.cards.model import Key
from engine.errors import BadInput
from engine.net.transport.certificate import new_certificate, pin_in
from engine.net.transport.host_claim import Claim, KnownTable
from engine.store.database import StoreError
from engine.store.saved_games import GameStore, Stored
from engine.table import messages as m
from engine.table.active_game import ActiveGame
from engine.table.progress import branches_before
from engine.table.saved import Aside, Deal, Logged
from engine.table.setup import Setup

_Date = Annotated[float, msgspec.Meta(ge=0, le=2**33)]
_UNREADABLE = msgspec.DecodeError, TypeError, ValueError, RecursionError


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
    aside: Aside | None = None
    table: Key | None = None
    """The id of the table at which it was put aside."""
    removed: m.RemovedList = ()
    former_code: Key | None = None

    @classmethod
    def of(
        cls, roster: m.Roster, certificate: str, owner: str | None, deal: Deal, claim: Claim
    ) -> "Header":
        table = roster.title, roster.level, roster.pace, roster.start_at
        options = roster.timer, roster.code, roster.hints
        return cls(*table, certificate, owner, deal, claim, *options, removed=roster.removed)


@dataclass(frozen=True)
class SavedGame:
    id: str
    began: float
    header: Header
    log: list[Logged]
    damaged: bool = False
    """The store has more moves than these, but the next cannot be used."""
    inherited_now: bool = False
    """It comes from a take-over, and not from the store."""

    @property
    def table(self) -> str:
        """A deserted game goes on at its own table, where its guests look for it."""
        return self.header.table or self.id if self.header.aside == "deserted" else self.id

    @property
    def progress(self) -> m.Progress:
        deal = self.header.deal
        redeal = deal.inherited.redeal if deal.inherited else None
        number = len(self.log) + (redeal.number if redeal else 0)
        return m.Progress(deal.serial, deal.branches or branches_before(redeal), number, redeal)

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
            former_code=kept.former_code,
            removed=kept.removed,
        )

    def players_here(self) -> list[m.Sitter]:
        """Those who sat at the hosting desktop, its owner first."""
        owner, players = self.header.owner, self.header.deal.players
        here = [player for player in players if owner and player.key and player.desktop == owner]
        return sorted(here, key=lambda player: player.key != owner)

    def known_table(self) -> KnownTable:
        kept = self.header
        return KnownTable(self.table, kept.deal.players, kept.claim, pin_in(kept.certificate))

    def playable(self, games: Games) -> tuple["SavedGame", ActiveGame]:
        """Up to its last legal move. Raises BadInput if not even its deal is sound."""
        active = ActiveGame.replayed(games, self.header.deal, self.log, while_legal=True)
        damaged = self.damaged or len(active.log) < len(self.log)
        return replace(self, log=list(active.log), damaged=damaged), active

    def put_aside(self, why: Aside) -> "SavedGame":
        """A copy under a new id. An earlier version resumes as a new table, without rivals."""
        header = changed(self.header, aside=why, table=self.table)
        aside = SavedGame(secrets.token_hex(6), self.began, header, list(self.log))
        return aside.as_new_table() if why == "earlier" else aside

    def as_new_table(self) -> "SavedGame":
        certificate = new_certificate()
        new = {"certificate": certificate, "claim": Claim(founder=pin_in(certificate))}
        return replace(self, header=changed(self.header, aside="earlier", **new))

    def stored(self) -> Stored:
        first = self.progress.number - len(self.log) + 1
        moves = [(number, as_text(logged)) for number, logged in enumerate(self.log, first)]
        return Stored(self.id, self.began, as_text(self.header), moves)


@dataclass(frozen=True)
class IdleTable:
    """A table that is taken over between games, when there is nothing to save."""

    roster: m.Roster
    certificate: str
    claim: Claim

    @property
    def table(self) -> str:
        return self.roster.id

    def setup(self) -> Setup:
        roster = self.roster
        return Setup(
            roster.title,
            roster.game,
            roster.rules,
            level=roster.level,
            pace=roster.pace,
            start_at=roster.start_at,
            timer=roster.timer,
            code=roster.code,
            hints=roster.hints,
            removed=roster.removed,
        )


def as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def open_store(home: Path) -> "closing[GameStore]":
    return closing(GameStore(home))


def saved_games(home: Path, damaged: Callable[[str], None] = lambda _: None) -> list[SavedGame]:
    """Those that no process is hosting, newest first. Raises BadInput if none can be read."""
    games = []
    with open_store(home) as store:
        for row in store.read():
            try:
                games.append(read_saved(row))
            except BadInput as error:
                damaged(f"{home}: {error}")
    return games


def resumable_games(home: Path, damaged: Callable[[str], None]) -> list[SavedGame]:
    """Earlier versions come last. A deserted game whose table is open needs another table."""
    with open_store(home) as store:
        return [
            game if game.table == game.id or store.is_free(game.table) else game.as_new_table()
            for game in sorted(saved_games(home, damaged), key=_is_earlier)
        ]


def _is_earlier(saved: SavedGame) -> bool:
    return saved.header.aside == "earlier"


def read_saved(row: Stored) -> SavedGame:
    try:
        header = msgspec.json.decode(row.header, type=Header)
        table, began = msgspec.convert((row.id, row.began), tuple[Key, _Date])
        table.encode()
    except _UNREADABLE as error:
        raise BadInput(f"a saved game is damaged: {error}") from error
    try:
        pin_in(header.certificate)
    except ValueError:  # the game is still good, though its guests must join it by hand
        header = changed(header, certificate=new_certificate())
    log: list[Logged] = []
    first = 1 + (header.deal.inherited.redeal.number if header.deal.inherited else 0)
    with suppress(*_UNREADABLE):
        for due, (number, move) in enumerate(row.moves, first):
            if number != due:
                break
            log.append(msgspec.json.decode(move, type=Logged))
    return SavedGame(table, began, header, log, damaged=len(log) < len(row.moves))


def with_own_phones(home: Path, inherited: SavedGame) -> SavedGame:
    """If this machine hosted the table before, its phones find their page and their seats again."""
    with suppress(BadInput):
        for old in saved_games(home):
            if old.header.phones and inherited.id in (old.id, old.header.table):
                keys = {p.name: p.key for p in old.header.deal.players if p.web}
                deal = inherited.header.deal
                players = tuple(
                    changed(p, key=keys.get(p.name)) if p.web else p for p in deal.players
                )
                deal = changed(deal, players=players)
                header = changed(inherited.header, deal=deal, phones=old.header.phones)
                return replace(inherited, header=header)
    return inherited


def discard_game(home: Path, game: str) -> None:
    with suppress(StoreError), open_store(home) as store:
        store.claim(game)
        store.forget(game)


def keep_as_earlier(home: Path, saved: SavedGame) -> None:
    """Another version goes on. If the store cannot be written, this one stays as it is."""
    with suppress(StoreError), open_store(home) as store:
        store.claim(saved.id)
        store.write(saved.put_aside("earlier").stored())
        store.forget(saved.id)

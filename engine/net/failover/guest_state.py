"""Someone who goes to a table, and what they remember of it when the connection breaks."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from engine.cards.game import Games
from engine.net.address import Door
from engine.net.transport.client import Knock
from engine.net.transport.host_claim import MOST_DOORS, Claim, Lineage
from engine.net.transport.identity import key_of
from engine.table import messages as m
from engine.table.effects import Report
from engine.table.update_log import Witness


@dataclass
class Visitor:
    sit: m.Sit
    secret: bytes = field(repr=False)
    games: Games
    code: str | None = field(default=None, repr=False)
    home: Path | None = None
    """Where finished games are kept, and one that this visitor comes to host."""
    report: Callable[[Report], None] = lambda _: None
    """Hears the news of a table that is hosted here."""
    eager: bool = False
    """Takes over without being asked."""
    patience: float | None = None
    """For how many seconds a lost table is looked for."""


class Memory:
    def __init__(self, visitor: Visitor, table: str) -> None:
        self.table = table
        self.key = key_of(visitor.secret)
        self.roster: m.Roster | None = None
        self.witness = Witness()
        self.doors: list[Door] = []
        """Those of its hosts, the latest first."""
        self._games = visitor.games
        self._claim, self._pin = Claim(), ""

    @property
    def sitter(self) -> m.Sitter | None:
        sitters = self.roster.sitters if self.roster else ()
        return next((sitter for sitter in sitters if sitter.key == self.key), None)

    @property
    def playing(self) -> bool:
        return self.roster is not None and self.roster.playing

    @property
    def could_host(self) -> bool:
        begin, sitter = self.witness.begin, self.sitter
        if self.roster is None or begin is None or sitter is None or self.witness.number is None:
            return False
        stools = [player.stool for player in begin.players]
        as_dealt = stools == [other.stool for other in self.roster.sitters]
        able = sitter.heir and begin.game in self._games
        return able and as_dealt and begin.seat == stools.index(sitter.stool)

    def lineage(self) -> Lineage:
        sitters = self.roster.sitters if self.roster else ()
        return Lineage(self.table, sitters, self._claim, self._pin, tuple(self.doors))

    def enter(self, door: Door, answer: Knock) -> None:
        others = (other for other in self.doors if other.pin != answer.pin)
        self.doors = [Door(door.addresses, door.port, answer.pin), *others][:MOST_DOORS]
        self.come_under(answer.welcome.claim, answer.pin)

    def come_under(self, claim: Claim, pin: str) -> None:
        self._claim, self._pin = replace(claim, founder=claim.founder or pin), pin

    def hear(self, notice: m.Notice) -> None:
        self.witness.hear(notice)
        if isinstance(notice, m.Roster):
            self.roster = notice
            self._claim = replace(self._claim, epoch=notice.epoch)

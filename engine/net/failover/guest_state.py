"""Someone who goes to a table, and what they remember of it when the connection breaks."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from engine.cards.game import Games
from engine.net.address import Endpoint
from engine.net.transport.client import Connection
from engine.net.transport.host_claim import MOST_ENDPOINTS, Claim, KnownTable
from engine.net.transport.identity import key_of
from engine.table import messages as m
from engine.table.last_seen import LastSeen, can_go_on
from engine.table.reports import Report
from engine.table.update_log import UpdateLog


@dataclass
class JoinOptions:
    sit: m.Sit
    secret: bytes = field(repr=False)
    games: Games
    code: str | None = field(default=None, repr=False)
    home: Path | None = None
    """Where finished games are kept, and one that this guest comes to host."""
    report: Callable[[Report], None] = lambda _: None
    """Hears the news of a table that is hosted here."""
    eager: bool = False
    """Takes over without being asked, and hosts without a window."""
    timeout: float | None = None
    """For how many seconds a lost table is looked for."""


class LastKnownState:
    def __init__(self, options: JoinOptions, table: str) -> None:
        self.table = table
        self.key = key_of(options.secret)
        self.roster: m.Roster | None = None
        self.update_log = UpdateLog(options.games)
        self.endpoints: list[Endpoint] = []
        """Those of its hosts, the latest first."""
        self._games = options.games
        self._eager = options.eager
        self._claim, self._pin = Claim(), ""

    @property
    def sitter(self) -> m.Sitter | None:
        sitters = self.roster.sitters if self.roster else ()
        return next((sitter for sitter in sitters if sitter.key == self.key), None)

    @property
    def could_host(self) -> bool:
        roster, sitter, seen = self.roster, self.sitter, self.update_log.last_seen()
        if roster is None or sitter is None or not sitter.heir or roster.game not in self._games:
            return False
        known = {option.name for option in self._games[roster.game].house_rules.options}
        return known >= roster.rules.keys() and (seen is None or can_go_on(self._games, seen))

    @property
    def outlives_its_host(self) -> bool:
        """Whether a game may be resumed, or someone could host the table between games."""
        if self.roster is None or self.roster.playing:
            return self.roster is not None
        others = [guest for guest in self.roster.guests if guest.key not in (None, self.key)]
        here = self.could_host and (bool(others) or not self._eager)
        return here or any(other.reopens for other in others)

    def known_table(self) -> KnownTable:
        sitters = self.roster.sitters if self.roster else ()
        return KnownTable(self.table, sitters, self._claim, self._pin, tuple(self.endpoints))

    def enter(self, endpoint: Endpoint, answer: Connection) -> None:
        others = (other for other in self.endpoints if other.pin != answer.pin)
        self.endpoints = [Endpoint(endpoint.addresses, endpoint.port, answer.pin), *others][
            :MOST_ENDPOINTS
        ]
        self.come_under(answer.welcome.claim, answer.pin)

    def come_under(self, claim: Claim, pin: str) -> None:
        self._claim, self._pin = replace(claim, founder=claim.founder or pin), pin

    def hear(self, notice: m.Notice) -> LastSeen | None:
        """Gives the version that was seen so far, if the table turns out to lack some of it."""
        if isinstance(notice, m.Roster):
            self.roster = notice
            self._claim = replace(self._claim, epoch=notice.epoch)
        return self.update_log.hear(notice)

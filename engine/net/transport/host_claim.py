"""Who hosts a table by right: its founder, or a seated heir. Guests look for the highest claim."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from engine.cards.model import MOST_SEATS, Count
from engine.net.address import DEFAULT_PORT, Endpoint, is_nearby
from engine.net.errors import Malformed
from engine.net.transport.identity import Prove, fingerprint
from engine.table.messages import Epoch, MoveNumber, Progress, Sitter

MOST_ENDPOINTS = 6

_LONGEST_LEAP = 1000  # so that nobody can use up all the epochs at once


class Claim(Struct, frozen=True):
    epoch: Epoch = 0
    founder: Annotated[str, Meta(max_length=64)] = ""
    """The pin of the table's first host."""
    heir: Prove | None = None
    """A later host's signature of its own pin and the table's id."""
    gathering: bool = False
    """The heir is still waiting for enough guests."""
    desktops: Count = 1
    """How many are at this host now, its own included."""
    former: Annotated[tuple[Endpoint, ...], Meta(max_length=MOST_ENDPOINTS)] = ()
    """Where the game was hosted before, for a network without multicast."""
    progress: Progress | None = None
    """None from the first release, which has none of the following either."""
    people: Count = 0
    """How many play at this host now, on phones too."""
    attended: bool = False
    """Someone at the host can be asked."""
    waiting: bool = False
    """No guest has come back to its game yet."""
    tied_at: MoveNumber | None = None
    """Its move number when it found another version with as many people."""
    yields: bool = False
    """Its person has chosen the other version."""


class Rank(NamedTuple):
    epoch: int
    seniority: int
    """The founder's is the highest, and then the lowest stool's."""


@dataclass(frozen=True)
class KnownTable:
    """A table as someone last knew it: who sat there, and under which host."""

    table: str
    sitters: Sequence[Sitter]
    claim: Claim
    pin: str
    visited: tuple[Endpoint, ...] = ()
    """The endpoints at which a guest has sat, the latest first."""

    @property
    def endpoints(self) -> list[Endpoint]:
        """Of its hosts so far. They have no pin, since a desktop that hosts again has a new one."""
        told = (
            endpoint for endpoint in self.claim.former if all(map(is_nearby, endpoint.addresses))
        )
        endpoints = (
            Endpoint(endpoint.addresses, endpoint.port) for endpoint in (*self.visited, *told)
        )
        return list(dict.fromkeys(endpoints))[:MOST_ENDPOINTS]

    def likely_endpoints(self) -> list[Endpoint]:
        """Wherever it might be hosted now."""
        heirs = (s.address for s in self.sitters if s.address and is_nearby(s.address))
        return [*self.endpoints, *(Endpoint((address,), DEFAULT_PORT) for address in heirs)]

    @property
    def rank(self) -> Rank:
        return self.rank_of(self.claim, self.pin) or Rank(self.claim.epoch, -MOST_SEATS)

    def rank_of(self, claim: Claim, pin: str) -> Rank | None:
        """None for a claim by anyone who was not at the table."""
        if claim.epoch > self.claim.epoch + _LONGEST_LEAP:
            return None
        if pin == (self.claim.founder or self.pin) and not claim.gathering:
            return Rank(claim.epoch, 1)
        heir = self.heir(claim, pin)
        return None if heir is None else Rank(claim.epoch, -heir.stool)

    def heir(self, claim: Claim, pin: str) -> Sitter | None:
        key = claim.heir and _signer(claim.heir, pin, self.table)
        return next((sitter for sitter in self.sitters if key and sitter.key == key), None)


@lru_cache(maxsize=64)
def _signer(proof: Prove, pin: str, table: str) -> str | None:
    with suppress(Malformed):
        return fingerprint(proof, pin, table, "heir")
    return None

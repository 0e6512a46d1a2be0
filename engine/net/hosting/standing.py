"""A host's standing against others who may host its table: its claim, and who they might be."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from engine.net.discovery.browser import Listing
from engine.net.transport.host_claim import Claim, KnownTable
from engine.table import reports
from engine.table.messages import Roster, Sitter
from engine.table.table import Table

_RIVALS_FOR = 3600.0  # after an heir has dropped out
_MOST_DROPPED = 24


class Standing:
    """`earlier` is who sat at the table before it opened here."""

    def __init__(
        self,
        table: Table,
        claim: Claim,
        pin: str,
        earlier: Sequence[Sitter],
        report: Callable[[reports.Report], None],
        clock: Callable[[], float],
        *,
        attended: bool,
    ) -> None:
        self._table = table
        self._claim = claim
        self._pin = pin
        self._report = report
        self._clock = clock
        self._attended = attended
        self._tied_at: int | None = None
        self._asked = self._yields = False
        self._dropped = {s.key: (s, clock()) for s in earlier if s.heir and s.key}

    @property
    def saved_claim(self) -> Claim:
        """Without what holds only for the moment."""
        return replace(self._claim, epoch=self._table.epoch)

    def claim(self) -> Claim:
        roster, progress = self._table.roster(), self._table.progress
        return replace(
            self._claim,
            epoch=roster.epoch,
            desktops=1 + len({guest.desktop for guest in roster.guests if not guest.away}),
            progress=progress,
            people=sum(not (sitter.bot or sitter.away) for sitter in roster.sitters),
            attended=self._attended,
            waiting=roster.stranded or not (roster.playing or progress.over),
            tied_at=self._tied_at,
            yields=self._yields,
        )

    def known_table(self) -> KnownTable:
        roster = self._table.roster()
        sitters = *roster.sitters, *self._dropped_heirs(roster)
        return KnownTable(roster.id, sitters, self.saved_claim, self._pin)

    @property
    def may_have_rivals(self) -> bool:
        """An earlier host may be back, and any heir who is not here may be hosting."""
        roster = self._table.roster()
        absent = any(s.heir and s.key and (s.away or s.stand_in) for s in roster.sitters)
        return absent or self._claim.heir is not None or bool(self._dropped_heirs(roster))

    def note_tie(self, rival: Listing | None, *, ask: bool) -> None:
        number = self._table.progress.number
        if rival is None or rival.claim.progress is None:
            if self._asked:
                self._report(reports.Untied())
            self._tied_at, self._asked, self._yields = None, False, False
            return
        self._tied_at = number if self._tied_at is None else self._tied_at
        if ask and not self._asked:
            self._asked = True
            self._report(reports.Tied(rival.table.host, number, rival.claim.progress.number))

    def yield_to_rival(self) -> None:
        """The answer to `Tied`."""
        self._yields = self._asked

    def _dropped_heirs(self, roster: Roster) -> list[Sitter]:
        listed = {sitter.key for sitter in roster.sitters} | {each.key for each in roster.removed}
        since = self._clock() - _RIVALS_FOR
        return [s for s, when in self._dropped.values() if when > since and s.key not in listed]

    def note_drop(self, sitter: Sitter | None) -> None:
        if sitter is not None and sitter.heir and sitter.key and not sitter.stand_in:
            self._dropped.pop(sitter.key, None)
            self._dropped[sitter.key] = sitter, self._clock()
            self._dropped = dict(list(self._dropped.items())[-_MOST_DROPPED:])

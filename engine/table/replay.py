"""A record played through again, so that any moment of it can be shown from any seat."""

from pathlib import Path

from msgspec.structs import replace

from engine.cards.game import Games, game_named
from engine.cards.model import Cards, Face, Note, Seat, Spot
from engine.cards.visibility import events_for, view_for
from engine.decoding import read_file
from engine.errors import BadInput
from engine.table import messages as m
from engine.table.active_game import ActiveGame, Moment
from engine.table.records import MOST_BYTES, read_record
from engine.table.saved import Record
from engine.table.scoreboard import Scoreboard
from engine.table.update_log import known_after
from engine.table.validation import GameValidator, InvalidNotice


def load_replay(path: Path, games: Games) -> "Replay":
    try:
        return Replay(read_record(read_file(path, MOST_BYTES)), games)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from error


class Replay:
    """Its steps are what a watcher saw before any take-over, and then the last host's own log."""

    def __init__(self, record: Record, games: Games) -> None:
        """Raises BadInput, unless the moves are legal and lead to the recorded result."""
        deal = record.deal
        self.record = record
        self._game = game_named(deal.game, games)
        self._moments: list[Moment] = []
        self._active = active = ActiveGame.replayed(games, deal, record.log, self._moments.append)
        if not active.winners or (active.winners, active.scores) != (record.winners, record.scores):
            raise BadInput("it is damaged: its moves do not lead to its result")
        self._before = deal.inherited.before if deal.inherited else ()
        if deal.inherited is not None:
            try:
                GameValidator(self._game, len(deal.players), deal.rules).check_seen(self._before)
            except InvalidNotice as error:
                raise BadInput(f"it is damaged: {error}") from error
            stools, heir = [player.stool for player in deal.players], deal.inherited.redeal.stool
            notice = Note("redealt", stools.index(heir) if heir in stools else None)
            self._moments[0] = self._moments[0]._replace(events=[notice])

    def __len__(self) -> int:
        return len(self._before) + len(self._moments)

    @property
    def moves(self) -> int:
        return self._active.number

    def scoreboard(self, step: int) -> Scoreboard | None:
        """None for a record of the first release, which has none."""
        final = self._active.scoreboard
        before = self.record.deal.scoreboard
        return None if before == Scoreboard() else final if step == len(self) - 1 else before

    def number_at(self, step: int) -> int:
        early = step < len(self._before)
        return (self._before[step] if early else self._moments[step - len(self._before)]).number

    def begin(self, seat: Seat | None) -> m.Begin:
        return self._active.begin(seat)

    def update(self, step: int, seat: Seat | None) -> m.Update:
        """As this seat saw it happen. It follows on from the step before."""
        if step < len(self._before):
            seen = self._before[step]
            return m.Update(seen.number, seen.mover, seen.events, seen.view, (), 0, False)
        number, mover, events, position = self._moments[step - len(self._before)]
        view = view_for(seat, self._game.describe(position), snapshot=True)
        return m.Update(number, mover, events_for(seat, events), view, (), 0, False)

    def still(self, step: int, seat: Seat | None) -> m.Update:
        """The table after this step, for someone who saw none before it."""
        update = replace(self.update(step, seat), events=())
        if step >= len(self._before):
            return update
        known = known_after(self._before[: step + 1], self.begin(None))
        return replace(update, view=known.snapshot())

    def hidden(self, step: int) -> dict[Spot, Cards]:
        """The piles that are not face up. Those that were lost with a host stay unknown."""
        if step < len(self._before):
            return {}
        piles = self._game.describe(self._moments[step - len(self._before)].position).piles
        return {pile.spot: pile.cards for pile in piles if pile.face is not Face.UP}

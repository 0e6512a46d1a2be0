"""The game turn by turn: the log's entries, each seat's last turn, and what has changed."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from engine.cards.model import Moved, Note, Seat, Spot, Turned
from engine.presentation.game_ui import GameUi
from engine.presentation.words import TurnCard
from engine.table.messages import Sitter, Update


class Turn(Struct, frozen=True):
    """One entry of the log. Its id is the number of its first move."""

    id: int
    name: str
    colour: int
    cards: tuple[TurnCard, ...] = ()
    lines: tuple[str, ...] = ()
    """Each move in words, for a screen reader and the clipboard."""
    remarks: tuple[str, ...] = ()
    """What the cards alone do not show."""


class Told(NamedTuple):
    """One update in words."""

    moves: Sequence[str]
    remarks: Sequence[str]
    """What else the mover brought about."""
    others: Sequence[str]
    """What is no part of the mover's turn."""


class TurnLog:
    """With `whole`, it has heard the game from its deal."""

    def __init__(self, *, whole: bool = False) -> None:
        self.whole = whole
        self.last: dict[Seat, Turn] = {}
        self.longest: Turn | None = None
        self.changed: set[Spot] = set()
        """By others, since the viewer's own last move. For a watcher, in the latest turn."""
        self._open: dict[Seat, list[Turn]] = {}  # each turn under way, as it was after each move
        self._phase = ""

    def add_move(
        self, update: Update, ui: GameUi, player: Sitter, told: Told, own: Seat | None
    ) -> Turn:
        """`player` is the one who made the move."""
        seat, status, events = update.mover or 0, update.view.status, update.events
        notes = [event for event in events if isinstance(event, Note)]
        if seat == own or (own is None and not self._open):
            self.changed = set()
        steps = self._open.setdefault(
            seat, [Turn(update.number, player.name, player.figure.colour)]
        )
        turn = steps[-1]
        if any(note.key == "undone" for note in notes):
            steps[:] = steps[:-1] or steps
            turn = replace(steps[-1], lines=(*turn.lines, *told.moves))
            steps[-1] = turn
        else:
            cards = (*turn.cards, *ui.words.turn_cards(update))
            turn = Turn(
                turn.id,
                turn.name,
                turn.colour,
                cards,
                (*turn.lines, *told.moves),
                (*turn.remarks, *told.remarks),
            )
            steps.append(turn)
        if seat != own:
            self.changed |= _touched(update)
        if turn.cards:
            self.last[seat] = turn
        else:
            self.last.pop(seat, None)
        if seat not in status.acting or status.phase != self._phase:
            del self._open[seat]
            self.longest = max(self.longest or turn, turn, key=lambda each: len(each.cards))
        return turn

    def follow(self, update: Update, *, dealt: bool) -> None:
        """After every update. A deal leaves nothing to catch up on."""
        self._phase = update.view.status.phase
        if dealt:
            self.last, self.changed, self._open = {}, set(), {}


def _touched(update: Update) -> set[Spot]:
    spots = set()
    for event in update.events:
        if isinstance(event, Moved):
            spots.add(event.target)
            if event.source.seat is not None:  # a shared pile that is drawn from is no news
                spots.add(event.source)
        elif isinstance(event, Turned):
            spots.add(event.spot)
    return spots

"""What a page has been sent already, so that a frame holds only what has changed."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import asdict

from engine.presentation.game_ui import GameUi
from engine.presentation.screen import Screen, SeatState, StoolState
from engine.presentation.seats import seat_name, stool_name
from engine.web.files import VACANT_STOOL, figure_path

_PASSING = "piles", "news", "flights", "refusal"


class Place(Struct, frozen=True):
    """A seat or a stool, with its name for a screen reader and its picture."""

    state: SeatState | StoolState
    name: str
    image: str


class Changes:
    def __init__(self) -> None:
        self._parts: dict[str, object] = {}
        self._screen: dict[str, object] = {}
        self._places: Mapping[int, SeatState | StoolState] = {}

    def forget(self, part: str) -> None:
        self._parts.pop(part, None)

    def of_parts(self, parts: Mapping[str, object]) -> dict[str, object]:
        return _news(self._parts, parts)

    def of_screen(self, screen: Screen) -> dict[str, object]:
        """Without its seats and stools. What tells only of this moment is always there."""
        fields = asdict(screen)
        del fields["seats"], fields["stools"]
        passing = {name: fields.pop(name) for name in _PASSING}
        return passing | _news(self._screen, fields)

    def of_places(self, screen: Screen, ui: GameUi) -> list[Place | None]:
        """None for each that is as it was."""
        states: Sequence[SeatState | StoolState] = screen.seats or screen.stools
        before, self._places = self._places, dict(enumerate(states))
        return [
            None if state == before.get(index) else _place(index, state, ui)
            for index, state in self._places.items()
        ]


def _news(sent: dict[str, object], parts: Mapping[str, object]) -> dict[str, object]:
    changed = {name: part for name, part in parts.items() if name not in sent or part != sent[name]}
    sent |= changed
    return changed


def _place(index: int, state: SeatState | StoolState, ui: GameUi) -> Place:
    sitter = state.sitter
    image = figure_path(sitter.figure, bot=sitter.bot) if sitter else VACANT_STOOL
    if isinstance(state, SeatState):
        return Place(state, seat_name(state, ui.words.card_name), image)
    return Place(state, stool_name(index, state), image)

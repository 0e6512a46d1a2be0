"""Who sits where."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.table.effects import GuestId
from engine.table.messages import Sitter, Stool
from engine.table.names import BOT_NAMES, unique_name

# Each newcomer sits as far from the others as there is room for.
SPREAD: tuple[Stool, ...] = (0, 6, 3, 9, 1, 7, 4, 10, 2, 8, 5, 11)


class Stools:
    def __init__(self) -> None:
        self._sitters: dict[GuestId, Sitter] = {}  # longest seated first

    def __len__(self) -> int:
        return len(self._sitters)

    def __iter__(self) -> Iterator[GuestId]:
        return iter(tuple(self._sitters))

    def __contains__(self, guest: object) -> bool:
        return guest in self._sitters

    def __getitem__(self, guest: GuestId) -> Sitter:
        return self._sitters[guest]

    def clockwise(self) -> tuple[Sitter, ...]:
        return tuple(sorted(self._sitters.values(), key=lambda sitter: sitter.stool))

    def people(self) -> list[GuestId]:
        return [guest for guest, sitter in self._sitters.items() if not sitter.bot]

    def guest_on(self, stool: Stool) -> GuestId | None:
        return next((guest for guest in self._sitters if self[guest].stool == stool), None)

    def first_vacant(self, among: Sequence[Stool]) -> Stool | None:
        return next((stool for stool in among if self.guest_on(stool) is None), None)

    def seat(self, guest: GuestId, stool: Stool, name: str, *, bot: bool) -> Sitter:
        self._sitters[guest] = Sitter(stool, unique_name(name, self._names()), bot, ready=bot)
        return self[guest]

    def spare_bot_name(self) -> str:
        return next(name for name in BOT_NAMES if name not in self._names())

    def stand_in(self, bot: GuestId, leaver: Sitter) -> None:
        self._sitters[bot] = replace(leaver, bot=True, ready=True, stand_in=True)

    def set_ready(self, guest: GuestId, ready: bool) -> None:
        self._sitters[guest] = replace(self[guest], ready=ready)

    def vacate(self, guest: GuestId) -> Sitter:
        return self._sitters.pop(guest)

    def _names(self) -> set[str]:
        return {sitter.name for sitter in self._sitters.values()}

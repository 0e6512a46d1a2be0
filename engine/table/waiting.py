"""Those who came to play and had to watch: they get the next free seat, or a bot's."""

from engine.table import messages as m
from engine.table.effects import GuestId, Refusal
from engine.table.game_flow import GameFlow
from engine.table.seating import Seating


class WaitingList:
    def __init__(self, seating: Seating, flow: GameFlow) -> None:
        self._seating = seating
        self._flow = flow
        self._wishes: dict[GuestId, m.Sit] = {}  # longest waiting first

    @property
    def names(self) -> tuple[str, ...]:
        watchers = self._seating.watchers
        return tuple(watchers[guest] for guest in self._wishes if guest in watchers)

    def note(self, guest: GuestId, wish: m.Sit) -> None:
        """A watcher waits for a seat unless they asked only to watch."""
        if wish.watch:
            self._wishes.pop(guest, None)
        else:
            self._wishes[guest] = wish

    def stool_for(self, wish: m.Sit) -> m.Stool:
        """Between games. At a full table, the newest of the host's bots gives way to a person."""
        seating, flow = self._seating, self._flow
        if wish.watch:
            raise Refusal("watching")
        if flow.active is not None:
            raise Refusal("playing")
        bots = [guest for guest, sitter in seating.sitters.items() if sitter.level is not None]
        if bots and not wish.bot and len(seating.sitters) >= flow.capacity:
            seating.dismiss(bots[-1])
        wished = [] if wish.stool is None or flow.scenario else [wish.stool]
        return seating.vacant([*wished, *flow.stool_order], flow.capacity)

    def settle(self) -> None:
        """After every change."""
        self._wishes = {g: wish for g, wish in self._wishes.items() if g in self._seating.watchers}
        for guest, wish in list(self._wishes.items()):
            try:
                stool = self.stool_for(wish)
            except Refusal:
                continue
            self._seating.seat(guest, stool, self._wishes.pop(guest))
            self._flow.deserted = None

    def give_seat(self, name: str, stool: m.Stool) -> None:
        """During a game, a bot's seat with its cards."""
        seating = self._seating
        guest, bot = seating.watcher_named(name), seating.guest_on(stool)
        if guest is None or guest not in self._wishes:
            raise Refusal("not_waiting", name)
        if bot is None or seating.sitters[bot].level is None:
            raise Refusal("not_a_bot")
        seating.dismiss(bot)
        seating.seat(guest, stool, self._wishes.pop(guest))
        self._flow.players_changed()

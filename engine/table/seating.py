"""Who sits where, and who watches."""

from collections.abc import Mapping, Sequence
from itertools import count

from msgspec.structs import replace

from engine.cards.model import Reason
from engine.table import messages as m
from engine.table import reports
from engine.table.effects import Disconnect, Effect, GuestId, Refusal, Send, StartBot
from engine.table.text import BOT_NAMES, unique_name

# Each newcomer sits as far from the others as there is room for.
SPREAD: tuple[m.Stool, ...] = (0, 6, 3, 9, 1, 7, 4, 10, 2, 8, 5, 11)


class Seating:
    """It adds the effects of each change to the table's own list."""

    def __init__(self, effects: list[Effect]) -> None:
        self.sitters: dict[GuestId, m.Sitter] = {}  # longest seated first
        self.watchers: dict[GuestId, str] = {}
        self.wants_records: set[GuestId] = set()
        """Those who want the records of games."""
        self.features: dict[GuestId, tuple[m.Feature, ...]] = {}
        """The features of the guests who may run another release."""
        self._effects = effects
        self._ids = count()
        self.owner: GuestId | None = None
        self._keys: dict[GuestId, str] = {}
        self._addresses: dict[GuestId, str] = {}
        self._browsers: set[GuestId] = set()
        self.desktop: str | None = None
        """The owner's key."""

    @property
    def everyone(self) -> list[GuestId]:
        return [*self.sitters, *self.watchers]

    @property
    def people(self) -> list[GuestId]:
        return [guest for guest, sitter in self.sitters.items() if not sitter.bot]

    @property
    def host(self) -> GuestId | None:
        present = (guest for guest in self.people if not self.sitters[guest].away)
        return self.owner if self.owner in self.sitters else next(present, None)

    @property
    def attended(self) -> bool:
        """Whether a person is at the hosting desktop, to decide how long to wait."""
        sitter = None if self.owner is None else self.sitters.get(self.owner)
        return self.owner is not None and not (sitter and sitter.bot)

    def runs_this_program(self, guest: GuestId) -> bool:
        return guest == self.owner or guest in self._browsers

    def has_hosts_rights(self, guest: GuestId) -> bool:
        """The owner keeps them while watching, as at a big screen."""
        return guest == self.host or (guest == self.owner and guest in self.watchers)

    def admit(
        self,
        *,
        owner: bool = False,
        key: str | None = None,
        address: str | None = None,
        web: bool = False,
    ) -> GuestId:
        guest = GuestId(next(self._ids))
        if key is not None:
            self._keys[guest] = key
        if address is not None:
            self._addresses[guest] = address
        if web:
            self._browsers.add(guest)
        if owner:
            self.owner, self.desktop = guest, key
        return guest

    def key_of(self, guest: GuestId) -> str | None:
        return self._keys.get(guest)

    def address_of(self, guest: GuestId, *, alone: bool = False) -> str | None:
        """With `alone`, only if nobody else at the table has it."""
        address = self._addresses.get(guest)
        others = (self._addresses.get(other) for other in self.everyone if other != guest)
        return None if alone and address in others else address

    def watcher_named(self, name: str) -> GuestId | None:
        return next((guest for guest, other in self.watchers.items() if other == name), None)

    def tell_all(self, notice: m.Notice) -> None:
        self._effects += (Send(guest, notice) for guest in self.everyone)

    def clockwise(self) -> tuple[m.Sitter, ...]:
        return tuple(sorted(self.sitters.values(), key=lambda sitter: sitter.stool))

    def published(self, *, older_heirs: bool) -> tuple[m.Sitter, ...]:
        """Phones go without their keys, or an older heir would count them for its majority."""
        sitters = (replace(s, key=None) if s.web else s for s in self.clockwise())
        return tuple(s if older_heirs or s.reopens else replace(s, heir=False) for s in sitters)

    def guest_on(self, stool: m.Stool) -> GuestId | None:
        return next((guest for guest, s in self.sitters.items() if s.stool == stool), None)

    def name_of(self, guest: GuestId) -> str:
        return self.sitters[guest].name if guest in self.sitters else self.watchers[guest]

    def vacant(self, among: Sequence[m.Stool], capacity: int) -> m.Stool:
        stool = next((stool for stool in among if self.guest_on(stool) is None), None)
        if stool is None or len(self.sitters) >= capacity:
            raise Refusal("full")
        return stool

    def seat(self, guest: GuestId, stool: m.Stool, wish: m.Sit) -> None:
        self.watchers.pop(guest, None)
        name = unique_name(wish.name, self._names())
        figure = wish.figure or m.Figure(pose=stool if wish.bot else 0, colour=stool, look=stool)
        self.sitters[guest] = m.Sitter(stool, name, figure=figure, key=self._keys.get(guest))
        self._introduce(guest, wish)
        self._effects += Send(guest, m.Seated(stool)), reports.Seated(name)

    def seat_bot(self, stool: m.Stool, level: str) -> None:
        bot, name = self.admit(), next(name for name in BOT_NAMES if name not in self._names())
        self._effects.append(StartBot(bot, level))
        self.seat(bot, stool, m.Sit(name, bot=True))
        self.change(bot, level=level)

    def let_watch(self, guest: GuestId, name: str, why: Refusal) -> None:
        if len(self.watchers) >= m.MOST_WATCHERS:
            crowded = Refusal("too_many_watchers", m.MOST_WATCHERS)
            raise crowded if why.reason.key == "watching" else why
        self.watchers[guest] = unique_name(name, self._names())
        self._effects.append(Send(guest, m.Watching(self.watchers[guest], why.reason)))

    def stand_up(self, guest: GuestId) -> m.Sitter:
        if len(self.watchers) >= m.MOST_WATCHERS:
            raise Refusal("too_many_watchers", m.MOST_WATCHERS)
        sitter = self.sitters.pop(guest)
        self.watchers[guest] = sitter.name
        self._effects.append(Send(guest, m.Watching(sitter.name, Reason("watching"))))
        self._effects.append(reports.Left(sitter.name))
        return sitter

    def stand_in(self, leaver: m.Sitter, level: str) -> GuestId:
        bot = self.admit()
        self.sitters[bot] = replace(
            leaver, bot=True, ready=True, stand_in=True, away=False, wish=None, level=level
        )
        self._effects.append(StartBot(bot, level))
        return bot

    def expect(self, player: m.Sitter, level: str) -> None:
        """Seat a player of a saved game: away if they can prove the seat, and otherwise a bot."""
        if player.key is None and not player.bot:
            self.stand_in(player, level)
            return
        guest = self.admit()
        away = player.key is not None and not player.stand_in
        level = player.level or level
        self.sitters[guest] = replace(
            player, away=away, ready=not away, wish=None, level=None if away else level
        )
        if not away:
            self._effects.append(StartBot(guest, level))

    def reseat(self, players: Sequence[m.Sitter], level: str) -> None:
        """For another game than the one that they sat down to. Whoever is not in it watches."""
        present = {g: s for g, s in self.sitters.items() if s.level is None and not s.away}
        for guest in [guest for guest in self.sitters if guest not in present]:
            self._forget(guest)
            self._effects.append(Disconnect(guest))
        self.sitters.clear()
        for player in players:
            keyed = (g for g, sitter in present.items() if sitter.key and sitter.key == player.key)
            if (own := next(keyed, None)) is None:
                self.expect(player, level)
            else:
                kept = replace(present.pop(own), stool=player.stool, name=player.name, wish=None)
                self.sitters[own] = kept
                self._effects.append(Send(own, m.Seated(player.stool)))
        for guest, sitter in present.items():
            try:
                self.let_watch(guest, sitter.name, Refusal("playing"))
            except Refusal as refusal:
                self._effects.append(Send(guest, m.Farewell(refusal.reason)))
                self.dismiss(guest)

    def give_back(self, guest: GuestId, wish: m.Sit) -> bool:
        """Return the seat that this guest's key proves, whoever holds it. A name proves nothing."""
        key = self._keys.get(guest)
        holder = next((other for other, s in self.sitters.items() if key and s.key == key), None)
        if holder is None:
            return False
        # The holder may be their own old connection, which has not yet been missed.
        self._effects += Send(holder, m.Farewell(Reason("replaced"))), Disconnect(holder)
        self._forget(holder)
        self.watchers.pop(guest, None)
        in_order = {guest if g == holder else g: sitter for g, sitter in self.sitters.items()}
        self.sitters.clear()
        self.sitters.update(in_order)
        self.change(guest, stand_in=False, away=False, level=None)
        self._introduce(guest, wish)
        sitter = self.sitters[guest]
        self._effects += Send(guest, m.Seated(sitter.stool)), reports.Back(sitter.name)
        return True

    def change(self, guest: GuestId, **changes: object) -> None:
        self.sitters[guest] = replace(self.sitters[guest], **changes)

    def move(self, guest: GuestId, stool: m.Stool, *, later: bool) -> None:
        """Whoever asks first gets a stool. Asking for one's own withdraws a wish."""
        others = (sitter for other, sitter in self.sitters.items() if other != guest)
        if any(stool in (sitter.stool, sitter.wish) for sitter in others):
            raise Refusal("stool_taken")
        if later:
            self.change(guest, wish=None if stool == self.sitters[guest].stool else stool)
        else:
            self.change(guest, stool=stool, wish=None)
            self._effects.append(Send(guest, m.Seated(stool)))

    def rearrange(self, stools: Mapping[GuestId, m.Stool]) -> None:
        for guest, stool in stools.items():
            if stool != self.sitters[guest].stool:
                self.change(guest, stool=stool, wish=None)
                self._effects.append(Send(guest, m.Seated(stool)))

    def after_game(self) -> None:
        for guest, sitter in list(self.sitters.items()):
            if sitter.stand_in or (sitter.away and not sitter.web):
                self.dismiss(guest)
            elif sitter.wish is not None:
                self.move(guest, sitter.wish, later=False)

    def dismiss(self, guest: GuestId) -> m.Sitter | None:
        self.watchers.pop(guest, None)
        self._forget(guest)
        sitter = self.sitters.pop(guest, None)
        self._effects.append(Disconnect(guest))
        if sitter is not None and not sitter.stand_in:
            self._effects.append(reports.Left(sitter.name))
        return sitter

    def _introduce(self, guest: GuestId, wish: m.Sit) -> None:
        address = self._addresses.get(guest) if wish.heir else None
        self.change(guest, bot=wish.bot, ready=wish.bot)
        self.change(guest, beside=wish.beside, heir=wish.heir, address=address)
        reopens = wish.heir and wish.features is not None
        self.change(guest, web=guest in self._browsers, reopens=reopens)

    def _forget(self, guest: GuestId) -> None:
        self.wants_records.discard(guest)
        self._browsers.discard(guest)
        self.features.pop(guest, None)
        self._keys.pop(guest, None)
        self._addresses.pop(guest, None)

    def _names(self) -> set[str]:
        return {*(sitter.name for sitter in self.sitters.values()), *self.watchers.values()}

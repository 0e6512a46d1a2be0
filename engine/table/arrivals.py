"""Who comes to a table and who goes: sitting down, returning, standing up and being removed."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.cards.model import Reason
from engine.cards.options import Rules
from engine.table import messages as m
from engine.table import reports
from engine.table.catch_up import CatchUp
from engine.table.chat import Chat
from engine.table.choices import Choices
from engine.table.effects import Effect, GuestId, Refusal, Send
from engine.table.features import first_features, knows_game, lacking
from engine.table.game_flow import GameFlow
from engine.table.removals import Removals
from engine.table.seating import Seating
from engine.table.setup import Setup
from engine.table.text import LONGEST_NAME, one_line
from engine.table.waiting import WaitingList


class Arrivals:
    """`announce` has the roster sent, also if only the guest who has returned lacks it."""

    def __init__(
        self,
        setup: Setup,
        seating: Seating,
        flow: GameFlow,
        choices: Choices,
        catch_up: CatchUp,
        chat: Chat,
        effects: list[Effect],
        announce: Callable[[], None],
    ) -> None:
        self.removals = Removals(setup.removed)
        self.waiting = WaitingList(seating, flow)
        self._level = setup.level
        self._seating = seating
        self._sitters = seating.sitters
        self._flow = flow
        self._choices = choices
        self._catch_up = catch_up
        self._chat = chat
        self._effects = effects
        self._announce = announce
        self._older: set[GuestId] = set()

    def sit(self, guest: GuestId, request: m.Sit) -> None:
        seating, flow = self._seating, self._flow
        if guest in self._sitters and request.watch:
            self._stand_up(guest)
            return
        if guest in self._sitters:
            raise Refusal("already_seated")
        request = self._checked(guest, request)
        self.waiting.note(guest, request)
        if request.records:
            seating.wants_records.add(guest)
        flow.show_ending(guest, request.missed)
        restored = not request.watch and flow.restore_for(seating.key_of(guest))
        if restored:
            self.drop_outdated()
            self._catch_up.expect_news(resumed=True)
        if not request.watch and seating.give_back(guest, request):
            flow.keep_players()
            self._announce()
            for other in seating.everyone if restored else ():
                if other != guest:
                    flow.show_game(other)
            self._catch_up.welcome(guest, request.seen)
            return
        try:
            stool = self.waiting.stool_for(request)
        except Refusal as refusal:
            if not (request.or_watch or request.watch) or guest in seating.watchers:
                raise
            seating.let_watch(guest, request.name, refusal)
            self._announce()
            flow.show_game(guest)
        else:
            seating.seat(guest, stool, request)
            flow.deserted = None

    def let_go(self, guest: GuestId) -> None:
        self._chat.forget(guest)
        self._older.discard(guest)
        leaver = self._seating.dismiss(guest)
        if leaver is not None and self._flow.active is not None:
            self._flow.show_game(self._seating.stand_in(leaver, self._level))

    def remove(self, host: GuestId, guest: GuestId | None) -> None:
        seating = self._seating
        if guest is None or guest in (host, seating.owner):
            raise Refusal("nobody_to_remove")
        sitter = self._sitters.get(guest)
        if sitter is None or sitter.key or sitter.level is None:
            key = sitter.key if sitter else seating.key_of(guest)
            self.removals.add(seating.name_of(guest), key, seating.address_of(guest, alone=True))
            for other in [g for g in seating.watchers if key and seating.key_of(g) == key]:
                self._send_away(other, Reason("removed"))
            for other in [g for g, s in self._sitters.items() if key and s.key == key]:
                seating.change(other, key=None)  # or they would still count as an heir
        self._send_away(guest, Reason("removed"))
        self._flow.keep_players()

    def readmit(self, name: str) -> None:
        """During the same game, their seat is theirs again."""
        removed = self.removals.lift(name)
        for guest, sitter in self._sitters.items():
            if sitter.stand_in and sitter.name == name and sitter.key is None:
                self._seating.change(guest, key=removed.key)
        self._flow.keep_players()

    def configure(self, request: m.Configure) -> None:
        """The host is warned by a refusal, and may then insist."""
        game, rules = self._choices.check_game(request)
        outdated = self._outdated(game.name, rules)
        if outdated and not request.anyway:
            raise Refusal("guests_outdated", ", ".join(map(self._seating.name_of, outdated)))
        self._choices.set_game(game, rules)
        self._flow.deserted = None
        self.drop_outdated()

    def uninformed(self) -> list[str]:
        """The players of the first release, which shows no match, head start or early finish."""
        return [sitter.name for guest, sitter in self._sitters.items() if guest in self._older]

    def drop_outdated(self) -> None:
        """Send away the guests who would misread the game, after it or its rules changed."""
        game = self._flow.game.name
        for guest, needs in self._outdated(game, self._flow.rules).items():
            self._effects.append(reports.Outdated(self._seating.name_of(guest), needs))
            self._send_away(guest, Reason("unknown_game", (f"{game}, {needs}",)))
        for guest, features in self._seating.features.items():
            if guest in self._sitters and not knows_game(features, game):
                self._seating.change(guest, heir=False, reopens=False, address=None)

    def _checked(self, guest: GuestId, request: m.Sit) -> m.Sit:
        seating, flow = self._seating, self._flow
        name, key = one_line(request.name), seating.key_of(guest)
        if not 0 < len(name) <= LONGEST_NAME:
            raise Refusal("bad_name", LONGEST_NAME)
        known = guest == seating.owner or guest in seating.watchers or flow.has_seat_for(key)
        if not known and self.removals.bars(name, key, seating.address_of(guest)):
            raise Refusal("removed")
        if seating.runs_this_program(guest):
            return replace(request, name=name, features=())
        listed = request.features
        listed = first_features(flow.games.values()) if listed is None else listed
        features = seating.features.setdefault(guest, listed)
        if needs := lacking(features, flow.game, flow.rules):
            self._effects.append(reports.Outdated(name, needs))
            raise Refusal("unknown_game", f"{flow.game.name}, {needs}")
        if request.features is None:
            self._older.add(guest)
            if flow.needs_newer_guests:
                self._effects.append(reports.Uninformed(name))
        heir = request.heir and knows_game(features, flow.game.name)
        return replace(request, name=name, heir=heir)

    def _stand_up(self, guest: GuestId) -> None:
        """During a game a bot stands in, and sitting down again takes the seat back."""
        leaver = self._seating.stand_up(guest)
        if self._flow.active is not None:
            self._flow.show_game(self._seating.stand_in(leaver, self._level))
            self._announce()
            self._flow.show_game(guest)

    def _outdated(self, game: str, rules: Rules) -> dict[GuestId, str]:
        everyone, chosen = self._seating.everyone, self._flow.games[game]
        listed = ((g, features) for g, features in self._seating.features.items() if g in everyone)
        return {g: needs for g, features in listed if (needs := lacking(features, chosen, rules))}

    def _send_away(self, guest: GuestId, reason: Reason) -> None:
        if guest in self._seating.everyone:
            self._effects.append(Send(guest, m.Farewell(reason)))
            self.let_go(guest)

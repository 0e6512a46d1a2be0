"""The guest's side of a table, without I/O: what it has been told, and its next move."""

from contextlib import suppress
from copy import copy, deepcopy
from random import Random

from engine.cards.game import DEFAULT_LEVEL, Games, random_bot
from engine.cards.known_state import KnownState
from engine.cards.model import Move, Reason, Seat
from engine.table import messages as m


class ClientState:
    def __init__(self) -> None:
        self.stool: m.Stool | None = None
        self.watching_as: str | None = None
        self.roster: m.Roster | None = None
        self.begin: m.Begin | None = None
        self.known = KnownState(0)
        self.legal: tuple[Move, ...] = ()
        self.can_undo = False
        self.connected = True
        self.recovery: Reason | None = None
        """While it is not connected, how things stand with carrying on."""
        self.number = 0
        """The number of the latest update."""
        self.played = 0

    @property
    def in_turn(self) -> bool:
        return any(not move.is_legend for move in self.legal)

    @property
    def may_move(self) -> bool:
        return self.in_turn and not (self.roster is not None and self.roster.paused)

    @property
    def sitter(self) -> m.Sitter | None:
        return self.roster.sitter(self.stool) if self.roster and self.stool is not None else None

    @property
    def heir(self) -> m.Sitter | None:
        """Who took this game over. None if it was dealt afresh for what a guest had seen."""
        redeal, roster = self.begin and self.begin.redeal, self.roster
        sitter = roster.sitter(redeal.stool) if roster and redeal else None
        return sitter if sitter and roster and sitter.key == roster.desktop else None

    def name_of(self, seat: Seat) -> str:
        players = self.begin.players if self.begin else ()
        return players[seat].name if seat < len(players) else ""

    def hear(self, notice: m.Notice) -> None:
        match notice:
            case m.Seated():
                self.stool, self.watching_as = notice.stool, None
            case m.Roster():
                self.roster = notice
            case m.Begin():
                self.begin, self.legal = notice, ()
                self.known = KnownState(notice.seat or 0, rules=notice.rules)
                self.number, self.can_undo = -1, False
            case m.Update():
                self.known.apply_events(notice.events)
                self.known.apply_view(notice.view)
                self.legal, self.played = notice.legal, notice.played
                self.number, self.can_undo = notice.number, notice.can_undo
            case m.Disconnected():
                self.connected, self.legal, self.can_undo = False, (), False
            case m.RecoveryStatus():
                self.recovery = notice.reason
            case m.Watching():
                self.stool, self.watching_as = None, notice.name
            case m.Abandoned() | m.Reconnected():
                self.connected, self.recovery = True, None
                self.clear_game()

    def clear_game(self) -> None:
        self.begin, self.known, self.legal, self.can_undo = None, KnownState(0), (), False

    def copy(self) -> "ClientState":
        other = copy(self)
        other.known = deepcopy(self.known)
        return other

    def play(self, move: Move) -> m.Play:
        return m.Play(self.played + 1, move)

    def bot_move(self, games: Games, level: str, chance: Random) -> Move:
        """What a bot of this level does now, in a game that may be newer than this program."""
        game = games.get(self.begin.game) if self.begin else None
        bot = game.bots.get(level, game.bots[DEFAULT_LEVEL]) if game else random_bot
        legal = [move for move in self.legal if not move.is_legend]
        with suppress(LookupError, ValueError, TypeError, AssertionError, ArithmeticError):
            if (move := bot(self.known, legal, chance)) in legal:
                return move
        return legal[0]  # the host has shown a position that the rules cannot reach

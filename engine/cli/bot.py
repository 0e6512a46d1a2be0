"""`tableside bot`: a bot that joins over the network, as any guest does."""

import asyncio
import signal
from argparse import Namespace
from contextlib import closing, suppress
from random import choice

from engine.cli.news import NewsPrinter
from engine.games import GAMES
from engine.net.discovery.resolve import find_table
from engine.net.errors import TurnedAway, Unreachable
from engine.net.failover.guest_state import JoinOptions
from engine.net.failover.own_seat import own_key
from engine.net.guest_session import join_table
from engine.net.hosting.bot_player import play_as_bot
from engine.net.tasks import run_loop
from engine.net.transport.identity import key_of
from engine.net.transport.link import GuestEnd
from engine.store.keys import secret_of
from engine.store.paths import home
from engine.table import messages as m
from engine.table import reports
from engine.table.client_state import ClientState
from engine.table.text import BOT_NAMES
from engine.table.timers import DEFAULT_PACE

_TIMEOUT = 300.0
# The rest of what a table hosted here reports, the bot hears as a guest.
_OWN_NEWS = reports.TookOver, reports.Unsaved, reports.SavedAgain, reports.VersionKept


def run(flags: Namespace) -> int:
    with closing(NewsPrinter(flags.json)) as printer:
        run_loop(_play(flags, printer))
    return 0


async def _play(flags: Namespace, printer: NewsPrinter) -> None:
    def report(news: reports.Report) -> None:
        if isinstance(news, _OWN_NEWS):
            printer.tell(news)

    endpoint = await find_table(flags.table, flags.wait)
    sit = m.Sit(flags.name or choice(BOT_NAMES), bot=True, heir=flags.take_over)
    key = await own_key(home(), endpoint, sit.name, flags.seat, guess=True)
    wanted = None if key is None else lambda secret: key_of(secret) == key
    with secret_of(sit.name, home(), wanted) as secret:
        options = JoinOptions(
            sit, secret, GAMES, flags.code, home(), report, flags.take_over, _TIMEOUT
        )
        async with join_table(endpoint, options) as guest_session:
            bot_run = _BotRun(guest_session.link, flags, printer)
            with suppress(NotImplementedError):  # on Windows
                asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, bot_run.leave)
            pace = DEFAULT_PACE if flags.pace is None else flags.pace
            await play_as_bot(guest_session.link, GAMES, flags.level, pace, bot_run.overhear)
    bot_run.check_ending()


class _BotRun:
    """Reports what the bot hears, and leaves when it has played enough."""

    def __init__(self, link: GuestEnd, flags: Namespace, printer: NewsPrinter) -> None:
        self._link = link
        self._tell = printer.tell
        self._flags = flags
        self._seated = False
        self._finished = 0
        self._left = False
        self._number = 0
        self._redeal: m.Redeal | None = None
        self._farewell: m.Farewell | None = None

    def overhear(self, guest: ClientState, notice: m.Notice) -> None:
        match notice:
            case _ if self._finished == self._flags.games:
                self.leave()  # only now, since the game's record comes after its last move
            case m.Roster() if not self._seated and guest.sitter:
                self._seated = True
                self._tell(reports.Seated(guest.sitter.name))
            case m.Begin(under_way=False):
                self._number = 0
                self._tell(reports.Started([player.name for player in notice.players]))
            case m.Begin(redeal=m.Redeal() as redeal) if redeal != self._redeal:
                self._redeal = redeal
                heir, number = guest.heir, redeal.number
                self._tell(reports.Redealt(heir.name, number) if heir else reports.CaughtUp(number))
            case m.Update():
                if notice.number > self._number:
                    self._number = notice.number
                    self._tell(reports.MovePlayed(notice.number))
                if notice.view.status.winners:
                    self._finish(guest)
            case m.Abandoned():
                self._tell(reports.Abandoned())
            case m.Disconnected() | m.Reconnected():
                name = guest.sitter.name if guest.sitter else None
                self._tell(reports.Back(name) if guest.connected else reports.Away(name))
            case m.Farewell():
                self._farewell = notice

    def leave(self) -> None:
        self._left = True
        self._link.close()

    def check_ending(self) -> None:
        if self._left or self._finished == self._flags.games:
            return
        if self._farewell is None:
            raise Unreachable("lost")
        reason = self._farewell.reason
        if reason.key not in ("closed", "saved"):
            raise TurnedAway(reason.key, *reason.values)
        if self._flags.games is not None or not self._seated:
            raise Unreachable(reason.key)

    def _finish(self, guest: ClientState) -> None:
        self._tell(reports.Finished([guest.name_of(s) for s in guest.known.status.winners]))
        self._finished += 1
        begin, board = guest.begin, guest.roster.scoreboard if guest.roster else None
        if begin is None or board is None or board.match is None or begin.game not in GAMES:
            return
        if board.counted != begin.serial:  # the roster that counts it comes after the record
            game, names = GAMES[begin.game], [player.name for player in begin.players]
            scores = [game.score(guest.known, seat) for seat in range(len(names))]
            board = board.after_game(game, begin.rules, names, guest.known.status.winners, scores)
        self._tell(reports.Standings(board.scores, list(board.champions)))

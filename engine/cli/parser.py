"""The commands and their flags."""

from argparse import Action, ArgumentError, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import NoReturn, TypeVar

from engine import __version__
from engine.cards.game import DEFAULT_LEVEL
from engine.cards.model import MOST_SEATS
from engine.errors import BadInput
from engine.games import GAMES
from engine.net.address import DEFAULT_PORT, DEFAULT_WAIT
from engine.net.invitation import has_link, read_invitation
from engine.table.text import CODE_LENGTHS, LONGEST_NAME, LONGEST_TITLE, is_code, one_line
from engine.table.timers import DEFAULT_PACE

N = TypeVar("N", int, float)

_LEVELS = list(dict.fromkeys(level for game in GAMES.values() for level in game.bots))
_MOST_GAMES = 1_000_000
_A_DAY = 86_400.0


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see {self.prog} --help)")


class _TableOrInvitation(Action):
    """An invitation gives the code too, unless --code does."""

    def __call__(
        self, _parser: ArgumentParser, flags: Namespace, text: object, _flag: str | None = None
    ) -> None:
        flags.table = table = str(text)
        if has_link(table):
            if (invitation := read_invitation(table)) is None:
                raise ArgumentError(self, "this invitation has no address that can be read")
            flags.table, flags.code = str(invitation.endpoint), flags.code or invitation.code


def make_parser() -> ArgumentParser:
    # Abbreviations would break as soon as a later release added a flag.
    parser = _Parser(
        prog="tableside",
        description="A card table for one network. With no command, it opens the lobby.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"Tableside {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str, *flags: Callable[[ArgumentParser], object]) -> None:
        sub = commands.add_parser(name, help=does, description=does, allow_abbrev=False)
        for add in flags:
            add(sub)

    command("host", "open the window, seated at a new table", _table_options, _name, _big_screen)
    command("join", "open the window at a table", _table, _name, _code, _watch)
    command(
        "serve", "host a table without a window or a seat", _table_options, _games, _resume, _json
    )
    as_a_guest = _table, _name, _seat, _code, _bot_options, _games, _bot_wait, _take_over, _json
    command("bot", "join a table as a bot", *as_a_guest)
    command("tables", "list the live tables on the network", _tables_wait, _json)
    command("scenario", "play scenario files and print their results", _scenario_options)
    command("arena", "play bots against each other, and count their wins", _arena_options, _json)
    command("replay", "watch a recorded game, or with --json check it", _record, _json)
    command("history", "list the finished games, and who won most", _history_options, _json)
    command("doctor", "check the network, sound and display", _doctor_options, _json)
    return parser


def _table_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--game", type=str.lower, choices=list(GAMES), help=f"default: {next(iter(GAMES))}")
    add("--title", type=_text(LONGEST_TITLE), metavar="TEXT", help="as the lobbies show it")
    add("--bots", type=_within(0, MOST_SEATS), default=0, metavar="N", help="seat this many bots")
    _bot_options(parser)
    _house_rules(parser)
    add(
        "--port",
        type=_within(0, 65535),
        metavar="P",
        help=f"default: {DEFAULT_PORT}, or a free one if that is busy",
    )
    add(
        "--start-at",
        type=_within(2, MOST_SEATS),
        metavar="N",
        help="start once N are seated, and move on between rounds and games unasked",
    )
    add(
        "--match",
        metavar="KIND:N",
        help="wins:N or points:N (the first to N), or games:N (most wins in N games)",
    )
    add("--scenario", type=Path, metavar="FILE", help="begin at this file's position")
    add("--code", type=_table_code, help="let in only those who know it")
    add("--no-hints", dest="hints", action="store_false", help="switch Hint off")
    add("--phones", action="store_true", help="invite phones by a QR code")


def _big_screen(parser: ArgumentParser) -> None:
    does = "take no seat, fill the screen, and invite phones"
    parser.add_argument("--big-screen", action="store_true", help=does)


def _watch(parser: ArgumentParser) -> None:
    parser.add_argument("--watch", action="store_true", help="watch although a seat is free")


def _house_rules(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="OPTION=VALUE",
        help="a house rule, as JSON or a bare word; may be repeated",
    )


def _bot_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--level", type=str.lower, choices=_LEVELS, default=DEFAULT_LEVEL, help="how bots play")
    add(
        "--pace",
        type=_within(0.0, 60.0),
        metavar="S",
        help=f"a bot's pause before each move (default: {DEFAULT_PACE} s, or by the Speed menu)",
    )


def _scenario_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", metavar="FILE", help="or - for JSON lines on standard input")
    add("--suggest", type=str.lower, choices=_LEVELS, help="also give this bot's next move")
    add("--seed", type=int, default=0, metavar="N", help="for shuffles and the bot (default: 0)")


def _arena_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    game = next(iter(GAMES))
    add("--game", type=str.lower, choices=list(GAMES), default=game, help=f"default: {game}")
    add(
        "--players",
        type=lambda names: [name.strip() for name in names.split(",")],
        required=True,
        metavar="A,B,...",
        help=f"one for each seat: {', '.join(_LEVELS)}, or your own module:Class",
    )
    add("--games", type=_within(1, _MOST_GAMES), default=120, metavar="N", help="default: 120")
    add("--seed", type=int, metavar="N", help="repeats a match (default: a new one, printed)")
    add("--workers", type=_within(1, 60), metavar="N", help="processes (default: one a core)")
    _house_rules(parser)


def _history_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--since", type=_date, metavar="DATE", help="from this day on, written as 2026-01-31")
    add("--game", type=str.lower, choices=list(GAMES), help="default: all, added up")
    add("--among-people", action="store_true", help="leave out games against bots alone")


def _doctor_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_within(1, 65535),
        default=DEFAULT_PORT,
        metavar="P",
        help="the port that you host on (default: %(default)s)",
    )


def _record(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="as the History exports it")


def _table(parser: ArgumentParser) -> None:
    does = "its title, its id, address[:port] or an invitation"
    parser.add_argument("table", action=_TableOrInvitation, metavar="TABLE", help=does)


def _name(parser: ArgumentParser) -> None:
    parser.add_argument("--name", type=_text(LONGEST_NAME), metavar="PLAYER", help="sit as this")


def _seat(parser: ArgumentParser) -> None:
    does = "among namesakes on this machine, the seat to return to, as the table named it"
    parser.add_argument("--seat", type=_text(LONGEST_NAME), metavar="PLAYER", help=does)


def _code(parser: ArgumentParser) -> None:
    parser.add_argument("--code", type=_table_code, help="if the table has one")


def _take_over(parser: ArgumentParser) -> None:
    parser.add_argument("--take-over", action="store_true", help="carry on if the host is gone")


def _games(parser: ArgumentParser) -> None:
    parser.add_argument("--games", type=_within(1, _MOST_GAMES), metavar="N", help="stop after N")


def _resume(parser: ArgumentParser) -> None:
    parser.add_argument("--resume", action="store_true", help="go on with the newest saved game")


def _json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for programs")


def _wait(default: float) -> Callable[[ArgumentParser], object]:
    return lambda parser: parser.add_argument(
        "--wait",
        type=_within(0.0, _A_DAY),
        default=default,
        metavar="S",
        help="how long to look (default: %(default)s seconds)",
    )


_bot_wait = _wait(DEFAULT_WAIT)
_tables_wait = _wait(2.0)


def _within(least: N, most: N) -> Callable[[str], N]:
    def read(text: str) -> N:
        kind = "a whole number" if isinstance(least, int) else "a number"
        wrong = ArgumentTypeError(f"{text!r} is not {kind} from {least:.0f} to {most:.0f}")
        try:
            number = type(least)(text)
        except ValueError:
            raise wrong from None
        if not least <= number <= most:
            raise wrong
        return number

    return read


def _date(text: str) -> int:
    """In seconds since 1970. A day begins at local midnight."""
    try:
        moment = datetime.fromisoformat(text.strip())
        return int(moment.timestamp()) if moment.year >= 1971 else 0
    except (ValueError, OverflowError, OSError):
        raise ArgumentTypeError(f"{text!r} is not a date such as 2026-01-31") from None


def _table_code(text: str) -> str:
    if not is_code(text):
        least, most = CODE_LENGTHS[0], CODE_LENGTHS[-1]
        raise ArgumentTypeError(f"it needs {least} to {most} characters, besides spaces and dashes")
    return one_line(text)


def _text(longest: int) -> Callable[[str], str]:
    def read(text: str) -> str:
        if not 0 < len(one_line(text)) <= longest:
            raise ArgumentTypeError(f"it needs 1 to {longest} characters that show")
        return one_line(text)

    return read

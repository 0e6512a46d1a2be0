"""Running a command line, and turning whatever goes wrong into one line and a status."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from importlib import import_module

from engine.cli.output import complain, sentence
from engine.errors import BadInput
from engine.net.errors import Ambiguous, NotJoined, TurnedAway, Unreachable
from engine.store.error_log import catch_background_errors, log_error
from engine.store.paths import home
from engine.table.text import RECORD_SUFFIX
from engine.web.folders import Folders

_OWN_ERROR = 1
BAD_INPUT = 2
_STATUS: dict[type[NotJoined], int] = {Ambiguous: BAD_INPUT, Unreachable: 3, TurnedAway: 4}
_INTERRUPTED = 130

_WINDOWED = (None, "host", "join")


def run(
    arguments: Sequence[str],
    open_window: Callable[[Namespace], int],
    probe: Sequence[str] = (),
    folders: Folders | None = None,
    report: Callable[[str], object] = complain,
) -> int:
    """`probe` starts the program that tries Qt for the doctor, as the engine itself may not.

    `report` gets the cause of a failure.
    """
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a name may not fit the terminal's code
    try:
        flags = Namespace(command=None, probe=probe, folders=folders)
        if arguments:  # without any, the lobby need not wait for the parser
            from engine.cli.parser import make_parser

            make_parser().parse_args(_spelled_out(arguments), flags)
        if flags.command in _WINDOWED or (flags.command == "replay" and not flags.json):
            return open_window(flags)
        catch_background_errors(lambda error: complain(_logged(error)))
        # Imported late, so that `scenario` does not wait for TLS and zeroconf to load.
        return int(import_module(f"engine.cli.{flags.command}").run(flags))
    except BadInput as error:
        report(str(error))
        return BAD_INPUT
    except NotJoined as error:
        report(sentence(error.reason))
        return _STATUS[type(error)]
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the exit flushes again
        return 0
    except Exception as error:
        report(_logged(error))
        return _OWN_ERROR


def opens_window(arguments: Sequence[str]) -> bool:
    """Judged by the words alone, which may not parse."""
    command = command_of(arguments)
    return command in _WINDOWED or (command == "replay" and "--json" not in arguments)


def command_of(arguments: Sequence[str]) -> str | None:
    return next(iter(_spelled_out(arguments)), None)


def is_from_a_launcher(arguments: Sequence[str]) -> bool:
    """A menu passes nothing, and a file manager nothing but a record's path."""
    return not arguments or (len(arguments) == 1 and arguments[0].lower().endswith(RECORD_SUFFIX))


def _spelled_out(arguments: Sequence[str]) -> Sequence[str]:
    return ["replay", *arguments] if arguments and is_from_a_launcher(arguments) else arguments


def _logged(error: BaseException) -> str:
    log = log_error(error, home())
    return f"an error of its own ({type(error).__name__}); the details are in {log}"

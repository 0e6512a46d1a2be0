"""Checks of the home folder, the display and sound. A probe program tries the last two."""

import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

from engine.doctor.finding import MARK, Answer, Check, Finding, Verdict, said
from engine.doctor.run_program import output_of

_LINUX = sys.platform == "linux"


def check_home(home: Path) -> Finding:
    finding = partial(Finding, Check.HOME)
    try:
        # A check should leave nothing behind, so a folder that is missing is not made.
        nearest = next(folder for folder in (home, *home.absolute().parents) if folder.exists())
        with TemporaryFile(dir=nearest, buffering=0) as file:
            file.write(bytes(4096))
    except OSError as error:
        fact = said("unwritable", home, error.strerror)
        return finding(Verdict.PROBLEM, fact, (said("other_home"),))
    return finding(Verdict.OK, said("writable", home))


async def check_display(probe: Sequence[str]) -> Finding:
    finding = partial(Finding, Check.DISPLAY)
    match await _ask(probe, Check.DISPLAY):
        case Answer.WORKS, screen:
            return finding(Verdict.OK, said("screen", screen))
        case Answer.ABSENT, _:
            return finding(Verdict.PROBLEM, said("no_screen"), (said("headless"),))
        case Answer.FAILS, cause:
            fact = said("screen_fails", cause)
        case _:
            fact = said("no_answer")
    return finding(Verdict.PROBLEM, fact, (said("screen_packages" if _LINUX else "reinstall"),))


async def check_sound(probe: Sequence[str]) -> Finding:
    finding = partial(Finding, Check.SOUND)
    match await _ask(probe, Check.SOUND):
        case Answer.WORKS, speaker:
            return finding(Verdict.OK, said("speaker", speaker))
        case Answer.ABSENT, _:
            return finding(Verdict.PROBLEM, said("no_speaker"), (said("plug_in"),))
        case Answer.FAILS, cause:
            fact = said("sound_fails", cause)
        case _:
            fact = said("no_answer")
    return finding(Verdict.PROBLEM, fact, (said("sound_packages" if _LINUX else "reinstall"),))


async def _ask(probe: Sequence[str], check: Check) -> tuple[str, ...]:
    """Drivers may print lines of their own."""
    output = await output_of(*probe, check, until=MARK) if probe else ""
    line = re.search(rf"{MARK} (\w+) (.*)", output)
    return line.groups() if line else ()

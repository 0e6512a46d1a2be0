"""What a check found, and what to do about it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from engine.cards.model import Reason
from engine.table.text import one_line

MARK = "probe:"

_LONGEST_VALUE = 200


class Check(StrEnum):
    NETWORK = "network"
    MULTICAST = "multicast"
    TABLES = "tables"
    PORT = "port"
    PHONES = "phones"
    FIREWALL = "firewall"
    HOME = "home"
    DISPLAY = "display"
    SOUND = "sound"


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"  # nothing is known to be wrong
    PROBLEM = "problem"


class Answer(StrEnum):
    """The probe of display and sound prints MARK, one of these and a detail, on one line."""

    WORKS = "works"
    ABSENT = "absent"
    FAILS = "fails"


@dataclass(frozen=True)
class Finding:
    check: Check
    verdict: Verdict
    fact: Reason
    advice: tuple[Reason, ...] = ()


def said(key: str, *values: object) -> Reason:
    """Titles and the system's messages come from outside, so each is cut to one short line."""
    return Reason(
        key, tuple(v if isinstance(v, int) else one_line(str(v))[:_LONGEST_VALUE] for v in values)
    )


def worded(reason: Reason, sentences: Mapping[str, str]) -> str:
    return sentences[reason.key].format(*reason.values)

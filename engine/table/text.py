"""Names, titles and chat: whatever people type, as one line of plain text."""

import unicodedata
from collections.abc import Collection
from itertools import count
from typing import Annotated, TypeAlias

from msgspec import Meta

LONGEST_NAME = 32
LONGEST_TITLE = 128
LONGEST_REMARK = 300
CODE_LENGTHS = range(4, 33)
RECORD_SUFFIX = ".tableside"

BOT_NAMES = (
    *("Pip", "Bolt", "Dot", "Gizmo", "Juno", "Widget"),
    *("Echo", "Nova", "Rivet", "Ziggy", "Cog", "Tock"),
)

# These would turn round the text that follows a name.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


# Fillers, joiners and variation selectors that draw nothing, although they are no format codes.
_BLANKS = (0x034F, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x2065, 0x3164, 0xFFA0, 0x1D159)
_SELECTORS = (*range(0x180B, 0x1810), *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))
# Cyrillic and Greek letters that most fonts draw exactly like Latin ones, and the braille blank.
_LOOKS = str.maketrans(
    "АВЕКМНОРСТХЅІЈаеорсухѕіјһԁԛԝΑΒΕΖΗΙΚΜΝΟΡΤΥΧον\u2800",
    "ABEKMHOPCTXSIJaeopcyxsijhdqwABEZHIKMNOPTYXov ",
) | dict.fromkeys((*_BLANKS, *_SELECTORS))

Name: TypeAlias = Annotated[str, Meta(max_length=LONGEST_NAME)]


def skeleton(text: str) -> str:
    """The same for texts that look the same."""
    letters = unicodedata.normalize("NFKD", text).translate(_LOOKS)
    drawn = "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")
    return " ".join(unicodedata.normalize("NFC", drawn).split())


def one_line(text: str) -> str:
    """Empty if nothing of it would show."""
    kept = (
        " " if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") else letter
        for letter in text
        if letter not in _DIRECTION_MARKS
    )
    line = "".join(kept).strip()
    shows = (unicodedata.category(letter)[0] != "M" and skeleton(letter) for letter in line)
    return line if any(shows) else ""


def plain_code(code: str) -> str:
    """A table's code, however it was typed: no case, spaces or dashes."""
    letters = unicodedata.normalize("NFKC", one_line(code)).casefold()
    return "".join(c for c in letters if not c.isspace() and unicodedata.category(c) != "Pd")


def is_code(text: str) -> bool:
    return len(plain_code(text)) in CODE_LENGTHS and len(one_line(text)) in CODE_LENGTHS


def unique_name(name: str, taken: Collection[str]) -> str:
    alike = set(map(skeleton, taken))
    if skeleton(name) not in alike:
        return name
    numbered = (f"{name[: LONGEST_NAME - 5]} ({number})" for number in count(2))
    return next(other for other in numbered if skeleton(other) not in alike)

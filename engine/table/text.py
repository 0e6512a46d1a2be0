"""Names, titles and chat: whatever people type, as one line of plain text."""

import unicodedata
from collections.abc import Collection
from itertools import count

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


def one_line(text: str) -> str:
    kept = (
        " " if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") else letter
        for letter in text
        if letter not in _DIRECTION_MARKS
    )
    return "".join(kept).strip()


def plain_code(code: str) -> str:
    """A table's code, however it was heard across the room: no case, spaces or dashes."""
    letters = unicodedata.normalize("NFKC", one_line(code)).casefold()
    return "".join(c for c in letters if not c.isspace() and unicodedata.category(c) != "Pd")


def is_code(text: str) -> bool:
    return len(plain_code(text)) in CODE_LENGTHS and len(one_line(text)) in CODE_LENGTHS


def unique_name(name: str, taken: Collection[str]) -> str:
    if name not in taken:
        return name
    numbered = (f"{name[: LONGEST_NAME - 5]} ({number})" for number in count(2))
    return next(other for other in numbered if other not in taken)

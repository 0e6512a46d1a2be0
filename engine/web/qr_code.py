"""An address as a QR code."""

from io import StringIO
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from segno import QRCode

_QUIET_ZONE = 4
_WHITE_ON_BLACK, _RESET = "\033[97;40m", "\033[0m"


def modules(url: str) -> list[list[bool]]:
    """Row by row, with the margin that a scanner needs. True is black."""
    rows = _code(url).matrix_iter(border=_QUIET_ZONE)
    return [[bool(module) for module in row] for row in rows]


def as_text(url: str, *, coloured: bool) -> str:
    """Its blocks are the white modules. Colours keep it right on a light terminal too."""
    _code(url).terminal(text := StringIO(), border=_QUIET_ZONE, compact=True)
    lines = text.getvalue().splitlines()
    return "\n".join(f"{_WHITE_ON_BLACK}{line}{_RESET}" if coloured else line for line in lines)


def _code(url: str) -> "QRCode":
    from segno import make_qr  # only once phones are invited

    return make_qr(url, error="m")

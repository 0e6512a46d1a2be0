"""An invitation: a table's address and code, as text that survives a chat or a mail."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from engine.i18n import translate
from engine.net.address import Endpoint, read_endpoint
from engine.table.text import is_code, one_line

_SCHEME = "tableside://"
_PLACE = r"\s*([\w.:%\[\]-]+)/?\s*(?:\?\s*code=([A-Za-z0-9%-]+))?"
_LINK = re.compile(_SCHEME + _PLACE, re.ASCII | re.IGNORECASE)
_LINK_WITHOUT_SCHEME = re.compile(_PLACE, re.ASCII | re.IGNORECASE)


class Invitation(NamedTuple):
    endpoint: Endpoint
    code: str | None = None


def write_invitation(address: str, code: str | None) -> str:
    """`address` is as Join by Address takes it. Only the sentence is translated."""
    sentence = translate(
        "Invitation", "Come and play! Paste this into Tableside’s Join by Address:"
    )
    return f"{sentence}\n{_SCHEME}{address}" + (f"?code={_escaped(code)}" if code else "")


def read_invitation(text: str) -> Invitation | None:
    """From any text that has an invitation's link in it, or from an address alone."""
    link = _LINK.search(text) or _LINK_WITHOUT_SCHEME.fullmatch(text.strip())
    if link is None:
        return None
    address, code = link[1].rstrip("."), one_line(unquote(link[2] or ""))
    endpoint = read_endpoint(address)
    return None if endpoint is None else Invitation(endpoint, code if is_code(code) else None)


def has_link(text: str) -> bool:
    return _SCHEME in text.lower()


def _escaped(code: str) -> str:
    """Without any mark that could be taken for the end of a sentence, or for a chat's markup."""
    data = one_line(code).replace(" ", "-").encode()  # to a code, a dash is as good as a space
    return re.sub(rb"[^A-Za-z0-9-]", lambda byte: b"%%%02X" % byte[0][0], data).decode()

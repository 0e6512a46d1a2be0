"""Text files, in whichever encoding an editor saved them."""

import json

from engine.cards.errors import BadInput


def decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding == "utf-8":
            return data.decode("cp1252", "replace")  # what Windows calls ANSI
        raise BadInput(f"not readable as {encoding.upper()} text: {error.reason}") from error

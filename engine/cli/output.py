"""What the headless commands print: results as JSON, and errors as one line."""

import json
import sys

from engine.cards.model import Reason
from engine.table.text import one_line

_VERSIONS = "the table runs Tableside {0} (protocol {1}) and this is {2} (protocol {3})"
_REASONS = {
    "not_found": "no table called {0!r} was found; `tableside tables` lists the live ones",
    "ambiguous": "several tables are called {0!r}; use one of their ids: {1}",
    "nobody_there": "no table is open at {0}",
    "no_answer": "{0} does not answer; it may be off, or behind a firewall",
    "no_route": "{0} cannot be reached from this network",
    "no_such_name": "no machine is called {0}",
    "not_a_table": "what answers at {0} is not a Tableside table",
    "wrong_pin": "what answers at {0} is not the table that was advertised",
    "update_yours": f"{_VERSIONS}; update Tableside here",
    "update_theirs": f"{_VERSIONS}; the host should update",
    "playing": "a game is being played; seats open again when it ends",
    "full": "every seat is taken",
    "removed": "the host removed this player",
    "replaced": "this player has sat down from somewhere else",
    "closed": "the host closed the table",
    "saved": "the host saved the game and closed the table",
    "lost": "the connection to the table was lost",
    "nonsense": "the table sent nonsense ({0})",
    "code_needed": "this table has a code; give it with --code",
    "wrong_code": "that is not this table's code",
    "no_code": "this table has no code, so it may be an impostor; to join it, leave out --code",
    "too_many_tries": "there have been too many wrong codes; try again in a minute",
    "changing_hosts": "the table is changing hosts; try again in a moment",
    "unknown_game": "the table plays {0}, which needs a newer Tableside than this",
    "which_seat": "that name has several seats here; choose one with --seat: {0!r}, {1!r}",
    "taken_over": "{0} has taken this game over, at {1}",
}


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def complain(problem: object) -> None:
    print(f"tableside: {one_line(str(problem))}", file=sys.stderr, flush=True)


def sentence(reason: Reason) -> str:
    try:
        return _REASONS[reason.key].format(*reason.values)
    except (KeyError, IndexError):
        return " ".join(map(str, ("the table refused:", reason.key, *reason.values)))

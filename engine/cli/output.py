"""What the headless commands print: JSON lines for programs, sentences for people."""

import json
import sys

from engine.cards.vocabulary import Reason
from engine.table.effects import Report
from engine.table.names import one_line

_NEWS = {
    "listening": "Listening on port {port}.",
    "seated": "{name} sat down.",
    "left": "{name} left.",
    "away": "{name} lost the connection.",
    "back": "{name} is back.",
    "started": "A game began: {players}.",
    "finished": "Won by {winners}.",
    "abandoned": "The game was abandoned.",
}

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
}


def tell(report: Report, as_json: bool) -> None:
    if as_json:
        print_json({"event": report.event, **report.details})
    elif report.event in _NEWS:
        details = {
            key: ", ".join(value) if isinstance(value, list) else value
            for key, value in report.details.items()
        }
        print(one_line(_NEWS[report.event].format(**details)), flush=True)


def print_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def complain(problem: object) -> None:
    print(f"tableside: {one_line(str(problem))}", file=sys.stderr, flush=True)


def sentence(reason: Reason) -> str:
    try:
        return _REASONS[reason.key].format(*reason.values)
    except (KeyError, IndexError):
        return " ".join(map(str, ("the table refused:", reason.key, *reason.values)))

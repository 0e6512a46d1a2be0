"""What the headless commands print: JSON lines for programs, sentences for people."""

import json
import sys
from typing import TYPE_CHECKING

from engine.cards.model import Reason
from engine.table.text import one_line

if TYPE_CHECKING:
    from engine.table.effects import Report

_NEWS = {
    "listening": "Listening on port {port}.",
    "seated": "{name} sat down.",
    "left": "{name} left.",
    "away": "{name} lost the connection.",
    "back": "{name} is back.",
    "started": "A game began: {players}.",
    "finished": "Won by {winners}.",
    "abandoned": "The game was abandoned.",
    "took_over": "The game goes on here, on port {port}.",
    "redealt": "{host} hosts the game now, and the unseen cards were dealt afresh.",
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
    "nonsense": "the table sent nonsense ({0})",
    "code_needed": "this table has a code; give it with --code",
    "wrong_code": "that is not this table's code",
    "no_code": "this table has no code, so it may be an impostor; to join it, leave out --code",
    "too_many_tries": "there have been too many wrong codes; try again in a minute",
    "changing_hosts": "the table is changing hosts; try again in a moment",
    "taken_over": "{0} has taken this game over, at {1}",
}


def tell(report: "Report", as_json: bool) -> None:
    if report.event == "unsaved":
        complain(f"this game is not being saved ({report.details['cause']}); play goes on")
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

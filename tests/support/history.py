"""Finished games for a history."""

from engine.net.hosting.history import add_to_history
from engine.store.results import Entry, Played, Result
from engine.table import messages as m
from engine.table.scoreboard import Match
from tests.support.evening import Evening


def played(*games, game="skippy", rules=""):
    """From the oldest, as "Ada* Bruno pip": a star marks a winner, and lower case a bot."""
    return [
        Played(
            Entry(str(number), number, "Den", game),
            [Result(p.strip("*").title(), p.islower(), "*" in p, 0) for p in players.split()],
            rules,
        )
        for number, players in enumerate(games)
    ][::-1]


def partners_match(home, wins):
    """Plays a match of short games, and keeps them. Gives the table's last scoreboard."""
    evening = Evening(match=Match("wins", wins))
    ada, *_ = [evening.sit(name) for name in ("Ada", "Bruno", "Chen", "Dana")]
    assert ada.ask(m.Configure("skippy", {"partners": True, "stock": 5, "deck": "classic"})) is None
    while not ada.roster.scoreboard.champions:
        evening.start(ada)
        add_to_history(home, evening.finish())
    return ada.roster.scoreboard

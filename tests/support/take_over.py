"""A take-over without a network, by the guests of an Evening."""

from engine.table.active_game import ActiveGame
from engine.table.takeover import Takeover, bring, rally
from engine.table.update_log import UpdateLog
from tests.support.evening import Evening
from tests.support.games import ALL_GAMES


def update_log_of(seat):
    update_log = UpdateLog()
    for notice in seat.heard:
        update_log.hear(notice)
    return update_log


def gathered(seat, *followers):
    heir = Takeover(ALL_GAMES, seat.roster, update_log_of(seat), seat.sitter)
    heir.rallied = {
        other.sitter.key: rally(other.roster, update_log_of(other)) for other in followers
    }
    return heir


def inherited(seat, *followers, claiming=None):
    """With `claiming`, each follower brings that hand instead of their own."""
    heir = gathered(seat, *followers)
    number = heir.common_move()
    hands = {
        other.sitter.key: claiming or bring(ALL_GAMES, update_log_of(other), number).hand
        for other in followers
    }
    return heir.inherit(number, hands, seed=77)


def taken_over(seat, *followers, claiming=None):
    """The new table, and the same players' seats at it."""
    deal = inherited(seat, *followers, claiming=claiming)
    evening = Evening(deal.game, ActiveGame.replayed(ALL_GAMES, deal, ()))
    seats = []
    for old in (seat, *followers):
        seats.append(evening.sit(old.sitter.name, key=old.sitter.key, owner=old is seat, heir=True))
        seats[-1].heard[:0] = old.heard
    return evening, *seats

"""A take-over without a network, by the guests of an Evening."""

from msgspec.structs import replace

from engine.table import messages as m
from engine.table.active_game import ActiveGame
from engine.table.last_seen import SeenReceiver
from engine.table.takeover import Takeover, answer, rally
from engine.table.update_log import UpdateLog
from tests.support.evening import Evening
from tests.support.games import ALL_GAMES


def update_log_of(seat):
    update_log = UpdateLog(ALL_GAMES)
    for notice in seat.heard:
        update_log.hear(notice)
    return update_log


def gathered(seat, *followers, first_release=False):
    """With `first_release`, the followers say only what that release did."""
    heir = Takeover(ALL_GAMES, seat.roster, update_log_of(seat), seat.sitter)
    for other in followers:
        told = rally(other.roster, update_log_of(other))
        heir.rallied[other.sitter.key] = replace(told, progress=None) if first_release else told
    return heir


def brought(update_log, recall, games=ALL_GAMES):
    receiver = SeenReceiver(games)
    for request in answer(games, update_log, recall):
        if isinstance(request, m.Bring):
            return request.hand
        receiver.hear(request)
    return receiver.seen


def inherited(seat, *followers, claiming=None, first_release=False):
    """With `claiming`, each follower brings that hand instead of their own."""
    heir = gathered(seat, *followers, first_release=first_release or bool(claiming))
    answers = {
        other.sitter.key: claiming or brought(update_log_of(other), heir.recall(other.sitter.key))
        for other in followers
    }
    return heir.inherit(answers, seed=77).deal


def taken_over(seat, *followers, **how):
    """The new table, and the same players' seats at it."""
    deal = inherited(seat, *followers, **how)
    evening = Evening(deal.game, ActiveGame.replayed(ALL_GAMES, deal, ()))
    seats = []
    for old in (seat, *followers):
        seats.append(evening.sit(old.sitter.name, key=old.sitter.key, owner=old is seat, heir=True))
        seats[-1].heard[:0] = [*old.heard, m.Disconnected()]
    return evening, *seats

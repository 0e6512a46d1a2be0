"""Which of two hosts of one table goes on. Both work it out from the same two claims."""

from enum import Enum, auto

from engine.net.transport.host_claim import Claim
from engine.table.progress import NO_GAME, age, contains, is_behind


class Verdict(Enum):
    AHEAD = auto()
    BEHIND = auto()
    WINS = auto()
    """Like LOSES, it rests on who is present, which takes a few seconds to settle."""
    LOSES = auto()
    TIE = auto()


def judge(ours: Claim, our_pin: str, theirs: Claim, their_pin: str) -> Verdict:
    mine, other = ours.progress or NO_GAME, theirs.progress or NO_GAME
    if ours.yields != theirs.yields:
        return Verdict.BEHIND if ours.yields else Verdict.AHEAD
    if _merely_behind(ours, theirs) or _merely_behind(theirs, ours):
        return Verdict.BEHIND if _merely_behind(ours, theirs) else Verdict.AHEAD
    if ours.people != theirs.people:
        return _by(ours.people > theirs.people)
    if ours.yields:
        return _by((ours.epoch, our_pin) > (theirs.epoch, their_pin))
    if (mine.over and other.over) or (contains(mine, other) and contains(other, mine)):
        return _by((age(mine), ours.epoch, our_pin) > (age(other), theirs.epoch, their_pin))
    if ours.tied_at is None or theirs.tied_at is None:
        return Verdict.TIE
    # The numbers are those at which the tie was noticed, since the present ones keep changing.
    higher = (mine.serial, ours.tied_at, our_pin) > (other.serial, theirs.tied_at, their_pin)
    return Verdict.TIE if (theirs if higher else ours).attended else _by(higher)


def _merely_behind(one: Claim, other: Claim) -> bool:
    """A host that still waits for its guests cannot have moved on past a game that has ended."""
    own, rival = one.progress or NO_GAME, other.progress or NO_GAME
    return is_behind(own, rival) or (
        one.waiting and not other.waiting and own.serial < rival.serial
    )


def _by(wins: bool) -> Verdict:
    return Verdict.WINS if wins else Verdict.LOSES

"""Comparing two versions of one game: where they part, and whether one is merely behind."""

from engine.table.messages import MOST_BRANCHES, Branch, Progress, Redeal

NO_GAME = Progress(0, (), 0, over=True)
"""Of a table at which nothing has been dealt."""

_UNNAMED = Branch("", 0)


def branches_before(redeal: Redeal | None, known: tuple[Branch, ...] = ()) -> tuple[Branch, ...]:
    """For a game of the first release, which names no branches and only its last take-over."""
    branches = known or (_UNNAMED,)
    if redeal is None:
        return branches
    return branched(branches, Branch(f"{redeal.epoch}.{redeal.stool}", redeal.number))


def branched(branches: tuple[Branch, ...], new: Branch) -> tuple[Branch, ...]:
    """Branches without a move are left out. Past the limit, the oldest merge into a new one."""
    first, *later = branches
    later = [branch for branch in later if branch.start < new.start]
    if len(later) + 2 > MOST_BRANCHES:
        later[:2] = [Branch(f"{new.id}~", later[0].start)]
    return first, *later, new


def fork(one: Progress, other: Progress) -> int:
    """The number of the last move that both versions have, or -1 if they are different games."""
    if one.serial != other.serial or not (one.branches and other.branches):
        return -1
    places = {branch.id: place for place, branch in enumerate(other.branches)}
    for place, branch in reversed(list(enumerate(one.branches))):
        if branch.id in places:
            return min(_end(one, place), _end(other, places[branch.id]))
    unnamed = _UNNAMED in (one.branches[0], other.branches[0])
    return min(_end(one, 0), _end(other, 0)) if unnamed else -1


def contains(whole: Progress, part: Progress) -> bool:
    return not part.branches or fork(whole, part) >= part.number


def is_behind(one: Progress, other: Progress) -> bool:
    """Whether the other version has all its moves, and more."""
    return fork(one, other) >= one.number and other.number > one.number


def age(progress: Progress) -> tuple[int, bool, int]:
    """A key by which the newest sorts last."""
    return progress.serial if progress.branches else -1, progress.over, progress.number


def _end(progress: Progress, place: int) -> int:
    return min([progress.number, *(later.start for later in progress.branches[place + 1 :])])

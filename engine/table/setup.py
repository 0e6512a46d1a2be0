"""How a table is set up when it opens."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.cards.game import DEFAULT_LEVEL
from engine.cards.options import Rules
from engine.table.timers import DEFAULT_PACE

if TYPE_CHECKING:
    from engine.cards.scenario import Scenario
    from engine.table.messages import Removed
    from engine.table.scoreboard import Match


@dataclass(frozen=True)
class Setup:
    title: str
    game: str
    rules: Rules
    bots: int = 0
    level: str = DEFAULT_LEVEL
    pace: float = DEFAULT_PACE
    """A bot's pause before each move, in seconds."""
    start_at: int | None = None
    """Start once this many are seated, and move on between rounds and games unasked."""
    deal_at_once: bool = False
    """Deal the first game as soon as a guest sits down."""
    scenario: "Scenario | None" = None
    """The first game's position, instead of a deal."""
    games: int | None = None
    """Deal no more than this many finished games."""
    timer: int | None = None
    """Seconds a turn."""
    code: str | None = None
    """What a newcomer must know."""
    hints: bool = True
    former_code: str | None = None
    """The code before it was changed, which players who have a seat may still show."""
    removed: "tuple[Removed, ...]" = ()
    match: "Match | None" = None

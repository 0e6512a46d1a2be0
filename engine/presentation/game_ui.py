"""The GameUi interface: all that a screen needs to know of a game, none of which is a rule."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from engine.cards.game import Game
from engine.cards.model import Card, Move, Reason, Seat, Spot
from engine.i18n import translate
from engine.presentation.gestures import GameInput
from engine.presentation.highlights import Highlighter
from engine.presentation.layout import GameLayout
from engine.presentation.rule_words import RuleWords
from engine.presentation.words import GameWords


class Lesson(NamedTuple):
    heading: str
    text: str
    cards: tuple[Card | None, ...] = ()


class Step(NamedTuple):
    """A move that the guide or a hint points out, and what it says of it."""

    move: Move
    text: str


def _best_move(_reason: Reason) -> str:
    return translate("GameUi", "This looks like your best move.")


@dataclass(frozen=True)
class GameHelp:
    lessons: Callable[[], Sequence[Lesson]] = tuple
    guide: Callable[[], Sequence[Step]] = tuple
    """A first game, on the position in resources/tutorials/ that has the game's name."""
    justification: Callable[[Reason], str] = _best_move
    """A hint's sentence, for the reason that the game's `hint` gives."""


@dataclass(frozen=True, eq=False)
class GameUi:
    game: Game[Any]
    layout: GameLayout
    input: GameInput
    words: GameWords
    help: GameHelp = GameHelp()
    rules: RuleWords = field(default_factory=RuleWords)
    highlight: Highlighter = lambda _event, _known: None

    def hand(self, seat: Seat) -> Spot:
        """The spot that this seat sees in its HUD."""
        return self.game.deck_spec.hand(seat)


GameUis: TypeAlias = Mapping[str, GameUi]

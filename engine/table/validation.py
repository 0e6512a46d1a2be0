"""Whether what a host says could be true of the game. Messages that parse may still be nonsense."""

from collections.abc import Iterable, Sequence
from typing import Any

from engine.cards.game import Game, Games
from engine.cards.model import Card, Event, Moved, Note, Seat, Shuffled, Spot, Turned
from engine.cards.options import Rules
from engine.cards.visibility import View
from engine.errors import BadInput
from engine.table import messages as m
from engine.table.saved import Seen

MOST_CARDS = 200_000
"""On the table at once. A game that keeps bringing in new decks stays far below it."""
MOST_EVENTS = 2_000
MOST_LEGAL_MOVES = 500
MOST_NOTES = 100_000
LARGEST_NUMBER = 2**31 - 1


class InvalidNotice(ValueError):
    """Its message says what cannot be."""


class GameValidator:
    """For one game. Of a game that this program does not know, only sizes can be checked."""

    def __init__(self, game: Game[Any] | None, seats: int, rules: Rules) -> None:
        self._game = game
        self._seats = seats
        self._spots: set[Spot] = set()
        if game is not None:
            rules = _settled(game, rules)
            _demand(seats in game.seats_under(rules), "too many or too few players")
            position, _ = game.start(seats, rules, 0)
            self._sample = game.describe(position)
            self._spots = {pile.spot for pile in self._sample.piles}

    def check_update(self, update: m.Update) -> None:
        _demand(len(update.legal) <= MOST_LEGAL_MOVES, "too many moves")
        self._check_events(update)
        self.check_view(update.view)
        for move in update.legal:
            self._check_cards([move.source, move.target], [move.card])

    def check_seen(self, steps: Sequence[Seen]) -> None:
        for seen in steps:
            self._check_events(seen)
            self.check_view(seen.view, with_piles=seen is steps[0] or bool(seen.view.piles))
        cards = sum(_cards_in(event) for seen in steps for event in seen.events)
        _demand(cards <= 10 * MOST_CARDS, "too many cards")

    def check_view(self, view: View, *, with_piles: bool = True) -> None:
        status = view.status
        _demand(sum(pile.count for pile in view.piles) <= MOST_CARDS, "too many cards")
        _demand(all(len(pile.cards) <= pile.count for pile in view.piles), "a miscounted pile")
        _demand(status.seats == self._seats, "another number of seats")
        self._check_seats([*status.acting, *status.winners, status.dealer])
        for note in view.record or ():
            self._check_event(note)
        for fact in status.facts.values():
            _check_numbers(fact)
        if self._game is None:
            return
        spots = {pile.spot for pile in view.piles}
        _demand(spots == self._spots or not with_piles, "other piles than the game has")
        self._check_cards((), [card for pile in view.piles for card in pile.cards])
        samples = self._sample.status.facts
        for name, sample in samples.items():
            if (told := status.facts.get(name)) is None:
                first = self._game.first_release
                _demand(first is not None and name not in first.facts, f"no {name}")
            else:
                _demand(not sample or len(told) == len(sample), f"no {name}")

    def _check_events(self, step: m.Update | Seen) -> None:
        _demand(len(step.events) <= MOST_EVENTS, "too many events")
        _demand(sum(map(_cards_in, step.events)) <= MOST_CARDS, "too many cards")
        self._check_seats([step.mover])
        for event in step.events:
            self._check_event(event)

    def _check_event(self, event: Event) -> None:
        match event:
            case Moved():
                self._check_cards([event.source, event.target], event.cards)
            case Shuffled():
                self._check_cards([event.spot, event.source], ())
            case Turned():
                self._check_cards([event.spot], [event.card])
            case Note():
                self._check_seats([event.seat])
                _check_numbers(event.values)

    def _check_seats(self, seats: Iterable[Seat | None]) -> None:
        _demand(all(seat is None or seat < self._seats for seat in seats), "a seat too many")

    def _check_cards(self, spots: Iterable[Spot | None], cards: Iterable[Card | None]) -> None:
        if self._game is not None:
            faces = self._game.deck_spec.faces
            _demand(all(spot is None or spot in self._spots for spot in spots), "an unknown pile")
            _demand(all(card is None or card in faces for card in cards), "an unknown card")


class NoticeValidator:
    """Hears a connection's notices before anyone acts on them. Raises InvalidNotice."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._validator: GameValidator | None = None
        self._choice: tuple[str, Rules] | None = None
        self._watching = False
        self._notes = 0

    def hear(self, notice: m.Notice) -> None:
        if self._clears_table(notice):
            self._validator = None
        match notice:
            case m.Roster():
                _check_stools(notice.sitters)
                if notice.game in self._games:
                    _settled(self._games[notice.game], notice.rules)
                self._choice = notice.game, notice.rules
            case m.Begin():
                _check_stools(notice.players)
                _demand((notice.seat or 0) < len(notice.players), "a seat too many")
                _demand(len(notice.head_starts) in (0, len(notice.players)), "odd head starts")
                game = self._games.get(notice.game)
                self._validator = GameValidator(game, len(notice.players), notice.rules)
                self._watching, self._notes = notice.seat is None, 0
            case m.Update():
                if self._validator is None:
                    raise InvalidNotice("a move before the deal")
                self._validator.check_update(notice)
                self._notes += sum(isinstance(e, Note) and e.lasting for e in notice.events)
                _demand(self._notes <= MOST_NOTES, "too many notes")

    def _clears_table(self, notice: m.Notice) -> bool:
        """As `Presenter.clears_table`: no move may follow these without a new deal."""
        if isinstance(notice, m.Roster):
            return self._choice not in (None, (notice.game, notice.rules))
        return isinstance(notice, m.Abandoned) or (isinstance(notice, m.Seated) and self._watching)


def _settled(game: Game[Any], rules: Rules) -> Rules:
    """A newer host may have rules that this program lacks. A missing one has its default."""
    known = {option.name for option in game.house_rules.options}
    given = {name: rules[name] for name in known & rules.keys()}
    try:
        settled = game.house_rules.settle(given)
    except BadInput as error:
        raise InvalidNotice("house rules that the game does not have") from error
    _demand(given.items() <= settled.items(), "a misspelled house rule")  # it is used as it came
    return settled


def _cards_in(event: Event) -> int:
    if isinstance(event, Moved):
        return len(event.cards)
    return event.count if isinstance(event, Shuffled) else 0


def _check_stools(sitters: tuple[m.Sitter, ...]) -> None:
    stools = [sitter.stool for sitter in sitters]
    _demand(stools == sorted(set(stools)), "stools out of order")


def _check_numbers(numbers: tuple[int, ...]) -> None:
    sound = len(numbers) <= 100 and all(abs(number) <= LARGEST_NUMBER for number in numbers)
    _demand(sound, "too large a number")


def _demand(holds: bool, otherwise: str) -> None:
    if not holds:
        raise InvalidNotice(otherwise)

"""One viewer's side of the table: the game as far as it is shown, and what they have chosen."""

from collections.abc import Collection

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Move, Reason, Seat, Spot
from engine.presentation.game_ui import GameUi, GameUis, Step
from engine.presentation.gestures import Gesture, Pick
from engine.presentation.pairs import in_pair_colours
from engine.presentation.selection import MoveSelector, Outcome
from engine.presentation.turns import TurnLog
from engine.presentation.words import Names
from engine.table.client_state import ClientState
from engine.table.messages import Roster, Sitter, Stool
from engine.table.scoreboard import Scoreboard


class Viewer:
    """Call `offer_moves` whenever the game in `state` has moved on."""

    def __init__(self, uis: GameUis) -> None:
        self.state = ClientState()
        self.companions: Collection[Stool] = ()
        """The stools of the other people who share this screen."""
        self.guided = False
        self.owns_table = False
        """The owner has the host's rights with or without a seat."""
        self.may_sit = True
        """False for a big screen, and for a browser that was let in only to watch."""
        self.counting = True
        """Whether the running sums are showing."""
        self.turns = TurnLog()
        self.scoreboard: Scoreboard | None = None
        """It counts a game only once the end of that game has been shown."""
        self.hint: Step | None = None
        self.step: Step | None = None
        """What the guide wants next."""
        self.carried: Spot | None = None
        """The pile whose top card is being dragged."""
        self.previewed: Spot | None = None
        """The pile that is being looked through."""
        self._uis = uis
        self._uncovered = False
        self._touched = 0  # the place in the hand, which tells two equal cards apart
        self.selector = MoveSelector(self.ui, self.known, ())

    # The table

    @property
    def roster(self) -> Roster | None:
        return self.state.roster

    @property
    def known(self) -> KnownState:
        return self.state.known

    @property
    def ui(self) -> GameUi:
        source = self.state.begin or self.roster
        return self._uis[source.game] if source else next(iter(self._uis.values()))

    @property
    def names(self) -> Names:
        return [player.name for player in self.state.begin.players] if self.state.begin else []

    @property
    def players(self) -> list[Sitter]:
        """By seat, as they are now, and partners in one colour."""
        begin, roster = self.state.begin, self.roster
        if begin is None:
            return []
        players = [(roster and roster.named(player.name)) or player for player in begin.players]
        return in_pair_colours(players) if self.ui.game.in_pairs(begin.rules) else players

    def side_of(self, seat: Seat) -> tuple[Seat, ...]:
        begin = self.state.begin
        return self.ui.game.side_of(seat, len(begin.players), begin.rules) if begin else (seat,)

    @property
    def between_match_games(self) -> bool:
        """Also after a match's last game."""
        roster, board = self.roster, self.scoreboard
        return bool(roster and not roster.playing and board and board.match and board.games)

    @property
    def counted(self) -> bool:
        """Whether the scoreboard has the game that is on the table."""
        begin, board = self.state.begin, self.scoreboard
        return begin is not None and board is not None and board.counted == begin.serial

    def follow_scoreboard(self) -> None:
        begin, newest = self.state.begin, self.roster.scoreboard if self.roster else self.scoreboard
        early = (
            begin and newest and newest.counted == begin.serial and not self.known.status.winners
        )
        if not early:
            self.scoreboard = newest

    @property
    def dealt(self) -> bool:
        """Whether the first update has been shown. Until then there is no status to describe."""
        return self.known.status.seats > 0

    # The viewer

    @property
    def watching(self) -> bool:
        return self.state.stool is None

    @property
    def wants_seat(self) -> bool:
        return self.watching and self.may_sit

    @property
    def you(self) -> Seat | None:
        """The seat that can be called "you": none for a watcher, or on a shared screen."""
        alone = not (self.watching or self.companions)
        return self.state.begin.seat if self.state.begin and alone else None

    @property
    def partner(self) -> Seat | None:
        own = self.state.begin.seat if self.state.begin else None
        return None if own is None else next(iter(self.side_of(own)[1:]), None)

    @property
    def alone_with_bots(self) -> bool:
        roster = self.roster
        if roster is None or roster.scoreboard is None or self.watching or self.guided:
            return False
        return all(s.level is not None or s.stool == self.state.stool for s in roster.sitters)

    @property
    def may_skip(self) -> bool:
        """Whether the bots' turns can be skipped."""
        waiting = bool(self.known.status.acting) and not self.state.in_turn
        return waiting and self.alone_with_bots and not (self.roster and self.roster.paused)

    @property
    def lacks_partner(self) -> bool:
        """Whether the next game cannot be dealt until one more player has sat down."""
        roster, game = self.roster, self.ui.game
        if roster is None or roster.playing or not game.in_pairs(roster.rules):
            return False
        return len(roster.sitters) not in game.seats_under(roster.rules)

    @property
    def hosting(self) -> bool:
        return self.owns_table or (self.roster is not None and self.is_here(self.roster.host))

    def is_here(self, stool: Stool | None) -> bool:
        return stool is not None and (stool == self.state.stool or stool in self.companions)

    # The hand

    @property
    def hand_spot(self) -> Spot:
        return self.ui.hand(self.known.seat)

    @property
    def hand(self) -> list[Card]:
        return sorted(self.known.visible(self.hand_spot))

    @property
    def covered(self) -> bool:
        """Whether the hand is hidden from companions. A single drawn card needs no cover."""
        return bool(self.companions) and self.ui.layout.hand_size > 1 and not self._uncovered

    @property
    def chosen_in_hand(self) -> int | None:
        if not self.chosen or self.chosen[0].spot != self.hand_spot:
            return None
        equal = [index for index, card in enumerate(self.hand) if card == self.chosen_card]
        return self._touched if self._touched in equal else next(iter(equal), None)

    def touch(self, index: int) -> Pick:
        """The pick for this place in the hand."""
        self._touched = index
        return Pick(self.hand_spot, self.hand[index] if self.ui.layout.hand_size > 1 else None)

    def uncover(self) -> None:
        self._uncovered = self.state.in_turn
        self.offer_moves()

    # The choice

    @property
    def chosen(self) -> Gesture:
        return self.selector.chosen

    @property
    def chosen_card(self) -> Card | None:
        return self.chosen[0].card_in(self.known) if self.chosen else None

    @property
    def targets(self) -> set[Spot]:
        return self.selector.targets

    @property
    def pointed_out(self) -> Gesture:
        """The whole of a hint, or where the guide's step begins until its card is chosen."""
        if self.step is not None:
            return () if self.targets else self.ui.input.gesture(self.step.move)[:1]
        return self.ui.input.gesture(self.hint.move) if self.hint else ()

    @property
    def inviting(self) -> set[Spot]:
        if self.step is not None and not self.chosen:
            return {pick.spot for pick in self.pointed_out}
        return self.selector.inviting

    @property
    def may_hint(self) -> bool:
        allowed = self.roster is not None and self.roster.hints
        return allowed and self.state.in_turn and self.step is None and not self.covered

    @property
    def may_undo(self) -> bool:
        return self.state.can_undo and self.step is None and not self.covered

    def can_use(self, pick: Pick) -> bool:
        """Whether a click here is part of a move, rather than a look."""
        own = self.state.in_turn and self.ui.input.liftable(self.known, pick)
        return own or pick.spot in self.targets | self.inviting

    def browsable(self, spot: Spot) -> bool:
        layout = self.ui.layout
        plan = (
            layout.centre_plan()
            if spot.seat is None
            else layout.seat_plans(spot.seat, own=False)[0]
        )
        return spot in plan.slots and plan.slots[spot].browsable and self.known.count(spot) > 0

    def adopt(self, state: ClientState) -> None:
        """Go on from a copy of this state. The roster stays, so that no news is told twice."""
        roster, self.state, self._uncovered = self.roster, state.copy(), False
        self.state.roster = roster or state.roster
        self.follow_scoreboard()
        self.offer_moves()

    def offer_moves(self) -> None:
        self._uncovered &= self.state.in_turn
        self.step, self.hint, self.carried = self._guides_step(), None, None
        moves = () if self.covered else (self.step.move,) if self.step else self.state.legal
        self.selector = MoveSelector(self.ui, self.known, moves)

    def give_hint(self) -> None:
        if self.may_hint:
            self.selector.put_back()
            move, reason = self.ui.game.hint(self.known, self.state.legal)
            self.hint = Step(move, self.ui.help.justification(reason))

    def click(self, pick: Pick, *, again: bool = False) -> Outcome:
        """`again` is the second half of a double click."""
        self.previewed = None
        if not (self.dealt and self.state.connected):
            return None
        if self.browsable(pick.spot) and not self.can_use(pick):
            self.previewed = pick.spot
            return None
        if self.watching or (self.state.in_turn and self.covered):
            return Reason("not_seated" if self.watching else "covered")
        if again and self.chosen == (pick,):
            return self._conclude(self.ui.input.obvious(self.known, self.selector.moves_of(pick)))
        return (
            self._conclude(self.selector.click(pick)) if not again or self.can_use(pick) else None
        )

    def carry(self, pick: Pick) -> bool:
        """Begin a drag, if this card can be dragged."""
        lifted = self.state.connected and self.selector.lift(pick)
        self.carried = pick.spot if lifted else None
        return lifted

    def drop(self, pick: Pick) -> Outcome:
        outcome = self.selector.drop(pick)
        if len(self.chosen) > 1:  # the card rests there until the move is complete
            self.carried = None
        return self._conclude(outcome)

    def _conclude(self, outcome: Outcome) -> Outcome:
        if isinstance(outcome, Move):
            self.selector.put_back()
        return Reason("follow_guide") if isinstance(outcome, Reason) and self.step else outcome

    def _guides_step(self) -> Step | None:
        guided = self.guided and self.state.begin and not self.state.begin.shuffled
        steps = self.ui.help.guide()[self.state.played :] if guided else ()
        return steps[0] if steps and steps[0].move in self.state.legal else None

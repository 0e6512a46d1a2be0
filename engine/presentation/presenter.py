"""One viewer's presenter: notices and taps go in, and requests and a screen come out."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.cards.model import NEXT_ROUND, UNDO, Move, Reason, Spot
from engine.i18n import translate
from engine.presentation.flights import play_events
from engine.presentation.game_ui import GameUis
from engine.presentation.gestures import CLEAR, COUNT, START, Pick
from engine.presentation.layout import Plan
from engine.presentation.legends import legend_states, offers_bot
from engine.presentation.match_words import match_title
from engine.presentation.narration import roster_news, update_news
from engine.presentation.prompts import heading, prompt, turn_order
from engine.presentation.reasons import sentence
from engine.presentation.results import match_standings, result_of
from engine.presentation.screen import (
    Button,
    Flight,
    Id,
    Layout,
    News,
    PlanView,
    Screen,
    hand_id,
    legend_id,
    pile_id,
)
from engine.presentation.seats import seat_states, stool_sitters, stool_states
from engine.presentation.selection import Outcome
from engine.presentation.shown_piles import ShownPiles
from engine.presentation.texts import signed
from engine.presentation.turns import TurnLog
from engine.presentation.viewer import Viewer
from engine.presentation.words import Sheet
from engine.table import messages as m


class Presenter:
    """It knows only what this viewer's connection was told. `sit` is how a watcher sits down.

    A browser gets each `screen`. The window animates by itself, and reads the parts of `viewer`.
    """

    def __init__(self, uis: GameUis, sit: m.Sit) -> None:
        self.viewer = Viewer(uis)
        self.sit = replace(sit, watch=False, missed=None)
        self._refusal = ""
        self._news: list[News] = []
        self._flights: list[Flight] = []
        self._spots: dict[Id, Spot] = {}
        self._shown = ShownPiles()

    # Notices

    def receive(self, notice: m.Notice, *, animated: bool = False) -> None:
        """With `animated`, the caller has applied an update's events to the known state."""
        viewer, state = self.viewer, self.viewer.state
        before, clears = state.roster, self.clears_table(notice)
        if isinstance(notice, m.Update):
            if not animated:
                state.legal = ()
                viewer.offer_moves()  # nothing stays marked while the cards fly
                self._flights += play_events(viewer, notice.events)
            state.hear(replace(notice, events=()))
        else:
            state.hear(notice)
        if clears or isinstance(notice, m.Begin):
            self._flights, self._spots, self._shown = [], {}, ShownPiles()
            viewer.turns = TurnLog(whole=isinstance(notice, m.Begin) and not notice.under_way)
        if clears:
            self.clear_table()
        elif isinstance(notice, m.Begin | m.Update | m.Disconnected):
            viewer.offer_moves()
        elif isinstance(notice, m.Refused):
            viewer.carried = None
            self.answer(notice.reason)
        viewer.follow_scoreboard()
        self._news += self._news_of(notice, before)

    def clears_table(self, notice: m.Notice) -> bool:
        """Whether this notice takes the cards off the table."""
        begin, roster = self.viewer.state.begin, self.viewer.roster
        match notice:
            case m.Roster() if roster is not None:
                return (notice.game, notice.rules) != (roster.game, roster.rules)
            case m.Seated():  # a watcher has sat down, who may still look at a result
                watched = begin is not None and begin.seat is None
                return watched and not self.viewer.known.status.winners
        return isinstance(notice, m.Abandoned | m.Reconnected)

    def clear_table(self) -> None:
        self.viewer.state.clear_game()
        self.viewer.previewed = None
        self.viewer.follow_scoreboard()
        self.viewer.offer_moves()

    # Input

    def tap(self, id: Id, played: int) -> m.Request | None:
        """`played` is the tapped Screen's. A tap on a stale screen does nothing."""
        viewer, (kind, _, which) = self.viewer, id.partition(":")
        if id == "skip":  # the bots move on while the tap is under way
            return m.Hurry() if viewer.may_skip else None
        if played != viewer.state.played or not viewer.state.connected:
            return None
        viewer.previewed = None
        places = {hand_id(index): index for index in range(len(viewer.hand))}
        if id in places:
            return self.tap_hand(places[id])
        if id in self._table_spots():
            return self.answer(viewer.click(Pick(self._spots[id])))
        if kind == "look":
            spot = self._spots.get(which)
            viewer.previewed = spot if spot and viewer.browsable(spot) else None
            return None
        if kind == "legend" and which in legend_states(viewer):
            return self.press_legend(which)
        if kind == "stool" and which in map(str, range(len(stool_states(viewer)))):
            return self.press_stool(int(which))
        if id == "undo":
            return self.undo()
        if id == "hint":
            viewer.give_hint()
        elif viewer.wants_seat and viewer.state.begin is None:
            return self.sit
        else:
            viewer.selector.put_back()
        return None

    def tap_hand(self, index: int) -> m.Play | None:
        viewer, before = self.viewer, self.viewer.chosen_in_hand
        pick = viewer.touch(index)
        twin = pick in viewer.chosen and before != index  # it takes its equal's place
        return None if twin else self.answer(viewer.click(pick))

    def answer(self, outcome: Outcome) -> m.Play | None:
        """The request for a move. A reason becomes the refusal that is shown next."""
        if isinstance(outcome, Reason):
            self._refusal = sentence(outcome, self.viewer.ui.words.reasons())
        return self.viewer.state.play(outcome) if isinstance(outcome, Move) else None

    def undo(self) -> m.Play | None:
        return self.answer(UNDO if self.viewer.may_undo else None)

    def press_legend(self, legend: str) -> m.Request | None:
        viewer, roster = self.viewer, self.viewer.roster
        if legend == CLEAR:
            self.clear_table()
        elif legend == COUNT:
            viewer.counting = True
            sums = (f"{s.sitter.name} {signed(s.sum.value)}" for s in seat_states(viewer) if s.sum)
            self._news.append(News(" · ".join(sums), logged=False, banner=True))
        elif legend == START and viewer.wants_seat:
            return self.sit
        elif legend == START and roster is not None and offers_bot(viewer):
            return m.AddBot(roster.level)
        elif legend == START and roster is not None and roster.countdown is not None:
            return m.CancelStart()
        elif legend == START and (
            not (roster and roster.playing) or NEXT_ROUND in viewer.state.legal
        ):
            return m.Start()
        else:
            return viewer.state.play(Move(legend))
        return None

    def press_stool(self, stool: m.Stool) -> m.Sit | m.TakeStool | None:
        if self.viewer.watching:
            return replace(self.sit, stool=stool) if self.viewer.may_sit else None
        vacant = self.viewer.roster is not None and self.viewer.roster.sitter(stool) is None
        return m.TakeStool(stool) if vacant else None

    # Output

    def take_news(self) -> list[News]:
        news, self._news = self._news, []
        return news

    def take_refusal(self) -> str:
        refusal, self._refusal = self._refusal, ""
        return refusal

    def sheet(self) -> Sheet | None:
        viewer, begin = self.viewer, self.viewer.state.begin
        if begin is None or not viewer.dealt:
            return None
        return viewer.ui.words.sheet(viewer.known, begin.rules, viewer.names)

    def brief(self) -> str:
        """The game and its rules, in one line."""
        ui, roster, begin = self.viewer.ui, self.viewer.roster, self.viewer.state.begin
        rules = ui.rules.rules_in_brief(roster.rules) if roster else []
        if begin is not None and not begin.shuffled:  # the usual deal does not describe it
            usual = ui.rules.rules_in_brief(ui.game.house_rules.settle({}))
            rules = [rule for rule in rules if rule not in usual]
            rules.append(translate("Narration", "Not shuffled"))
        board = self.viewer.scoreboard
        parts = [
            ui.words.title(),
            *rules,
            *([match_title(board.match)] if board and board.match else ()),
        ]
        return " · ".join(parts)

    def layout(self) -> Layout | None:
        """None while no game is on the table."""
        ui, begin = self.viewer.ui, self.viewer.state.begin
        if begin is None:
            return None
        (centre,), *seats = ([_view_of(plan) for plan in plans] for plans in self._plans())
        faces = {card: ui.layout.face(card) for card in ui.game.deck_spec.faces}
        return Layout(
            ui.layout.aspect,
            faces,
            centre,
            seats,
            begin.seat,
            ui.layout.hand_size,
            self.viewer.partner,
        )

    def screen(self) -> Screen:
        viewer, state = self.viewer, self.viewer.state
        flights, self._flights = self._flights, []
        piles = self._shown.changes(viewer, self._table_spots(), flights)
        buttons = {legend_id(key): button for key, button in legend_states(viewer).items()}
        buttons["undo"] = Button(translate("Prompts", "Undo"), viewer.may_undo)
        buttons["hint"] = Button(translate("Prompts", "Hint"), viewer.may_hint)
        if viewer.alone_with_bots:
            buttons["skip"] = Button(translate("Prompts", "Skip"), viewer.may_skip)
        previewed = viewer.known.visible(viewer.previewed) if viewer.previewed else ()
        return Screen(
            played=state.played,
            heading=heading(viewer),
            prompt=prompt(viewer),
            refusal=self.take_refusal(),
            in_turn=state.in_turn,
            piles=piles,
            seats=seat_states(viewer),
            stools=stool_states(viewer) if state.begin is None else (),
            buttons=buttons,
            inscription=viewer.ui.words.inscription(viewer.known) if viewer.dealt else ("", False),
            preview=[(card, viewer.ui.words.card_name(card)) for card in previewed],
            news=self.take_news(),
            flights=flights,
            sheet=self.sheet(),
            result=result_of(viewer),
            order=turn_order(viewer),
            match=None if state.begin else match_standings(viewer, stool_sitters(viewer)),
        )

    def _news_of(self, notice: m.Notice, before: m.Roster | None) -> list[News]:
        viewer = self.viewer
        match notice:
            case m.Roster() if before is not None:
                return roster_news(before, notice, in_game=viewer.state.begin is not None)
            case m.Watching():
                return [News(sentence(notice.reason), logged=False, banner=True)]
            case m.Begin(shuffled=False):
                text = translate("Narration", "A prepared position: these cards were not shuffled")
                return [News(text, banner=True)]
            case m.Update():
                return update_news(viewer, notice)
            case m.Abandoned():
                return [News(translate("Narration", "The host abandoned the game"), banner=True)]
        return []

    def _plans(self) -> list[Sequence[Plan]]:
        """The middle's one plan, and then each seat's choice of plans."""
        layout, begin = self.viewer.ui.layout, self.viewer.state.begin
        if begin is None:
            return []
        near = begin.seat, self.viewer.partner
        seats = (layout.seat_plans(s, own=s in near) for s in range(len(begin.players)))
        return [[layout.centre_plan()], *seats]

    def _table_spots(self) -> dict[Id, Spot]:
        if not self._spots or self.viewer.state.begin is None:
            self._spots = {pile_id(spot): spot for plan, *_ in self._plans() for spot in plan.slots}
        return self._spots


def _view_of(plan: Plan) -> PlanView:
    slots = {pile_id(spot): slot for spot, slot in plan.slots.items()}
    legends = {legend_id(key): rect for key, rect in plan.legends.items()}
    return PlanView(plan.width, plan.height, slots, legends, plan.inscription, plan.held)

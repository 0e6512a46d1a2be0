"""Where Skyjo's cards lie, which clicks make its moves, and its score sheet."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from random import Random

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from engine.cards.game import Bot
from engine.cards.known_state import KnownState
from engine.cards.model import Card, Face, Move, Moved, Note, Seat, Spot
from engine.cards.options import Rules
from engine.games.skyjo import SKYJO, cards
from engine.games.skyjo.cards import COLUMNS, DISCARD_PILE, DRAW_PILE, GRIDS, HELD, ROWS
from engine.games.skyjo.position import Phase
from engine.games.skyjo.rounds import lowest
from engine.games.skyjo.ui import faces, guide, hints, lessons, words
from engine.presentation.game_ui import (
    COUNT,
    START,
    GameUi,
    Gesture,
    Names,
    Pick,
    Plan,
    Sheet,
    Slot,
)
from engine.presentation.texts import signed, translate

_PAUSES = {"column": 0.8, "closed": 0.3, "reveal": 0.45, "doubled": 2.2, "scored": 0.1}


class SkyjoUi(GameUi):
    game = SKYJO
    aspect = 1.3
    emblem = (-2, 5, 12)

    paint_face = staticmethod(faces.paint_face)
    prompt = staticmethod(words.prompt)
    reasons = staticmethod(words.reasons)
    tell = staticmethod(words.tell)
    justification = staticmethod(hints.justification)
    announce = staticmethod(words.announce)
    option = staticmethod(words.option)
    value = staticmethod(words.value)
    rules_in_brief = staticmethod(words.rules_in_brief)
    spot_name = staticmethod(words.spot_name)
    lessons = staticmethod(lessons.lessons)
    guide = staticmethod(guide.steps)

    def title(self) -> str:
        return translate("Skyjo", "Skyjo")

    def blurb(self) -> str:
        return translate("Skyjo", "Swap and turn up twelve cards, for the lowest sum.")

    def card_name(self, card: Card) -> str:
        return signed(card)

    def centre_plan(self) -> Plan:
        slots = {DRAW_PILE: Slot(2.85, 0, 1.2), DISCARD_PILE: Slot(4.35, 0, 1.2)}
        legends = {
            COUNT: QRectF(0, 0.88, 2.5, 0.64),
            cards.END_ROUND.verb: QRectF(5.9, 0.04, 2.5, 0.64),
            START: QRectF(5.9, 0.88, 2.5, 0.64),
        }
        return Plan(8.4, 1.66, slots, legends, QRectF(0, 0.04, 2.5, 0.64))

    def seat_plans(self, seat: Seat, *, own: bool) -> Sequence[Plan]:
        gap = 0.18 if own else 0.1
        across, down = 1 + gap, self.aspect + gap
        slots = {
            spot: Slot(spot.index // ROWS * across, spot.index % ROWS * down)
            for spot in GRIDS[seat]
        }
        return [Plan(COLUMNS * across - gap, ROWS * down - gap + 0.06, slots)]

    def hand(self, seat: Seat) -> Spot:
        return HELD[seat]

    def detail(self, known: KnownState, seat: Seat) -> str:
        return translate("Skyjo", "total {0}").format(signed(known.status.facts["totals"][seat]))

    def tag(self, known: KnownState, seat: Seat) -> str:
        return translate("Skyjo", "Closer") if seat in known.status.facts["closer"] else ""

    def count(self, known: KnownState, seat: Seat, asked: bool) -> str:
        facts = known.status.facts
        if facts["scores"]:
            return translate("Skyjo", "scores {0}").format(signed(facts["scores"][seat]))
        return translate("Skyjo", "shows {0}").format(signed(facts["count"][seat])) if asked else ""

    def inscription(self, known: KnownState) -> tuple[str, bool]:
        status = known.status
        if status.phase == Phase.PLAY and status.facts["closer"]:
            return translate("Skyjo", "Last turn"), True
        return translate("Skyjo", "Round {0}").format(status.facts["round"][0]), False

    def legends(self) -> Mapping[str, str]:
        return {
            COUNT: translate("Skyjo", "Count"),
            cards.END_ROUND.verb: translate("Skyjo", "End Round"),
        }

    def gesture(self, move: Move) -> Gesture:
        if move == cards.TAKE:
            return ()
        by_way_of = DISCARD_PILE if move.verb == "flip" else None
        return tuple(Pick(spot) for spot in (move.source, by_way_of, move.target) if spot)

    def attempt(self, known: KnownState, picks: Gesture) -> Move | None:
        last = picks[-1].spot
        if last == DRAW_PILE:
            return cards.DRAW
        if last == DISCARD_PILE:
            return cards.flip(GRIDS[known.seat][0]) if len(picks) > 1 else cards.TAKE
        if last in HELD:
            return None
        if known.status.phase == Phase.OPENING:
            return cards.turn_up(last)
        if picks[0].spot == DISCARD_PILE:
            return cards.take_to(last)
        return cards.flip(last) if Pick(DISCARD_PILE) in picks else cards.place(last)

    def whole_move(self, known: KnownState, move: Move, bot: Bot) -> Move:
        if move != cards.TAKE:
            return move
        holding, top = deepcopy(known), tuple(known.visible(DISCARD_PILE)[-1:])
        holding.apply_events([Moved(DISCARD_PILE, HELD[known.seat], top, Face.UP)])
        holding.status = replace(holding.status, facts=holding.status.facts | {"taken": top})
        places = [cards.place(spot) for spot in GRIDS[known.seat] if known.count(spot)]
        cell = bot(holding, places, Random(0)).target
        return move if cell is None else cards.take_to(cell)

    def in_hand(self, known: KnownState) -> Gesture:
        return (Pick(HELD[known.seat]),) if known.count(HELD[known.seat]) else ()

    def pause(self, note: Note) -> float:
        return _PAUSES.get(note.key, 0.0)

    def sheet(self, known: KnownState, rules: Rules, names: Names) -> Sheet:
        rounds, remarks = [], []
        carried = (0,) * len(names)
        for note in known.record:
            match note:
                case Note("carried"):
                    carried = note.values
                case Note("saved"):
                    rounds.append(note.values)
                case Note("doubled_in_saved", int(seat), (before, after)):
                    remark = words.doubling(names[seat], before, after)
                    remarks.append(
                        translate("Skyjo", "Round {0}: {1}.").format(len(rounds), remark)
                    )
        target = rules.get("target")
        winners = [lowest(scores) for scores in rounds]
        return Sheet(rounds, winners, carried, target if isinstance(target, int) else None, remarks)

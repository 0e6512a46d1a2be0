"""Layout and timing, which need no window."""

from itertools import combinations, islice, pairwise

import pytest
from PySide6.QtCore import QLineF, QRectF

from engine.cards.model import Moved, Turned
from engine.cards.partners import PAIRED_SEATS, opposite
from engine.presentation.timeline import schedule
from qtclient.art.felt import RAIL
from qtclient.art.paint import grown
from qtclient.scene.layout import lay_out, lay_out_evenly
from tests.support.games import steps
from tests.support.topper_ui import ALL_UIS

ROOMS = [(998, 688), (1046, 688), (1400, 688), (998, 1200)]


def check(layout, room, ui):
    felt = grown(layout.table, -RAIL)
    places = [layout.centre, *(seat.cards for seat in layout.seats)]
    on_felt = [layout.caption, *(place.rect for place in places)]
    on_floor = [rect for seat in layout.seats for rect in (grown(seat.figure, -2), seat.badges)]
    assert all(felt.contains(rect) for rect in on_felt)
    assert all(grown(room, 0.01).contains(rect) and not rect.intersects(felt) for rect in on_floor)
    assert not any(grown(a, -0.01).intersects(b) for a, b in combinations(on_felt + on_floor, 2))
    for place in places:
        cards = [
            place.scaled(
                QRectF(slot.x, slot.y, slot.width, slot.width * ui.layout.aspect + slot.fan)
            )
            for slot in (*place.plan.slots.values(), *filter(None, [place.plan.held]))
        ]
        assert all(grown(place.rect, 0.01).contains(card) for card in cards)
        assert not any(a.intersects(b) for a, b in combinations(cards, 2))
    if len(layout.seats) > 2:
        middle = layout.table.center()
        angles = [QLineF(middle, seat.figure.center()).angle() for seat in layout.seats]
        assert sum((a - b) % 360 for a, b in pairwise([*angles, angles[0]])) == pytest.approx(360)


@pytest.mark.parametrize("size", ROOMS)
@pytest.mark.parametrize("ui", ALL_UIS.values(), ids=ALL_UIS)
def test_seats_go_clockwise_with_figures_on_the_floor_and_nothing_overlaps(ui, size):
    room = QRectF(20, 20, *size)
    for seats in ui.game.seats:
        layout = lay_out(room, ui, seats, own_seat=1)
        check(layout, room, ui)
        assert min(seat.cards.unit for seat in layout.seats) >= 25
        assert layout.seats[1].figure.top() > layout.table.bottom() - RAIL


@pytest.mark.parametrize("size", ROOMS)
@pytest.mark.parametrize("ui", ALL_UIS.values(), ids=ALL_UIS)
def test_a_watcher_sees_equal_seats(ui, size):
    room = QRectF(20, 20, *size)
    for seats in ui.game.seats:
        layout = lay_out_evenly(room, ui, seats)
        check(layout, room, ui)
        assert len({(s.cards.unit, s.cards.rect.size().toTuple()) for s in layout.seats}) == 1
        assert layout.seats[0].cards.unit >= 24


@pytest.mark.parametrize("seats", PAIRED_SEATS)
def test_a_partner_sits_opposite_with_cards_nearly_as_large_as_ones_own(seats):
    room, ui, across = QRectF(0, 0, *ROOMS[1]), ALL_UIS["skippy"], opposite(1, seats)
    layout = lay_out(room, ui, seats, 1, across)
    check(layout, room, ui)
    own, partner = layout.seats[1].cards, layout.seats[across].cards
    assert partner.rect.center().x() == pytest.approx(own.rect.center().x())
    assert partner.unit >= max(44, 0.85 * own.unit)


@pytest.mark.parametrize("game", ["skippy", "skyjo"])
def test_every_size_of_table_uses_the_felt(game):
    for seats in range(2, 13):
        layout = lay_out(QRectF(0, 0, *ROOMS[1]), ALL_UIS[game], seats, 0)
        rects = layout.centre.rect, *(seat.cards.rect for seat in layout.seats)
        felt = grown(layout.table, -RAIL)
        assert sum(r.width() * r.height() for r in rects) > 0.45 * felt.width() * felt.height()


@pytest.mark.parametrize("end", [0, -1])
@pytest.mark.parametrize("ui", ALL_UIS.values(), ids=ALL_UIS)
def test_a_deal_is_quick_and_no_card_leaves_before_it_has_arrived(ui, end):
    history = list(islice(steps(ui.game, ui.game.seats[end], 3), 700))
    assert max(cue.end for cue in schedule(history[0].events, ui.layout.pause)) <= 2.5001
    for step in history:
        arrived = {}
        for start, end_, event in schedule(step.events, ui.layout.pause):
            if isinstance(event, Moved):
                assert start >= arrived.get(event.source, 0)
                arrived[event.target] = end_
            elif isinstance(event, Turned):
                assert start >= arrived.get(event.spot, 0)


@pytest.mark.parametrize("ui", ALL_UIS.values(), ids=ALL_UIS)
def test_every_reason_of_a_game_has_words(ui):
    assert (
        ui.game.notation.reasons.keys() - {"not_your_turn", "game_over"}
        == ui.words.reasons().keys()
    )

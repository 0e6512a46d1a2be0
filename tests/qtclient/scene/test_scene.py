"""Layout and timing, which need no window."""

from itertools import combinations, islice, pairwise

import pytest
from PySide6.QtCore import QLineF, QRectF

from engine.cards.model import Moved, Turned
from engine.presentation.timeline import schedule
from qtclient.art.paint import grown
from qtclient.scene.layout import lay_out, lay_out_evenly
from tests.support.games import steps
from tests.support.topper_ui import ALL_UIS

FELTS = [(956, 646), (1006, 646), (1400, 646), (956, 1200)]


@pytest.mark.parametrize("size", FELTS)
@pytest.mark.parametrize("ui", ALL_UIS.values(), ids=ALL_UIS)
def test_everything_fits_the_felt_and_nothing_overlaps(ui, size):
    felt = QRectF(20, 20, *size)
    for seats in ui.game.seats:
        layout = lay_out(felt, ui, seats, own_seat=1)
        places = [layout.centre, *layout.seats]
        assert all(grown(felt, 0.01).contains(place.rect) for place in places)
        assert not any(a.rect.intersects(b.rect) for a, b in combinations(places, 2))
        assert min(place.unit for place in places) >= 25
        assert layout.seats[1].rect.bottom() == pytest.approx(felt.bottom())
        for place in places:
            cards = [
                place.scaled(
                    QRectF(slot.x, slot.y, slot.width, slot.width * ui.layout.aspect + slot.fan)
                )
                for slot in place.plan.slots.values()
            ]
            assert all(grown(place.rect, 0.01).contains(card) for card in cards)
            assert not any(a.intersects(b) for a, b in combinations(cards, 2))


@pytest.mark.parametrize("size", FELTS)
@pytest.mark.parametrize("ui", ALL_UIS.values(), ids=ALL_UIS)
def test_a_watcher_sees_equal_seats_clockwise_round_the_middle(ui, size):
    felt = QRectF(20, 20, *size)
    for seats in ui.game.seats:
        layout = lay_out_evenly(felt, ui, seats)
        rects = [seat.rect for seat in layout.seats]
        everything = [layout.centre.rect, layout.caption, *rects]
        assert all(grown(felt, 0.01).contains(rect) for rect in everything)
        assert not any(grown(a, -0.01).intersects(b) for a, b in combinations(everything, 2))
        assert len({(seat.unit, seat.rect.size().toTuple()) for seat in layout.seats}) == 1
        assert layout.seats[0].unit >= 24
        angles = [QLineF(felt.center(), rect.center()).angle() for rect in rects]
        assert sum((a - b) % 360 for a, b in pairwise([*angles, angles[0]])) == pytest.approx(360)


def test_seats_go_clockwise_from_ones_left():
    places = lay_out(QRectF(0, 0, 1000, 650), ALL_UIS["skippy"], 12, own_seat=10).seats
    left, opposite, right = (places[seat].rect.center() for seat in (11, 4, 9))
    assert left.x() < opposite.x() < right.x()
    assert opposite.y() < left.y() == right.y()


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

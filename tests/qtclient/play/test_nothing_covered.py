"""Results, messages, notices and reactions have room of their own."""

from itertools import product

import pytest
from PySide6.QtCore import QPoint, QRect

from engine.presentation.screen import MatchStandings, Result, Standing
from engine.table.messages import Figure
from qtclient.art.paint import grown
from qtclient.config.preferences import TEXT_SIZE
from qtclient.play.banners import InfoBar


def longest_result(players):
    rows = tuple(Standing(n, p.name, "100", Figure(), False) for n, p in enumerate(players, 1))
    return Result("Ada wins!", rows, ("A fact", "Another"), MatchStandings("A match", "", rows, ()))


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("size", [(1366, 728), (1920, 1040)])
def test_no_card_name_or_face_is_covered_or_out_of_view(launch, size, text_size):
    ada = launch(size=size)
    ada.window.settings.set(TEXT_SIZE, text_size)
    for game, seats in product(("skippy", "skyjo"), (2, 3, 6, 12)):
        ada.host(game, bots=seats - 1, deal_at_once=True)
        page, scene = ada.page, ada.page.scene
        page.waiting_bar.say("Bruno is away", "Waiting for Bruno. A bot stands in after 60 s.")
        ada.wait(lambda page=page: page.view.y() > page.waiting_bar.height())
        scene.show_result(longest_result(ada.guest.begin.players))

        board, panel = ada.board, scene.result_panel.area
        cards = [pile.area for pile in board.piles.values()]
        people = [rect for seat in board.seats for rect in (seat.heading, grown(seat.area, -2))]
        floating = [panel, scene.caption.rect(), *(seat.badges.rect() for seat in board.seats)]
        assert not [(a, b) for a, b in product(floating, cards + people) if a.intersects(b)]
        shown = grown(page.view.mapToScene(page.view.viewport().rect()).boundingRect(), 2)
        assert all(map(shown.contains, floating + cards + people))
        widgets = page.hud, page.side, *page.findChildren(InfoBar)
        places = [QRect(w.mapTo(page, QPoint()), w.size()) for w in widgets if w.isVisible()]
        table = QRect(page.view.mapTo(page, QPoint()), page.view.size())
        assert not any(map(table.intersects, places))
        assert (ada.window.width(), ada.window.height()) == size

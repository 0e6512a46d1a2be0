import subprocess
import sys
from contextvars import Context
from pathlib import Path

import pytest

from engine.games import GAMES
from engine.i18n import use_language
from engine.table import messages as m
from tests.support.evening import Evening, started
from tests.support.games import skippy, skyjo
from tests.support.tapping import Tapper

ROOT = Path(__file__).parents[3]
WITHOUT_QT = """
import runpy, sys
sys.modules["PySide6"] = sys.modules["qtclient"] = None
runpy.run_module("tests.support.tapping", run_name="__main__")
"""
STOCK, BUILD, DISCARD = "pile:stock:0:0", "pile:build:-:0", "pile:discard:0:0"


def at(scenario):
    return Tapper(Evening(scenario=scenario, deal_at_once=True).sit("Ada"))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_the_end_by_taps_alone_where_qt_cannot_be_imported(game):
    command = sys.executable, "-c", WITHOUT_QT, game
    *players, watcher = subprocess.check_output(command, cwd=ROOT, encoding="utf-8").splitlines()
    winner = ("Ada", "Bruno", "Chen")[players.index("You win!")]
    assert watcher == f"{winner} wins!"
    assert players.count(watcher) == 2


def test_marks_lead_from_a_source_to_its_targets():
    ada = at(skippy(("9 1", "7 8"), ("5 5", "")))
    assert set(ada.marked("source")) == {STOCK, "hand:0", "hand:1"}
    ada.tap(STOCK)
    assert ada.marked("chosen") == [STOCK]
    assert ada.marked("target") == [f"pile:build:-:{index}" for index in range(4)]
    assert ada.piles[BUILD].name == "Build pile 1: empty, needs 1, possible target"
    ada.tap(BUILD)
    assert (ada.piles[BUILD].cards, ada.news[-1]) == ((1,), "Ada built 1 from the stock")


def test_a_refusal_is_shown_once():
    ada = at(skippy(("9 1", "7 8"), ("5 5", "")))
    ada.tap("hand:0", BUILD)
    assert ada.screen.refusal == "This pile needs the number 1."
    assert ada.look().refusal == ""


def test_of_two_equal_cards_the_tapped_one_is_chosen():
    ada = at(skippy(("9 9", "7 7"), ("5 5", "")))
    ada.tap("hand:1")
    assert ada.marked("chosen") == ["hand:1"]
    ada.tap("hand:0")
    assert ada.marked("chosen") == ["hand:0"]
    ada.tap("hand:0")
    assert ada.marked("chosen") == []


def test_a_tap_on_a_stale_screen_or_on_nothing_makes_no_move():
    ada = at(skippy(("9 2 1", "7 8"), ("5 5", "")))
    ada.tap(STOCK, BUILD, STOCK)
    assert ada.presenter.tap(BUILD, ada.screen.played - 1) is None
    for id in ("hand:9", "hand:-1", "pile:hand:1:0", "legend:x", "stool:12", "stool:x", ""):
        assert ada.presenter.tap(id, ada.screen.played) is None


def test_undo_takes_a_move_back():
    ada = at(skippy(("9 9", "1 8"), ("5 5", "")))
    assert not ada.screen.buttons["undo"].enabled
    ada.tap("hand:0", BUILD, "undo")
    assert (ada.piles["hand:0"].cards, ada.piles[BUILD].size) == ((1,), 0)


def test_a_screen_has_only_the_piles_that_changed():
    ada = at(skyjo("5 ?3 ?12", "?0 ?1 ?1"))
    assert ada.look().piles == {}


def test_flights_carry_each_pile_as_it_is_in_passing():
    ada = at(skippy(("9 9", "7 8"), ("5 5", "")))
    ada.tap("hand:0", DISCARD)
    discard, *drawn = ada.screen.flights
    assert (discard.source, discard.target, discard.faces) == ("hand:0", DISCARD, (7, 7))
    assert (discard.lifted["hand:0"].cards, discard.landed[DISCARD].cards) == ((8,), (7,))
    assert {(flight.target[:5], flight.faces) for flight in drawn} == {("stool", (None, None))}


def test_a_watcher_has_no_hand_and_sits_down_with_start():
    evening, ada, *_ = started()
    dana = Tapper(evening.sit("Dana", watch=True))
    assert dana.presenter.layout().own is None
    assert not [id for id in dana.piles if id.startswith("hand")]
    ada.ask(m.Abandon())
    assert dana.look().buttons["legend:next_round"].text == "Sit Down"
    dana.tap("legend:next_round")
    assert dana.screen.heading == "Your hand"


def test_two_viewers_in_one_process_have_their_own_languages():
    _, *seats = started()
    german, french = Context(), Context()
    german.run(use_language, "de", ROOT / "translations")
    french.run(use_language, "fr", ROOT / "translations")
    viewers = german.run(Tapper, seats[0]), french.run(Tapper, seats[1]), Tapper(seats[2])
    hints = [viewer.screen.buttons["undo"].text for viewer in viewers]
    assert hints == ["Rückgängig", "Annuler le coup", "Undo"]

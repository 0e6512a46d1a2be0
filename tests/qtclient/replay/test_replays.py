"""The history, and a replay on the real table."""

from engine.games.skippy.cards import BUILDS, HANDS, STOCKS
from engine.games.skyjo.cards import GRIDS
from engine.table.replay import load_replay
from tests.support.games import ALL_GAMES, SAMPLES, skippy

SKYJO = SAMPLES / "record-1-skyjo.tableside"
TAKEN_OVER = SAMPLES / "record-1-skippy-taken-over.tableside"


def cells(table):
    model = table.model()
    columns = range(model.columnCount())
    return [[model.index(row, col).data() for col in columns] for row in range(model.rowCount())]


def watching(player, path):
    player.window.watch_file(path)
    player.press("Pause")
    player.window.theatre.projector.director.catch_up()
    return player.window.theatre


def test_host_and_guest_both_keep_a_finished_game_and_can_export_and_replay_it(pair, tmp_path):
    ada, bruno = pair(skippy(("1", "3"), ("9 9", "")), start_at=2, games=1)
    ada.see_the_deal()
    ada.move(STOCKS[0], BUILDS[0])
    bruno.wait(lambda: bruno.guest.picture.status.winners and not bruno.guest.roster.playing)

    for player in (ada, bruno):
        player.action("history").trigger()
        assert [row[1:] for row in cells(player.dialog.games)] == [
            ["Skippy", "Kitchen", "Ada", "Ada, Bruno"]
        ]
    history = bruno.dialog
    history.tabs.setCurrentIndex(1)
    assert cells(history.players) == [
        ["Skippy", "Ada", "1", "1", "100 %", "0.0"],
        ["Skippy", "Bruno", "1", "0", "0 %", "2.0"],
    ]
    history.tabs.setCurrentIndex(0)
    history.export_to(str(tmp_path / "no such folder" / "game.tableside"))
    assert "That did not work" in history.message.text()
    history.export_to(str(exported := tmp_path / "game.tableside"))
    assert load_replay(exported, ALL_GAMES).record.winners == (0,)

    bruno.press("Replay")

    projector = bruno.window.theatre.projector
    bruno.wait(lambda: projector.director.picture.status.winners == (0,))
    assert (bruno.window.party, projector.playing) == (None, False)


def test_steps_and_the_slider_come_to_the_same_table(ada):
    theatre = watching(ada, SKYJO)
    director, slider = theatre.projector.director, theatre.transport.slider
    for _ in range(31):
        ada.press("forward")
    ada.press("back")
    ada.press("forward")
    director.catch_up()
    stepped = dict(director.picture.piles)

    slider.setValue(slider.maximum())
    assert theatre.panel.scores.sheet.rounds == [(25, 10, 23)]
    assert theatre.panel.moves.item(theatre.panel.moves.count() - 1).text() == "Chen wins!"
    slider.setValue(31)

    assert (director.picture.piles, theatre.transport.place.text()) == (stepped, "Move 31 of 79")


def test_face_down_cards_show_only_in_the_view_of_all_cards(ada):
    theatre = watching(ada, SKYJO)

    def glimpses():
        return [theatre.scene.board.piles[spot].state.glimpse for spot in GRIDS[1]]

    assert None not in glimpses()
    theatre.transport.slider.setValue(7)
    assert theatre.view.accessibleDescription().count("Ada") == 2  # her opening cards
    theatre.panel.viewer.setCurrentIndex(2)
    theatre.panel.viewer.activated.emit(2)
    assert (set(glimpses()), theatre.scene.board.picture.seat) == ({None}, 1)


def test_hands_that_were_lost_with_the_host_stay_unknown(ada):
    theatre = watching(ada, TAKEN_OVER)
    theatre.transport.slider.setValue(10)
    assert not any(theatre.panel.hands.hands.values())
    theatre.transport.slider.setValue(30)
    picture = theatre.projector.director.picture
    sizes = [len(hand) for hand in theatre.panel.hands.hands.values()]
    assert sizes == [picture.count(hand) for hand in HANDS[:3]]
    theatre.projector.watch_from(2)
    assert list(theatre.panel.hands.hands) == [2]


def test_a_replay_keeps_its_place_through_a_change_of_theme_and_closes_to_the_lobby(ada):
    first = watching(ada, SKYJO)
    first.transport.slider.setValue(40)
    ada.action("theme_daylight").trigger()
    ada.wait(lambda: ada.window.theatre is not first)
    assert ada.window.theatre.transport.slider.value() == 40
    ada.press("Close")
    assert (ada.window.theatre, ada.window.lobby.isVisible()) == (None, True)


def test_a_file_that_is_no_record_is_refused_with_the_cause(ada):
    ada.window.watch_file(SAMPLES / "scenario-1.json")
    assert "no record of a game" in ada.window.lobby.message.text()

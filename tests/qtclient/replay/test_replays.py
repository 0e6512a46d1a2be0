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
    player.window.replay_page.controller.playback.catch_up()
    return player.window.replay_page


def test_host_and_guest_both_keep_a_finished_game_and_can_export_and_replay_it(pair, tmp_path):
    ada, bruno = pair(skippy(("1", "3"), ("9 9", "")), start_at=2, games=1)
    ada.see_the_deal()
    ada.move(STOCKS[0], BUILDS[0])
    bruno.wait(lambda: bruno.guest.known.status.winners and not bruno.guest.roster.playing)

    for player in (ada, bruno):
        player.action("history").trigger()
        assert [row[1:] for row in cells(player.dialog.games)] == [
            ["Skippy", "Kitchen", "Ada", "Ada, Bruno"]
        ]
    history = bruno.dialog
    history.tabs.setCurrentIndex(1)
    assert cells(history.tabs.players) == [
        ["Ada", "1", "1", "100 %", "1", "1", "0", "0.0"],
        ["Bruno", "1", "0", "0 %", "0", "0", "0", "2.0"],
    ]
    history.tabs.setCurrentIndex(0)
    history.export_to(str(tmp_path / "no such folder" / "game.tableside"))
    assert "That did not work" in history.message.text()
    history.export_to(str(exported := tmp_path / "game.tableside"))
    assert load_replay(exported, ALL_GAMES).record.winners == (0,)

    bruno.press("Replay")

    controller = bruno.window.replay_page.controller
    bruno.wait(lambda: controller.viewer.known.status.winners == (0,))
    assert (bruno.window.session, controller.playing) == (None, False)


def test_steps_and_the_slider_come_to_the_same_table(ada):
    replay_page = watching(ada, SKYJO)
    playback, slider = replay_page.controller.playback, replay_page.controls.slider
    viewer = replay_page.controller.viewer
    for _ in range(31):
        ada.press("forward")
    ada.press("back")
    ada.press("forward")
    playback.catch_up()
    stepped = dict(viewer.known.piles)

    slider.setValue(slider.maximum())
    assert replay_page.panel.scores.sheet.rounds == [(25, 10, 23)]
    assert replay_page.panel.moves.item(replay_page.panel.moves.count() - 1).text() == "Chen wins!"
    slider.setValue(31)

    assert (viewer.known.piles, replay_page.controls.place.text()) == (stepped, "Move 31 of 79")


def test_face_down_cards_show_only_in_the_view_of_all_cards(ada):
    replay_page = watching(ada, SKYJO)

    def glimpses():
        return [replay_page.scene.board.piles[spot].state.glimpse for spot in GRIDS[1]]

    assert None not in glimpses()
    replay_page.controls.slider.setValue(7)
    assert replay_page.view.accessibleDescription().count("Ada") == 2  # her opening cards
    replay_page.panel.viewer.setCurrentIndex(2)
    replay_page.panel.viewer.activated.emit(2)
    assert (set(glimpses()), replay_page.scene.board.known.seat) == ({None}, 1)


def test_hands_that_were_lost_with_the_host_stay_unknown(ada):
    replay_page = watching(ada, TAKEN_OVER)
    replay_page.controls.slider.setValue(10)
    assert not any(replay_page.panel.hands.hands.values())
    replay_page.controls.slider.setValue(30)
    known = replay_page.controller.viewer.known
    sizes = [len(hand) for hand in replay_page.panel.hands.hands.values()]
    assert sizes == [known.count(hand) for hand in HANDS[:3]]
    replay_page.controller.watch_from(2)
    assert list(replay_page.panel.hands.hands) == [2]


def test_a_replay_keeps_its_place_through_a_change_of_theme_and_closes_to_the_lobby(ada):
    first = watching(ada, SKYJO)
    first.controls.slider.setValue(40)
    ada.action("theme_daylight").trigger()
    ada.wait(lambda: ada.window.replay_page is not first)
    assert ada.window.replay_page.controls.slider.value() == 40
    ada.press("Close")
    assert (ada.window.replay_page, ada.window.lobby.isVisible()) == (None, True)


def test_a_file_that_is_no_record_is_refused_with_the_cause(ada):
    ada.window.watch_file(SAMPLES / "scenario-1.json")
    assert "no record of a game" in ada.window.lobby.message.text()


def test_a_replays_cards_are_reached_by_keyboard(ada):
    page = watching(ada, SKYJO)
    page.controller.jump_to(12)
    page.view.setFocus()
    ada.wait(page.view.hasFocus)
    ada.type("M", "Right")
    assert (ada.focus.startswith("Discard pile: "), page.controller.step) == (True, 12)
    ada.type("L")
    assert page.scene.preview is not None
    ada.type("O")
    assert "column 1, row 1: " in ada.focus
    assert "face down" not in ada.focus


def test_a_replay_ends_with_the_podium_and_the_matchs_standings(ada):
    page = watching(ada, next(SAMPLES.glob("record-2-*.tableside")))
    assert any(seat.state.badges.head_start for seat in page.scene.board.seats)
    page.controller.jump_to(page.controller.last)
    result = page.scene.result_panel.state
    assert (result.facts[0], result.match is None) == ("The game was finished early", False)
    page.controller.step_back()
    assert page.scene.result_panel is None

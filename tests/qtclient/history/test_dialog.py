"""The History: its filters, its tabs, and gathering games."""

from contextlib import closing

import pytest
from PySide6.QtCore import QDate, QDateTime, QLocale

from engine.store.history import History
from qtclient.widgets.dates import date_and_time
from tests.support.games import SAMPLES
from tests.support.history import partners_match, played

NOW = QDateTime.currentSecsSinceEpoch()
LAST_YEAR = QDate(QDate.currentDate().year() - 1, 12, 31)


def opened(player):
    player.action("history").trigger()
    return player.dialog


def cells(view, *columns):
    model = view.model()
    return [[model.index(row, col).data() for col in columns] for row in range(model.rowCount())]


@pytest.fixture
def dialog(ada, home):
    old = LAST_YEAR.endOfDay().toSecsSinceEpoch()
    games = [
        (old, *played("Ada Bruno*")),
        (NOW, *played("Ada* Bruno", game="skyjo")),
        (NOW, *played("Ada* pip")),
    ]
    with closing(History(home)) as history:
        for number, (ended, game) in enumerate(games):
            history.add(game.entry._replace(id=str(number), ended=ended), game.results, b"")
    return opened(ada)


def test_the_filters_apply_to_the_list_and_to_the_tab_in_view(dialog):
    filters, tabs = dialog.filters, dialog.tabs
    tabs.setCurrentIndex(1)
    assert cells(tabs.players, 0, 2) == [["Ada", "2"], ["Bruno", "1"], ["Pip (bot)", "0"]]
    assert tabs.leader.text() == "Most wins: Ada, with 2"

    filters.among_people.click()
    assert tabs.leader.text() == "Most wins: Ada and Bruno, with 1"
    filters.period.setCurrentText("This year")
    assert cells(tabs.games, 1, 3) == [["Skyjo", "Ada"]]
    filters.period.setCurrentText(str(LAST_YEAR.year()))
    assert cells(tabs.players, 0, 2) == [["Bruno", "1"], ["Ada", "0"]]
    filters.game.setCurrentText("Skyjo")
    assert (cells(tabs.players, 0), dialog.export.isEnabled()) == ([], False)


def test_scores_of_different_games_are_not_averaged(dialog):
    dialog.tabs.setCurrentIndex(1)
    both = dialog.tabs.players.model().columnCount()
    dialog.filters.game.setCurrentText("Skippy")
    assert dialog.tabs.players.model().columnCount() == both + 1


@pytest.mark.parametrize(("period", "words"), [("All time", "Ada 2, Bruno 1"), ("Today", "Ada 2")])
def test_the_chart_is_drawn_and_also_told_in_words(dialog, period, words):
    chart = dialog.tabs.chart
    dialog.tabs.setCurrentWidget(chart)
    dialog.filters.period.setCurrentText(period)
    drawn = chart.grab().toImage()
    assert chart.accessibleDescription() == words
    chart.show_games([])
    assert chart.grab().toImage() != drawn


def test_a_family_gathers_its_games_and_matches_on_one_machine(launch, home, tmp_path):
    board = partners_match(home, wins=1)
    ada, gran = launch(), launch("Gran", tmp_path / "gran")
    opened(ada).export_all_to(str(archive := tmp_path / "games.zip"))
    ada.wait(lambda: ada.dialog.message.text() == f"Saved as {archive}")
    (bad := tmp_path / "notes.tableside").write_text("<b>milk</b>")
    files = bad, archive, SAMPLES / "record-1-skyjo.tableside", archive

    dialog = opened(gran)
    dialog.import_files(list(map(str, files)))

    gran.wait(dialog.faults.isVisible)
    assert dialog.message.text() == "New games: 2. Here already: 1. These were left out:"
    assert dialog.faults.toPlainText().startswith("notes.tableside: ")
    dialog.tabs.setCurrentIndex(3)
    champions = " and ".join(board.champions)
    assert cells(dialog.tabs.matches, 2, 3) == [["First to win a game", champions]]


def test_dates_follow_the_system_and_not_the_language(qapp):
    before, default = date_and_time(NOW), QLocale()
    QLocale.setDefault(QLocale("zh_CN"))
    after = date_and_time(NOW)
    QLocale.setDefault(default)
    assert after == before

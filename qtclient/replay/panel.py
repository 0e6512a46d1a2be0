"""The panel beside a replay: whose view it is, the hands, the moves and the scores."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFrame, QTabWidget

from engine.presentation.screen import News
from engine.table.text import one_line
from qtclient.art.theme import scaled
from qtclient.hud.log_view import LogView
from qtclient.hud.scores import ScoreSheet
from qtclient.replay.controller import ReplayController
from qtclient.replay.hands import Hands
from qtclient.widgets.basic import Elided, announce, button, column, row, scrolling


class Panel(QFrame):
    closed = Signal()

    def __init__(self, controller: ReplayController) -> None:
        super().__init__()
        self.setProperty("kind", "panel")
        self.setFixedWidth((300 + 2 * scaled(300)) // 3)
        self._controller = controller
        self.viewer = QComboBox()
        self.viewer.setAccessibleName(self.tr("Point of view"))
        self.viewer.addItem(self.tr("All cards"), None)
        for seat, name in enumerate(controller.names):
            self.viewer.addItem(self.tr("As {0} saw it").format(one_line(name)), seat)
        self.viewer.activated.connect(lambda: controller.watch_from(self.viewer.currentData()))
        self.hands = Hands(controller.ui, controller.names)
        self.moves = LogView(self.tr("Moves"), lambda: controller.ui)
        self.scores = ScoreSheet()
        self.tabs = QTabWidget()
        self.tabs.addTab(self.moves, self.tr("Moves"))
        self.tabs.addTab(self.scores, self.tr("Scores"))
        top = row(Elided(self.tr("Replay"), "heading"), button(self.tr("Close"), self.closed.emit))
        top.setStretch(0, 1)
        self._hands_area = scrolling(column(self.hands, None))
        body = column(top, self.viewer, self._hands_area, self.tabs, spacing=10, margin=14)
        body.setStretchFactor(self.tabs, 1)
        self.setLayout(body)
        controller.changed.connect(self._show)
        controller.jumped.connect(self._rebuild_log)
        controller.playback.told.connect(self._log)

    def _show(self) -> None:
        controller = self._controller
        known, begin = controller.viewer.known, controller.viewer.state.begin
        if controller.playback.busy or begin is None or not known.status.seats:
            return
        self.viewer.setCurrentIndex(0 if controller.seat is None else controller.seat + 1)
        hands = controller.hands()
        if controller.ui.layout.hand_size == 1:  # it is only the card that someone has drawn
            hands = {seat: hands[seat] for seat in known.status.acting[:1] if seat in hands}
        self.hands.hold(hands)
        self._hands_area.setFixedHeight(
            min(self.height() // 2, max(self.hands.height(), scaled(46)) + 4)
        )
        sheet = controller.ui.words.sheet(known, begin.rules, controller.names)
        self.tabs.setTabVisible(self.tabs.indexOf(self.scores), sheet is not None)
        if sheet is not None:
            self.scores.show_sheet(sheet, controller.viewer.players)

    def _log(self, news: list[News]) -> None:
        self.moves.add(each for each in news if each.logged)
        announce(self, ". ".join(each.text for each in news))

    def _rebuild_log(self) -> None:
        self.moves.empty()
        self.moves.add(self._controller.log)

"""The panel beside a replay: whose view it is, the hands, the moves and the scores."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFrame, QTabWidget

from engine.table.messages import Update
from engine.table.text import one_line
from qtclient.art.theme import scaled
from qtclient.hud.log_view import Lines
from qtclient.hud.scores import ScoreSheet
from qtclient.replay.controller import Projector
from qtclient.replay.hands import Hands
from qtclient.room.telling import lines_of
from qtclient.widgets.basic import Elided, announce, button, column, row, scrolling

_STEPS_RETOLD = 12


class Panel(QFrame):
    closed = Signal()

    def __init__(self, projector: Projector) -> None:
        super().__init__()
        self.setProperty("kind", "panel")
        self.setFixedWidth((300 + 2 * scaled(300)) // 3)
        self._projector = projector
        self.viewer = QComboBox()
        self.viewer.setAccessibleName(self.tr("Point of view"))
        self.viewer.addItem(self.tr("All cards"), None)
        for seat, name in enumerate(projector.names):
            self.viewer.addItem(self.tr("As {0} saw it").format(one_line(name)), seat)
        self.viewer.activated.connect(lambda: projector.watch_from(self.viewer.currentData()))
        self.hands = Hands(projector.look, projector.names)
        self.moves = Lines(self.tr("Moves"))
        self.scores = ScoreSheet()
        self.tabs = QTabWidget()
        self.tabs.addTab(self.moves, self.tr("Moves"))
        self.tabs.addTab(self.scores, self.tr("Scores"))
        top = row(Elided(self.tr("Replay"), "heading"), button(self.tr("Close"), self.closed.emit))
        top.setStretch(0, 1)
        self._held = scrolling(column(self.hands, None))
        body = column(top, self.viewer, self._held, self.tabs, spacing=10, margin=14)
        body.setStretchFactor(self.tabs, 1)
        self.setLayout(body)
        projector.changed.connect(self._show)
        projector.jumped.connect(self._retell)
        projector.director.shown.connect(self._tell)

    def _show(self) -> None:
        projector, deal = self._projector, self._projector.replay.record.deal
        picture, begin = projector.director.picture, projector.director.begin
        if projector.director.busy or begin is None or not picture.status.seats:
            return
        self.viewer.setCurrentIndex(0 if projector.seat is None else projector.seat + 1)
        hands = projector.hands()
        if projector.look.hand_size == 1:  # it is only the card that someone has drawn
            hands = {seat: hands[seat] for seat in picture.status.acting[:1] if seat in hands}
        self.hands.hold(hands)
        self._held.setFixedHeight(min(self.height() // 2, max(self.hands.height(), scaled(46)) + 4))
        sheet = projector.look.sheet(picture, begin.rules, projector.names)
        self.tabs.setTabVisible(self.tabs.indexOf(self.scores), sheet is not None)
        if sheet is not None:
            self.scores.show_sheet(sheet, deal.players)

    def _tell(self, update: Update) -> None:
        lines = lines_of(update, self._projector.look, self._projector.names)
        self.moves.add(lines)
        announce(self, ". ".join(lines))

    def _retell(self) -> None:
        projector = self._projector
        self.moves.clear()
        shown = projector.step + 1 if projector.director.picture.status.seats else 0
        for step in range(max(0, shown - _STEPS_RETOLD), shown):
            update = projector.replay.update(step, projector.seat)
            self.moves.add(lines_of(update, projector.look, projector.names))

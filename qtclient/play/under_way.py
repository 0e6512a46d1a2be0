"""What a player has under way on a table's page, kept while the page is made anew."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QTimer

from engine.presentation.gestures import CLEAR, Gesture
from engine.presentation.screen import News
from engine.presentation.turns import TurnLog
from qtclient.play.page import TablePage


class UnderWay(NamedTuple):
    cleared: bool
    uncovered: bool
    chosen: Gesture
    in_hand: int | None
    hinted: bool
    turns: TurnLog
    log: list[News]
    tab: int
    remark: str
    cursor: int
    typing: bool
    zoom: float
    centre: QPointF

    @classmethod
    def of(cls, page: TablePage) -> "UnderWay":
        page.controller.playback.catch_up()
        viewer, entry = page.controller.viewer, page.side.chat.entry
        return cls(
            cleared=viewer.state.begin is None,
            uncovered=not viewer.covered,
            chosen=viewer.chosen,
            in_hand=viewer.chosen_in_hand,
            hinted=viewer.hint is not None,
            turns=viewer.turns,
            log=list(page.side.moves.entries),
            tab=page.side.tabs.currentIndex(),
            remark=entry.text(),
            cursor=entry.cursorPosition(),
            typing=page.window().focusWidget() is entry,
            zoom=page.view.zoom,
            centre=page.view.centre,
        )

    def restore(self, page: TablePage) -> None:
        controller, viewer, entry = page.controller, page.controller.viewer, page.side.chat.entry
        if self.cleared and viewer.state.begin is not None:
            controller.press_legend(CLEAR)
        if self.uncovered:
            viewer.uncover()
        if self.hinted:
            viewer.give_hint()
        if self.in_hand is not None:
            viewer.touch(self.in_hand)
        viewer.selector.chosen, viewer.turns = self.chosen, self.turns
        page.side.moves.add(self.log)
        page.side.tabs.setCurrentIndex(self.tab)
        entry.setText(self.remark)
        entry.setCursorPosition(self.cursor)
        if self.typing:
            entry.setFocus()
        controller.show()
        if self.zoom != 1:  # once the page has its size
            QTimer.singleShot(50, page, lambda: page.view.look_at(self.centre, self.zoom))

"""The tables on the network, and what to try when there are none."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.presentation.game_ui import GameUi, GameUis
from engine.table.messages import Figure
from qtclient.art.theme import scaled
from qtclient.lobby.card import CARD_WIDTH
from qtclient.lobby.pictures import Stools
from qtclient.lobby.table_card import TableCard
from qtclient.widgets.basic import button, column, frame, label, row, scrolling
from qtclient.widgets.grid import Grid

if TYPE_CHECKING:
    from engine.net.discovery.browser import Listing


class TableList(QWidget):
    chosen = Signal(object)
    watched = Signal(object)
    """An Endpoint, as for `chosen`, but to watch although a seat is free."""
    refresh = Signal()
    doctor = Signal()

    def __init__(self, uis: GameUis, *, roomy: bool) -> None:
        super().__init__()
        self._uis = uis
        self._roomy = roomy
        self.rows: dict[str, TableCard] = {}
        self._refresh = button(self.tr("Refresh"), self.refresh.emit, "felt")
        top = row(
            label(self.tr("Tables on this network"), "felt_heading", wrap=True), self._refresh
        )
        top.setStretch(0, 1)
        self._grid = Grid(scaled(CARD_WIDTH), spacing=12)
        self._stools = Stools(70, 190)
        self._stools.setMaximumHeight(210)
        self.empty = frame(self._advice(), "vacancy")
        self._sections = column(self._grid, self.empty, None, spacing=12)
        self._sections.setStretchFactor(self.empty, 1000)
        self.setLayout(column(top, scrolling(self._sections)))
        self.make_room(False)
        self.show_listings([])

    def show_figure(self, figure: Figure) -> None:
        """The player's own, who waits among empty stools while there is no table."""
        empty = [(None, False)] * 2
        self._stools.show_people([*empty, (figure, False), *empty])

    def add_section(self, section: QWidget) -> None:
        self._sections.insertWidget(self._sections.count() - 1, section)

    def make_room(self, needed: bool) -> None:
        """For a section under the tables."""
        self._stools.setVisible(self._roomy and not needed)
        self._grid.fill_width(not needed)

    def show_listings(self, listings: Sequence["Listing"]) -> None:
        """A new table comes last, so that the others do not move under the mouse."""
        live = {listing.table.id: listing for listing in listings}
        before = list(self.rows)
        self.rows = {table: card for table, card in self.rows.items() if table in live}
        for table, listing in live.items():
            ui = self._uis.get(listing.table.game)
            if table in self.rows:
                self.rows[table].show_listing(listing, ui)
            else:
                self.rows[table] = self._new_card(listing, ui)
        if list(self.rows) != before:
            self._grid.show_widgets(list(self.rows.values()))
            buttons = (b for card in self.rows.values() for b in (card.main, card.other))
            for first, second in pairwise([self._refresh, *buttons]):
                self.setTabOrder(first, second)
        self.empty.setVisible(not live)
        self._grid.setVisible(bool(live))

    def _new_card(self, listing: "Listing", ui: GameUi | None) -> TableCard:
        card = TableCard(listing, ui)
        card.main.clicked.connect(lambda: self.chosen.emit(card.listing.endpoint))
        card.other.clicked.connect(lambda: self.watched.emit(card.listing.endpoint))
        return card

    def _advice(self) -> QBoxLayout:
        heading = label(self.tr("No tables yet"), "felt_heading")
        invitation = self.tr("Host one, and the others will find you.")
        advice = self.tr(
            "If someone is hosting already, check that you are both on the same network, "
            "and not on a guest Wi-Fi or a VPN. Or use Join by Address."
        )
        words = heading, label(invitation, "felt", wrap=True), label(advice, "felt", wrap=True)
        words[-1].setContentsMargins(*[70 * self._roomy, 0] * 2)
        for line in words:
            line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        check = row(None, button(self.tr("Check This Computer…"), self.doctor.emit, "felt"), None)
        layout = column(None, self._stools, *words, check, None, spacing=8, margin=16)
        layout.setStretchFactor(self._stools, 6)
        return layout

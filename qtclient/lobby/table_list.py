"""The tables on the network, and what to try when there are none."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from engine.presentation.game_ui import GameUi, GameUis
from qtclient.lobby.table_row import TableRow
from qtclient.widgets.basic import button, column, frame, label, row, scrolling

if TYPE_CHECKING:
    from engine.net.discovery.browser import Listing


class TableList(QFrame):
    chosen = Signal(object)
    watched = Signal(object)
    """An Endpoint, as for `chosen`, but to watch although a seat is free."""
    refresh = Signal()
    doctor = Signal()

    def __init__(self, uis: GameUis) -> None:
        super().__init__()
        self.setProperty("kind", "panel")
        self._uis = uis
        self.rows: dict[str, TableRow] = {}
        self._lines: dict[str, QFrame] = {}  # each row, with its Watch button
        self._list = column(None)
        self._area = scrolling(self._list)
        heading = label(self.tr("No tables yet"), "heading")
        advice = label(
            self.tr(
                "Tables show up here by themselves.\n\n"
                "Host one, and the others will find you.\n"
                "If someone is hosting already, check that you are both on the same network, "
                "and not on a guest Wi-Fi or a VPN. Or use Join by Address: "
                "the address is in the host’s side panel."
            ),
            "muted",
            wrap=True,
        )
        for words in (heading, advice):
            words.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.check = button(self.tr("Check This Computer…"), self.doctor.emit)
        check = row(None, self.check, None)
        self.empty = scrolling(column(None, heading, advice, check, None, spacing=12, margin=20))
        title = label(self.tr("Tables on this network"), "heading", wrap=True)
        top = row(title, button(self.tr("Refresh"), self.refresh.emit))
        top.setStretch(0, 1)
        self.setLayout(column(top, self.empty, self._area, spacing=12, margin=18))
        self.show_listings([])

    def show_listings(self, listings: Sequence["Listing"]) -> None:
        """Each table keeps its row, so that rows do not move under the mouse."""
        live = {listing.table.id: listing for listing in listings}
        for gone in self.rows.keys() - live.keys():
            self._lines.pop(gone).deleteLater()
            del self.rows[gone]
        for table, listing in live.items():
            ui = self._uis.get(listing.table.game)
            if table in self.rows:
                self.rows[table].show_listing(listing, ui)
            else:
                self._add_row(listing, ui)
        self.empty.setVisible(not live)
        self._area.setVisible(bool(live))

    def _add_row(self, listing: "Listing", ui: GameUi | None) -> None:
        table = listing.table.id
        self.rows[table] = new = TableRow(listing, ui)
        new.clicked.connect(lambda: self.chosen.emit(new.listing.endpoint))
        watch = button(self.tr("Watch"), lambda: self.watched.emit(new.listing.endpoint))
        watch.setAccessibleDescription(new.title)
        line = row(new, watch)
        line.setStretch(0, 1)
        self._lines[table] = frame(line)
        self._list.insertWidget(self._list.count() - 1, self._lines[table])

"""One live table in the lobby."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QPushButton

from engine.cards.model import MOST_SEATS
from engine.presentation.game_ui import GameUi
from engine.table.text import one_line
from qtclient.lobby.card import Card
from qtclient.lobby.pictures import Person, usual_figure
from qtclient.widgets.basic import set_kind

if TYPE_CHECKING:
    from engine.net.discovery.browser import Listing


class _JoinButton(QPushButton):
    title = ""
    """Its table's."""


class TableCard(Card):
    def __init__(self, listing: "Listing", ui: GameUi | None) -> None:
        super().__init__(join := _JoinButton(), QPushButton())
        self._join = join
        self.other.setText(self.tr("Watch"))
        self._kept = False
        self.show_listing(listing, ui)

    def show_listing(self, listing: "Listing", ui: GameUi | None) -> None:
        self.listing, table = listing, listing.table
        game = ui.words.title() if ui else one_line(table.game)
        self._join.title = one_line(table.title)
        self.heading.setText(self._join.title)
        self.byline.setText(self.tr("{0} · hosted by {1}").format(game, one_line(table.host)))
        self.aside.setText(self.tr("{0} of {1} seats").format(table.players, table.seats))
        people: list[Person] = [(each.figure, each.bot) for each in table.figures]
        # The first release's hosts do not say how their players look.
        unknown = range(len(people), min(table.players, MOST_SEATS))
        self.picture.show_table(ui, people + [(usual_figure(stool), False) for stool in unknown])
        self._show_status()

    def show_kept(self, kept: bool) -> None:
        """Whether the table keeps a seat for this desktop's player."""
        self._kept = kept
        self._show_status()

    def _show_status(self) -> None:
        table = self.listing.table
        free = not table.started and table.players < table.seats
        if self._kept:
            status = self.tr("Your seat is being kept for you")
        elif free:
            status = self.tr("Needs a code") if table.locked else self.tr("Waiting")
        else:
            status = self.tr("Playing") if table.started else self.tr("Full")
        self.status.setText(status)
        set_kind(self.status, "kept" if self._kept else "key" if free else "muted")
        set_kind(self.main, "primary" if self._kept or free else "")
        self.main.setText(self.tr("Take Your Seat") if self._kept else self.tr("Join"))
        self.other.setVisible(not self._kept)
        lines = self.heading, self.byline, self.aside, self.status
        self.main.setAccessibleName(", ".join(line.text() for line in lines))
        self.main.setAccessibleDescription(self.main.text())
        self.other.setAccessibleDescription(self.heading.text())

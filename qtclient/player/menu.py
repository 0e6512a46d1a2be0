"""The Player Menu's dialog. Each choice takes effect at once."""

from PySide6.QtWidgets import QTabWidget, QWidget

from qtclient.audio.sounds import Sounds
from qtclient.config.settings import Settings
from qtclient.player.bell_page import BellPage
from qtclient.player.instructions import Instructions
from qtclient.player.pose_page import PosePage
from qtclient.player.seat_page import SeatPage
from qtclient.session.session import Chair, Party
from qtclient.widgets.basic import column, scrolling
from qtclient.widgets.dialog import Dialog
from qtclient.words import translate


class PlayerMenu(Dialog):
    def __init__(
        self,
        parent: QWidget,
        party: Party | None,
        chair: Chair | None,
        instructions: Instructions,
        settings: Settings,
        sounds: Sounds,
    ) -> None:
        title, close = translate("PlayerMenu", "Player Menu"), translate("PlayerMenu", "Close")
        super().__init__(parent, title, close, cancel=False, width=740)
        owner = party is None or chair is party.lead  # the settings are the desktop's owner's
        self.seat = SeatPage(chair, settings if owner else None)
        self.pose = PosePage(chair, settings, owner)
        self.bell = BellPage(settings, sounds)
        self.instructions = instructions
        self.tabs = QTabWidget()
        pages = {self.tr("Seat"): self.seat, self.tr("Pose"): self.pose, self.tr("Bell"): self.bell}
        for name, page in pages.items():
            self.tabs.addTab(scrolling(column(page, margin=4)), name)
        self.tabs.addTab(instructions, self.tr("Instructions"))
        self.body.addWidget(self.tabs)
        self.tabs.setFocus()
        if party is not None:
            party.heard.connect(self.seat.show_stools)

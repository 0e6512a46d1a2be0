"""The Player Menu's dialog. Each choice takes effect at once."""

from PySide6.QtWidgets import QTabWidget, QWidget

from engine.i18n import translate
from qtclient.audio.sounds import Sounds
from qtclient.config.settings import Settings
from qtclient.player.bell_page import BellPage
from qtclient.player.instructions import Instructions
from qtclient.player.pose_page import PosePage
from qtclient.player.seat_page import SeatPage
from qtclient.session.session import LocalPlayer, TableSession
from qtclient.widgets.basic import column, scrolling
from qtclient.widgets.dialog import Dialog


class PlayerMenu(Dialog):
    def __init__(
        self,
        parent: QWidget,
        session: TableSession | None,
        local: LocalPlayer | None,
        instructions: Instructions,
        settings: Settings,
        sounds: Sounds,
    ) -> None:
        title, close = translate("PlayerMenu", "Player Menu"), translate("PlayerMenu", "Close")
        super().__init__(parent, title, close, cancel=False, width=740)
        owner = session is None or local is session.owner  # only the owner's choices are saved
        self.seat = SeatPage(local, settings if owner else None)
        self.pose = PosePage(local, settings, owner)
        self.bell = BellPage(settings, sounds)
        self.instructions = instructions
        self.tabs = QTabWidget()
        pages = {self.tr("Seat"): self.seat, self.tr("Pose"): self.pose, self.tr("Bell"): self.bell}
        for name, page in pages.items():
            self.tabs.addTab(scrolling(column(page, margin=4)), name)
        self.tabs.addTab(instructions, self.tr("Instructions"))
        self.body.addWidget(self.tabs)
        self.tabs.setFocus()
        if session is not None:
            session.heard.connect(self.seat.show_stools)

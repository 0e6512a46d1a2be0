"""The notice that the host is gone: the offer to carry on here, and what comes of it."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from engine.cards.vocabulary import Reason
from engine.table.names import one_line
from qtclient.party import Party
from qtclient.room.notices import Notice
from qtclient.scene import timing
from qtclient.words import sentence

_READING_TIME = 12.0


class Succession(Notice):
    def __init__(self, party: Party, table: QWidget) -> None:
        super().__init__(table)
        self._party = party
        carry_on = party.lead.visit.carry_on
        self.accept = self.add_button(
            self.tr("Carry On Here"), partial(carry_on, alone=False), "primary"
        )
        self.confirm = self.add_button(self.tr("Carry On Alone"), partial(carry_on, alone=True))
        self._close = self.add_button(self.tr("OK"), self.withdraw)
        self._read = QTimer(self, interval=timing.ms(_READING_TIME), singleShot=True)
        self._read.timeout.connect(self.withdraw)

    def show_prospects(self) -> None:
        self._read.stop()
        news, gone = self._party.lead.guest.adrift, self.tr("The host is gone")
        match news:
            case None:
                self.withdraw()
            case Reason("host_gone"):
                text = self.tr(
                    "Wait for them, or host the game on this computer. The others then follow by "
                    "themselves and keep their hands. All other hidden cards are dealt afresh."
                )
                self.say(gone, text, self.accept)
                QApplication.alert(self.window())
            case Reason("gathering", (here, needed)):
                text = self.tr("Desktops here so far: {0}. It takes {1} to go on.")
                self.say(self.tr("Gathering the others…"), text.format(here, needed))
            case Reason("alone"):
                text = self.tr(
                    "It may be your own Wi-Fi that is down, while the game goes on without you. "
                    "If you carry on alone, bots play for everyone else until they join you."
                )
                self.say(self.tr("Nobody else can be reached"), text, self.confirm)
            case Reason("following", (name,)):
                text = self.tr("{0} is carrying the game on. You follow by yourself.")
                self.say(gone, text.format(one_line(str(name))))
            case Reason("behind"):
                text = self.tr("The others saw more of the game, so one of them must carry it on.")
                self.say(gone, text)
            case _:
                self.say(gone, sentence(news), self.accept)

    def tell_of_redeal(self) -> str:
        """Once for each take-over. Gives a line for the log."""
        begin = self._party.lead.guest.begin
        if begin is None or begin.redeal is None or begin.redeal == self._party.redeal:
            return ""
        self._party.redeal = begin.redeal
        host = next((p.name for p in begin.players if p.stool == begin.redeal.stool), "")
        heading = self.tr("{0} hosts the game now").format(host)
        text = self.tr(
            "Face-up cards, scores and the hands that were brought along are as they were. "
            "All other hidden cards were dealt afresh."
        )
        self.say(heading, text, self._close)
        self._read.start()
        return f"{heading}. {text}"

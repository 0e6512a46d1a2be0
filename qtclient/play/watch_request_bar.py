"""The bar in which the host lets a browser without an invitation watch, or does not."""

from functools import partial

from PySide6.QtWidgets import QWidget

from qtclient.play.banners import InfoBar
from qtclient.session.phones import Phones


class WatchRequestBar(InfoBar):
    """It shows the request that has waited longest."""

    def __init__(self, phones: Phones, table: QWidget) -> None:
        super().__init__(table)
        self._phones = phones
        self._choices = (
            self.add_button(self.tr("Refuse"), partial(self._answer, False)),
            self.add_button(self.tr("Allow"), partial(self._answer, True), "primary"),
        )
        phones.changed.connect(self.show_request)

    def show_request(self) -> None:
        if not self._phones.status.asking:
            self.withdraw()
            return
        request = self._phones.status.asking[0]
        text = self.tr("A browser at {0} would see the table and the chat, but no hand.")
        heading = self.tr("{0} asks to watch.").format(request.name)
        self.say(heading, text.format(request.address), *self._choices)

    def _answer(self, allow: bool) -> None:
        for request in self._phones.status.asking[:1]:
            self._phones.answer(request.number, allow)

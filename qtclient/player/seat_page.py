"""Choosing a stool."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from engine.cards.model import MOST_SEATS
from engine.table.messages import Stool, TakeStool
from qtclient.art.felt import paint_table
from qtclient.art.paint import painting
from qtclient.art.theme import scaled
from qtclient.config.preferences import STOOL, favourite_stool
from qtclient.config.settings import Settings
from qtclient.session.session import LocalPlayer
from qtclient.widgets.basic import button, column, label, menu_text

# Clockwise from the bottom, as fractions of the widget.
_PLACES = (
    *((0.5, 1), (0.25, 1), (0, 0.78), (0, 0.5), (0, 0.22), (0.25, 0)),
    *((0.5, 0), (0.75, 0), (1, 0.22), (1, 0.5), (1, 0.78), (0.75, 1)),
)


class _SeatingPlan(QWidget):
    def __init__(self, stools: list[QPushButton]) -> None:
        super().__init__()
        self._stools = stools
        for stool in stools:
            stool.setParent(self)
        self.setMinimumHeight(scaled(190))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        width, height = self.width() / 5 - 6, scaled(36)
        for stool, (x, y) in zip(self._stools, _PLACES, strict=True):
            corner = x * (self.width() - width), y * (self.height() - height)
            stool.setGeometry(QRectF(*corner, width, height).toRect())

    def paintEvent(self, _event: QPaintEvent) -> None:
        side, end = self.width() / 5 + 6, scaled(36) + 10
        with painting(self) as painter:
            paint_table(painter, QRectF(self.rect()).adjusted(side, end, -side, -end))


class SeatPage(QWidget):
    """Away from a table it only sets the favourite stool. Without settings it saves nothing."""

    def __init__(self, local: LocalPlayer | None, settings: Settings | None) -> None:
        super().__init__()
        self._local = local
        self._settings = settings
        self.stools = [button("", partial(self._take, n), "tile") for n in range(MOST_SEATS)]
        own = (local.guest.stool if local else None) or 0  # at the bottom, as on the table
        self.note = label(kind="muted", wrap=True)
        self.setLayout(
            column(_SeatingPlan(self.stools[own:] + self.stools[:own]), self.note, spacing=12)
        )
        self.show_stools()

    def show_stools(self) -> None:
        roster = self._local.guest.roster if self._local else None
        own = self._local.guest.sitter if self._local else None
        chosen = favourite_stool(self._settings) if self._settings else None
        if own is not None:
            chosen = own.stool if own.wish is None else own.wish
        claims = {n: s for s in (roster.sitters if roster else ()) for n in (s.wish, s.stool)}
        for number, stool in enumerate(self.stools):
            sitter = claims.get(number) if own else None
            text = self.tr("Stool {0}").format(number + 1) if sitter is None else sitter.name
            stool.setText(menu_text(text if len(text) <= 11 else f"{text[:10]}…"))
            stool.setAccessibleName(text)
            stool.setEnabled(sitter in (None, own))
            stool.setCheckable(True)
            stool.setChecked(number == chosen)
        if own is None or roster is None:
            self.note.setText(self.tr("You get your favourite stool whenever it is vacant."))
        elif roster.playing:
            self.note.setText(
                self.tr("You move when this game ends, so that the order of play holds.")
            )
        else:
            self.note.setText(self.tr("Choose a vacant stool, and you move straight there."))

    def _take(self, stool: Stool) -> None:
        if self._settings is not None:
            self._settings.set(STOOL, stool)
        if self._local is not None and self._local.guest.sitter is not None:
            self._local.send(TakeStool(stool))
        self.show_stools()

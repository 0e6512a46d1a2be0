"""Choosing a figure: its pose, its colour and its look."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QHideEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy, QWidget

from engine.presentation.choices import figure_parts
from engine.presentation.figures import FRAMES
from engine.table.messages import Dress, Figure
from qtclient.art import colours
from qtclient.art.figure import paint_figure
from qtclient.art.paint import box, font, grown, painting, write
from qtclient.art.theme import scaled
from qtclient.config.preferences import REDUCED_MOTION, keep_figure, own_figure
from qtclient.config.settings import Settings
from qtclient.scene import timing
from qtclient.session.session import LocalPlayer
from qtclient.widgets.basic import column, label, row


class _Tile(QPushButton):
    """A button for one pose, colour or look, previewed on the player's figure."""

    def __init__(self, page: "PosePage", part: str, value: int, name: str) -> None:
        super().__init__()
        self.part, self.value = part, value
        self._page = page
        self.setProperty("kind", "tile")
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setCheckable(True)
        self.setAutoDefault(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight({"pose": 102 + scaled(22), "colour": 46, "look": 70}[part])

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        rect, figure = QRectF(self.rect()), replace(self._page.figure, **{self.part: self.value})
        with painting(self) as painter:
            if self.part == "colour":
                box(painter, grown(rect, -7), 6, colours.shirt(self.value))
            elif self.part == "look":
                painter.setClipRect(grown(rect, -4))
                portrait = QRectF(rect.center().x() - 54, 5, 108, 108)
                paint_figure(painter, portrait, replace(figure, pose=0), False, 0, 0)
            else:
                whole = QRectF(rect.center().x() - 44, 9, 88, 88)
                paint_figure(painter, whole, figure, False, 0, self._page.frame)
                line = QRectF(4, 98, rect.width() - 8, scaled(22))
                write(
                    painter, line, self.accessibleName(), font(scaled(13)), colours.TEXT, shrink=0.6
                )


class PosePage(QWidget):
    def __init__(self, local: LocalPlayer | None, settings: Settings, remember: bool) -> None:
        super().__init__()
        self._local = local
        self._settings = settings
        self._remember = remember
        sitter = local.guest.sitter if local else None
        self.figure = sitter.figure if sitter else own_figure(settings) or Figure()
        self.frame = 3
        self.tiles: list[_Tile] = []
        rows = [self._row(title, part, names) for part, (title, names) in figure_parts().items()]
        self.setLayout(column(*rows, None, spacing=10))
        self._frame_timer = QTimer(
            self, interval=timing.ms(timing.CHIP_FRAME * timing.CHIP_FRAMES_A_POSE)
        )
        self._frame_timer.timeout.connect(self._advance)
        self._update_tiles()

    def showEvent(self, _event: QShowEvent) -> None:
        if not self._settings.get(REDUCED_MOTION):
            self._frame_timer.start()

    def hideEvent(self, _event: QHideEvent) -> None:
        self._frame_timer.stop()

    def _row(self, title: str, part: str, names: Sequence[str]) -> QLayout:
        tiles = [_Tile(self, part, value, name) for value, name in enumerate(names)]
        for tile in tiles:
            tile.clicked.connect(partial(self._choose, tile))
        self.tiles += tiles
        return column(label(title, "muted"), row(*tiles, spacing=5), spacing=4)

    def _choose(self, tile: _Tile, _checked: bool = False) -> None:
        self.figure = replace(self.figure, **{tile.part: tile.value})
        if self._remember:
            keep_figure(self._settings, self.figure)
        if self._local is not None and self._local.guest.sitter is not None:
            self._local.send(Dress(self.figure))
        self._update_tiles()

    def _update_tiles(self) -> None:
        for tile in self.tiles:
            choices = sum(other.part == tile.part for other in self.tiles)
            tile.setChecked(getattr(self.figure, tile.part) % choices == tile.value)
            tile.update()

    def _advance(self) -> None:
        self.frame = (self.frame + 1) % FRAMES
        for tile in self.tiles:
            if tile.part == "pose":
                tile.update()

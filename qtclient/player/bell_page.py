"""Choosing the turn bell, and how loud it and the cards are."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFileDialog, QGridLayout, QRadioButton, QSlider, QWidget

from engine.presentation.choices import bell_names
from qtclient.audio.sounds import Sounds, has_multimedia, has_speaker
from qtclient.config.preferences import BELL, CARD_SOUNDS, OWN_BELL, VOLUME
from qtclient.config.settings import Settings
from qtclient.widgets.basic import announce, button, column, label, menu_text, row


class BellPage(QWidget):
    def __init__(self, settings: Settings, sounds: Sounds) -> None:
        super().__init__()
        self._settings = settings
        self._sounds = sounds
        self.bells: dict[str, QRadioButton] = {}
        grid = QGridLayout()
        for index, (bell, name) in enumerate({**bell_names(), OWN_BELL: ""}.items()):
            self.bells[bell] = choice = QRadioButton(name, self)
            choice.clicked.connect(partial(self._choose, bell))
            grid.addWidget(choice, *divmod(index, 2))
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(VOLUME.choices[0], VOLUME.choices[-1])
        self.volume.setSingleStep(5)
        self.volume.setValue(settings.get(VOLUME))
        self.volume.setTracking(False)
        self.volume.setAccessibleName(self.tr("Volume"))
        self.volume.valueChanged.connect(self._set_volume)
        self.cards = QCheckBox(self.tr("Card sounds"))
        self.cards.setChecked(settings.get(CARD_SOUNDS))
        self.cards.toggled.connect(partial(settings.set, CARD_SOUNDS))
        silent = self.tr("No speaker was found, so only the orange border will show your turn.")
        self.fault = label("" if has_speaker() else silent, "alarm", wrap=True)
        buttons = row(
            button(self.tr("Preview"), sounds.ring),
            button(self.tr("Choose a File…"), self._browse),
            None,
        )
        loudness = row(label(self.tr("Volume"), "muted"), self.volume, spacing=14)
        self.setLayout(column(grid, buttons, loudness, self.cards, self.fault, None, spacing=12))
        self._show()

    def use_file(self, name: str) -> None:
        source = Path(name)
        if not has_multimedia():
            self._refuse(source, self.tr("this computer lacks Qt’s sound library"))
            return
        from qtclient.player.own_bell import BellImport

        job = BellImport(self._settings.folder, self)
        job.done.connect(partial(self._use_copy, source))
        job.failed.connect(partial(self._refuse, source))
        job.start(source)

    def _browse(self) -> None:
        kinds = self.tr("Sounds") + " (*.wav *.mp3 *.ogg *.oga *.opus *.flac *.m4a *.aiff)"
        every = self.tr("All files") + " (*)"
        dialog = QFileDialog(self, self.tr("Choose a Bell"), str(Path.home()), f"{kinds};;{every}")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(self.use_file)
        dialog.open()

    def _use_copy(self, source: Path, copy: Path) -> None:
        with suppress(OSError):
            self._sounds.own_bell.unlink()
        self._settings.keep("bell_copy", copy.name)
        self._settings.keep("bell_name", source.name)
        self.fault.clear()
        self._choose(OWN_BELL)

    def _refuse(self, source: Path, why: str) -> None:
        self.fault.setText(self.tr("{0} cannot be your bell: {1}.").format(source.name, why))
        announce(self, self.fault.text())

    def _choose(self, bell: str, _checked: bool = False) -> None:
        self._settings.set(BELL, bell)
        self._show()
        self._sounds.ring()

    def _set_volume(self, volume: int) -> None:
        self._settings.set(VOLUME, volume)
        self._sounds.ring()

    def _show(self) -> None:
        own, name = self.bells[OWN_BELL], self._settings.text("bell_name")
        own.setText(menu_text(name if len(name) <= 24 else f"{name[:23]}…"))
        own.setVisible(self._sounds.own_bell.is_file())
        self.bells[self._settings.get(BELL)].setChecked(True)

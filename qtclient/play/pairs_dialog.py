"""The dialog in which the host pairs the players, or has pairs drawn."""

from functools import partial

from PySide6.QtWidgets import QDialogButtonBox, QFormLayout, QLabel, QWidget

from engine.i18n import translate
from engine.presentation.game_ui import GameUi
from engine.presentation.host_choices import pairs, partner_title
from engine.table import messages as m
from qtclient.session.session import TableSession
from qtclient.widgets.basic import announce, label
from qtclient.widgets.dialog import Dialog
from qtclient.widgets.fields import ChoiceBox


class PairsDialog(Dialog):
    """Each choice reseats the players at once. It closes if the number of players changes."""

    def __init__(self, parent: QWidget, session: TableSession, ui: GameUi) -> None:
        title, done = translate("PairsDialog", "Pairs"), translate("PairsDialog", "Done")
        super().__init__(parent, title, done, cancel=False)
        self._session = session
        self._ui = ui
        self._shown: list[tuple[m.Sitter, m.Sitter]] = []
        self.rows: list[tuple[QLabel, ChoiceBox]] = []
        form = QFormLayout()
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for index in range(len(self._pairs())):
            caption, box = label(), ChoiceBox("partner", "")
            caption.setMinimumHeight(box.sizeHint().height())
            box.chosen.connect(partial(self._pair, index))
            form.addRow(caption, box)
            self.rows.append((caption, box))
        text = self.tr("Partners sit opposite each other, so a new partner changes places.")
        self.body.addWidget(label(text, "muted", wrap=True))
        self.body.addLayout(form)
        draw = self.buttons.addButton(self.tr("Draw Pairs"), QDialogButtonBox.ButtonRole.ResetRole)
        draw.clicked.connect(lambda: session.ask_as_host(m.DrawPairs()))
        session.heard.connect(self._show)
        session.destroyed.connect(self.reject)
        self._show()

    def _pairs(self) -> list[tuple[m.Sitter, m.Sitter]]:
        return pairs(self._session.roster, self._ui) if self._session.roster else []

    def _show(self) -> None:
        now = self._pairs()
        if len(now) != len(self.rows):
            self.reject()
        elif now != self._shown:
            self._shown = now
            for (player, partner), (caption, box) in zip(now, self.rows, strict=True):
                others = {s.stool: s.name for pair in now for s in pair if s is not player}
                caption.setText(partner_title(player))
                box.setAccessibleName(caption.text())
                box.offer(dict(sorted(others.items(), key=lambda other: other[1])), partner.stool)
            announce(self, ". ".join(f"{partner_title(one)} {other.name}" for one, other in now))

    def _pair(self, index: int, partner: m.Stool) -> None:
        self._session.ask_as_host(m.Pair(self._shown[index][0].stool, partner))

"""The dialog that saves house rules under a name."""

from PySide6.QtWidgets import QLineEdit, QWidget

from engine.cards.options import Rules
from engine.errors import BadInput
from engine.presentation.saved_rules import SavedRules, saving_words
from engine.table.text import LONGEST_NAME, one_line
from qtclient.widgets.basic import announce, label
from qtclient.widgets.dialog import Dialog


class SaveRulesDialog(Dialog):
    def __init__(self, parent: QWidget, saved: SavedRules, rules: Rules, brief: str) -> None:
        self._words = words = saving_words()
        super().__init__(parent, words["save_rules"], words["save"])
        self._saved = saved
        self._rules = rules
        self.name = QLineEdit()
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setPlaceholderText(words["rules_name"])
        self.name.setAccessibleName(words["rules_name"])
        self.name.textChanged.connect(self._follow_name)
        self.error = label(kind="alarm", wrap=True)
        for widget in (label(brief, "muted", wrap=True), self.name, self.error):
            self.body.addWidget(widget)
        self._follow_name()
        self.name.setFocus()

    def accept(self) -> None:
        try:
            self._saved.save(self.name.text(), self._rules)
        except BadInput as error:
            self.error.setText(str(error))
            self.error.show()
            announce(self, str(error))
            self.fit()
        else:
            super().accept()

    def _follow_name(self) -> None:
        name = one_line(self.name.text())
        self.error.hide()
        self.yes.setEnabled(bool(name))
        self.yes.setText(self._words["replace" if name in self._saved.by_name() else "save"])

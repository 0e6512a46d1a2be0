"""Chat and quick reactions, and who is muted."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QWidget

from engine.table.messages import Said, Say
from engine.table.text import LONGEST_REMARK, one_line
from qtclient.config.preferences import MUTE_CHAT
from qtclient.config.settings import Settings
from qtclient.hud.log_view import Lines
from qtclient.session.session import Party
from qtclient.widgets.basic import button, column, menu_text, row


class Chat(QWidget):
    def __init__(self, party: Party, settings: Settings) -> None:
        super().__init__()
        self._party = party
        self._settings = settings
        self.lines = Lines(self.tr("Chat"))
        self.lines.add(map(self.wording, party.remarks))
        self.entry = QLineEdit()
        self.entry.setMaxLength(LONGEST_REMARK)
        self.entry.setPlaceholderText(self.tr("Say something"))
        self.entry.setAccessibleName(self.tr("Say something"))
        self.entry.returnPressed.connect(self._send)
        self.mute = QPushButton()
        self.mute_menu = QMenu(self.mute)
        self.mute_menu.aboutToShow.connect(self._list_people)
        self.mute.setMenu(self.mute_menu)
        self._label_mute()
        reactions = {
            "👍": self.tr("Well played"),
            "😂": self.tr("Ha ha"),
            "😮": self.tr("Wow"),
            "😭": self.tr("Oh no"),
            "🎉": self.tr("Hooray"),
            "👋": self.tr("Hello"),
        }
        quick = row(*(self._reaction(*each) for each in reactions.items()), spacing=4)
        self.setLayout(column(self.lines, quick, row(self.entry, self.mute, spacing=6), spacing=6))

    def wording(self, said: Said) -> str:
        return self.tr("{0}: {1}").format(one_line(said.name), one_line(said.text))

    def take(self, said: Said) -> bool:
        """Says whether it is shown. One's own words always are."""
        own = any(chair.name == said.name for chair in self._party.chairs)
        if not own and (self._settings.get(MUTE_CHAT) or said.name in self._party.muted):
            return False
        self._party.remarks.append(said)
        self.lines.add([self.wording(said)])
        return True

    def _reaction(self, emoji: str, meaning: str) -> QPushButton:
        widget = button(emoji, partial(self._say, emoji), "tile")
        widget.setAccessibleName(meaning)
        widget.setToolTip(meaning)
        widget.setMinimumWidth(28)
        return widget

    def _say(self, text: str) -> None:
        self._party.front.send(Say(text))

    def _send(self) -> None:
        if one_line(self.entry.text()):
            self._say(self.entry.text())
            self.entry.clear()

    def _list_people(self) -> None:
        menu, party, roster = self.mute_menu, self._party, self._party.roster
        menu.clear()
        people = (
            [s.name for s in roster.sitters if not s.bot] + list(roster.watchers) if roster else []
        )
        others = sorted({*people, *party.muted} - {chair.name for chair in party.chairs})
        for name in (None, *others):
            action = menu.addAction(self.tr("Everyone") if name is None else menu_text(name))
            action.setCheckable(True)
            action.setChecked(
                self._settings.get(MUTE_CHAT) if name is None else name in party.muted
            )
            action.toggled.connect(partial(self._mute, name))

    def _mute(self, name: str | None, muted: bool) -> None:
        if name is None:
            self._settings.set(MUTE_CHAT, muted)
        else:
            self._party.muted ^= {name}
        self._label_mute()

    def _label_mute(self) -> None:
        muted = self._settings.get(MUTE_CHAT) or self._party.muted
        self.mute.setText(self.tr("Muted") if muted else self.tr("Mute"))

"""Chat and quick reactions, and who is muted."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QWidget

from engine.presentation.choices import reactions
from engine.table.messages import Said, Say
from engine.table.text import LONGEST_REMARK, one_line
from qtclient.config.preferences import MUTE_CHAT
from qtclient.config.settings import Settings
from qtclient.hud.log_view import LogView
from qtclient.session.session import TableSession
from qtclient.widgets.basic import button, column, menu_text, row


class ChatPanel(QWidget):
    def __init__(self, session: TableSession, settings: Settings) -> None:
        super().__init__()
        self._session = session
        self._settings = settings
        self.lines = LogView(self.tr("Chat"))
        self.lines.add(map(self.wording, session.remarks))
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
        quick = row(*(self._reaction(*each) for each in reactions().items()), spacing=4)
        self.setLayout(column(self.lines, quick, row(self.entry, self.mute, spacing=6), spacing=6))

    def wording(self, said: Said) -> str:
        return self.tr("{0}: {1}").format(one_line(said.name), one_line(said.text))

    def take(self, said: Said) -> bool:
        """Shows a message unless its sender is muted, and returns whether it did."""
        own = any(local.name == said.name for local in self._session.local_players)
        if not own and (self._settings.get(MUTE_CHAT) or said.name in self._session.muted):
            return False
        self._session.remarks.append(said)
        self.lines.add([self.wording(said)])
        return True

    def _reaction(self, emoji: str, meaning: str) -> QPushButton:
        widget = button(emoji, partial(self._say, emoji), "tile")
        widget.setAccessibleName(meaning)
        widget.setToolTip(meaning)
        widget.setMinimumWidth(28)
        return widget

    def _say(self, text: str) -> None:
        self._session.shown.send(Say(text))

    def _send(self) -> None:
        if one_line(self.entry.text()):
            self._say(self.entry.text())
            self.entry.clear()

    def _list_people(self) -> None:
        menu, session, roster = self.mute_menu, self._session, self._session.roster
        menu.clear()
        people = (
            [s.name for s in roster.sitters if not s.bot] + list(roster.watchers) if roster else []
        )
        others = sorted({*people, *session.muted} - {local.name for local in session.local_players})
        for name in (None, *others):
            action = menu.addAction(self.tr("Everyone") if name is None else menu_text(name))
            action.setCheckable(True)
            action.setChecked(
                self._settings.get(MUTE_CHAT) if name is None else name in session.muted
            )
            action.toggled.connect(partial(self._mute, name))

    def _mute(self, name: str | None, muted: bool) -> None:
        if name is None:
            self._settings.set(MUTE_CHAT, muted)
        else:
            self._session.muted ^= {name}
        self._label_mute()

    def _label_mute(self) -> None:
        muted = self._settings.get(MUTE_CHAT) or self._session.muted
        self.mute.setText(self.tr("Muted") if muted else self.tr("Mute"))

"""Chat and quick reactions, and who is muted."""

from functools import partial

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QIcon, QTextCharFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QFrame, QLineEdit, QMenu, QPushButton, QTextEdit, QWidget

from engine.presentation.choices import REACTION_ICONS, reactions
from engine.table.messages import Said, Say, Sitter
from engine.table.text import LONGEST_REMARK, one_line
from qtclient.art import colours
from qtclient.art.icons import icon_pixmap
from qtclient.art.paint import BOLD
from qtclient.art.theme import scaled
from qtclient.config.preferences import MUTE_CHAT
from qtclient.config.settings import Settings
from qtclient.session.session import MOST_LINES, TableSession
from qtclient.system.resources import resource
from qtclient.widgets.basic import button, column, menu_text, row


class _Remarks(QTextEdit):
    """It can be selected and copied, and a long link wraps. Nothing in it is read as markup."""

    def __init__(self, name: str) -> None:
        super().__init__(readOnly=True)
        self.setAccessibleName(name)
        self.setMinimumHeight(40)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTabChangesFocus(True)
        self.viewport().setAutoFillBackground(False)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.document().setMaximumBlockCount(MOST_LINES)
        for icon in REACTION_ICONS.values():
            picture = icon_pixmap(icon, scaled(17), self.devicePixelRatioF())
            self.document().addResource(
                QTextDocument.ResourceType.ImageResource, QUrl(icon), picture
            )

    def add(self, name: str, sitter: Sitter | None, text: str, icon: str | None) -> None:
        bar, cursor, named = (
            self.verticalScrollBar(),
            QTextCursor(self.document()),
            QTextCharFormat(),
        )
        following = bar.value() == bar.maximum()
        named.setFontWeight(BOLD)
        if sitter is not None:
            named.setForeground(colours.shirt_ink(sitter.figure.colour))
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not self.document().isEmpty():
            cursor.insertBlock()
        cursor.insertText(name, named)
        cursor.insertText(f"{text} " if icon else text, QTextCharFormat())
        if icon:
            cursor.insertImage(icon)
        if following:
            bar.setValue(bar.maximum())


class ChatPanel(QWidget):
    def __init__(self, session: TableSession, settings: Settings) -> None:
        super().__init__()
        self._session = session
        self._settings = settings
        self.lines = _Remarks(self.tr("Chat"))
        for said in session.remarks:
            self._show(said)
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
        return self.tr("{0}: {1}").format(one_line(said.name), _words_of(said))

    def take(self, said: Said) -> bool:
        """Shows a message unless its sender is muted, and returns whether it did."""
        own = any(local.name == said.name for local in self._session.local_players)
        if not own and (self._settings.get(MUTE_CHAT) or said.name in self._session.muted):
            return False
        self._session.remarks.append(said)
        self._show(said)
        return True

    def _show(self, said: Said) -> None:
        sitter = self._session.roster.named(said.name) if self._session.roster else None
        name = self.tr("{0}: {1}").format(one_line(said.name), "")
        self.lines.add(name, sitter, _words_of(said), REACTION_ICONS.get(said.text))

    def _reaction(self, emoji: str, meaning: str) -> QPushButton:
        widget = button("", partial(self._say, emoji), "tile")
        widget.setObjectName(REACTION_ICONS[emoji])
        widget.setIcon(QIcon(resource(f"art/{REACTION_ICONS[emoji]}.svg")))
        widget.setIconSize(QSize(scaled(20), scaled(20)))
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


def _words_of(said: Said) -> str:
    return reactions().get(said.text) or one_line(said.text)

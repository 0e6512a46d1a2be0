"""What a player, and the host, can ask of the table. Buttons and menus share these actions."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from engine.cards.model import Reason
from engine.table import messages as m
from engine.table.text import LONGEST_NAME, one_line
from qtclient.config.preferences import STOOL, WARNINGS, favourite_level
from qtclient.config.settings import Settings
from qtclient.hud.host_panel import HostPanel
from qtclient.play.bot_levels import BotLevels
from qtclient.play.controller import PlayController
from qtclient.play.copy_invitation import CopyInvitation
from qtclient.play.host_actions import HostActions
from qtclient.play.invite_dialog import InviteDialog
from qtclient.widgets.basic import label, make_action, menu_text
from qtclient.widgets.dialog import Dialog, confirm


class TableActions(QObject):
    player_menu = Signal(object)
    """The Player Menu is wanted for this LocalPlayer."""
    hint_asked = Signal()

    def __init__(self, controller: PlayController, settings: Settings, page: QWidget) -> None:
        super().__init__(controller)
        self._controller = controller
        self._session = controller.session
        self._settings = settings
        self._page = page
        self._published = False
        action: Callable[..., QAction] = partial(make_action, self)
        self.undo = action("undo", self.tr("Undo"), controller.undo, "Ctrl+Z")
        self.hint = action("hint", self.tr("Hint"), self.hint_asked.emit, "F6")
        self.add_bot = action("add_bot", self.tr("Add a Bot"), self._add_bot, "Ctrl+B")
        self.remove_bot = action("remove_bot", self.tr("Remove a Bot"), self._remove_bot)
        self.add_player = action("add_player", self.tr("Add a Player Here…"), self._ask_for_name)
        self.pause = action("pause", "", self._pause, "Ctrl+P")
        self.of_host = HostActions(self._session, settings, page)
        self.copy_invitation = CopyInvitation(self._session, page)
        self.publish = action("publish", self.tr("Open to the Network"), self._publish)
        self.invite = action("invite", self.tr("Invite Phones…"), self._invite, "Ctrl+I")
        self.stand = action("stand", "", self._stand_or_sit)
        self.removal = QMenu(self.tr("Remove a Player"), page)
        self.removal.aboutToShow.connect(self._list_players)
        self.levels = BotLevels(controller, settings, page)
        self.levels.removal_asked.connect(self._remove)
        controller.played.connect(self._play)
        self._session.troubled.connect(self._offer_to_publish_again)

    def add_buttons_to(self, panel: HostPanel) -> None:
        of_host = self.of_host
        panel.add_buttons([self.publish, self.copy_invitation])
        panel.add_buttons([self.add_bot, self.remove_bot, self.pause, of_host.give_seat])
        panel.add_buttons([self.add_player, of_host.finish_early, of_host.abandon])
        panel.add_buttons([of_host.head_starts, of_host.pairs], below_rules=True)

    def fill_menu(self, menu: QMenu) -> None:
        menu.addActions([self.undo, self.hint])
        menu.addSeparator()
        menu.addActions([self.add_bot, self.remove_bot, self.add_player])
        menu.addMenu(self.levels.menu)
        menu.addMenu(self.removal)
        menu.addActions([self.of_host.head_starts, self.of_host.pairs, self.of_host.give_seat])
        menu.addSeparator()
        menu.addActions([self.pause, self.of_host.finish_early, self.of_host.abandon])
        menu.addSeparator()
        menu.addActions([self.publish, self.copy_invitation, self.invite, self.stand])

    def _play(self, play: m.Play) -> None:
        """It is numbered already, so it lapses if the turn times out while a warning is open."""
        viewer, send = self._controller.viewer, partial(self._session.shown.send, play)
        warning = ""
        if self._settings.get(WARNINGS):
            warning = viewer.ui.words.warning(viewer.known, viewer.state.legal, play.move)
        if warning:
            self._controller.stop_carrying()
            confirm(self._page, self.tr("Are you sure?"), warning, self.tr("Do It Anyway"), send)
        else:
            send()

    def press_stool(self, stool: m.Stool) -> None:
        session, roster = self._session, self._session.roster
        sitter = roster.sitter(stool) if roster else None
        if request := self._controller.presenter.press_stool(stool):
            session.owner.send(request)
            if isinstance(request, m.TakeStool):
                self._settings.set(STOOL, stool)
        elif local := session.player_on(stool):
            self.player_menu.emit(local)
        elif sitter is None:
            return
        elif session.host is not None and sitter.level is not None:
            self.levels.offer(sitter)
        elif session.host is not None and roster is not None and not roster.playing:
            self._remove(sitter)

    def press_felt(self) -> None:
        if self._controller.viewer.wants_seat:
            self._session.owner.send(self._controller.presenter.sit)

    def show(self) -> None:
        session, roster = self._session, self._session.roster
        if roster is None:
            return
        hosting, waiting = session.host is not None, not roster.playing
        seat_free = waiting and len(roster.sitters) < self._controller.viewer.ui.game.seats[-1]
        self.undo.setEnabled(self._controller.viewer.may_undo)
        self.hint.setEnabled(self._controller.viewer.may_hint)
        self.levels.show()
        self.add_bot.setEnabled(hosting and seat_free)
        self.remove_bot.setEnabled(hosting and waiting and any(s.bot for s in roster.sitters))
        self.add_player.setEnabled(seat_free and not session.watching)
        self.removal.menuAction().setEnabled(
            bool(self._removable() or self._watchers() or self._removed())
        )
        self.invite.setEnabled(session.owner.connection.hosting and not session.guided)
        self.stand.setText(self.tr("Sit Down") if session.watching else self.tr("Stand Up"))
        self.stand.setEnabled(not (session.shared or session.guided))
        self.pause.setText(self.tr("Resume") if roster.paused else self.tr("Pause"))
        self.pause.setEnabled(hosting and roster.playing)
        self.of_host.show(roster)
        self.copy_invitation.show()
        self.publish.setEnabled(not (session.owner.connection.address or self._published))

    def _add_bot(self) -> None:
        self._session.ask_as_host(
            m.AddBot(favourite_level(self._settings, self._controller.viewer.ui.game))
        )

    def _remove_bot(self) -> None:
        if bots := [sitter for sitter in self._removable() if sitter.bot]:
            self._remove(bots[-1])

    def _removable(self) -> list[m.Sitter]:
        """The host may remove anyone else; any desktop, the other players at it."""
        session, roster = self._session, self._session.roster
        return [
            sitter
            for sitter in (roster.sitters if roster else ())
            if (session.host or session.player_on(sitter.stool))
            and session.player_on(sitter.stool) is not session.owner
            and not (sitter.bot and roster and roster.playing)
        ]

    def _list_players(self) -> None:
        self.removal.clear()
        for sitter in self._removable():
            name = menu_text(sitter.name)
            self.removal.addAction(
                make_action(self.removal, "", name, partial(self._remove, sitter))
            )
        for name in self._watchers():
            text = menu_text(self.tr("{0} (watching)").format(name))
            remove = partial(self._remove_watcher, name)
            self.removal.addAction(make_action(self.removal, "", text, remove))
        self.removal.addSeparator()
        for name in self._removed():
            text = menu_text(self.tr("Let {0} Back In").format(name))
            readmit = partial(self._session.ask_as_host, m.Readmit(name))
            self.removal.addAction(make_action(self.removal, "", text, readmit))

    def _watchers(self) -> list[str]:
        """A host of the first release, which names no last game, cannot remove them."""
        session, roster = self._session, self._session.roster
        if roster is None or roster.last is None or session.host is None:
            return []
        here = {local.guest.watching_as for local in session.local_players}
        return [name for name in roster.watchers if name not in here]

    def _removed(self) -> list[str]:
        roster = self._session.roster
        return [each.name for each in roster.removed] if roster and self._session.host else []

    def _remove_watcher(self, name: str) -> None:
        text = self.tr("{0} leaves the table, until you let them back in.").format(name)
        remove = partial(self._session.ask_as_host, m.RemoveWatcher(name))
        confirm(self._page, self.tr("Remove this watcher?"), text, self.tr("Remove"), remove)

    def _remove(self, sitter: m.Sitter) -> None:
        def remove() -> None:
            # They may have moved, or gone, while the question was open.
            now = self._session.roster.named(sitter.name) if self._session.roster else None
            if now is not None and (local := self._session.player_on(now.stool)):
                self._session.send_away(local)
            elif now is not None:
                self._session.ask_as_host(m.Remove(now.stool))

        if sitter.bot:
            remove()
            return
        text = self.tr("{0} leaves the table. During a game, a bot plays on for them.")
        confirm(
            self._page,
            self.tr("Remove this player?"),
            text.format(sitter.name),
            self.tr("Remove"),
            remove,
        )

    def _ask_for_name(self) -> None:
        dialog = Dialog(self._page, self.tr("Add a Player Here"), self.tr("Sit Down"))
        text = self.tr("They share this screen, which turns to each of you in your turn.")
        name = QLineEdit()
        name.setMaxLength(LONGEST_NAME)
        name.setPlaceholderText(self.tr("Their name"))
        name.setAccessibleName(name.placeholderText())
        name.textChanged.connect(lambda: dialog.yes.setEnabled(bool(one_line(name.text()))))
        dialog.yes.setEnabled(False)
        dialog.body.addWidget(label(text, "muted", wrap=True))
        dialog.body.addWidget(name)
        dialog.accepted.connect(lambda: self._session.add_companion(name.text()))
        dialog.open()
        name.setFocus()

    def _invite(self) -> None:
        InviteDialog(self._page, self._session).open()

    def _stand_or_sit(self) -> None:
        session, roster = self._session, self._session.roster
        sit = replace(self._controller.presenter.sit, watch=not session.watching)
        if sit.watch and roster is not None and roster.playing:
            text = self.tr("A bot will play on for you, until you sit down again.")
            confirm(
                self._page,
                self.stand.text(),
                text,
                self.stand.text(),
                partial(session.owner.send, sit),
            )
        else:
            session.owner.send(sit)

    def _pause(self) -> None:
        self._session.ask_as_host(
            m.Pause(not (self._session.roster and self._session.roster.paused))
        )

    def _publish(self) -> None:
        self._published = True
        self._session.owner.connection.open_to_network()
        self.show()

    def _offer_to_publish_again(self, trouble: Reason) -> None:
        self._published &= trouble.key != "cannot_listen"
        self.show()

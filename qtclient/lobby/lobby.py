"""The lobby's page. Its dialogs are imported on first use, so that it is painted sooner."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPaintEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from engine.cards.model import Reason
from engine.presentation.game_ui import GameUi, GameUis
from engine.table.setup import Setup
from engine.table.text import LONGEST_NAME, one_line
from qtclient.art.felt import paint_table
from qtclient.art.paint import painting
from qtclient.art.theme import scaled
from qtclient.config.preferences import favourite_level, own_figure
from qtclient.config.settings import Settings
from qtclient.lobby.game_tile import GameTile
from qtclient.lobby.pictures import usual_figure
from qtclient.lobby.solo import SoloPanel
from qtclient.lobby.table_list import TableList
from qtclient.widgets.basic import (
    Elided,
    announce,
    button,
    column,
    frame,
    label,
    row,
    scrolling,
    set_kind,
)
from qtclient.widgets.grid import Grid


class Lobby(QWidget):
    """All that is chosen here is in the settings, so a lobby that is made anew shows the same."""

    host = Signal(object, bool)
    """A Setup, and whether the table is for the network."""
    join = Signal(object)
    """An Endpoint or an Invitation."""
    big_screen = Signal(object)
    """A Setup."""
    learn = Signal(object)
    """The GameUi of the game that is to be taught."""
    history = Signal()
    painted = Signal()

    def __init__(self, uis: GameUis, settings: Settings) -> None:
        super().__init__()
        self._uis = uis
        self._settings = settings
        # On a small screen, large text needs the room more than the pictures do.
        self._roomy = self.screen().availableSize().height() >= scaled(580)
        self.name = QLineEdit(settings.name())
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setPlaceholderText(self.tr("Player"))
        self.name.setAccessibleName(self.tr("Your name"))
        self.name.textEdited.connect(lambda text: settings.keep("name", text))
        self.tiles = {name: GameTile(ui) for name, ui in uis.items()}
        for name, tile in self.tiles.items():
            tile.clicked.connect(lambda _=False, name=name: self._choose_game(name))
        self.solo = SoloPanel(settings, roomy=self._roomy)
        self.solo.play.connect(self._play_alone)
        self.solo.change_rules.connect(self._ask_for_rules)
        self.solo.learn.connect(lambda: self.learn.emit(self.ui))
        self.tables = TableList(uis, roomy=self._roomy)
        self.tables.chosen.connect(self.join)
        self.message = label(wrap=True)
        self._notice = frame(row(self.message, margin=12), "notice")
        self._show_choices()
        self._arrange()
        self._notice.hide()
        settings.changed.connect(self._show_choices)

    @property
    def player(self) -> str:
        return one_line(self.name.text()) or self.name.placeholderText()

    @property
    def ui(self) -> GameUi:
        return self._uis.get(self._settings.text("game")) or next(iter(self._uis.values()))

    @property
    def default_title(self) -> str:
        return self.tr("{0}’s table").format(self.player)

    def say(self, text: str, *, trouble: bool = False) -> None:
        self.message.setText(text)
        set_kind(self.message, "alarm" if trouble else "")
        self._notice.setVisible(bool(text))
        announce(self, text)

    def ask_to_host(self) -> None:
        from qtclient.lobby.host_dialog import HostDialog

        dialog = HostDialog(self, self.default_title, self.ui, self._uis, self._settings)
        dialog.accepted.connect(self._show_choices)
        dialog.accepted.connect(lambda: self.host.emit(dialog.setup(), True))
        dialog.open()

    def host_on_big_screen(self) -> None:
        """It asks nothing, since the first person seated chooses the game on their phone."""
        game = self.ui.game
        rules, level = self._settings.rules(game), favourite_level(self._settings, game)
        self.big_screen.emit(Setup(self.default_title, game.name, rules, level=level))

    def ask_for_address(self) -> None:
        from qtclient.lobby.dialogs import JoinDialog

        dialog = JoinDialog(self, self._settings.text("address"))

        def accepted() -> None:
            if (invitation := dialog.invitation()) is not None:
                self._settings.keep("address", str(invitation.endpoint))
                self.join.emit(invitation)

        dialog.accepted.connect(accepted)
        dialog.open()

    def ask_for_code(self, why: Reason, then: Callable[[str], None]) -> None:
        from qtclient.lobby.dialogs import CodeDialog

        self.say("")
        dialog = CodeDialog(self, again=why.key == "wrong_code")
        dialog.accepted.connect(lambda: then(one_line(dialog.code.text())))
        dialog.open()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.name.setFocus()
        self._show_choices()  # a table changes the game and its rules too

    def paintEvent(self, _event: QPaintEvent) -> None:
        with painting(self) as painter:
            paint_table(painter, QRectF(self.rect()).adjusted(7, 3, -7, -7))
        self.painted.emit()

    def _ask_for_rules(self) -> None:
        from qtclient.lobby.host_dialog import RulesDialog

        dialog = RulesDialog(self, self.ui, self._uis, self._settings, self.solo.bot_count + 1)
        dialog.accepted.connect(self._show_choices)
        dialog.open()

    def _choose_game(self, name: str) -> None:
        self._settings.keep("game", name)
        self._show_choices()

    def _show_choices(self) -> None:
        figure = own_figure(self._settings) or usual_figure(0)
        self.tiles[self.ui.game.name].setChecked(True)
        self.solo.show_game(self.ui, figure)
        self.tables.show_figure(figure)

    def _play_alone(self) -> None:
        game = self.ui.game
        rules, level = self._settings.rules(game), favourite_level(self._settings, game)
        bots = self.solo.bot_count
        self.host.emit(
            Setup(self.default_title, game.name, rules, bots, level, deal_at_once=True), False
        )

    def _arrange(self) -> None:
        games = column(row(*self.tiles.values(), spacing=12), self.solo, spacing=12)
        games.setStretch(0, 1)
        games.setStretch(1, self._roomy)
        alone = scrolling(games)
        alone.setMinimumWidth(games.minimumSize().width() + 14)
        buttons = (
            button(self.tr("Host a Table"), self.ask_to_host, "primary"),
            button(self.tr("Host on the Big Screen"), self.host_on_big_screen),
            button(self.tr("Join by Address"), self.ask_for_address),
        )
        for each in buttons:
            each.setMinimumHeight(46)
        ways = Grid()
        ways.show_widgets(buttons)
        columns = row(alone, column(ways, self._notice, self.tables, spacing=12), spacing=28)
        columns.setStretch(0, 5)
        columns.setStretch(1, 8)
        content = frame(column(self._header(), columns, spacing=12))
        content.setMaximumSize(scaled(1560), scaled(880))
        outer = row(content)
        outer.setContentsMargins(44, 26, 44, 34)
        self.setLayout(outer)

    def _header(self) -> QBoxLayout:
        motto = Elided(
            self.tr("A card table for everyone on your network") if self._roomy else "", "felt"
        )
        self.name.setMaximumWidth(scaled(170))
        self.name.setMinimumWidth(150)
        history = button(self.tr("History and Replays"), self.history.emit, "felt")
        name = label(self.tr("Your name"), "felt")
        header = row(
            label(self.tr("Tableside"), "title"), motto, history, name, self.name, spacing=14
        )
        header.setStretchFactor(motto, 1)
        return header

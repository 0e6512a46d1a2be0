"""The lobby's page."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from engine.cards.model import Reason
from engine.presentation.game_ui import GameUi, GameUis
from engine.presentation.texts import level_name
from engine.table.setup import Setup
from engine.table.text import LONGEST_NAME, one_line
from qtclient.art.cards import paint_fan
from qtclient.art.felt import paint_table
from qtclient.art.paint import painting
from qtclient.art.theme import scaled
from qtclient.config.preferences import LEVEL, favourite_level
from qtclient.config.settings import Settings
from qtclient.lobby.dialogs import CodeDialog, HostDialog, JoinDialog
from qtclient.lobby.table_list import TableList
from qtclient.widgets.basic import announce, button, column, frame, label, row, scrolling, set_kind

SOLO_BOTS = 3


class _Fans(QWidget):
    def __init__(self, uis: GameUis) -> None:
        super().__init__()
        self._uis = list(uis.values())
        self.setFixedHeight(104)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with painting(self) as painter:
            step = self.width() / len(self._uis)
            for index, ui in enumerate(self._uis):
                foot = QPointF(step * (index + 0.5), self.height() - 18)
                paint_fan(painter, ui, foot, min(58, step / 3.15))


class Lobby(QWidget):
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
        self.name = QLineEdit(settings.name())
        self.name.setMaxLength(LONGEST_NAME)
        self.name.setPlaceholderText(self.tr("Player"))
        self.name.setAccessibleName(self.tr("Your name"))
        self.name.textEdited.connect(lambda text: settings.keep("name", text))
        self.game = QComboBox()
        self.game.setAccessibleName(self.tr("Game"))
        for name, ui in uis.items():
            self.game.addItem(ui.words.title(), name)
        self.game.activated.connect(lambda: settings.keep("game", self.game.currentData()))
        self.level = QComboBox()
        self.level.setAccessibleName(self.tr("Bots’ level"))
        for level in LEVEL.choices:
            self.level.addItem(level_name(level), level)
        self.level.activated.connect(lambda: settings.set(LEVEL, self.level.currentData()))
        self.history_button = button(self.tr("History and Replays"), self.history.emit)
        self.solo = button(self.tr("Play against Bots"), self._play_alone)
        self.guided = button(self.tr("Guided First Game"), lambda: self.learn.emit(self.ui))
        self.host_button = button(self.tr("Host a Table"), self.ask_to_host, "primary")
        self.screen_button = button(self.tr("Host on the Big Screen"), self.host_on_big_screen)
        self.address_button = button(self.tr("Join by Address"), self.ask_for_address)
        self.tables = TableList(uis)
        self.tables.chosen.connect(self.join)
        self.message = label(wrap=True)
        self._notice = frame(row(self.message, margin=12), "notice")
        self._arrange()
        self.say("")

    @property
    def player(self) -> str:
        return one_line(self.name.text()) or self.name.placeholderText()

    @property
    def ui(self) -> GameUi:
        return self._uis[self.game.currentData()]

    @property
    def default_title(self) -> str:
        return self.tr("{0}’s table").format(self.player)

    def say(self, text: str, *, trouble: bool = False) -> None:
        self.message.setText(text)
        set_kind(self.message, "alarm" if trouble else "")
        self._notice.setVisible(bool(text))
        announce(self, text)
        self.game.setCurrentIndex(max(0, self.game.findData(self._settings.text("game"))))
        self.level.setCurrentIndex(self.level.findData(self._settings.get(LEVEL)))

    def show_above_tables(self, panel: QWidget) -> None:
        self._right.insertWidget(1, panel)

    def ask_to_host(self) -> None:
        dialog = HostDialog(self, self.default_title, self.ui, self._uis, self._settings)
        dialog.accepted.connect(lambda: self.host.emit(dialog.setup(), True))
        dialog.open()

    def host_on_big_screen(self) -> None:
        """It asks nothing, since the first person seated chooses the game on their phone."""
        game = self.ui.game
        rules, level = self._settings.rules(game), favourite_level(self._settings, game)
        self.big_screen.emit(Setup(self.default_title, game.name, rules, level=level))

    def ask_for_address(self) -> None:
        dialog = JoinDialog(self, self._settings.text("address"))

        def accepted() -> None:
            if (invitation := dialog.invitation()) is not None:
                self._settings.keep("address", str(invitation.endpoint))
                self.join.emit(invitation)

        dialog.accepted.connect(accepted)
        dialog.open()

    def ask_for_code(self, why: Reason, then: Callable[[str], None]) -> None:
        self.say("")
        dialog = CodeDialog(self, again=why.key == "wrong_code")
        dialog.accepted.connect(lambda: then(one_line(dialog.code.text())))
        dialog.open()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with painting(self) as painter:
            paint_table(painter, QRectF(self.rect()).adjusted(7, 3, -7, -7))
        self.painted.emit()

    def _play_alone(self) -> None:
        game = self.ui.game
        rules, bots = self._settings.rules(game), min(SOLO_BOTS, game.seats[-1] - 1)
        level = favourite_level(self._settings, game)
        setup = Setup(self.default_title, game.name, rules, bots, level, deal_at_once=True)
        self.host.emit(setup, False)

    def _arrange(self) -> None:
        title = label(self.tr("Tableside"), "title")
        motto = label(self.tr("A card table for everyone on your network"), "felt", wrap=True)
        for words in (title, motto):
            words.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        buttons = self.solo, self.guided, self.host_button, self.address_button, self.history_button
        for big in (*buttons, self.screen_button, self.game, self.level, self.name):
            big.setMinimumHeight(40)
        name = column(label(self.tr("Your name"), "muted"), self.name, spacing=4)
        together = column(self.host_button, self.screen_button, self.address_button)
        choices = row(label(self.tr("On your own"), "muted"), None, self.game, self.level)
        alone = column(choices, self.solo, self.guided, self.history_button)
        you = frame(column(name, together, alone, spacing=14, margin=18), "panel")
        roomy = scaled(100) < 150  # large text needs the room more than the ornaments do
        top = (_Fans(self._uis), title, motto) if roomy else (title,)
        left = scrolling(column(*top, None, you, spacing=4))
        left.setFixedWidth(max(360, you.minimumSizeHint().width() + 14))
        self._right = column(self._notice, self.tables)
        content = frame(row(left, self._right, spacing=24))
        content.setMaximumSize(scaled(1060), scaled(640))
        self.setLayout(column(row(content, margin=30)))

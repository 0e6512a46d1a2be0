"""The bar that tells the host who waits for a seat, and the dialog that gives them a bot's."""

from PySide6.QtWidgets import QWidget

from engine.i18n import translate
from engine.presentation.host_choices import seat_title, seats_to_give, waiting_text
from engine.table.messages import GiveSeat, Roster
from qtclient.play.banners import InfoBar
from qtclient.session.session import TableSession
from qtclient.widgets.basic import label, row
from qtclient.widgets.dialog import Dialog
from qtclient.widgets.fields import ChoiceBox


class LatecomerBar(InfoBar):
    """Once dismissed, it comes back only for someone new."""

    def __init__(self, session: TableSession, table: QWidget) -> None:
        super().__init__(table)
        self._session = session
        self._table = table
        self._waiting: set[str] = set()
        self._dismissed: set[str] = set()
        self._dismiss = self.add_button(self.tr("Dismiss"), self._put_away)
        self._give = self.add_button(self.tr("Give a Seat…"), self._ask, "primary")

    def show_roster(self, roster: Roster | None) -> None:
        """None while there is no connection to the table."""
        session = self._session
        self._waiting = set(roster.waiting if roster else ())
        self._dismissed &= self._waiting
        if roster is None or session.host is None or not roster.playing:
            self.withdraw()
        elif session.big_screen and roster.host is not None:
            self.withdraw()  # the host is asked on their phone, and the table stays in view
        elif self._waiting == self._dismissed:
            self.withdraw()
        elif seats_to_give(roster):
            text = self.tr("They can take over a bot’s cards now, or wait for the next game.")
            self.say(waiting_text(roster), text, self._dismiss, self._give)
        else:
            text = self.tr("They are seated for the next game, if there is room.")
            self.say(waiting_text(roster), text, self._dismiss)

    def _put_away(self) -> None:
        self._dismissed = set(self._waiting)
        self.withdraw()

    def _ask(self) -> None:
        ask_to_give_seat(self._table, self._session)


def ask_to_give_seat(parent: QWidget, session: TableSession) -> None:
    roster = session.roster
    if roster is None or not (bots := seats_to_give(roster)):
        return
    dialog = Dialog(
        parent, translate("GiveSeat", "Give a Seat"), translate("GiveSeat", "Give Seat")
    )
    who = ChoiceBox("latecomer", translate("GiveSeat", "Who is waiting"))
    who.offer({name: name for name in roster.waiting})
    seat = ChoiceBox("seat", translate("GiveSeat", "Which seat"))
    seat.offer({bot.stool: seat_title(bot) for bot in bots})
    text = translate("GiveSeat", "The bot leaves, and they play on with its cards at once.")
    dialog.body.addWidget(label(text, "muted", wrap=True))
    dialog.body.addLayout(row(who, seat))
    dialog.accepted.connect(lambda: session.ask_as_host(GiveSeat(who.value, seat.value)))
    session.destroyed.connect(dialog.reject)
    dialog.open()
    (who if who.count() > 1 else seat).setFocus()

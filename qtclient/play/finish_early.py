"""The question before Finish Early, and its offer in the dialogs that end a game unwon."""

from functools import partial

from PySide6.QtWidgets import QWidget

from engine.i18n import translate
from engine.presentation.host_choices import finish_early_text, finish_early_tip, may_finish_early
from engine.table.messages import FinishEarly
from qtclient.session.session import TableSession
from qtclient.widgets.basic import button, column, frame, label, row
from qtclient.widgets.dialog import Dialog, confirm


def can_finish_early(session: TableSession) -> bool:
    if session.host is None or session.roster is None:
        return False
    return may_finish_early(session.owner.guest, session.owner.connection.uis[session.roster.game])


def ask_to_finish_early(parent: QWidget, session: TableSession) -> None:
    if (roster := session.roster) is not None:
        confirm(
            parent,
            translate("FinishEarly", "Finish this game early?"),
            finish_early_text(roster, session.owner.connection.uis[roster.game]),
            translate("FinishEarly", "Finish Early"),
            partial(session.ask_as_host, FinishEarly()),
        )


def offer_finish_early(dialog: Dialog, parent: QWidget, session: TableSession) -> None:
    """Adds to the dialog a button that leaves it for Finish Early, if that is possible."""

    def switch() -> None:
        dialog.reject()
        ask_to_finish_early(parent, session)

    if can_finish_early(session):
        offer = row(None, button(translate("FinishEarly", "Finish Early…"), switch))
        tip = label(finish_early_tip(), wrap=True)
        dialog.body.addWidget(frame(column(tip, offer, margin=12), "panel"))

"""The question that a host is asked before the table closes."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QWidget

from engine.i18n import translate
from engine.table.messages import Sitter
from qtclient.play.finish_early import can_finish_early, offer_finish_early
from qtclient.session.session import TableSession
from qtclient.widgets.basic import button, column, frame, label, row
from qtclient.widgets.dialog import Dialog, confirm


def ask_to_close(parent: QWidget, session: TableSession, then: Callable[[], None]) -> None:
    title, roster = translate("Closing", "Close the table?"), session.roster
    guests = [guest for guest in roster.guests if roster.playing or guest.reopens] if roster else []
    heirs = sorted((g for g in guests if g.heir and g.key and not g.away), key=lambda g: g.bot)
    ends = translate("Closing", "You are the host, so the table and its game end for everyone.")
    close = translate("Closing", "Close Table")
    saves = roster is not None and roster.playing and not session.unsaved
    if not (saves or heirs or can_finish_early(session)):
        confirm(parent, title, ends, close, then)
        return
    dialog = Dialog(
        parent, title, translate("Closing", "Save and Close") if saves else close, width=500
    )
    text = translate("Closing", "A saved game waits in your lobby, with everyone’s seat and cards.")
    dialog.body.addWidget(label(text if saves else ends, wrap=True))
    if heirs:
        dialog.body.addWidget(_handing_over(dialog, session, heirs))
    offer_finish_early(dialog, parent, session)
    if saves:
        end = dialog.buttons.addButton(
            translate("Closing", "End the Game"), QDialogButtonBox.ButtonRole.DestructiveRole
        )
        end.clicked.connect(session.owner.connection.forget_game)
        end.clicked.connect(dialog.accept)
    dialog.accepted.connect(then)
    dialog.open()
    dialog.yes.setFocus()


def _handing_over(dialog: Dialog, session: TableSession, heirs: list[Sitter]) -> QWidget:
    def hand_over() -> None:
        session.owner.connection.hand_over(heirs[choice.currentIndex()].stool)
        dialog.accept()

    choice = QComboBox()
    choice.setAccessibleName(translate("Closing", "New host"))
    choice.addItems([heir.name for heir in heirs])
    choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    offer = row(choice, button(translate("Closing", "Hand Over"), hand_over))
    offer.setStretch(0, 1)
    text = translate(
        "Closing",
        "Or let the others play on at another desktop. They keep their hands, the other hidden "
        "cards are dealt afresh, and a bot plays for you.",
    )
    if session.roster is not None and not session.roster.playing:
        text = translate("Closing", "Or let the others keep the table, at another desktop.")
    return frame(column(label(text, wrap=True), offer, margin=12), "panel")

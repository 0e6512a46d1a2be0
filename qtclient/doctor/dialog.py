"""The doctor's checks of network, sound and display, as a dialog."""

import platform
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialogButtonBox, QGridLayout, QWidget

from engine import __version__
from engine.doctor.checkup import check_up
from engine.doctor.finding import Check, Finding, Verdict
from engine.i18n import translate
from engine.net.address import DEFAULT_PORT
from qtclient.doctor.check_row import CheckRow
from qtclient.session.network_thread import NetworkThread
from qtclient.system.helper_process import PROBE, helper_command
from qtclient.widgets.basic import announce, button, frame, label, set_kind
from qtclient.widgets.dialog import Dialog


class DoctorDialog(Dialog):
    """The checks run on the network thread from `open()` on, and stop when it closes."""

    def __init__(
        self, parent: QWidget, network: NetworkThread, home: Path, port: int = DEFAULT_PORT
    ) -> None:
        title = translate("DoctorDialog", "Check This Computer")
        super().__init__(parent, title, translate("DoctorDialog", "Close"), cancel=False, width=760)
        self._job, self._home, self._port = network.job(), home, port
        self._findings: list[Finding] = []
        self.summary = label(wrap=True)
        grid = QGridLayout()
        grid.setContentsMargins(16, 14, 16, 14)
        grid.setSpacing(12)
        grid.setColumnStretch(2, 1)
        self.rows = {check: CheckRow(check, grid) for check in Check}
        self.body.addWidget(self.summary)
        self.body.addWidget(frame(grid, "panel"))
        self.body.addStretch(1)
        self.again = button(self.tr("Check Again"), self._check)
        self.copy = button(self.tr("Copy Report"), self._copy)
        for extra in (self.again, self.copy):
            self.buttons.addButton(extra, QDialogButtonBox.ButtonRole.ResetRole)
        self._area.setAccessibleName(self.tr("Results"))
        self.scroll_by_keys()

    def open(self) -> None:
        self._check()
        super().open()
        self.yes.setFocus()

    def done(self, result: int) -> None:
        self._job.cancel()
        super().done(result)

    def report(self) -> str:
        heading = f"Tableside {__version__}, {platform.system()} {platform.release()}"
        return "\n".join((heading, *(row.as_text() for row in self.rows.values())))

    def _check(self) -> None:
        self._findings.clear()
        self.yes.setFocus()  # before the button that has it is disabled
        for row in self.rows.values():
            row.wait(self.tr("Checking…"))
        self._show_summary(self.tr("This takes a few seconds."), busy=True)
        self._job = self._job.network.job()
        found = self._job.relay(self._found)
        self._job.start(check_up(self._port, self._home, helper_command(PROBE), found))

    def _found(self, finding: Finding) -> None:
        self._findings.append(finding)
        self.rows[finding.check].show(finding)
        if len(self._findings) < len(self.rows):
            return
        problems = sum(each.verdict is Verdict.PROBLEM for each in self._findings)
        if problems:
            self._show_summary(self.tr("Problems found: {0}.").format(problems), kind="alarm")
        else:
            self._show_summary(self.tr("No problem was found."))
        self._area.setAccessibleDescription(self.report())

    def _show_summary(self, text: str, *, kind: str = "", busy: bool = False) -> None:
        self.summary.setText(text)
        set_kind(self.summary, kind)
        self.again.setEnabled(not busy)
        self.copy.setEnabled(not busy)
        announce(self, text)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.report())
        announce(self, self.tr("The report was copied."))

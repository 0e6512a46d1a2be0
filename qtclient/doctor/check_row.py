"""One check in the doctor's dialog: a badge, its name, what was found and what to do."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from engine.doctor import texts
from engine.doctor.finding import Check, Finding, Verdict, worded
from qtclient.art import colours
from qtclient.art.paint import painting, pen
from qtclient.art.theme import scaled
from qtclient.widgets.basic import column, label

_SIZE = 20

# Each has a shape of its own, as strokes in a square of _SIZE, for those who see no colours.
_BADGES: dict[Verdict, tuple[QColor, list[tuple[tuple[float, float], ...]]]] = {
    Verdict.OK: (colours.ACCENT, [((6, 10.4), (8.8, 13.2), (14, 7.2))]),
    Verdict.NOTE: (colours.MUTED, [((10, 5.6), (10, 5.8)), ((10, 9.4), (10, 14.4))]),
    Verdict.PROBLEM: (colours.ALARM, [((6.8, 6.8), (13.2, 13.2)), ((13.2, 6.8), (6.8, 13.2))]),
}


class _Badge(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.verdict: Verdict | None = None
        self.setFixedSize(scaled(_SIZE), scaled(_SIZE))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.scale(self.width() / _SIZE, self.height() / _SIZE)
            centre = QPointF(_SIZE / 2, _SIZE / 2)
            if self.verdict is None:
                painter.setPen(pen(colours.FAINT, 1.5))
                painter.drawEllipse(centre, 8.5, 8.5)
                return
            colour, strokes = _BADGES[self.verdict]
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            painter.drawEllipse(centre, 9.5, 9.5)
            painter.setPen(pen(colours.PANEL, 2.2))
            for stroke in strokes:
                painter.drawPolyline([QPointF(*point) for point in stroke])


class CheckRow:
    def __init__(self, check: Check, grid: QGridLayout) -> None:
        self._badge = _Badge()
        self._name = label(texts.checks()[check])
        self._name.setStyleSheet("font-weight: 700")
        self.fact = label(wrap=True)
        self.advice = label(kind="muted", wrap=True)
        for text in (self.fact, self.advice):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            text.setMinimumWidth(scaled(120))  # or a long path would widen the dialog
        for first_line in (self._name, self.fact):
            first_line.setAlignment(Qt.AlignmentFlag.AlignTop)
            first_line.setContentsMargins(0, scaled(1.5), scaled(4), 0)  # level with the badge
        line, top = grid.rowCount(), Qt.AlignmentFlag.AlignTop
        grid.addWidget(self._badge, line, 0, top)
        grid.addWidget(self._name, line, 1, top)
        grid.addLayout(column(self.fact, self.advice, spacing=3), line, 2)

    def wait(self, text: str) -> None:
        self._show(None, text, "")

    def show(self, finding: Finding) -> None:
        advice = "\n".join(worded(each, texts.advice()) for each in finding.advice)
        self._show(finding.verdict, worded(finding.fact, texts.facts()), advice)

    def as_text(self) -> str:
        return f"{self.fact.accessibleName()}\n{self.advice.text()}".strip()

    def _show(self, verdict: Verdict | None, fact: str, advice: str) -> None:
        judged = f" ({texts.verdicts()[verdict]})" if verdict else ""
        self._badge.verdict = verdict
        self._badge.update()
        self.fact.setText(fact)
        self.fact.setAccessibleName(f"{self._name.text()}{judged}: {fact}")
        self.advice.setText(advice)
        self.advice.setVisible(bool(advice))

"""The About box: the version, the licence, and the notices of what the app is built on."""

import platform

from PySide6.QtCore import QSize, qVersion
from PySide6.QtGui import QFontDatabase, QIcon
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from engine import __version__
from engine.i18n import translate
from qtclient.art.theme import scaled
from qtclient.system.resources import notices, resource
from qtclient.widgets.basic import column, label, row
from qtclient.widgets.dialog import Dialog


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        title = translate("AboutDialog", "About Tableside")
        super().__init__(parent, title, translate("AboutDialog", "Close"), cancel=False, width=680)
        icon = label()
        icon.setPixmap(QIcon(resource("art/icon.svg")).pixmap(QSize(scaled(64), scaled(64))))
        self.version = label(self.tr("Version {0}").format(__version__))
        versions = label(f"Python {platform.python_version()} · Qt {qVersion()}", "muted")
        self.body.addLayout(row(icon, column(None, self.version, versions, None), None, spacing=14))
        terms = self.tr(
            "Tableside is free software under the MIT licence, and comes with no warranty. "
            "It uses Qt, PySide6, FFmpeg and python-zeroconf under the GNU LGPL."
        )
        self.body.addWidget(label(terms, wrap=True))
        self.setAccessibleDescription(f"{self.version.text()}. {terms}")

        self.notices = QPlainTextEdit(notices(), readOnly=True, tabChangesFocus=True)
        self.notices.setAccessibleName(self.tr("Licences"))
        self.notices.setMinimumHeight(240)
        fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        fixed.setPixelSize(scaled(12))
        self.notices.document().setDefaultFont(fixed)
        self.body.addWidget(self.notices, 1)

"""Dates, as the system's region writes them, whichever language is chosen."""

from PySide6.QtCore import QDateTime, QLocale


def date_and_time(seconds: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(seconds))
    return QLocale.system().toString(moment, QLocale.FormatType.ShortFormat)


def date(seconds: float) -> str:
    day = QDateTime.fromSecsSinceEpoch(int(seconds)).date()
    return QLocale.system().toString(day, QLocale.FormatType.ShortFormat)

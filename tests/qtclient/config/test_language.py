"""Language and region, which are chosen apart."""

import os
import subprocess
import sys

import pytest

from tests.support.lan import ROOT

SHOW_A_DATE = """
import sys
from PySide6.QtCore import QCoreApplication, QDate, QLocale
from qtclient.config.language import install_translators
install_translators(app := QCoreApplication(), sys.argv[1])
print(QLocale().toString(QDate(2030, 1, 31), QLocale.FormatType.ShortFormat)[:5])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="sets the region as Linux does")
@pytest.mark.parametrize(
    ("language", "region", "day"),
    [
        ("en", "en_GB", "31/01"),
        ("en", "de_DE", "31.01"),
        ("de", "en_US", "1/31/"),
        ("de", "C", "31.01"),
    ],
)
def test_dates_follow_the_region_if_there_is_one(language, region, day):
    env = os.environ | {"LC_ALL": f"{region}.UTF-8", "LANGUAGE": ""}
    command = sys.executable, "-c", SHOW_A_DATE, language
    assert subprocess.check_output(command, cwd=ROOT, env=env, text=True).strip() == day

import json
import subprocess

import pytest

from tests.support.lan import TABLESIDE, until
from tests.support.phone import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as new_phone:
        yield new_phone


@pytest.fixture
def phone(isolated, browser):
    """Call it for a phone. None of them may run into an error."""
    phones = []
    yield lambda **options: phones.append(browser(**options)) or phones[-1]
    for each in phones:
        each.context.close()
    assert [error for each in phones for error in each.errors] == []


@pytest.fixture
def serve(isolated, tmp_path):
    """Call it with flags, or a position, for the address of a table. Its bots never move."""
    processes = []

    def serve(*flags, scenario=None):
        if scenario is not None:
            (path := tmp_path / "scenario.json").write_text(json.dumps(scenario))
            seats = len(scenario["position"]["players"])
            flags = "--scenario", path, "--bots", seats - 1, *flags
        command = *TABLESIDE, "serve", "--json", "--phones", "--pace", 60, *flags
        processes.append(subprocess.Popen(map(str, command), stdout=subprocess.PIPE, text=True))
        return until(processes[-1], "phones")["url"]

    yield serve
    for process in processes:
        process.terminate()
        process.communicate()

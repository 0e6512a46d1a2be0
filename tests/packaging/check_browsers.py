"""The phones' page in the other two browser engines, driven by WebDriver."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from conda import from_conda_forge
from tests.support.desktop import open_screen
from tests.support.lan import ROOT, events, until


def driver_of(engine):
    if engine == "firefox":
        return from_conda_forge("geckodriver", "geckodriver") / "bin" / "geckodriver"
    return shutil.which("WebKitWebDriver")


@pytest.mark.parametrize("game", ["skippy", "skyjo"])
@pytest.mark.parametrize("engine", ["webkit", "firefox"])
def test_a_game_is_played_to_the_end(hosts, engine, game):
    driver = driver_of(engine)
    rules = ("--set", "target=null") if game == "skyjo" else ()
    table = hosts.serve(1, "--phones", "--game", game, *rules, "--bots", 1, "--pace", 0)
    url = until(table, "phones")["url"]

    picture = ROOT / "build" / f"{engine}-{game}.png"
    picture.parent.mkdir(exist_ok=True)
    player = sys.executable, Path(__file__).with_name("webdriver_player.py")
    screen = open_screen(hosts, 2, "800x1000") | {"HOME": str(hosts.folder)}
    playing = hosts.start(2, *player, engine, driver, url, picture, env=screen)
    headline = json.loads(playing.communicate(timeout=600)[0])

    table.terminate()
    told = table.communicate()[0]
    winners = events(told, "finished")[0]["winners"]
    assert headline == ("You win!" if winners == ["Pia"] else f"{winners[0]} wins!") or winners[1:]
    assert len(events(told, "back")) == 1  # after the reload, so no bot stood in

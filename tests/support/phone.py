"""Phones on a host of the LAN: Debian's Chromium with touch, driven by Playwright."""

import os
import shutil
from contextlib import contextmanager

import pytest

from tests.support.lan import eventually

_QUIET = "--disable-background-networking", "--disable-component-update", "--disable-quic"

# The next thing to tap: where a hint leads, or the Hint button, or a legend that is due.
NEXT_TAP = """() => {
    const find = (selector) => [...document.querySelectorAll(`#table ${selector}`)]
        .find((element) => element.checkVisibility() && !element.closest("[inert]"));
    const element = find("[data-mark=target].hinted") ?? find("[data-mark=target]")
        ?? find("#hand [data-mark=source].hinted") ?? find("[data-mark=source].hinted")
        ?? (find(".pile[data-mark=source]") && find("[data-id=hint]:enabled"))
        ?? find("#middle .legend[data-mark=source]");
    if (!element || /\\d/.test(element.matches(".legend") ? element.textContent : "")) return null;
    const {x, y, width, height} = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


def almost_won(game, seats, *, partners=False):
    """A scenario, and the taps with which its first player ends the game."""
    if game == "skyjo":
        players = [{"grid": ["1 2 3", "4 5 6", "7 8 9", "10 11 12"], "total": 45}] * seats
        position = {"turn": 1, "closer": 2, "draw": "1 2 3", "discard": "-2", "players": players}
        scenario = {"game": game, "options": {"rounds": 1}, "position": position}
        return scenario, ("pile:discard:-:0", "pile:grid:0:11")
    players = [{"stock": "8 8", "hand": "9", "discards": ["3 4 5 6 7", "", "", ""]}] * seats
    last = seats // 2 if partners else 0
    players[0] = players[0] | {"stock": ""}
    players[last] = players[last] | {"stock": "1"}
    position = {"turn": 1, "draw": "5 5 5 5 5 5", "builds": [""] * 4, "players": players}
    scenario = {"game": game, "options": {"partners": partners}, "position": position}
    return scenario, (f"pile:stock:{last}:0", "pile:build:-:0")


@contextmanager
def chromium(lan=None, host=None):
    """Gives a function that opens a phone. Without a LAN, it runs in the test's own namespace."""
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or pytest.skip("needs Chromium")
    if lan is not None:
        wrapper = lan.folder / f"chromium{host}"
        wrapper.write_text(f'#!/bin/sh\nexec {lan.command_on(host)} {program} "$@"\n')
        wrapper.chmod(0o755)
        program = os.fspath(wrapper)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET)
        device = playwright.devices["Pixel 7"] | {"device_scale_factor": 1}
        try:
            yield lambda **options: Phone(browser.new_context(**device | options))
        finally:
            browser.close()


class Phone:
    def __init__(self, context):
        self.context, self.errors = context, []
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda line: "Policy" in line.text and self.errors.append(line.text))
        return page

    def join(self, url, name):
        self.page.goto(url)
        self.page.fill("#name", name)
        self.page.keyboard.press("Enter")
        self.page.wait_for_selector("#game:visible")
        return self

    def tap(self, *ids):
        for id in ids:
            self.page.tap(f'#table [data-id="{id}"]')

    def centre_of(self, id):
        box = self.page.locator(f'#table [data-id="{id}"]').bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def drag(self, source, target):
        start, end = self.centre_of(source), self.centre_of(target)
        midway = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
        session = self.context.new_cdp_session(self.page)
        for kind, *points in (("Start", start), ("Move", midway), ("Move", end), ("End",)):
            session.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
            )

    def name_of(self, id):
        return self.page.get_attribute(f'#table [data-id="{id}"]', "aria-label")

    def wait_for_name(self, id, name):
        eventually(lambda: (self.name_of(id) or "").startswith(name), 10)

    def own_cards(self):
        names = (
            "(piles) => piles.map((pile) => pile.ariaLabel?.replace(/, (chosen|possible.*)/, ''))"
        )
        return self.page.eval_on_selector_all("#near .pile, #middle [data-id^=hand]", names)

    @property
    def in_turn(self):
        return self.page.is_visible("#hud.turn")

    @property
    def result(self):
        return self.page.is_visible("#result") and self.page.inner_text("#result h2")

    def step(self):
        """One tap towards a good move, if there is one to make."""
        assert not self.errors
        if point := self.page.evaluate(NEXT_TAP):
            self.page.touchscreen.tap(*point)
        return bool(point)

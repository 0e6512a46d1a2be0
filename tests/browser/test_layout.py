"""At any size of table and screen, what one plays with is in view and large enough to tap."""

import pytest

from tests.support.lan import eventually

SCREENS = (360, 640), (390, 844), (640, 360), (844, 390), (820, 1180), (1180, 820)
BOXES = """(elements) => elements.map((element) => {
    const {left, top, right, bottom} = element.getBoundingClientRect();
    return [element.dataset.id ?? element.ariaLabel, left, top, right, bottom];
})"""
# Skippy's draw pile and cleared cards are never tapped to move.
TAPPED = ":is(#near, #middle) [data-id]:not([hidden], [data-id*=cleared]{})"


def faults(pia, width, height, game):
    tapped = TAPPED.format(", [data-id*=draw]" if game == "skippy" else "")
    own, rivals = (pia.page.eval_on_selector_all(s, BOXES) for s in (tapped, "#rivals .seat"))
    found = [f"{id} is small" for id, x, y, x2, y2 in own if min(x2 - x, y2 - y) < 44]
    for index, (id, x, y, x2, y2) in enumerate(boxes := own + rivals):
        if x < 0 or y < 0 or x2 > width or y2 > height:
            found.append(f"{id} is out of view")
        for other, left, top, right, bottom in boxes[:index]:
            if min(x2, right) - max(x, left) > 1 and min(y2, bottom) - max(y, top) > 1:
                found.append(f"{id} overlaps {other}")
    return found


@pytest.mark.parametrize("seats", [2, 4, 12])
@pytest.mark.parametrize("game", ["skippy", "skyjo"])
def test_everything_fits(phone, serve, game, seats):
    url = serve("--game", game, "--bots", seats - 1, "--start-at", seats)
    pia = phone(reduced_motion="reduce", locale="de-DE").join(url, "Pia")
    pia.page.wait_for_selector("#rivals .seat")
    for width, height in SCREENS:
        pia.page.set_viewport_size({"width": width, "height": height})
        pia.page.evaluate(
            "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
        )
        assert faults(pia, width, height, game) == [], (width, height)
    assert eventually(lambda: pia.page.locator("#rivals .seat").count()) == seats - 1

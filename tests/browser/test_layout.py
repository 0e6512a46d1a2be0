"""At any size of table and screen, what one plays with is in view, and nothing covers anything."""

import pytest

from tests.support.phone import almost_won

SCREENS = (360, 640), (390, 844), (640, 360), (844, 390), (820, 1180), (1180, 820)
BOXES = """(elements) => elements
    .filter((element) => element.checkVisibility({visibilityProperty: true}))
    .map((element) => {
        const {left, top, right, bottom} = element.getBoundingClientRect();
        const name = element.dataset.id || element.ariaLabel || element.id || element.className;
        return [name, left, top, right, bottom];
    })"""
# Skippy's draw pile and cleared cards are never tapped to move.
TAPPED = ":is(#near, #middle) [data-id]:not([data-id*=cleared]{})"
APART = """#game > header, #asking div, #table .head, #table .pile, #middle .legend,
    #order, #hud-row, #result, .stool, .centre"""
SPILLED = """() => [...document.querySelectorAll("#table .seat :is(.head, .pile)")]
    .filter((part) => {
        const box = part.getBoundingClientRect();
        const room = part.closest(".seats, #near").getBoundingClientRect();
        return box.top < room.top - 1 || box.bottom > room.bottom + 1;
    }).map((part) => `${part.className} is cut off`)"""
CUT_SHORT = """(lines) => lines.filter((line) => line.scrollWidth > line.clientWidth)
    .map((line) => line.textContent)"""
TOTALS_IN_VIEW = """() => [...document.querySelectorAll(".seat .detail")].filter((total) =>
    total.getBoundingClientRect().right <= total.parentElement.getBoundingClientRect().right + 1
).length"""


def faults(pia, width, height):
    boxes, found = pia.page.eval_on_selector_all(APART, BOXES), pia.page.evaluate(SPILLED)
    for index, (id, x, y, x2, y2) in enumerate(boxes):
        if x < 0 or y < 0 or x2 > width + 0.5 or y2 > height + 0.5:
            found.append(f"{id} is out of view")
        for other, left, top, right, bottom in boxes[:index]:
            if min(x2, right) - max(x, left) > 1 and min(y2, bottom) - max(y, top) > 1:
                found.append(f"{id} overlaps {other}")
    return found


def on_each_screen(pia):
    for width, height in SCREENS:
        pia.page.set_viewport_size({"width": width, "height": height})
        pia.page.evaluate(
            "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
        )
        assert faults(pia, width, height) == [], (width, height)
        yield width, height


@pytest.mark.parametrize(
    ("game", "seats", "partners"),
    [
        ("skippy", 2, False),
        ("skippy", 12, True),
        ("skyjo", 12, False),
        *(pytest.param("skippy", seats, False, marks=pytest.mark.full) for seats in (3, 6, 12)),
        *(pytest.param("skyjo", seats, False, marks=pytest.mark.full) for seats in (2, 3, 6)),
        pytest.param("skippy", 4, True, marks=pytest.mark.full),
    ],
)
def test_everything_fits_in_a_game_and_at_its_end(phone, serve, game, seats, partners):
    scenario, winning_taps = almost_won(game, seats, partners=partners)
    url = serve("--match", "wins:3", scenario=scenario)
    pia = phone(reduced_motion="reduce", locale="de-DE").join(url, "Pia")
    pia.page.wait_for_selector("#hud.turn")
    assert pia.page.locator(".seat .badges").count() == seats
    tapped = TAPPED.format(", [data-id*=draw]" if game == "skippy" else "")
    for screen in on_each_screen(pia):
        boxes = pia.page.eval_on_selector_all(tapped, BOXES)
        assert [id for id, x, y, x2, y2 in boxes if min(x2 - x, y2 - y) < 44] == [], screen
        if game == "skyjo":
            assert pia.page.evaluate(TOTALS_IN_VIEW) == seats, screen

    pia.tap(*winning_taps)
    pia.page.wait_for_selector("#result .podium")
    for screen in on_each_screen(pia):
        assert pia.page.locator(".seat:visible").count() == seats, screen


@pytest.mark.parametrize(("locale", "partners"), [("de-DE", "true"), ("ja-JP", "false")])
def test_twelve_stools_stand_round_the_table(phone, serve, locale, partners):
    url = serve("--bots", 11, "--match", "wins:3", "--set", f"partners={partners}")
    pia = phone(locale=locale).join(url, "Pia")
    for screen in on_each_screen(pia):
        assert pia.page.eval_on_selector_all(".plate small", CUT_SHORT) == [], screen
        assert pia.page.locator(".stool .badges:visible").count() == 12, screen

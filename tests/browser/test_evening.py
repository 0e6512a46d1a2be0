"""Partners, matches, latecomers, the log, chat and finishes, on the page."""

import re

from playwright.sync_api import expect

from tests.support.phone import almost_won

BUILD = "pile:build:-:0"


def test_a_partners_card_snaps_to_its_pile_and_wins_the_match(phone, serve):
    scenario, (stock, _) = almost_won("skippy", 4, partners=True)
    pia = phone().join(serve("--match", "wins:1", scenario=scenario), "Pia")
    page = pia.page
    expect(page.locator("#partner .pile.urgent")).to_have_attribute("data-id", stock)
    expect(page.locator("#rivals .depth").first).to_have_text("5")
    colours = page.eval_on_selector_all(
        ".seat .name", "(names) => names.map((name) => getComputedStyle(name).color)"
    )
    assert colours[0] == colours[1] != colours[2] == colours[3]

    page.mouse.move(**pia.centre_of(stock))
    page.mouse.down()
    box = page.locator(f'[data-id="{BUILD}"]').bounding_box()
    near = box["x"] + box["width"] / 2, box["y"] + box["height"] + 12
    page.mouse.move(near[0], near[1] + 40)
    expect(page.locator(f'[data-id="{BUILD}"]')).to_have_attribute("data-mark", "target")
    page.mouse.move(*near)
    expect(page.locator(".dragged.snapped")).to_have_count(1)
    page.mouse.up()

    expect(page.locator("#result.champion h2")).to_have_text("Pia and Bolt win the match!")
    expect(page.locator(".podium [data-mood=cheer]")).to_have_count(2)
    expect(page.locator("#own .badge.lit")).to_have_text(["1", "1"])
    pia.tap("legend:clear")
    expect(page.locator(".centre .standings li.first")).to_have_count(2)


def test_the_log_a_big_moment_skip_and_finishing_early_for_a_latecomer(phone, serve):
    scenario, _ = almost_won("skippy", 2)
    scenario["position"]["players"][0] |= {"stock": "9 9", "hand": "1 R 12"}
    url = serve(scenario=scenario)
    pia = phone().join(url, "Pia")
    page = pia.page
    page.wait_for_selector("#hud.turn")
    buttons = page.locator("#hud-row [data-id]")
    places = [button.bounding_box() for button in buttons.all()]
    pia.tap("hand:0", BUILD)
    pia.wait_for_name(BUILD, "Build pile 1: 1")
    page.get_by_label("Hand: Reverse").tap()
    pia.tap(BUILD)
    expect(page.locator(".effect.sweep")).to_have_count(1)
    expect(page.locator("#own .figure img")).to_have_attribute("src", re.compile("cheer$"))
    expect(page.locator("#moves .entry .little")).to_have_text(["1", "R"])
    page.get_by_label("Hand: 12").tap()
    pia.tap("pile:discard:0:1")
    expect(page.locator("#hud.turn")).to_have_count(0)
    pia.tap("skip")  # the bot would otherwise wait a minute
    page.wait_for_selector("#hud.turn")
    expect(page.locator("#moves .entry")).to_have_count(2)
    assert page.locator("#rivals .changed").count()
    assert page.locator("#rivals .little").count()
    assert [button.bounding_box() for button in buttons.all()] == places

    dana = phone().join(url, "Dana").page
    expect(dana.locator("#prompt")).to_contain_text("You get a seat in the next game")
    page.tap("#open-menu")
    page.tap("[name=finish_early]")
    page.tap("#confirm")
    expect(dana.locator("#inscription.urgent")).to_have_text("Last turns")


def test_reactions_long_links_muting_and_finishes(phone, serve):
    url, link = serve(), "https://example.org/" + "x" * 80
    pia, quin = (phone().join(url, name).page for name in ("Pia", "Quin"))

    def say(page, text):
        page.fill("#say", text)
        page.keyboard.press("Enter")

    pia.tap("#open-chat")
    pia.get_by_role("button", name="Wow").tap()
    expect(quin.locator("[data-player=Pia] img")).to_have_attribute("src", "/art/wow.svg")
    for page in (pia, quin):
        page.tap("#open-chat")
    say(pia, link)
    expect(quin.locator("#remarks")).to_contain_text(link)
    assert quin.eval_on_selector("#remarks", "(list) => list.scrollWidth <= list.clientWidth")
    quin.tap("#mute")
    quin.get_by_role("checkbox", name="Pia").check()
    say(pia, "unheard")
    expect(pia.locator("#remarks")).to_contain_text("unheard")
    say(quin, "mine")
    expect(quin.locator("#remarks li")).to_have_text(["Pia Wow", f"Pia {link}", "Quin mine"])

    quin.keyboard.press("Escape")
    quin.tap(".stool.own")
    quin.get_by_role("button", name="Wine Red").tap()
    quin.get_by_role("button", name="Plum Dots").tap()
    quin.reload()
    expect(quin.locator("body")).to_have_attribute("data-pattern", "dots")
    expect(quin.locator(".centre")).to_have_css("background-image", re.compile("124, 44, 68"))

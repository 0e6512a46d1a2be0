from playwright.sync_api import expect


def test_a_phone_saves_rules_and_gives_a_latecomer_a_seat(serve, phone):
    url = serve("--game", "skippy", "--bots", 2)
    pia = phone().join(url, "Pia")
    page = pia.page
    page.evaluate("localStorage.setItem('saved_rules/skippy/1', '{damaged')")
    page.tap("#set-up")
    expect(page.get_by_label("Full piles")).to_be_disabled()
    page.get_by_label("Length").select_option("Stocks of 7")
    expect(page.locator("#table-tab h3")).to_contain_text("Stocks of 7")
    page.get_by_text("Saved Rules").tap()
    page.get_by_label("Name for these rules").fill("<b>Quick</b>")
    page.keyboard.press("Enter")
    page.select_option("[name='rule:preset']", "Boxed Game")
    expect(page.get_by_label("Full piles")).to_be_enabled()
    quick = page.get_by_role("button", name="<b>Quick</b>", exact=True)
    quick.tap()
    expect(page.locator("#table-tab h3")).to_have_text("Skippy · Stocks of 7")
    page.get_by_label("Delete Saved Rules").tap()
    page.tap("#confirm")
    expect(quick).to_have_count(0)

    page.keyboard.press("Escape")
    pia.tap("legend:next_round")
    page.wait_for_selector("#own .pile")
    dana = phone().join(url, "Dana")
    expect(page.locator("#latecomers")).to_contain_text("Dana is waiting for a seat.")
    page.get_by_role("button", name="Give a Seat").tap()
    page.get_by_role("button", name="Seat of Bolt").tap()
    page.tap("#confirm")
    dana.page.wait_for_selector("#own .pile")
    expect(page.locator("#latecomers")).to_be_empty()

"""The phones' page in Chromium, at a `serve` table."""

import pytest

from tests.support.lan import eventually

STOCK, BUILD, DISCARD = "pile:stock:0:0", "pile:build:-:0", "pile:discard:0:0"
SCENARIO = {
    "game": "skippy",
    "position": {
        "turn": 1,
        "draw": "5 5 5 5 5 5",
        "builds": ["", "", "", ""],
        "players": [
            {"stock": "9 2", "hand": "1 7 8", "discards": ["", "", "", ""]},
            {"stock": "6 6", "hand": "", "discards": ["12 W 3 4 10", "", "", ""]},
        ],
    },
}


def marked(phone, mark):
    ids = "(elements) => elements.map((element) => element.dataset.id).sort()"
    return phone.page.eval_on_selector_all(f"#table button[data-mark={mark}]", ids)


@pytest.fixture
def pia(phone, serve):
    pia = phone().join(serve(scenario=SCENARIO), "Pia")
    eventually(lambda: pia.in_turn)
    return pia


def test_marks_taps_drags_refusals_undo_and_looking_through_a_pile(pia):
    assert marked(pia, "source") == ["hand:0", "hand:1", "hand:2"]
    pia.tap("hand:1")
    eventually(lambda: marked(pia, "chosen") == ["hand:1"])
    assert marked(pia, "target") == [f"pile:discard:0:{index}" for index in range(4)]

    pia.tap(BUILD)
    eventually(lambda: "This pile needs the number 1." in pia.page.text_content("#spoken"))
    assert "Your turn. Choose a card" in pia.page.text_content("#spoken")

    pia.drag("hand:0", BUILD)
    pia.wait_for_name(BUILD, "Build pile 1: 1")
    assert STOCK in marked(pia, "source")
    pia.tap("undo")
    pia.wait_for_name(BUILD, "Build pile 1: empty")

    pia.page.tap("#rivals .seat")
    pia.page.tap('#seat-dialog [data-id="pile:discard:1:0"]')
    pia.page.wait_for_selector("#preview .pile")
    names = pia.page.eval_on_selector_all("#preview .pile", "(all) => all.map((p) => p.ariaLabel)")
    assert names == ["10", "4", "3", "Wild", "12"]


@pytest.mark.parametrize(("motion", "flights"), [("no-preference", True), ("reduce", False)])
def test_cards_fly_unless_motion_is_reduced_and_a_turn_rings_and_vibrates(
    phone, serve, motion, flights
):
    pia = phone(reduced_motion=motion)
    pia.context.add_init_script("""
        window.seen = [];
        for (const [owner, name] of [
            [Element, "animate"], [AudioBufferSourceNode, "start"], [Navigator, "vibrate"],
        ]) {
            const real = owner.prototype[name];
            owner.prototype[name] = function (...given) {
                seen.push(name);
                return real.apply(this, given);
            };
        }""")
    pia.join(serve("--pace", 0, scenario=SCENARIO), "Pia")
    eventually(lambda: pia.in_turn)
    pia.tap("hand:2")
    pia.page.wait_for_timeout(200)  # for the first turn's own bell
    pia.page.evaluate("() => seen.splice(0)")
    pia.tap(DISCARD)
    seen = eventually(lambda: "start" in (seen := pia.page.evaluate("() => seen")) and seen)
    assert (seen.count("start"), seen.count("vibrate"), "animate" in seen) == (1, 1, flights)


def test_users_text_stays_text_and_each_phone_has_its_own_language(phone, serve):
    url, markup = serve("--title", "<i>K</i>"), "<img src=x onerror=alert(1)>"
    pia, quin = phone().join(url, markup), phone(locale="de-DE").join(url, "Quin")
    pia.page.tap("#open-chat")
    pia.page.fill("#say", "<b>hello</b>")
    pia.page.keyboard.press("Enter")
    eventually(lambda: quin.page.text_content("#remarks") == f"{markup} <b>hello</b>")
    assert quin.page.inner_text("#title") == "<i>K</i>"
    assert quin.page.inner_text("#open-menu") == "Menü"
    assert quin.name_of("stool:0").startswith(f"Hocker 1: {markup}")


def test_a_second_tab_takes_over_and_leaving_keeps_the_name_for_next_time(pia):
    first, pia.page = pia.page, pia.new_tab()
    pia.page.goto(first.url)
    eventually(lambda: pia.in_turn)
    eventually(lambda: first.inner_text("#entry-text") == "This table is now open in another tab.")

    pia.page.tap("#open-menu")
    pia.page.tap("[name=stand]")
    pia.page.tap("#confirm")
    pia.page.wait_for_selector("[data-view=watching]")
    assert pia.own_cards() == []


def test_the_page_says_what_to_try_if_its_socket_cannot_open(phone, serve):
    pia = phone()
    pia.page.clock.install()
    pia.page.route_web_socket("**/socket", lambda socket: socket.close())
    pia.page.goto(serve())
    pia.page.wait_for_selector("#entry-text:not(:empty)")  # a hurried clock would cut loading short

    def advised():
        pia.page.clock.run_for(1000)
        return "Private Relay" in pia.page.inner_text("#entry-text")

    eventually(advised)


def test_a_probe_has_no_credentials_so_that_it_never_holds_a_connection_of_the_page(phone, serve):
    pia, url = phone(), serve()
    pia.page.context.add_cookies([{"name": "tea", "value": "green", "url": url}])
    pia.page.route_web_socket("**/socket", lambda socket: socket.close())
    with pia.page.expect_response("**/ping") as probe:
        page = pia.page.goto(url)
    cookies = [each.request.header_value("cookie") for each in (page, probe.value)]
    assert cookies == ["tea=green", None]


@pytest.mark.parametrize(
    ("file", "fate"),
    [("cards.css", "fails"), ("cards.css", "hangs"), ("words.js", "fails"), ("board.js", "hangs")],
)
def test_a_page_that_loses_a_file_loads_again_once_the_host_is_in_reach(phone, serve, file, fate):
    asked, reachable = [], False
    page = phone().context.new_page()  # whose failed imports are no fault
    page.clock.install()
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    page.route(f"**/{file}", lambda route: fate == "fails" and route.abort(), times=1)
    page.route("**/ping", lambda route: route.continue_() if reachable else route.abort())
    page.goto(serve(), wait_until="commit")

    eventually(lambda: page.wait_for_timeout(20) or file in asked)
    eventually(lambda: page.clock.run_for(1000) or asked.count("ping") > 1)
    assert asked.count("start.js") == 1

    reachable = True
    page.clock.run_for(4000)
    page.wait_for_selector("#name:visible")
    assert asked.count(file) > 1


def test_a_page_that_has_loaded_stays(phone, serve):
    pia, requests = phone(), []
    pia.page.clock.install()
    pia.page.goto(serve())
    pia.page.fill("#name", "Pia")
    pia.page.on("request", lambda request: requests.append(request.url))
    pia.page.clock.run_for(60_000)
    assert pia.page.input_value("#name") == "Pia"
    assert not [url for url in requests if url.endswith("/ping")]

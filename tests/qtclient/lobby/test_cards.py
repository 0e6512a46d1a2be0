"""What the lobby says of live tables and saved games."""

from engine.games.skippy.cards import BUILDS, STOCKS
from engine.net.address import read_endpoint
from engine.net.discovery.advert import Advert
from engine.net.discovery.browser import Listing, _probe
from engine.net.tasks import run_loop
from engine.net.transport.handshake import TableInfo
from engine.table.scoreboard import Match
from tests.support.games import skippy


def card_for(player, host):
    """As the lobby shows the host's table, from its real welcome."""
    endpoint = read_endpoint(host.page.session.owner.connection.address)
    listing = run_loop(_probe(Advert(host.guest.roster.id, endpoint)))
    player.window.navigator._tables_found([listing])
    return player.window.lobby.tables.rows[listing.table.id]


def test_only_its_player_is_told_that_a_seat_is_kept(pair, launch, tmp_path):
    ada, bruno = pair(start_at=3, bots=1)
    bruno.see_the_deal()
    bruno.window.navigator.leave()
    ada.wait(lambda: ada.guest.roster.named("Bruno").stand_in)

    namesake = launch("Bruno", tmp_path / "elsewhere")
    assert card_for(namesake, ada).status.text() == "Playing"
    card = card_for(bruno, ada)
    assert card.status.text() == "Your seat is being kept for you"
    assert card.picture.people == [(s.figure, s.bot) for s in ada.guest.roster.sitters]
    bruno.window.lobby.name.setText("Chen")
    assert card.status.text() == "Playing"

    bruno.window.lobby.name.setText("Bruno")
    bruno.press("Take Your Seat")
    ada.wait(lambda: not ada.guest.roster.named("Bruno").bot)


def test_a_host_that_names_no_figures_gets_usual_ones_and_no_more_than_twelve(ada):
    table = TableInfo("a", "Attic", "skippy", "Chen", 9999, 12, True)
    ada.window.lobby.tables.show_listings([Listing(table, read_endpoint("127.0.0.1:9"))])
    assert len(ada.window.lobby.tables.rows["a"].picture.people) == 12


def test_a_match_that_was_left_between_games_is_offered_with_its_standings(ada):
    ada.host(skippy(("1", "3"), ("9 9", "")), match=Match("wins", 3))
    ada.move(STOCKS[0], BUILDS[0])
    ada.wait(lambda: ada.guest.roster.scoreboard.games)
    ada.action("leave").trigger()

    saved = ada.window.navigator.saved
    ada.wait(lambda: saved.cards and "next" in saved.cards[0].wording)
    [card] = saved.cards
    assert card.byline.text() == "Skippy · First to 3 wins · game 2 is next"
    assert card.status.text() == "Ada 1 · Pip 0"

    ada.press("Resume")
    ada.wait(lambda: ada.page and ada.guest.roster and not ada.guest.roster.playing)
    assert ada.guest.roster.scoreboard.scores == {"Ada": 1, "Pip": 0}


def test_a_saved_game_names_its_players_and_can_be_deleted(ada):
    ada.host(skippy(("1", "3"), ("9 9", "")))
    ada.action("leave").trigger()
    ada.press("Save and Close")
    saved = ada.window.navigator.saved
    ada.wait(saved.isVisible)
    assert saved.cards[0].status.text() == "Ada, Pip"

    ada.press("Delete…")
    ada.press("Delete")
    assert not saved.isVisible()

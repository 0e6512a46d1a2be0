"""A match between headless processes."""

from tests.support.lan import TABLESIDE, events, until


def test_serve_and_bots_print_the_same_standings_and_a_match_is_resumed_between_its_games(lan):
    lan.up(2)
    table = "--set", "stock=5", "--set", "partners=true", "--bots", 3, "--start-at", 4, "--pace", 0
    serve = lan.serve(1, *table, "--title", "Attic", "--match", "games:3", "--games", 1)
    bot = *TABLESIDE, "bot", "Attic", "--name", "Robin", "--pace", 0, "--json", "--games"
    [first] = events(lan.run(2, *bot, 1).stdout, "standings")
    assert first == until(serve, "standings")
    assert (sorted(first["scores"].values()), first["winners"]) == ([0, 0, 1, 1], [])
    assert serve.wait() == 0

    serve = lan.serve(1, "--resume", "--games", 2)
    _, last = told = events(lan.run(2, *bot, 2).stdout, "standings")
    assert told == events(serve.stdout.read(), "standings")
    assert sum(last["scores"].values()) == 6
    assert len(last["winners"]) == 2

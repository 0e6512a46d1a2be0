"""Headless tables and guests, each on a host of its own."""

import json

import pytest

from tests.support.lan import ROOT, TABLESIDE, events, eventually

AVAHI = ROOT / ".venv" / "avahi"


@pytest.mark.parametrize("game", ["skippy", pytest.param("skyjo", marks=pytest.mark.full)])
def test_serve_and_twelve_bots_finish_a_game(lan, game):
    lan.up(13)
    logs = [lan.folder / f"{host}.log" for host in range(1, 14)]
    rules = ("--set", "stock=5") * (game == "skippy")
    commands = [("serve", "--game", game, *rules, "--title", "Office", "--start-at", 12)]
    commands += [
        ("bot", "Office", "--name", f"Bot {n}", "--pace", 0, "--wait", 60) for n in range(12)
    ]
    processes = []
    for host, (log, command) in enumerate(zip(logs, commands, strict=True), 1):
        with log.open("w") as out:
            processes.append(
                lan.start(host, *TABLESIDE, *command, "--games", 1, "--json", stdout=out)
            )

    assert [process.wait() for process in processes] == [0] * 13

    told = [log.read_text() for log in logs]
    assert len(events(told[0], "seated")) == 12
    assert len(events(told[0], "finished")) == 1
    for guest in told[1:]:
        assert events(guest, "finished") == events(told[0], "finished")
        assert events(guest, "move") == events(told[0], "move")


def test_avahi_sees_the_table(lan):
    if not AVAHI.exists():
        pytest.skip("needs the Avahi that packaging/bootstrap.py unpacks")
    lan.up(2)
    lan.serve(1, "--title", "Mr. Smith")
    script = ROOT / "tests" / "support" / "avahi_browse.sh"

    def resolved():
        browse = lan.run(2, "bash", script, AVAHI, lan.folder, "_tableside._tcp")
        assert browse.returncode == 0, browse.stderr
        return [line for line in browse.stdout.splitlines() if line.startswith("=")]

    [table] = eventually(resolved)
    assert ";10.77.0.1;27812;" in table
    assert '"title=Mr. Smith"' in table


def test_odd_and_equal_titles_are_all_found_as_typed(lan):
    titles = ["Bob Jr.", "<b>x</b>", "🃏🎲🎉🐙" * 4, "[red]Twin", "[red]Twin"]
    lan.up(6)
    for host, title in enumerate(titles, 1):
        lan.serve(host, "--title", title, "--bots", host)

    tables = sorted(lan.tables(6), key=lambda table: table["address"])

    assert [table["title"] for table in tables] == titles
    assert [(table["players"], table["seats"]) for table in tables] == [
        (n, 12) for n in range(1, 6)
    ]
    assert all(
        title in lan.run(6, *TABLESIDE, "tables", env={"COLUMNS": "120"}).stdout
        for title in titles[1::2]
    )
    twins = lan.run(6, *TABLESIDE, "bot", "[red]Twin")
    assert twins.returncode == 2
    assert tables[4]["id"] in twins.stderr
    by_id = lan.start(6, *TABLESIDE, "bot", tables[4]["id"], "--json")
    assert json.loads(by_id.stdout.readline())["event"] == "seated"


def test_a_host_with_a_dead_and_a_live_address_is_listed_once_and_joined(lan):
    lan.up(2)
    # The guest has a route to the first address, but nothing answers there.
    for host, command in (
        (1, "link add dead0 type veth peer name dead1"),
        (1, "addr add 10.66.0.1/24 dev dead0"),
        (1, "link set dead0 up"),
        (2, "route add 10.66.0.0/24 via 10.77.0.99"),
    ):
        assert lan.run(host, "ip", *command.split()).returncode == 0
    lan.serve(1, "--title", "Attic", "--bots", 1, "--start-at", 2, "--pace", 0)

    assert [table["address"] for table in lan.tables(2)] == ["10.77.0.1"]
    assert lan.run(2, *TABLESIDE, "bot", "Attic", "--pace", 0, "--games", 1).returncode == 0


def test_with_multicast_blocked_the_address_works(lan):
    lan.up(2)
    chain = "chain in { type filter hook input priority 0; udp dport 5353 drop; }"
    for host in (1, 2):
        assert lan.run(host, "nft", f"table inet wall {{ {chain}; }}").returncode == 0
    lan.serve(1, "--bots", 1, "--start-at", 2, "--pace", 0)

    assert lan.tables(2) == []
    assert lan.run(2, *TABLESIDE, "bot", "10.77.0.1", "--pace", 0, "--games", 1).returncode == 0


@pytest.mark.full
def test_a_table_is_found_after_its_host_has_changed_address(lan):
    lan.up(2)
    lan.serve(1, "--title", "Attic")
    for command in ("addr flush dev eth0", "addr add 10.77.0.77/24 dev eth0"):
        assert lan.run(1, "ip", *command.split()).returncode == 0
    assert [table["address"] for table in eventually(lambda: lan.tables(2))] == ["10.77.0.77"]

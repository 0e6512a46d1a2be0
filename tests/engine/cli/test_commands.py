"""The command line, as a shell sees it."""

import json
import os
import subprocess
import sys

import pytest

from qtclient.main import main
from tests.support.games import SAMPLES, SCENARIOS
from tests.support.lan import ROOT, TABLESIDE, events

SAMPLE = str(SAMPLES / "scenario-1.json")
LINE = json.dumps(json.loads((SCENARIOS / "skippy-first-turn.json").read_text()))


def start(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*TABLESIDE, *arguments], cwd=ROOT, **pipes)


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == "Tableside 0.1.0\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dance", "invalid choice: 'dance'"),
        ("serve --bots 13", "'13' is not a whole number from 0 to 12"),
        ("serve --pace nan", "'nan' is not a number"),
        ("serve --set stock", "--set needs OPTION=VALUE"),
        ("serve --set stock=31", "stock cannot be 31; use 5 to 30"),
        ("serve --match rounds:3", "--match needs wins:N, games:N or points:N"),
        ("serve --match wins:0", "with N from 1 to"),
        ("serve --game skyjo --match points:500", "skyjo has no match points"),
        ("serve --set partners=true --start-at 5", "must be an even number from 4"),
        ("serve --set recycle=true", "recycle=true needs deck=classic"),
        ("serve --game skyjo --set stock=10", "there is no option 'stock'"),
        (f"serve --scenario {SAMPLE} --bots 3", "there is room for 2"),
        (f"serve --scenario {SAMPLE} --game skyjo", "is a game of skippy"),
        ("bot Kitchen --name " + "x" * 33, "1 to 32 characters"),
        ("scenario missing.json", "missing.json: No such file"),
    ],
)
def test_bad_input_is_one_line_and_status_2(capsys, arguments, cause):
    assert main(arguments.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_points_to_serve(capsys, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert main([]) == 2
    assert "`tableside serve`" in capsys.readouterr().err


def test_an_unreadable_file_does_not_stop_the_others(capsys):
    assert main(["scenario", SAMPLE, "missing.json", SAMPLE, "--suggest", "medium"]) == 2
    results = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(r["position"]["winners"], r["suggestion"]) for r in results] == [([1], None)] * 2


def test_each_line_of_standard_input_is_answered_at_once():
    with start("scenario", "-") as process:
        answers = []
        for line in (LINE, "{", " " * 300_000 + LINE, LINE):
            process.stdin.write(f"{line}\n".encode())
            process.stdin.flush()
            answers.append(json.loads(process.stdout.readline()))
        assert process.communicate() == (b"", b"")
    assert [next(iter(answer)) for answer in answers] == ["position", "error", "error", "position"]
    assert process.returncode == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_standard_input_from_windows(encoding):
    out, _ = start("scenario", "-").communicate(f"{LINE}\r\n\r\n{LINE}\r\n".encode(encoding))
    assert [json.loads(line)["refused"] for line in out.splitlines()] == [None, None]


def test_headless_commands_do_not_import_qt():
    modules = "qtclient.main, engine.cli.serve, engine.cli.bot, engine.cli.tables"
    code = f"import sys, {modules}, engine.cli.scenario; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=os.environ).returncode == 0


def test_the_lobby_opens_without_loading_the_parser():
    opened = "lambda flags: flags.command is not None or 'engine.cli.parser' in sys.modules"
    code = f"import sys; from engine.cli import commands; sys.exit(commands.run([], {opened}))"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=os.environ).returncode == 0


@pytest.mark.usefixtures("isolated")
class TestWithSockets:
    @pytest.mark.parametrize("table", ["127.0.0.1:9", "No such title"])
    def test_a_table_that_cannot_be_reached_is_status_3(self, capsys, table):
        assert main(["bot", table, "--wait", "0.3"]) == 3
        assert table in capsys.readouterr().err

    def test_a_refusal_is_status_4(self, capsys):
        with start("serve", "--bots", "2", "--start-at", "2", "--pace", "60", "--json") as serve:
            port = json.loads(serve.stdout.readline())["port"]
            status = main(["bot", f"localhost:{port}"])
            serve.terminate()
        assert status == 4
        assert serve.returncode == 0 or os.name == "nt"  # where nothing can be ended gently
        assert "a game is being played" in capsys.readouterr().err

    @pytest.mark.parametrize("name", ["skippy-first-turn", "skyjo-first-turn"])
    def test_serve_plays_on_from_a_scenario(self, capsys, name):
        table = ["--scenario", str(SCENARIOS / f"{name}.json"), "--start-at", "2", "--bots", "2"]
        assert main(["serve", *table, "--pace", "0", "--games", "2", "--json"]) == 0
        assert len(events(capsys.readouterr().out, "finished")) == 2


def test_replay_checks_a_record_and_prints_its_result(capsys, tmp_path):
    record = SAMPLES / "record-1-skyjo.tableside"
    assert main(["replay", str(record), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["winners"], result["scores"], result["moves"]) == (["Chen"], [25, 10, 23], 79)

    (torn := tmp_path / "torn.tableside").write_bytes(record.read_bytes()[:999])
    assert main(["replay", str(torn), "--json"]) == 2
    assert "torn.tableside: it is damaged" in capsys.readouterr().err


def test_an_unexpected_error_is_logged_and_named(capsys, home, monkeypatch):
    monkeypatch.setattr("engine.cli.replay.load_replay", lambda *_: {}["the secret card"])
    assert main(["replay", "any", "--json"]) == 1
    assert f"(KeyError); the details are in {home / 'errors.log'}" in capsys.readouterr().err
    assert "in run" in (home / "errors.log").read_text()


def test_scenario_expands_a_pattern_that_the_shell_left_alone(capsys, tmp_path):
    (folder := tmp_path / "[old]").mkdir()
    for name in ("b.json", "a.json", "c.txt"):
        (folder / name).write_text(LINE)
    assert main(["scenario", str(folder / "*.json"), str(folder / "*.none")]) == 2
    out, err = capsys.readouterr()
    assert len(out.splitlines()) == 2
    assert "*.none: No such file" in err

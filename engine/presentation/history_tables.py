"""The history's tables as text, for the window and the terminal alike."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.cards.game import Games
from engine.i18n import listed, translate
from engine.presentation.match_words import match_title
from engine.presentation.statistics import Player, careers, finished_matches, head_to_head
from engine.store.results import Played
from engine.table.text import one_line


class Notation(NamedTuple):
    """How a screen writes a date, a number with a fraction, and a game's name."""

    date: Callable[[int], str]
    decimal: Callable[[float], str]
    game: Callable[[str], str]


class TextTable(NamedTuple):
    """A row is worded only when it is asked for. The columns from `numbers_from` on are numbers."""

    title: str
    headings: Sequence[str]
    size: int
    row: Callable[[int], Sequence[str]]
    numbers_from: int


def player_name(player: Player) -> str:
    name, bot = player
    return translate("History", "{0} (bot)").format(one_line(name)) if bot else one_line(name)


def game_table(size: int, game_at: Callable[[int], Played], notation: Notation) -> TextTable:
    def row(number: int) -> Sequence[str]:
        entry, results, *_ = game_at(number)
        return (
            notation.date(entry.ended),
            notation.game(one_line(entry.game)),
            one_line(entry.title),
            listed([one_line(result.name) for result in results if result.won]),
            ", ".join(one_line(result.name) for result in results),
        )

    headings = (
        translate("History", "Ended"),
        translate("History", "Game"),
        translate("History", "Table"),
        translate("History", "Winner"),
        translate("History", "Players"),
    )
    return TextTable(translate("History", "Games"), headings, size, row, len(headings))


def career_table(played: Sequence[Played], games: Games, notation: Notation) -> TextTable:
    """Scores are averaged only if all are of one game."""
    ranked = careers(played, games)
    headings = [
        translate("History", "Player"),
        translate("History", "Played"),
        translate("History", "Wins"),
        translate("History", "Win rate"),
        translate("History", "Streak"),
        translate("History", "Best streak"),
        translate("History", "Matches won"),
    ]
    if len({game.entry.game for game in played}) == 1:
        headings.append(translate("History", "Average score"))

    def row(number: int) -> Sequence[str]:
        career = ranked[number]
        games = max(1, career.games)
        return (
            player_name(career.player),
            str(career.games),
            str(career.wins),
            f"{round(100 * career.wins / games)} %",
            str(career.streak),
            str(career.best_streak),
            str(career.matches),
            notation.decimal(career.total_score / games),
        )[: len(headings)]

    return TextTable(translate("History", "Players"), headings, len(ranked), row, 1)


def head_to_head_table(played: Sequence[Played], games: Games) -> TextTable:
    records = head_to_head(played, games)

    def row(number: int) -> Sequence[str]:
        leader, other, *counts = records[number]
        return player_name(leader), player_name(other), *map(str, counts)

    headings = (
        translate("History", "Player"),
        translate("History", "Against"),
        translate("History", "Played"),
        translate("History", "Won"),
        translate("History", "Lost"),
    )
    return TextTable(translate("History", "Head to Head"), headings, len(records), row, 2)


def match_table(played: Sequence[Played], games: Games, notation: Notation) -> TextTable:
    matches = list(finished_matches(played, games))

    def row(number: int) -> Sequence[str]:
        last, match, champions, scores = matches[number]
        return (
            notation.date(last.ended),
            one_line(last.title),
            match_title(match),
            listed([one_line(name) for name, _ in champions]),
            ", ".join(f"{one_line(name)} {score}" for name, score in scores.items()),
        )

    headings = (
        translate("History", "Ended"),
        translate("History", "Table"),
        translate("History", "Match"),
        translate("History", "Champion"),
        translate("History", "Standings"),
    )
    return TextTable(translate("History", "Matches"), headings, len(matches), row, len(headings))

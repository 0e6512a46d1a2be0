"""The host's part of the page's menu."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from engine.cards.options import Value
from engine.i18n import translate
from engine.presentation import host_choices
from engine.presentation.game_ui import GameUi, GameUis
from engine.presentation.length_words import likely_length
from engine.presentation.match_words import (
    dropped_match,
    goal_title,
    lost_scores,
    match_choices,
)
from engine.presentation.rules_form import PRESET, Change, Field, RuleChoices, custom_rules
from engine.presentation.saved_rules import MOST_SAVED
from engine.presentation.texts import level_name
from engine.presentation.viewer import Viewer
from engine.table import messages as m
from engine.table.scoreboard import HIGHEST_GOAL, Match, Scoreboard
from engine.web.controls import Item, button, choice, note, number, one_of
from engine.web.messages import Control, Option


class HostMenu:
    """It remembers the host's last choices, to say what else they changed."""

    def __init__(self, viewer: Viewer, uis: GameUis) -> None:
        self._viewer = viewer
        self._uis = uis
        self._change = Change({})
        self._match_before: Match | None = None

    def items(self) -> Iterator[Item]:
        roster = self._viewer.roster
        if roster is None or roster.scoreboard is None or not self._viewer.hosting:
            return
        ui = self._uis[roster.game]
        if roster.playing:
            yield from _latecomer_items(roster)
            yield from _game_items(self._viewer, roster)
            return
        yield from self._rule_items(roster, ui, roster.scoreboard)
        yield from self._match_items(ui, roster.scoreboard)
        yield from _pair_items(roster, ui)
        for each in self._uis.values():
            yield from _head_start_items(roster, each)
        yield from _bot_items(roster, ui)

    def saving(self) -> dict[str, object] | None:
        """What the page needs in order to save the table's rules."""
        roster = self._viewer.roster
        if roster is None or not self._viewer.hosting:
            return None
        return {"game": roster.game, "rules": roster.rules, "most": MOST_SAVED}

    def latecomers(self) -> dict[str, object] | None:
        roster = self._viewer.roster
        if roster is None or not (self._viewer.hosting and roster.playing and roster.waiting):
            return None
        return {"names": roster.waiting, "text": host_choices.waiting_text(roster)}

    def _rule_items(self, roster: m.Roster, ui: GameUi, board: Scoreboard) -> Iterator[Item]:
        def switch(game: str) -> m.Configure:
            self._match_before = board.match
            return m.Configure(game, {})

        choices, rules = RuleChoices(ui), roster.rules
        games = {name: each.words.title() for name, each in self._uis.items()}
        yield choice("game", translate("Page", "Game"), games, roster.game, switch)
        if presets := choices.presets():
            shown = ui.game.house_rules.preset_of(rules)
            presets |= {} if shown else {None: custom_rules()}
            configure = partial(self._configure, roster, PRESET)
            yield choice(f"rule:{PRESET}", translate("Page", "Rules"), presets, shown, configure)
        for field in choices.fields():
            yield from self._field_items(roster, ui, field)
        if self._change.note and self._change.rules == rules:
            yield note("changed", self._change.note)
        length = likely_length(ui.game, rules, len(roster.sitters))
        if advice := ui.rules.advice(rules, len(roster.sitters)):
            yield note("advice", advice.text)
            yield button("take_advice", advice.offer, choices.request(advice.rules))
        if length.text:
            yield note("length", length.text, alarm=length.very_long)
        saved = Control("saved_rules", "", group=translate("Page", "Saved Rules"))
        yield Item(saved, one_of(()))  # the page fills this in from its own storage

    def _field_items(self, roster: m.Roster, ui: GameUi, field: Field) -> Iterator[Item]:
        id, value = f"rule:{field.name}", roster.rules.get(field.name)
        if reason := ui.rules.unavailable(field.name, roster.rules):
            yield Item(Control(id, field.title, [Option(reason)], disabled=True), one_of(()))
            return
        configure = partial(self._configure, roster, field.name)
        yield choice(id, field.title, field.labels, value, configure)
        if field.numbers and isinstance(value, int):
            title = next(iter(field.labels.values()))
            yield number(f"number:{field.name}", title, field.numbers, value, configure)

    def _configure(self, roster: m.Roster, name: str, value: Value) -> m.Configure:
        choices = RuleChoices(self._uis[roster.game])
        self._change = choices.choose(roster.rules, name, value)
        return choices.request(self._change.rules)

    def _match_items(self, ui: GameUi, board: Scoreboard) -> Iterator[Item]:
        match, matches = board.match, match_choices(ui.game, board.match)
        control, request = choice("match", translate("Page", "Match"), matches, match, m.SetMatch)
        yield Item(replace(control, question=lost_scores(board, None)), request)
        if match is not None:
            goals = range(1, HIGHEST_GOAL + 1)
            yield number("goal", goal_title(match), goals, match.goal, partial(_set_goal, match))
        elif text := dropped_match(ui.game, self._match_before):
            yield note("match_off", text)


def _set_goal(match: Match, goal: int) -> m.SetMatch:
    return m.SetMatch(Match(match.kind, goal))


def _pair_items(roster: m.Roster, ui: GameUi) -> Iterator[Item]:
    group, pairs = translate("Page", "Pairs"), host_choices.pairs(roster, ui)
    for player, partner in pairs:
        others = {s.stool: s.name for s in roster.sitters if s is not player}
        title, pair = host_choices.partner_title(player), partial(m.Pair, player.stool)
        yield choice(f"partner:{player.stool}", title, others, partner.stool, pair, group)
    if pairs:
        yield button("draw_pairs", translate("Page", "Draw Pairs"), m.DrawPairs(), group=group)


def _head_start_items(roster: m.Roster, ui: GameUi) -> Iterator[Item]:
    game = ui.game
    rules = roster.rules if game.name == roster.game else game.house_rules.settle({})
    if (given := host_choices.head_starts(roster, ui, rules)) is None:
        return
    group = translate("Page", "Head Starts in {0}").format(ui.words.title())
    control, request = note(f"head_start:{game.name}", ui.rules.head_start_unit())
    yield Item(replace(control, group=group), request)
    for player in roster.sitters:
        id, amount = f"head_start:{game.name}:{player.stool}", given.amounts[player.name]
        give = partial(m.SetHeadStart, player.stool, game.name)
        yield number(id, player.name, range(given.most + 1), amount, give, group)


def _bot_items(roster: m.Roster, ui: GameUi) -> Iterator[Item]:
    if len(roster.sitters) < ui.game.seats[-1]:
        yield button("add_bot", translate("Page", "Add a Bot"), m.AddBot(roster.level))
    levels = [*ui.game.bots]
    for bot in (sitter for sitter in roster.sitters if sitter.level in levels):
        options = [
            *(Option(level_name(level)) for level in levels),
            Option(translate("Page", "Remove")),
        ]
        requests: list[m.Request] = [m.SetLevel(bot.stool, level) for level in levels]
        control = Control(f"bot:{bot.stool}", bot.name, options, levels.index(str(bot.level)))
        yield Item(control, one_of([*requests, m.Remove(bot.stool)]))


def _latecomer_items(roster: m.Roster) -> Iterator[Item]:
    question = translate("Page", "The bot leaves, and {0} plays on with its cards at once.")
    for name in roster.waiting:
        group = translate("Page", "Give {0} a Seat").format(name)
        for bot in host_choices.seats_to_give(roster):
            id, title = f"give_seat:{bot.stool}:{name}", host_choices.seat_title(bot)
            yield button(id, title, m.GiveSeat(name, bot.stool), question.format(name), group)


def _game_items(viewer: Viewer, roster: m.Roster) -> Iterator[Item]:
    for sitter in (sitter for sitter in roster.sitters if sitter.stool in roster.waits):
        text = translate("Page", "Let a Bot Play for {0}").format(sitter.name)
        yield button(f"stand_in:{sitter.stool}", text, m.WaitFor(sitter.stool, 0))
    pause = translate("Page", "Resume") if roster.paused else translate("Page", "Pause")
    yield button("pause", pause, m.Pause(not roster.paused))
    warning = host_choices.abandon_text()
    if host_choices.may_finish_early(viewer.state, viewer.ui):
        question = host_choices.finish_early_text(roster, viewer.ui)
        yield button("finish_early", translate("Page", "Finish Early"), m.FinishEarly(), question)
        warning += " " + host_choices.finish_early_tip()
    yield button("abandon", translate("Page", "Abandon Game"), m.Abandon(), warning)

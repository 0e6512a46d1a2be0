"""The page's menu: each control, and the request that choosing it makes."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.cards.options import Value
from engine.i18n import translate
from engine.presentation.choices import figure_parts
from engine.presentation.game_ui import GameUis
from engine.presentation.rules_form import Field, field_values, rule_fields, with_choice
from engine.presentation.texts import level_name
from engine.presentation.viewer import Viewer
from engine.table import messages as m
from engine.web.files import figure_path
from engine.web.messages import Control, Option


class Item(NamedTuple):
    control: Control
    request: Callable[[int], m.Request | None]
    """Makes the request for the value that the page sent."""


def figure_items(viewer: Viewer) -> Iterator[Item]:
    if (sitter := viewer.state.sitter) is None:
        return
    for part, (title, names) in figure_parts().items():
        figures = [replace(sitter.figure, **{part: value}) for value in range(len(names))]
        options = [Option(n, figure_path(f)) for n, f in zip(names, figures, strict=True)]
        control = Control(part, title, options, getattr(sitter.figure, part) % len(names))
        yield Item(control, _one_of([m.Dress(figure) for figure in figures]))


def seat_items(viewer: Viewer, sit: m.Sit | None) -> Iterator[Item]:
    """With no `sit`, this browser may only watch."""
    roster = viewer.roster
    playing = roster is not None and roster.playing and not viewer.watching
    warning = translate("Page", "A bot will play on for you, until you sit down again.")
    question = warning if playing else ""
    if sit is not None and viewer.watching:
        yield _button("sit", translate("Page", "Sit Down"), sit)
    elif sit is not None:
        yield _button("stand", translate("Page", "Stand Up"), replace(sit, watch=True), question)
    yield _button("leave", translate("Page", "Leave Table"), m.Leave(), question)


def host_items(viewer: Viewer, uis: GameUis) -> Iterator[Item]:
    roster = viewer.roster
    if roster is None or not viewer.hosting:
        return
    if roster.playing:
        yield from _game_items(roster)
        return
    games = [m.Configure(name, {}) for name in uis]
    titles = [Option(ui.words.title()) for ui in uis.values()]
    yield Item(
        Control("game", translate("Page", "Game"), titles, [*uis].index(roster.game)),
        _one_of(games),
    )
    for field in rule_fields(viewer.ui):
        yield from _rule_items(viewer, roster, field)
    if len(roster.sitters) < viewer.ui.game.seats[-1]:
        yield _button("add_bot", translate("Page", "Add a Bot"), m.AddBot(roster.level))
    levels = [*viewer.ui.game.bots]
    for bot in (sitter for sitter in roster.sitters if sitter.level in levels):
        options = [
            *(Option(level_name(level)) for level in levels),
            Option(translate("Page", "Remove")),
        ]
        requests: list[m.Request] = [m.SetLevel(bot.stool, level) for level in levels]
        control = Control(f"bot:{bot.stool}", bot.name, options, levels.index(str(bot.level)))
        yield Item(control, _one_of([*requests, m.Remove(bot.stool)]))


def _game_items(roster: m.Roster) -> Iterator[Item]:
    for sitter in (sitter for sitter in roster.sitters if sitter.stool in roster.waits):
        text = translate("Page", "Let a Bot Play for {0}").format(sitter.name)
        yield _button(f"stand_in:{sitter.stool}", text, m.WaitFor(sitter.stool, 0))
    pause = translate("Page", "Resume") if roster.paused else translate("Page", "Pause")
    yield _button("pause", pause, m.Pause(not roster.paused))
    warning = translate("Page", "Nobody wins it. Everyone keeps their seat for the next one.")
    yield _button("abandon", translate("Page", "Abandon Game"), m.Abandon(), warning)


def _rule_items(viewer: Viewer, roster: m.Roster, field: Field) -> Iterator[Item]:
    def configure(value: Value) -> m.Configure:
        return m.Configure(roster.game, with_choice(viewer.ui, roster.rules, field.name, value))

    value, values = field_values(viewer.ui, roster.rules).get(field.name), [*field.labels]
    options = [Option(label) for label in field.labels.values()]
    index = values.index(value) if value in values else 0
    control = Control(f"rule:{field.name}", field.title, options, index)
    yield Item(
        control, lambda chosen: configure(values[chosen]) if chosen in range(len(values)) else None
    )
    if field.numbers and isinstance(value, int):
        limits = field.numbers[0], field.numbers[-1]
        number = Control(f"number:{field.name}", field.labels[values[0]], (), value, limits)
        yield Item(number, configure)  # the table checks the number


def _button(id: str, text: str, request: m.Request, question: str = "") -> Item:
    return Item(Control(id, text, question=question), lambda _value: request)


def _one_of(requests: Sequence[m.Request]) -> Callable[[int], m.Request | None]:
    return dict(enumerate(requests)).get

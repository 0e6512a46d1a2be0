"""The page's menu, as far as everyone has it: one's figure and one's seat."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.i18n import translate
from engine.presentation.choices import figure_parts
from engine.presentation.viewer import Viewer
from engine.table import messages as m
from engine.web.controls import Item, button, one_of
from engine.web.files import figure_path
from engine.web.messages import Control, Option


def figure_items(viewer: Viewer) -> Iterator[Item]:
    if (sitter := viewer.state.sitter) is None:
        return
    for part, (title, names) in figure_parts().items():
        figures = [replace(sitter.figure, **{part: value}) for value in range(len(names))]
        options = [Option(n, figure_path(f)) for n, f in zip(names, figures, strict=True)]
        control = Control(part, title, options, getattr(sitter.figure, part) % len(names))
        yield Item(control, one_of([m.Dress(figure) for figure in figures]))


def seat_items(viewer: Viewer, sit: m.Sit | None) -> Iterator[Item]:
    """With no `sit`, this browser may only watch."""
    roster = viewer.roster
    playing = roster is not None and roster.playing and not viewer.watching
    warning = translate("Page", "A bot will play on for you, until you sit down again.")
    question = warning if playing else ""
    if sit is not None and viewer.watching:
        yield button("sit", translate("Page", "Sit Down"), sit)
    elif sit is not None:
        yield button("stand", translate("Page", "Stand Up"), replace(sit, watch=True), question)
    yield button("leave", translate("Page", "Leave Table"), m.Leave(), question)

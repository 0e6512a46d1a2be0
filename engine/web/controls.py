"""The rows of the page's menu: each is a control, and the request that choosing it makes."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from engine.table import messages as m
from engine.web.messages import Control, Option

T = TypeVar("T")


class Item(NamedTuple):
    control: Control
    request: Callable[[int], m.Request | None]
    """Makes the request for the value that the page sent."""


def button(id: str, text: str, request: m.Request, question: str = "", group: str = "") -> Item:
    return Item(Control(id, text, question=question, group=group), lambda _value: request)


def choice(
    id: str,
    title: str,
    labels: Mapping[T, str],
    shown: T,
    request: Callable[[T], m.Request],
    group: str = "",
) -> Item:
    """A value that has no label shows the first."""
    values = list(labels)
    options = [Option(label) for label in labels.values()]
    control = Control(
        id, title, options, values.index(shown) if shown in labels else 0, group=group
    )
    return Item(control, lambda at: request(values[at]) if at in range(len(values)) else None)


def number(
    id: str,
    title: str,
    numbers: range,
    shown: int,
    request: Callable[[int], m.Request],
    group: str = "",
) -> Item:
    control = Control(id, title, (), shown, (numbers[0], numbers[-1]), group=group)
    return Item(control, lambda value: request(value) if value in numbers else None)


def note(id: str, text: str, *, alarm: bool = False) -> Item:
    return Item(Control(id, text, note="alarm" if alarm else "muted"), lambda _value: None)


def one_of(requests: Sequence[m.Request]) -> Callable[[int], m.Request | None]:
    return dict(enumerate(requests)).get

"""What the page and the host say to each other. Both come from one build, so this is internal."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from engine.cards.model import Count, Key
from engine.cards.options import Rules
from engine.presentation.screen import Id

Token: TypeAlias = Annotated[str, Meta(pattern="^[0-9a-f]{32}$")]
ShortId: TypeAlias = Annotated[Id, Meta(max_length=80)]


class Join(Struct, frozen=True, tag="join"):
    """The first message on a socket. Without a name, it only returns to a seat."""

    token: Token
    """The browser's own secret, which proves its seat."""
    invitation: Annotated[str, Meta(max_length=200)] = ""
    language: Key = "en"
    name: str | None = None
    watch: bool = False
    missed: Count | None = None


class Tap(Struct, frozen=True, tag="tap"):
    id: ShortId
    played: Count


class Choose(Struct, frozen=True, tag="choose"):
    """A control of the menu: the index of an option, or a number."""

    id: ShortId
    value: Annotated[int, Meta(gt=-(2**31), lt=2**31)] = 0


class UseRules(Struct, frozen=True, tag="use_rules"):
    """Rules that the browser has saved."""

    game: Key
    rules: Rules


class Say(Struct, frozen=True, tag="say"):
    text: str


class Ping(Struct, frozen=True, tag="ping"):
    """The page's heartbeat, which the host sends back. A browser's script sees no ping frames."""


Action: TypeAlias = Tap | Choose | UseRules | Say
FromPage: TypeAlias = Action | Ping


class AskName(Struct, frozen=True, tag="ask_name"):
    invited: bool
    """Without an invitation, a browser can only ask to watch."""


class Wait(Struct, frozen=True, tag="wait"):
    text: str


class End(Struct, frozen=True, tag="end"):
    text: str
    retry: bool = False
    """Whether the table may come back at this address."""


class Frame(Struct, frozen=True, tag="frame"):
    """The parts of the page that have changed, by name. See browser_guest.py."""

    parts: dict[str, Any]


class Option(Struct, frozen=True, omit_defaults=True):
    text: str
    image: str = ""


class Control(Struct, frozen=True, omit_defaults=True):
    """One row of the menu: options, a number within `limits`, a note, or else a button."""

    id: Id
    label: str
    options: Sequence[Option] = ()
    value: int = 0
    limits: tuple[int, int] | None = None
    question: str = ""
    """What the page asks before a button or a list acts."""
    note: Literal["", "muted", "alarm"] = ""
    disabled: bool = False
    group: str = ""
    """The heading under which it is folded away."""

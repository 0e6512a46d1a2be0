"""Public news, for whoever runs a table or a bot. docs/commands.md describes each as JSON."""

from msgspec import Struct


class Report(Struct, frozen=True, tag_field="event"):
    @property
    def event(self) -> str:
        return str(self.__struct_config__.tag)


class Listening(Report, frozen=True, tag="listening"):
    port: int
    id: str


class Phones(Report, frozen=True, tag="phones"):
    url: str


class Seated(Report, frozen=True, tag="seated"):
    name: str


class Left(Report, frozen=True, tag="left"):
    name: str


class Away(Report, frozen=True, tag="away"):
    name: str | None


class Back(Report, frozen=True, tag="back"):
    name: str | None


class Outdated(Report, frozen=True, tag="outdated"):
    """A guest was sent away, because its Tableside lacks a house rule."""

    name: str
    needs: str


class Uninformed(Report, frozen=True, tag="uninformed"):
    """A guest plays along, but its Tableside does not show the match or head starts."""

    name: str


class Started(Report, frozen=True, tag="started"):
    players: list[str]


class MovePlayed(Report, frozen=True, tag="move"):
    number: int


class Finished(Report, frozen=True, tag="finished"):
    winners: list[str]


class Standings(Report, frozen=True, tag="standings"):
    """After each game of a match. It has winners once it is over."""

    scores: dict[str, int]
    winners: list[str]


class Abandoned(Report, frozen=True, tag="abandoned"):
    pass


class Deserted(Report, frozen=True, tag="deserted"):
    """The game was put aside, because all its guests stayed away."""

    number: int


class Restored(Report, frozen=True, tag="restored"):
    """The deserted game goes on, because one of its players is back."""

    number: int


class Unsaved(Report, frozen=True, tag="unsaved"):
    cause: str


class SavedAgain(Report, frozen=True, tag="saved_again"):
    pass


class Damaged(Report, frozen=True, tag="damaged"):
    """The saved game was good only up to this move."""

    number: int


class TookOver(Report, frozen=True, tag="took_over"):
    port: int
    id: str


class Redealt(Report, frozen=True, tag="redealt"):
    host: str
    number: int


class CaughtUp(Report, frozen=True, tag="caught_up"):
    """A guest had seen more than the host, so the hidden cards were dealt afresh."""

    number: int


class AlreadyOver(Report, frozen=True, tag="already_over"):
    """A guest had seen the end of the resumed game."""


class VersionKept(Report, frozen=True, tag="kept"):
    """Another version of the game goes on, and the one up to this move is saved here."""

    number: int


class Tied(Report, frozen=True, tag="tied"):
    """Another version goes on with as many people. It stands at move `theirs`."""

    host: str
    ours: int
    theirs: int


class Untied(Report, frozen=True, tag="untied"):
    pass


class Moved(Report, frozen=True, tag="moved"):
    host: str
    door: str
    """The new host's address."""


class LinesDropped(Report, frozen=True, tag="dropped"):
    lines: int

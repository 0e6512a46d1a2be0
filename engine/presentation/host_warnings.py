"""The refusals that only warn the host about older programs, and how the host insists."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.cards.model import Reason
from engine.i18n import translate
from engine.presentation.reasons import sentence
from engine.table import messages as m

WARNINGS = "guests_outdated", "guests_uninformed"


class HostWarning(NamedTuple):
    title: str
    text: str
    yes: str
    requests: list[m.Insistent]
    """What to send if the host insists."""


class HostWarnings:
    """One for each connection. Requests that were sent together get one warning."""

    def __init__(self) -> None:
        self._latest: list[m.Insistent] = []
        self._heard_since = False

    def sent(self, request: m.Request) -> None:
        if isinstance(request, m.Insistent) and not request.anyway:
            self._latest = [request] if self._heard_since else [*self._latest, request]
            self._heard_since = False

    def heard(self) -> None:
        self._heard_since = True

    def take(self, reason: Reason) -> HostWarning | None:
        """None if this refusal is no warning, or if the host has been given it already."""
        if reason.key not in WARNINGS:
            return None
        of_rules = reason.key == "guests_outdated"
        warned = [each for each in self._latest if isinstance(each, m.Configure) == of_rules]
        self._latest = [each for each in self._latest if each not in warned]
        if of_rules:
            title = translate("HostWarning", "Send these players away?")
            yes = translate("HostWarning", "Change the Rules")
        else:
            title = translate("HostWarning", "Not everyone will see this.")
            yes = translate("HostWarning", "Go Ahead")
        requests = [replace(each, anyway=True) for each in warned]
        return HostWarning(title, sentence(reason), yes, requests) if requests else None

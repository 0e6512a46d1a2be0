"""One browser at the table, without I/O: a presenter between its messages and its link."""

from collections.abc import Iterator

from engine.i18n import listed, translate
from engine.presentation.game_ui import GameUis
from engine.presentation.host_choices import waiting_text
from engine.presentation.host_warnings import HostWarnings
from engine.presentation.presenter import Presenter
from engine.presentation.reasons import sentence
from engine.table import messages as m
from engine.table.text import one_line
from engine.web import messages as page
from engine.web.access import Access
from engine.web.changes import Changes
from engine.web.controls import Item
from engine.web.host_menu import HostMenu
from engine.web.menu import figure_items, seat_items


class BrowserGuest:
    """The page gets nothing but frames, so it never sees a roster, nor the table's code in it."""

    def __init__(self, uis: GameUis, sit: m.Sit, access: Access, *, may_sit: bool) -> None:
        self.presenter = Presenter(uis, sit)
        self._viewer = self.presenter.viewer
        self._host_menu = HostMenu(self._viewer, uis)
        self._warnings = HostWarnings()
        self._insisting: m.Request | None = None
        self._access = access
        self._sit = self.presenter.sit if may_sit else None
        self._viewer.may_sit = may_sit
        self._stood_up = False
        self._once: dict[str, object] = {}  # parts that go into the next frame only
        self._changes = Changes()
        self._laid_out: m.Begin | None = None
        self._menu_due = True

    def hear(self, notice: m.Notice) -> m.Request | None:
        self._warnings.heard()
        if isinstance(notice, m.Refused) and (warning := self._warnings.take(notice.reason)):
            self._once["warning"] = f"{warning.title} {warning.text}", warning.yes
            self._insisting = warning.requests[-1]
            return None
        finishing = self._viewer.known.status.finishing
        self.presenter.receive(notice)
        self._menu_due |= not isinstance(notice, m.Update | m.Said)
        self._menu_due |= finishing != self._viewer.known.status.finishing
        match notice:
            case m.Seated():
                self._stood_up = False
                return m.Ready(True)
            case m.Watching():
                self._stood_up = notice.reason.key == "watching"
            case m.Refused():
                self._once["refusal"] = sentence(notice.reason, self._viewer.ui.words.reasons())
            case m.Said():
                own = notice.name == self._own_name()
                self._once["said"] = one_line(notice.name), one_line(notice.text), own
            case m.Roster():
                waits = [
                    (s.name, notice.waits[s.stool])
                    for s in notice.sitters
                    if s.stool in notice.waits
                ]
                waiting = min(waits, key=lambda wait: wait[1], default=None)
                self._once["timers"] = {
                    "countdown": notice.countdown,
                    "turn": notice.clock,
                    "wait": waiting and (_waiting_text(waiting[0]), waiting[1]),
                }
        return None

    def act(self, message: page.Action) -> m.Request | None:
        if request := self._request_for(message):
            self._warnings.sent(request)
        return request

    def _request_for(self, message: page.Action) -> m.Request | None:
        match message:
            case page.Tap(id, played):
                return self.presenter.tap(id, played)
            case page.Say(text):
                return m.Say(text)
            case page.Choose("allow" | "refuse" as answer, number):
                if self._viewer.hosting:
                    self._access.answer(number, answer == "allow")
                return None
            case page.UseRules(game, rules):
                return m.Configure(game, rules)
            case page.Choose("insist"):
                request, self._insisting = self._insisting, None
                return request
            case page.Choose(id, value):
                self._menu_due = True
                self._changes.forget("menu")  # a refused choice must spring back
                return next((i.request(value) for i in self._items() if i.control.id == id), None)

    def frame(self) -> page.Frame:
        viewer, begin = self._viewer, self._viewer.state.begin
        parts, self._once = self._once, {}
        if begin is not self._laid_out:
            self._laid_out = begin
            parts["layout"] = self.presenter.layout()
            parts["fresh_deal"] = begin is not None and not begin.under_way
        screen = self.presenter.screen()
        under_way = begin is not None and screen.result is None
        current: dict[str, object] = {
            "session": {
                "stool": viewer.state.stool,
                "stood_up": self._stood_up,
                "may_sit": viewer.may_sit,
                "missed": begin.serial if begin and under_way else None,
            },
            "asking": [
                (request.number, translate("Page", "{0} asks to watch.").format(request.name))
                for request in (self._access.asking if viewer.hosting else ())
            ],
        }
        if self._menu_due:
            self._menu_due, current["menu"] = False, self._menu()
        return page.Frame(
            {
                **parts,
                **self._changes.of_parts(current),
                "places": self._changes.of_places(screen, viewer.ui),
                "screen": self._changes.of_screen(screen),
            }
        )

    def _own_name(self) -> str | None:
        state = self._viewer.state
        return state.sitter.name if state.sitter else state.watching_as

    def _items(self) -> Iterator[Item]:
        yield from self._host_menu.items()
        yield from figure_items(self._viewer)
        yield from seat_items(self._viewer, self._sit)

    def _menu(self) -> dict[str, object]:
        viewer, roster, ui = self._viewer, self._viewer.roster, self._viewer.ui
        return {
            "title": roster.title if roster else "",
            "game": ui.words.title(),
            "brief": self.presenter.brief(),
            "rules": " · ".join(ui.rules.rules_in_brief(roster.rules)) if roster else "",
            "emblem": [ui.layout.face(card) for card in ui.layout.emblem],
            "watchers": _watchers_text(roster) if roster else "",
            "others": _others(roster, self._own_name()) if roster else [],
            "latecomers": self._host_menu.latecomers(),
            "saving": self._host_menu.saving(),
            "playing": roster is not None and roster.playing,
            "host": [item.control for item in self._host_menu.items()],
            "figure": [item.control for item in figure_items(viewer)],
            "seat": [item.control for item in seat_items(viewer, self._sit)],
            "lessons": [
                (heading, text, [None if card is None else ui.layout.face(card) for card in cards])
                for heading, text, cards in ui.help.lessons()
            ],
        }


def _others(roster: m.Roster, own: str | None) -> list[str]:
    """Everyone else who can chat."""
    people = {*(sitter.name for sitter in roster.sitters if not sitter.bot), *roster.watchers}
    return sorted(one_line(name) for name in people if name != own)


def _watchers_text(roster: m.Roster) -> str:
    others = listed([name for name in roster.watchers if name not in roster.waiting])
    watching = others and translate("Page", "Watching: {0}").format(others)
    return f"{waiting_text(roster)} {watching}".strip()


def _waiting_text(name: str) -> str:
    return translate("Page", "Waiting for {0}").format(name)

"""What the HUD says: whose turn it is, what to do next, and why not."""

from PySide6.QtCore import QObject

from engine.cards.model import Reason
from engine.presentation.narration import headline
from engine.presentation.texts import sentence
from qtclient.hud.hud import Hud
from qtclient.play.controller import PlayController
from qtclient.widgets.basic import announce


class PromptBar(QObject):
    def __init__(self, controller: PlayController, hud: Hud) -> None:
        super().__init__(controller)
        self._controller = controller
        self._session = controller.session
        self._hud = hud
        controller.changed.connect(self.show)
        controller.chose.connect(self._chose)
        controller.refused.connect(self.refuse)
        hud.uncover.connect(controller.uncover)

    def show(self) -> None:
        controller, hud = self._controller, self._hud
        hud.show_turn(self.heading(), controller.in_turn)
        hud.reveal.setVisible(controller.in_turn and controller.covered)
        hud.say(self.prompt())

    def refuse(self, reason: Reason) -> None:
        text = sentence(reason, self._controller.ui.reasons())
        self._controller.scene.say(text, refusal=True)
        if self._controller.step is None:  # the guide's words are the better help
            self._hud.say(text, refusal=True)
        announce(self._hud, text)

    def tell_situation(self) -> None:
        announce(self._hud, self.tr("{0}: {1}").format(self.heading(), self.prompt()))

    def give_hint(self) -> None:
        controller = self._controller
        controller.give_hint()
        if controller.hint is not None:
            ui, picks = controller.ui, controller.ui.gesture(controller.hint.move)
            way = (
                ui.spot_name(spot, controller.names) if card is None else ui.card_name(card)
                for spot, card in picks
            )
            announce(self._hud, self.tr("{0}: {1}").format(", ".join(way), controller.hint.text))

    def heading(self) -> str:
        name, in_turn = self._session.shown.name, self._controller.in_turn
        if self._session.watching:
            return self.tr("Watching")
        if self._session.shared:
            return (self.tr("{0}’s turn") if in_turn else self.tr("{0}’s hand")).format(name)
        return self.tr("Your turn") if in_turn else self.tr("Your hand")

    def prompt(self) -> str:
        controller, roster, status = (
            self._controller,
            self._session.roster,
            self._controller.known.status,
        )
        if not self._session.shown.guest.connected:
            return self.tr("The connection broke. Tableside is looking for the table again.")
        if controller.playback.begin is None or (
            self._session.watching and roster and not roster.playing
        ):
            return self.waiting_hint()
        if roster is not None and roster.paused:
            return sentence(Reason("paused"))
        if not status.seats:
            return self.tr("Dealing…")
        if status.winners:
            return headline(controller.known, controller.names, controller.you)
        if self._session.watching:
            return sentence(Reason("playing"))
        if controller.in_turn and controller.covered:
            return self.tr("Everyone but {0}, please look away.").format(self._session.shown.name)
        if step := controller.step or controller.hint:
            return step.text
        return controller.ui.prompt(
            controller.known, controller.chosen, controller.targets, controller.names
        )

    def waiting_hint(self) -> str:
        roster = self._session.roster
        if roster is None:
            return ""
        if roster.countdown is not None:
            return self.tr("The game is about to start. Anyone can cancel.")
        if self._session.watching:
            return self.tr("Click the table to sit down.")
        if len(roster.sitters) >= self._controller.ui.game.seats[0]:
            return self.tr("Click Start when everyone is here.")
        if self._session.host is not None:
            return self.tr("Wait for others, or add a bot.")
        return self.tr("Waiting for more players.")

    def _chose(self) -> None:
        self.show()
        if self._controller.chosen:
            announce(self._hud, self.prompt())

"""What the HUD says: whose turn it is, what to do next, and why not."""

from PySide6.QtCore import QObject

from engine.cards.model import Reason
from qtclient.hud.hud import Hud
from qtclient.play.controller import Stage
from qtclient.room.result import headline
from qtclient.widgets.basic import announce
from qtclient.words import sentence


class Prompter(QObject):
    def __init__(self, stage: Stage, hud: Hud) -> None:
        super().__init__(stage)
        self._stage = stage
        self._party = stage.party
        self._hud = hud
        stage.changed.connect(self.show)
        stage.chose.connect(self._chose)
        stage.refused.connect(self.refuse)
        hud.uncover.connect(stage.uncover)

    def show(self) -> None:
        stage, hud = self._stage, self._hud
        hud.show_turn(self.heading(), stage.in_turn)
        hud.reveal.setVisible(stage.in_turn and stage.covered)
        hud.say(self.prompt())

    def refuse(self, reason: Reason) -> None:
        text = sentence(reason, self._stage.look.reasons())
        self._stage.scene.say(text, refusal=True)
        if self._stage.step is None:  # the guide's words are the better help
            self._hud.say(text, refusal=True)
        announce(self._hud, text)

    def tell_situation(self) -> None:
        announce(self._hud, self.tr("{0}: {1}").format(self.heading(), self.prompt()))

    def give_hint(self) -> None:
        stage = self._stage
        stage.give_hint()
        if stage.hint is not None:
            look, picks = stage.look, stage.look.gesture(stage.hint.move)
            way = (
                look.spot_name(spot, stage.names) if card is None else look.card_name(card)
                for spot, card in picks
            )
            announce(self._hud, self.tr("{0}: {1}").format(", ".join(way), stage.hint.text))

    def heading(self) -> str:
        name, in_turn = self._party.front.name, self._stage.in_turn
        if self._party.watching:
            return self.tr("Watching")
        if self._party.shared:
            return (self.tr("{0}’s turn") if in_turn else self.tr("{0}’s hand")).format(name)
        return self.tr("Your turn") if in_turn else self.tr("Your hand")

    def prompt(self) -> str:
        stage, roster, status = self._stage, self._party.roster, self._stage.picture.status
        if not self._party.front.guest.connected:
            return self.tr("The connection broke. Tableside is looking for the table again.")
        if stage.director.begin is None or (self._party.watching and roster and not roster.playing):
            return self.waiting_hint()
        if roster is not None and roster.paused:
            return sentence(Reason("paused"))
        if not status.seats:
            return self.tr("Dealing…")
        if status.winners:
            return headline(stage.picture, stage.names, stage.you)
        if self._party.watching:
            return sentence(Reason("playing"))
        if stage.in_turn and stage.covered:
            return self.tr("Everyone but {0}, please look away.").format(self._party.front.name)
        if step := stage.step or stage.hint:
            return step.text
        return stage.look.prompt(stage.picture, stage.chosen, stage.targets, stage.names)

    def waiting_hint(self) -> str:
        roster = self._party.roster
        if roster is None:
            return ""
        if roster.countdown is not None:
            return self.tr("The game is about to start. Anyone can cancel.")
        if self._party.watching:
            return self.tr("Click the table to sit down.")
        if len(roster.sitters) >= self._stage.look.game.seats[0]:
            return self.tr("Click Start when everyone is here.")
        if self._party.host is not None:
            return self.tr("Wait for others, or add a bot.")
        return self.tr("Waiting for more players.")

    def _chose(self) -> None:
        self.show()
        if self._stage.chosen:
            announce(self._hud, self.prompt())

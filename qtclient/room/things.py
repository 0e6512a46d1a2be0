"""Everything on the table and in the hand, with the name that a screen reader gives it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF

from engine.cards.vocabulary import Spot
from qtclient.hud.hand import Hand
from qtclient.room.stage import Stage
from qtclient.scene.ring import StoolItem
from qtclient.scene.seat import SeatItem
from qtclient.words import translate


class Key(NamedTuple):
    """Which thing it is, from one layout to the next."""

    kind: Literal["card", "pile", "legend", "stool"]
    which: Spot | str | int


class Thing(NamedTuple):
    key: Key
    area: QRectF
    """In the hand for a card, and in the scene for all else."""
    name: str


def things(stage: Stage, hand: Hand) -> Iterator[Thing]:
    """Only what the player could see with their eyes."""
    scene = stage.scene
    for index, card in enumerate(hand.cards):
        name = _face_down() if hand.covered else stage.look.card_name(card)
        text = translate("Things", "Hand: {0}").format(name)
        marks = [translate("Things", "chosen")] if index == hand.chosen else []
        yield Thing(Key("card", index), hand.shown_rect(index), _join(text, *marks))
    for legend in scene.legends:
        marks = [] if legend.state.live else [translate("Things", "not now")]
        yield Thing(Key("legend", legend.key), legend.area, _join(legend.state.text, *marks))
    if scene.plaque is not None:
        return
    for spot, pile in scene.board.piles.items() if scene.board else ():
        yield Thing(Key("pile", spot), pile.area, _pile(stage, spot))
    for place in scene.places:
        name = _seat(place) if isinstance(place, SeatItem) else _stool(place)
        yield Thing(Key("stool", place.stool), place.area, name)


def _pile(stage: Stage, spot: Spot) -> str:
    look, picture = stage.look, stage.picture
    top, size = picture.top(spot), picture.count(spot)
    name, caption = look.spot_name(spot, stage.names), look.caption(picture, spot)
    card = (
        look.card_name(top)
        if top is not None
        else _face_down()
        if size
        else translate("Things", "empty")
    )
    return _join(
        translate("Things", "{0}: {1}").format(name, card),
        translate("Things", "%n cards", "", size) if size > 1 else "",
        "" if caption.lower() in name.lower() else caption,
        translate("Things", "chosen") if any(pick.spot == spot for pick in stage.chosen) else "",
        translate("Things", "possible target") if spot in stage.targets else "",
    )


def _seat(seat: SeatItem) -> str:
    state = seat.state
    turn = translate("Things", "in turn") if state.spin else ""
    return _join(
        state.sitter.name, turn, state.tag, state.sum, state.detail, _ready(state.sitter.ready)
    )


def _stool(stool: StoolItem) -> str:
    sitter, text = stool.state.sitter, translate("Things", "Stool {0}: {1}")
    if sitter is None:
        return text.format(stool.stool + 1, translate("Things", "vacant"))
    return _join(text.format(stool.stool + 1, sitter.name), stool.state.role, _ready(sitter.ready))


def _ready(ready: bool) -> str:
    return translate("Things", "ready") if ready else translate("Things", "HUD closed")


def _face_down() -> str:
    return translate("Things", "face down")


def _join(*parts: str) -> str:
    return ", ".join(part for part in parts if part)

"""What is said about a game of Skyjo."""

from collections.abc import Mapping

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Event, Moved, Note, Seat, Spot, Turned
from engine.cards.options import Rules
from engine.games.skyjo.cards import DISCARD_PILE, DRAW_PILE, END_ROUND, HELD, ROWS
from engine.games.skyjo.position import Phase, fixed_rounds
from engine.games.skyjo.rounds import lowest
from engine.i18n import listed, translate
from engine.presentation.gestures import COUNT, Gesture
from engine.presentation.texts import signed
from engine.presentation.words import GameWords, Names, Sheet, Sum, TurnCard
from engine.table.messages import Update


class SkyjoWords(GameWords):
    def title(self) -> str:
        return translate("Skyjo", "Skyjo")

    def blurb(self) -> str:
        return translate("Skyjo", "Swap and turn up twelve cards, for the lowest sum.")

    def card_name(self, card: Card) -> str:
        return signed(card)

    def spot_name(self, spot: Spot, names: Names) -> str:
        if spot.seat is None:
            draw, discard = translate("Skyjo", "Draw pile"), translate("Skyjo", "Discard pile")
            return draw if spot == DRAW_PILE else discard
        if spot in HELD:
            return translate("Skyjo", "{0}’s drawn card").format(names[spot.seat])
        column, row = divmod(spot.index, ROWS)
        return translate("Skyjo", "{0}, column {1}, row {2}").format(
            names[spot.seat], column + 1, row + 1
        )

    def detail(self, known: KnownState, seat: Seat) -> str:
        return translate("Skyjo", "total {0}").format(signed(known.status.facts["totals"][seat]))

    def tag(self, known: KnownState, seat: Seat) -> str:
        return translate("Skyjo", "Closer") if seat in known.status.facts["closer"] else ""

    def sum_of(self, known: KnownState, seat: Seat) -> Sum:
        scores, showing = known.status.facts["scores"], known.status.facts["count"][seat]
        if seat < len(scores):
            text = translate("Skyjo", "scores {0}").format(signed(scores[seat]))
            return Sum(scores[seat], text, final=True)
        return Sum(showing, translate("Skyjo", "shows {0}").format(signed(showing)))

    def round_winners(self, known: KnownState) -> tuple[Seat, ...]:
        return lowest(known.status.facts["scores"])

    def next_up(self, known: KnownState) -> Seat | None:
        seat = super().next_up(known) if known.status.phase == Phase.PLAY else None
        return None if seat in known.status.facts["closer"] else seat

    def inscription(self, known: KnownState) -> tuple[str, bool]:
        status, rounds = known.status, fixed_rounds(known.rules)
        number = status.facts["round"][0]
        if status.phase == Phase.PLAY and status.facts["closer"]:
            return translate("Skyjo", "Last turn"), True
        if status.finishing and not status.winners:
            return translate("Skyjo", "Last round"), True
        if rounds is not None and rounds > 1:
            return translate("Skyjo", "Round {0} of {1}").format(number, rounds), False
        return translate("Skyjo", "Round {0}").format(number), False

    def legends(self) -> Mapping[str, str]:
        return {
            COUNT: translate("Skyjo", "Count"),
            END_ROUND.verb: translate("Skyjo", "End Round"),
        }

    def prompt(self, known: KnownState, chosen: Gesture, targets: set[Spot], names: Names) -> str:
        status = known.status
        if status.phase == Phase.SCORING:
            return translate("Skyjo", "All cards are up. End Round adds the scores to the totals.")
        if status.phase == Phase.SAVED:
            return translate("Skyjo", "The scores are saved. Start deals the next round.")
        if known.seat not in status.acting:
            waiting = listed([names[seat] for seat in status.acting])
            if status.phase == Phase.OPENING:
                return translate("Skyjo", "Waiting for the others to turn up their two cards.")
            return translate("Skyjo", "{0} is playing.").format(waiting) if waiting else ""
        if status.phase == Phase.OPENING:
            return translate("Skyjo", "Turn up any two cards of your grid.")
        if not chosen:
            if status.facts.get("closer"):
                return translate("Skyjo", "Your last turn! Draw a card, or take the discard.")
            return translate("Skyjo", "Draw a card, or take the discard.")
        if len(chosen) > 1:
            text = translate("Skyjo", "The {0} will be discarded. Now turn up a face-down card.")
        elif chosen[0].spot == DISCARD_PILE:
            text = translate("Skyjo", "Put the {0} in your grid, or pick it again to leave it.")
        elif DISCARD_PILE in targets:
            text = translate("Skyjo", "Put the {0} in your grid, or discard it and turn up a card.")
        else:
            text = translate("Skyjo", "Put the {0} in your grid.")
        return text.format(signed(chosen[0].card_in(known) or 0))

    def reasons(self) -> dict[str, str]:
        return {
            "already_saved": translate("Skyjo", "This round has been saved already."),
            "cards_still_down": translate("Skyjo", "The round ends once every card is face up."),
            "not_saved": translate("Skyjo", "The next round is dealt after End Round."),
            "round_over": translate("Skyjo", "This round is over."),
            "opened_already": translate("Skyjo", "You have turned up your two cards."),
            "not_your_grid": translate("Skyjo", "You can play only in your own grid."),
            "already_up": translate("Skyjo", "That card is face up already."),
            "open_first": translate("Skyjo", "First turn up two cards of your grid."),
            "holding": translate("Skyjo", "First place or discard the card in your hand."),
            "draw_first": translate("Skyjo", "First draw a card, or take the discard."),
            "nothing_to_draw": translate("Skyjo", "There is no card to draw."),
            "nothing_to_take": translate("Skyjo", "There is no discard to take."),
            "column_gone": translate("Skyjo", "That column is gone."),
            "must_place": translate("Skyjo", "A card from the discard pile must go in your grid."),
        }

    def tell(self, update: Update, names: Names) -> list[str]:
        line = _tell_move(_card_events(update), names)
        return [line] if line else []

    def turn_cards(self, update: Update) -> list[TurnCard]:
        match _card_events(update):
            case (Turned(_, card), *_):
                return [TurnCard(card)]
            case (Moved(Spot("held"), Spot("discard"), (int(card),)), Turned(_, up), *_):
                return [TurnCard(up), TurnCard(card, "discarded")]
            case (Moved(_, Spot("grid"), (int(card),), "up"), *rest):
                old = [e.cards[0] for e in rest if isinstance(e, Moved) and e.cards][:1]
                return [TurnCard(card), *(TurnCard(each or 0, "discarded") for each in old)]
        return []

    def announce(self, note: Note, names: Names) -> str:
        match note:
            case Note("round", _, (number,)):
                return translate("Skyjo", "Round {0}").format(number)
            case Note("starter", int(seat)):
                return translate("Skyjo", "{0} begins").format(names[seat])
            case Note("column", int(seat), (card,)):
                text = translate("Skyjo", "{0} clears a column of {1}s")
                return text.format(names[seat], signed(card))
            case Note("closed", int(seat)):
                text = translate("Skyjo", "{0} closes the round: one last turn for everyone else")
                return text.format(names[seat])
            case Note("last_round"):
                return translate("Skyjo", "This round is the last")
            case Note("reshuffled"):
                return translate("Skyjo", "The discards are shuffled into a new draw pile")
            case Note("reveal", int(seat)):
                return translate("Skyjo", "{0} turns up the rest").format(names[seat])
            case Note("doubled", int(seat), (before, after)):
                return _doubling(names[seat], before, after)
            case Note("scored", _, scores) if scores:
                winners = listed([names[seat] for seat in lowest(scores)])
                text = translate("Skyjo", "The round goes to {0}, with {1}")
                return text.format(winners, signed(min(scores)))
        return ""

    def facts(self, known: KnownState, names: Names) -> list[str]:
        totals, facts = sorted(set(known.status.facts["totals"])), []
        if len(totals) > 1 and (margin := totals[1] - totals[0]) > 1:
            facts.append(translate("Skyjo", "Won by {0} points").format(margin))
        elif len(totals) > 1:
            facts.append(translate("Skyjo", "Won by a single point"))
        rounds = [note.values for note in known.record if note.key == "saved"]
        scored = [each for scores in rounds for each in zip(scores, names, strict=False)]
        if len(rounds) > 1 and scored:
            score, name = min(scored)
            facts.append(translate("Skyjo", "Best round: {0}, by {1}").format(signed(score), name))
        return facts

    def sheet(self, known: KnownState, rules: Rules, names: Names) -> Sheet:
        rounds, remarks = [], []
        carried = (0,) * len(names)
        for note in known.record:
            match note:
                case Note("carried"):
                    carried = note.values
                case Note("saved"):
                    rounds.append(note.values)
                case Note("doubled_in_saved", int(seat), (before, after)):
                    remark = _doubling(names[seat], before, after)
                    remarks.append(
                        translate("Skyjo", "Round {0}: {1}.").format(len(rounds), remark)
                    )
        target = None if fixed_rounds(rules) else rules.get("target")
        winners = [lowest(scores) for scores in rounds]
        return Sheet(rounds, winners, carried, target if isinstance(target, int) else None, remarks)


def _card_events(update: Update) -> tuple[Event, ...]:
    return tuple(event for event in update.events if not isinstance(event, Note))


def _tell_move(events: tuple[Event, ...], names: Names) -> str:
    match events:
        case (Turned(Spot(seat=int(seat)), card), *_):
            return translate("Skyjo", "{0} turned up {1}").format(names[seat], signed(card))
        case (Moved(_, Spot("held", int(seat)), (int(card),), "up"),):
            return translate("Skyjo", "{0} took the {1}").format(names[seat], signed(card))
        case (*_, Moved(source, Spot("held", int(seat)))) if source == DRAW_PILE:
            return translate("Skyjo", "{0} drew a card").format(names[seat])
        case (Moved(Spot("held", int(seat)), Spot("discard"), (int(card),)), Turned(_, up), *_):
            text = translate("Skyjo", "{0} discarded {1} and turned up {2}")
            return text.format(names[seat], signed(card), signed(up))
        case (Moved(_, Spot("grid", int(seat)), (int(card),)), *rest) if rest:
            old = next(event.cards[0] or 0 for event in rest if isinstance(event, Moved))
            text = translate("Skyjo", "{0} replaced {1} with {2}")
            return text.format(names[seat], signed(old), signed(card))
    return ""


def _doubling(name: str, before: int, after: int) -> str:
    text = translate("Skyjo", "{0} closed without being strictly lowest, so {1} doubles to {2}")
    return text.format(name, before, after)
